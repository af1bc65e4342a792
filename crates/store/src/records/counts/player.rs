//! One player's moves. A player has few games, so they are counted from the traces when asked for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use qishe_records::{GameResult, player_key};
use qishe_rules::{GameKind, Side};
use qishe_table::UserId;
use sqlx::Row;

use super::MoveCount;
use super::trace::{RESULTS, Step, Trace};
use crate::records::search::{found_by, found_by_name};
use crate::records::terms::{PlayerTerm, user_term};
use crate::statement::Bindings;
use crate::{Error, Store};

const RECORDS_READ_FOR_NAMES: usize = 10_000;
const NAMES_OFFERED: usize = 8;

/// The games that someone played on one side, among those that the searches of `viewer` find.
#[derive(Clone, Debug)]
pub struct PlayerGames {
    pub viewer: Option<UserId>,
    pub game: GameKind,
    /// A whole name in any spelling. Without one, the player is the viewer.
    pub name: Option<String>,
    pub side: Side,
}

#[derive(Debug, Default)]
pub struct PlayerCounts {
    /// How many games were looked through, whether they reach the position or not.
    pub games: u32,
    pub counts: Vec<MoveCount>,
}

impl PlayerGames {
    /// Only so many are counted, the last that were added.
    pub const MOST: u32 = 10_000;

    fn column(&self) -> &'static str {
        ["first", "second"][self.side as usize]
    }

    /// The condition on a record, given a query for the player's terms.
    fn condition(&self, terms: &str, bindings: &mut Bindings) -> String {
        let found = if self.name.is_some() { found_by_name } else { found_by };
        let (game, found) = (bindings.add(self.game.name()), found(self.viewer, bindings));
        format!("{}_term IN ({terms}) AND game = {game} AND {found}", self.column())
    }
}

impl Store {
    async fn traces_of(&self, player: &PlayerGames) -> Result<Vec<Trace>, Error> {
        let mut bindings = Bindings::default();
        let terms = match (&player.name, player.viewer) {
            (Some(name), _) => PlayerTerm::named(name, &mut bindings),
            (None, Some(viewer)) => bindings.add(user_term(viewer)),
            (None, None) => return Ok(Vec::new()),
        };
        let (condition, most) = (player.condition(&terms, &mut bindings), PlayerGames::MOST);
        let sql = format!(
            "SELECT trace FROM records JOIN traces ON record = id
             WHERE {condition} ORDER BY added + 0 DESC LIMIT {most}"
        );
        let rows = bindings.query(sql).persistent(false).fetch_all(&self.readers).await?;
        rows.iter().map(|row| Trace::read(row.try_get(0)?)).collect()
    }

    /// For each game, its result, and what goes with the last of `positions` that it passed through.
    pub async fn player_openings<T: Copy>(
        &self,
        positions: Vec<(u64, T)>,
        player: &PlayerGames,
    ) -> Result<Vec<(Option<T>, Option<GameResult>)>, Error> {
        let traces = self.traces_of(player).await?;
        let named: HashMap<_, _> =
            positions.into_iter().map(|(key, it)| (Step::new(key, 0).position(), it)).collect();
        let opening = |Trace { steps, result, .. }| {
            let last = steps.iter().rev().find_map(|step| named.get(&step.position()));
            (last.copied(), RESULTS[usize::from(result)])
        };
        Ok(traces.into_iter().map(opening).collect())
    }

    pub async fn player_counts(
        &self,
        position: u64,
        player: &PlayerGames,
    ) -> Result<PlayerCounts, Error> {
        let traces = self.traces_of(player).await?;
        let (position, games, mut counts) =
            (Step::new(position, 0).position(), traces.len() as u32, Vec::new());
        for Trace { steps, result, .. } in traces {
            let result = RESULTS[usize::from(result)];
            let step = steps.into_iter().find(|step| step.position() == position);
            counts.extend(step.map(|step| MoveCount { number: step.number(), result, games: 1 }));
        }
        Ok(PlayerCounts { games, counts })
    }

    /// Some players whose name holds the one asked for, each in one spelling, the busiest first.
    pub async fn players_like(&self, player: &PlayerGames) -> Result<Vec<String>, Error> {
        let Some(part) = &player.name else { return Ok(Vec::new()) };
        let mut bindings = Bindings::default();
        let terms = PlayerTerm::matching(part, &mut bindings);
        let (condition, side) = (player.condition(&terms, &mut bindings), player.column());
        let sql = format!(
            "SELECT COALESCE({side}_name, (SELECT name FROM users WHERE users.id = {side}_user)),
                 COUNT(*)
             FROM (SELECT {side}_name, {side}_user FROM records JOIN traces ON record = id
                 WHERE {condition} LIMIT {RECORDS_READ_FOR_NAMES}) AS found
             GROUP BY {side}_name, {side}_user"
        );
        let mut players = BTreeMap::<String, (i64, String)>::new();
        for row in bindings.query(sql).persistent(false).fetch_all(&self.readers).await? {
            let Some(name) = row.try_get::<Option<String>, _>(0)? else { continue };
            let (games, shortest) = players.entry(player_key(&name)).or_insert((0, name.clone()));
            *games += row.try_get::<i64, _>(1)?;
            if name.len() < shortest.len() {
                *shortest = name;
            }
        }
        let mut players: Vec<_> = players.into_values().collect();
        players.sort_by_key(|&(games, _)| Reverse(games));
        Ok(players.into_iter().take(NAMES_OFFERED).map(|(_, name)| name).collect())
    }
}
