//! The count toward the draw for want of a capture, which a side cannot run down by checking.

use crate::{BySide, Side};

/// Internal to Qishe. The counted plies without a capture that draw a game under WXF rules.
pub const QUIET_PLIES_TO_DRAW: u32 = 120;

/// Internal to Qishe. How many of one side's checks are counted between two captures.
pub const MOST_COUNTED_CHECKS: u8 = 10;

/// What has happened since the last capture.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct NoCapture {
    pub(super) plies: u32,
    /// All but a side's checks past the limit, and the replies to them.
    pub(super) counted_plies: u32,
    pub(super) checks: BySide<u8>,
    is_reply_uncounted: bool,
}

impl NoCapture {
    /// A FEN does not tell how many of its plies were checks.
    pub(super) fn from_counter(plies: u32) -> NoCapture {
        NoCapture { plies, counted_plies: plies, ..NoCapture::default() }
    }

    /// Notes a move that captures nothing.
    pub(super) fn count(&mut self, mover: Side, is_check: bool) {
        self.checks[mover] = self.checks[mover].saturating_add(is_check.into());
        let is_excess = is_check && self.checks[mover] > MOST_COUNTED_CHECKS;
        let is_counted = !is_excess && !self.is_reply_uncounted;
        self.plies = self.plies.saturating_add(1);
        self.counted_plies = self.counted_plies.saturating_add(is_counted.into());
        self.is_reply_uncounted = is_excess;
    }
}
