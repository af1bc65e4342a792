//! What one seat may ask of the other, and how often.

use serde::{Deserialize, Serialize};

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// Return to the asker's previous turn.
    Takeback,
    Draw,
    /// End the game with no result.
    Void,
    Pause,
    /// Call the game void and begin another with the same colours.
    Restart,
    /// After the end, begin another with the seats changed, unless there is a handicap.
    Rematch,
}

/// A question that stands until it is answered or its step passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Offer {
    pub what: OfferKind,
    /// Who asks.
    pub seat: Seat,
    pub step: u32,
}

impl Offer {
    const MOST_UNACCEPTED: usize = 3;
    const UNACCEPTED_COUNT_FOR_STEPS: u32 = 30;

    /// Whether asking this, after the `unaccepted` offers, would be pestering.
    pub(crate) fn is_too_frequent(self, unaccepted: &[Offer]) -> bool {
        let is_recent_and_alike = |earlier: &&Offer| {
            (earlier.what, earlier.seat) == (self.what, self.seat)
                && earlier.step + Offer::UNACCEPTED_COUNT_FOR_STEPS > self.step
        };
        // After the end no step ever passes, so a rematch is bounded by the count alone.
        (self.what != OfferKind::Rematch && unaccepted.contains(&self))
            || unaccepted.iter().filter(is_recent_and_alike).count() >= Offer::MOST_UNACCEPTED
    }
}
