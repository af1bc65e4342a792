//! What the games' transposition tables have in common: bounds, and how wins are stored.

use crate::score::Window;
use crate::{Score, is_decisive};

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
