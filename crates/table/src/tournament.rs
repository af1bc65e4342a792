//! What a table knows of the tournament that opened it.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Ending, Moment, State, Table, TournamentId};

/// A game's place in a tournament. Its players cannot call it off, pause it or take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentGame {
    pub id: TournamentId,
    pub round: usize,
    pub board: usize,
    /// Whoever is not ready after this long forfeits.
    pub wait_seconds: u32,
    /// Whether only its players may see the table until the game is over.
    pub is_delayed: bool,
}

/// All that the arbiters have said about a game so far. To be told it again changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Directions {
    pub is_held: bool,
    /// In all, since the game began.
    pub added_ms: BySeat<u64>,
    pub ending: Option<Ending>,
}

impl Table {
    pub fn tournament(&self) -> Option<TournamentGame> {
        self.terms.tournament.as_deref().copied()
    }

    /// Its watchers follow it through the tournament, some time behind.
    pub fn is_hidden_from_watchers(&self) -> bool {
        self.ending().is_none() && self.tournament().is_some_and(|game| game.is_delayed)
    }

    /// Whether an arbiter keeps the game from beginning or going on.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// How long those who are not ready have left to come.
    pub fn forfeit_in_ms(&self, now: Moment) -> Option<u64> {
        let is_waiting = matches!(self.state, State::Waiting { .. }) && !self.is_held;
        let wait_ms = u64::from(self.tournament().filter(|_| is_waiting)?.wait_seconds) * 1000;
        Some(wait_ms.saturating_sub(now.running_ms + now.uncharged_ms))
    }

    /// The game when it had run for `elapsed_ms`, and how long its clocks had then been running.
    pub fn as_of(&self, elapsed_ms: u64) -> (Table, u64) {
        let mut then = self.clone();
        while then.turn_began.elapsed_ms > elapsed_ms
            && let Some(turn) = then.turns.pop()
        {
            (then.turn_began, then.step) = (turn.began, turn.step);
        }
        (then.clocks, then.offer) = (then.turn_began, None);
        then.line = then.line_after(then.turns.len()).ok();
        let running_ms = elapsed_ms.saturating_sub(then.clocks.elapsed_ms);
        (then, running_ms)
    }
}
