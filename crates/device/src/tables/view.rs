//! A device's table and its opponents, as the pages are shown them.

use std::sync::Arc;

use qishe_bots::{FEWEST_GAMES, Style, gallery_of};
use qishe_play::{Attendance, Context, Imitation, Player, Snapshot, TableState, TableView};
use qishe_rules::GameKind;
use qishe_table::{BySeat, Holder, StyleId, imitation_of};
use qishe_wire::styles::{Opponents, StyleCard};

use super::OwnTable;
use crate::call::Device;
use crate::storage::Result;

fn gallery(game: GameKind) -> impl Iterator<Item = (Imitation, &'static Arc<Style>)> {
    gallery_of(game).filter_map(|(id, style)| {
        let (name, latin) = (style.card().name.clone(), style.card().latin.clone());
        Some((Imitation { id: id.parse().ok()?, name, latin }, style))
    })
}

/// A device has only the gallery's styles.
pub(crate) fn imitation(id: StyleId, game: GameKind) -> Option<(Imitation, &'static Arc<Style>)> {
    gallery(game).find(|it| it.0.id == id)
}

impl Device<'_> {
    pub(crate) fn opponents(&self, game: GameKind) -> Result<Opponents> {
        Ok(Opponents {
            adaptive_level: self.progress(game)?.adaptive_level(),
            styles: gallery(game).map(|(of, style)| StyleCard::new(of, style, None)).collect(),
            fewest_games: FEWEST_GAMES,
        })
    }

    pub(crate) fn player(&self, holder: Option<Holder>, game: GameKind) -> Player {
        let imitation =
            holder.and_then(Holder::style).and_then(|it| imitation(it, game)).map(|it| it.0);
        let name = imitation
            .as_ref()
            .map(|it| imitation_of(&it.name))
            .or(holder.and_then(Holder::program_name));
        Player { name: name.or(Some(self.call.name.clone())), imitation, ..Player::default() }
    }

    pub(crate) fn snapshot(&self, own: &OwnTable) -> Result<Snapshot> {
        let (table, user) = (&own.table, self.call.user);
        let game = table.terms().variant.game();
        let level_now = self.progress(game)?.adaptive_level();
        let players = BySeat::from_fn(|seat| {
            let next_level =
                if table.ending().is_some() { Some(level_now) } else { table.level(seat) };
            Player {
                next_level: table.adaptive_step(seat).and(next_level),
                ..self.player(table.holder(seat), game)
            }
        });
        let context = Context {
            id: own.id,
            number: None,
            players: &players,
            attendance: Attendance { present: BySeat([true; 2]), watchers: 0 },
            moment: own.moment(self.call.now),
            peer_absence: None,
            is_stalled: false,
            is_clock_waiting: false,
        };
        let line = table.line()?;
        let mut state = TableState::new(table, line, &context);
        // Someone who began it with no account may have been given one since.
        let people = state.seats.iter_mut().filter_map(|it| it.user.as_mut());
        people
            .chain(state.exhibition.as_mut().map(|it| &mut it.director))
            .for_each(|it| *it = user);
        Ok(Snapshot::new(TableView::new(table, line, state).into(), Some(user)))
    }
}
