//! A player's openings with each side, and how each of them scored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use qishe_records::GameResult;
use qishe_rules::Side;
use qishe_store::PlayerGames;
use qishe_study::explorer::{ListedOpening, Results, listed_openings, position_keys};
use qishe_table::UserId;

use super::Explorer;
use super::wire::{Dossier, DossierQuery, DossierRow};
use crate::Error;
use crate::library::part;

fn rows(games: Vec<(Option<&ListedOpening>, Option<GameResult>)>) -> Vec<DossierRow> {
    let mut rows = BTreeMap::new();
    for (opening, result) in games {
        let row = rows.entry(opening.map(|it| it.name.chinese));
        row.or_insert((opening, Results::default())).1.add(result, 1);
    }
    let mut rows = Vec::from_iter(rows.into_values());
    rows.sort_by_key(|(opening, results)| (opening.is_none(), Reverse(results.games())));
    let row = |(opening, results): (Option<&ListedOpening>, Results)| DossierRow {
        opening: opening.map(|it| it.name.into()),
        moves: opening.map(|it| it.moves.clone()).unwrap_or_default(),
        tallies: results.into(),
    };
    rows.into_iter().map(row).collect()
}

impl Explorer {
    pub async fn dossier(
        &self,
        DossierQuery { game, name }: DossierQuery,
        viewer: Option<UserId>,
    ) -> Result<Dossier, Error> {
        let name = part(&name)?;
        let (listed, mut dossier) = (listed_openings(game), Dossier::default());
        dossier.counting = self.is_counting().await?;
        let _turn = self.library.searches.acquire().await;
        let as_side = |side| PlayerGames { viewer, game, name: name.clone(), side };
        for (side, its_rows) in Side::ALL.into_iter().zip(&mut dossier.sides) {
            let positions = listed.iter().flat_map(|it| position_keys(it.key).map(|key| (key, it)));
            let positions = Vec::from_iter(positions);
            let games = self.store.player_openings(positions, &as_side(side)).await?;
            dossier.only_latest |= games.len() == PlayerGames::MOST as usize;
            *its_rows = rows(games);
        }
        if dossier.sides.iter().all(Vec::is_empty) {
            for side in Side::ALL {
                let mut others = self.store.players_like(&as_side(side)).await?;
                others.retain(|it| !dossier.others.contains(it));
                dossier.others.extend(others);
            }
        }
        Ok(dossier)
    }
}
