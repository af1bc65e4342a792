//! What `INFO` has set, and the limits and resources that follow from it.

use std::time::Duration;

use qishe_engine::{Clock, Limits, Resources};
use qishe_protocols::answering::gomoku::Setting;
use qishe_rules::gomoku::Goal;

/// The time for a move when the manager has named no limit at all.
const USUAL_TURN: Duration = Duration::from_secs(1);
/// Managers write this, or more, for a time with no limit.
const UNLIMITED: Duration = Duration::from_millis(i32::MAX as u64);
/// Games are short and mostly settled early, so the time left is shared among few moves.
const MOVES_TO_GO: u32 = 18;
/// This part of the nearer limit is kept back for the move's way to the manager, within bounds.
const OVERHEAD_PARTS: u32 = 25;
const OVERHEADS: [Duration; 2] = [Duration::from_millis(4), Duration::from_millis(60)];
const MOST_LINES: u64 = 400;
const MOST_THREADS: u64 = 256;
const MOST_TABLE_BYTES: u64 = 16 << 30;
/// A search of at least this long is given a larger table, if none was asked for.
const LONG_THOUGHT: (Duration, u64) = (Duration::from_secs(3), 128 << 20);

/// One of less than this has no time to make a table, and keeps the first.
const SHORT_THOUGHT: Duration = Duration::from_millis(50);
/// `START` may come before `max_memory`, so it makes a table that any limit has room for.
pub(super) const FIRST_TABLE_BYTES: usize = 1 << 20;
/// What the program needs besides its table, and what each further thread adds, where the system
/// rounds memory up to huge pages.
const PROGRAM_BYTES: u64 = 36 << 20;
const THREAD_BYTES: u64 = 8 << 20;

#[derive(Default)]
pub(super) struct Terms {
    pub(super) goal: Goal,
    turn: Option<Duration>,
    /// The whole game's time: `Some(None)` if it was said to have no limit.
    whole: Option<Option<Duration>>,
    left: Option<Duration>,
    /// Zero stands for no limit in these.
    memory_bytes: u64,
    table_bytes: u64,
    nodes: u64,
    depth: u64,
    threads: u64,
    lines: u64,
}

impl Terms {
    pub(super) fn set(&mut self, setting: Setting) {
        let time = |ms| Some(Duration::from_millis(ms)).filter(|&time| time < UNLIMITED);
        match setting {
            Setting::TurnMs(ms) => self.turn = time(ms),
            Setting::MatchMs(ms) => {
                self.whole = Some(time(ms).filter(|_| ms > 0));
                self.new_game();
            }
            Setting::LeftMs(ms) => self.left = time(ms),
            Setting::MemoryBytes(bytes) => self.memory_bytes = bytes,
            Setting::Goal(goal) => self.goal = goal,
            Setting::TableKib(kib) => self.table_bytes = kib.saturating_mul(1024),
            Setting::Threads(count) => self.threads = count,
            Setting::Nodes(count) => self.nodes = count,
            Setting::Depth(plies) => self.depth = plies,
            Setting::Lines(count) => self.lines = count,
        }
    }

    pub(super) fn new_game(&mut self) {
        self.left = self.whole.flatten();
    }

    /// Keeps the clock for a manager that does not say what is left.
    pub(super) fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    pub(super) fn limits(&self) -> Limits<'static> {
        let remaining = self.left.filter(|_| self.whole != Some(None));
        let is_bounded = remaining.is_some() || self.nodes > 0 || self.depth > 0;
        let per_move = self.turn.or((!is_bounded).then_some(USUAL_TURN));
        let nearer = remaining.map(|left| left / MOVES_TO_GO).into_iter().chain(per_move).min();
        let overhead =
            (nearer.unwrap_or_default() / OVERHEAD_PARTS).clamp(OVERHEADS[0], OVERHEADS[1]);
        let moves_to_go = Some(MOVES_TO_GO);
        let unbounded = Limits::nodes(if self.nodes > 0 { self.nodes } else { u64::MAX });
        Limits {
            depth: u8::try_from(self.depth).ok().filter(|&it| it > 0).unwrap_or(unbounded.depth),
            clock: Clock { remaining, per_move, moves_to_go, overhead, ..Clock::default() },
            lines: self.lines.clamp(1, MOST_LINES) as usize,
            ..unbounded
        }
    }

    pub(super) fn resources(&self) -> Resources {
        let share = self.whole.flatten().map(|whole| whole / MOVES_TO_GO);
        let output = share.into_iter().chain(self.turn).min();
        let wanted = match self.table_bytes {
            0 if output >= Some(LONG_THOUGHT.0) => LONG_THOUGHT.1,
            0 if output.is_some_and(|time| time < SHORT_THOUGHT) => FIRST_TABLE_BYTES as u64,
            0 => Resources::default().table_bytes as u64,
            bytes => bytes.min(MOST_TABLE_BYTES),
        };
        // The table and the threads have half each of what is spare.
        let half = match self.memory_bytes {
            0 => u64::MAX,
            limit => limit.saturating_sub(PROGRAM_BYTES) / 2,
        };
        let table_bytes = wanted.min(half.max(FIRST_TABLE_BYTES as u64));
        Resources {
            threads: self.threads.clamp(1, MOST_THREADS.min(1 + half / THREAD_BYTES)) as usize,
            table_bytes: usize::try_from(table_bytes).unwrap_or(usize::MAX),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_and_the_threads_leave_the_program_its_part_of_max_memory() {
        for mib in [40, 50, 70, 350, 1024] {
            let mut terms = Terms::default();
            for setting in
                [Setting::TurnMs(30_000), Setting::Threads(64), Setting::MemoryBytes(mib << 20)]
            {
                terms.set(setting);
            }
            let Resources { threads, table_bytes } = terms.resources();
            let further = table_bytes as u64 + (threads as u64 - 1) * THREAD_BYTES;
            assert!(
                table_bytes > FIRST_TABLE_BYTES && PROGRAM_BYTES + further <= mib << 20,
                "{mib}"
            );
        }
    }
}
