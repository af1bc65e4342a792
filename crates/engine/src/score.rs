//! The scale that every search reports on.

use std::ops::Neg;

/// How good a position is for the side to move. In every game 100 is a small edge (a pawn, two
/// discs) and 600 usually wins.
pub type Score = i32;

/// The score of a game already won. A win in `n` plies scores `WIN - n`.
pub const WIN: Score = 30_000;

pub(crate) const DRAW: Score = 0;

/// Beyond every score.
pub(crate) const INFINITY: Score = WIN + 1;

/// Whether `score` is a win or loss that the search saw to its end, not an estimate.
pub fn is_decisive(score: Score) -> bool {
    score.abs() >= WIN - 1_000
}

/// A win that a tablebase knows of scores this at most, and less the further off it is.
pub(crate) const TABLEBASE_WIN: Score = 25_000;
const LEAST_TABLEBASE_WIN: Score = 15_000;

/// Whether `score` is a win or loss that is certain, though its end is out of sight.
pub fn is_tablebase_win(score: Score) -> bool {
    (LEAST_TABLEBASE_WIN..=TABLEBASE_WIN).contains(&score.abs())
}

/// Whether `score` counts the plies from the root, as every certain win and loss does.
pub(crate) fn counts_plies(score: Score) -> bool {
    score.abs() >= LEAST_TABLEBASE_WIN
}

/// The score of a win that comes `ply` plies from the root.
pub(crate) const fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

/// The scores that matter at a node. One at or outside an end need only be a bound.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) alpha: Score,
    pub(crate) beta: Score,
}

impl Window {
    /// The narrowest window, which asks only whether a score beats `alpha`.
    pub(crate) const fn above(alpha: Score) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// Whether an exact score is wanted, as it is along the principal variation.
    pub(crate) const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// What is left to find out once `score` is in hand.
    pub(crate) fn raised_to(self, score: Score) -> Window {
        Window { alpha: self.alpha.max(score), ..self }
    }
}

/// The same window as the opponent sees it.
impl Neg for Window {
    type Output = Window;

    fn neg(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}
