//! Game time, the limit on a move, and the increment.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Seat};

/// A table's clock settings, each 0 for none. Running out of game time or move time loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TimeControl {
    pub game_seconds: u32,
    pub move_seconds: u32,
    /// Added to the game time after each move.
    pub increment_seconds: u32,
}

fn limit_ms(seconds: u32) -> u64 {
    u64::from(seconds) * 1000
}

impl TimeControl {
    const LONGEST_SECONDS: u32 = 24 * 60 * 60;

    /// Whether a flag can fall.
    pub fn is_timed(self) -> bool {
        self.game_seconds > 0 || self.move_seconds > 0
    }

    pub(crate) fn is_in_range(self) -> bool {
        self.game_seconds.max(self.move_seconds).max(self.increment_seconds)
            <= Self::LONGEST_SECONDS
    }
}

/// The clocks at one instant, as time that remains. A limit that the table lacks stays at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub game_ms: BySeat<u64>,
    /// What remains of the turn under way.
    pub move_ms: u64,
    /// How long the game has run, pauses left out.
    pub elapsed_ms: u64,
}

impl Clocks {
    pub(crate) fn full(time: TimeControl) -> Clocks {
        Clocks {
            game_ms: BySeat([limit_ms(time.game_seconds); 2]),
            move_ms: limit_ms(time.move_seconds),
            elapsed_ms: 0,
        }
    }

    /// Whether a game with this `time` could have come to them in so many `turns`.
    pub(crate) fn fit(self, time: TimeControl, turns: usize) -> bool {
        let fits = |ms: u64, seconds: u32, earned_ms: u64| {
            (ms > 0) == (seconds > 0) && ms <= limit_ms(seconds) + earned_ms
        };
        let earned_ms = limit_ms(time.increment_seconds) * turns as u64;
        self.game_ms.0.iter().all(|&ms| fits(ms, time.game_seconds, earned_ms))
            && fits(self.move_ms, time.move_seconds, 0)
    }

    /// How long `seat`, which is to act, has until its flag falls.
    pub fn allowance_ms(self, time: TimeControl, seat: Seat) -> Option<u64> {
        let game = (time.game_seconds > 0).then_some(self.game_ms[seat]);
        let turn = (time.move_seconds > 0).then_some(self.move_ms);
        game.into_iter().chain(turn).min()
    }

    /// After `seat` has thought for `spent_ms` more.
    pub fn after_thought(mut self, seat: Seat, spent_ms: u64) -> Clocks {
        self.game_ms[seat] = self.game_ms[seat].saturating_sub(spent_ms);
        self.move_ms = self.move_ms.saturating_sub(spent_ms);
        self.elapsed_ms += spent_ms;
        self
    }

    /// After `seat` has finished its turn.
    pub(crate) fn after_turn(mut self, time: TimeControl, seat: Seat) -> Clocks {
        if time.game_seconds > 0 {
            self.game_ms[seat] += limit_ms(time.increment_seconds);
        }
        self.move_ms = limit_ms(time.move_seconds);
        self
    }
}
