//! How long a computer leaves the last move on show before it makes its own.

use std::time::Duration;

use qishe_bots::Answer;
use qishe_table::Table;

const FACING_A_PERSON: Duration = Duration::from_millis(450);

/// Between two computers, until their director says otherwise.
pub(crate) const USUAL_PACE_MS: u32 = 1_000;

/// What a computer that takes its time spends on the hardest choice.
const LONGEST_MOMENT_MS: u64 = 4_000;
/// People play their first moves from memory, in half the time.
const FAMILIAR_PLIES: usize = 10;

/// It takes no time from the last of its game clock, and only a share of what it has beyond that.
const RESERVE_MS: u64 = 30_000;
const SHARES_OF_GAME_TIME: u64 = 40;
const SHARES_OF_MOVE_TIME: u64 = 4;

/// The waits before the computer's next move. Both count from the last move, its search included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// Its clock does not pay for this.
    least: Duration,
    /// The moment that it takes over the hardest choice.
    longest_moment: Duration,
}

impl Pace {
    /// Unless a pace has been set, there is no wait when nobody is there to see the move.
    pub fn at(table: &Table, is_watched: bool) -> Pace {
        let least = match table.terms().pace_ms {
            _ if table.is_stepping() => Duration::ZERO,
            Some(ms) => Duration::from_millis(ms.into()),
            None if !is_watched => Duration::ZERO,
            None if table.is_between_computers() => Duration::from_millis(USUAL_PACE_MS.into()),
            None => FACING_A_PERSON,
        };
        let ms = if is_watched && table.terms().takes_time { longest_moment_ms(table) } else { 0 };
        Pace { least, longest_moment: Duration::from_millis(ms) }
    }

    /// How long it seems to think about `answer`. Its clock pays for this, as a person's would.
    pub fn moment(self, answer: Option<&Answer>) -> Duration {
        match answer {
            Some(&Answer::Played { difficulty, .. }) => {
                self.longest_moment * difficulty.min(100).into() / 100
            }
            _ => Duration::ZERO,
        }
    }

    pub fn wait(self, answer: Option<&Answer>) -> Duration {
        self.least.max(self.moment(answer))
    }
}

fn longest_moment_ms(table: &Table) -> u64 {
    let (time, clocks) = (table.terms().time, table.clocks());
    let spare_ms = clocks.game_ms[table.stage().to_act].saturating_sub(RESERVE_MS);
    let limits = [
        (table.plies() < FAMILIAR_PLIES).then_some(LONGEST_MOMENT_MS / 2),
        (time.game_seconds > 0).then_some(spare_ms / SHARES_OF_GAME_TIME),
        (time.move_seconds > 0).then_some(clocks.move_ms / SHARES_OF_MOVE_TIME),
    ];
    limits.into_iter().flatten().fold(LONGEST_MOMENT_MS, u64::min)
}
