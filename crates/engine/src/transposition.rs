//! What the games' transposition tables have in common: keys, bounds, and how wins are stored.

use crate::score::Window;
use crate::{Score, is_decisive};

/// Spreads a number's bits over the whole word, to make a position's key (SplitMix64's mixer).
pub(crate) const fn splitmix64(number: u64) -> u64 {
    let bits = number.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Upper,
    Exact,
    Lower,
}

impl Bound {
    /// What `score` says of the true score, when it was searched for in `window`.
    pub(crate) fn of(score: Score, window: Window) -> Bound {
        match score {
            score if score <= window.alpha => Bound::Upper,
            score if score >= window.beta => Bound::Lower,
            _ => Bound::Exact,
        }
    }
}

/// A win is stored by its distance from the node, since another path may reach it at another ply.
#[inline]
pub(crate) fn shift_win_distance(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}
