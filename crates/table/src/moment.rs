//! The present, as a table needs to know it: durations only, measured by whoever runs the table.

use crate::BySeat;

/// The most network delay that a move is forgiven. A flag waits this long for a move on its way.
pub const MAX_LAG_REFUND_MS: u64 = 300;

/// How long after a restart nobody's absence counts.
pub const RESTART_GRACE_MS: u64 = 5 * 60_000;

/// How long a player may be gone before the opponent can claim the win.
pub(crate) const ABSENCE_MS: u64 = 2 * 60_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// How long the clocks have run since the last event that set or started them.
    pub running_ms: u64,
    /// Time that has passed besides, and is charged to nobody: a computer's waits.
    pub uncharged_ms: u64,
    /// The round trip to the command's sender, as the server measured it.
    pub lag_ms: u64,
    /// How long each player has been gone while the game ran. `None` for one who is here.
    pub away_ms: BySeat<Option<u64>>,
    /// Whose player has not been seen lately. What they said before must not start their clock.
    pub is_gone: BySeat<bool>,
    /// What remains of [`RESTART_GRACE_MS`].
    pub grace_ms: u64,
}
