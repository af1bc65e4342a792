//! Scores put in a few buckets, which are finer near zero.

use super::input::Category;
use crate::Score;

const STEPS: [Score; 19] =
    [1, 6, 12, 19, 27, 36, 47, 60, 76, 96, 125, 165, 220, 300, 420, 600, 900, 1_500, 4_000];
const COARSE_STEPS: [Score; 6] = [15, 40, 90, 200, 450, 3_000];

pub(super) fn yes(is_so: bool) -> Category {
    (is_so.into(), 2)
}

/// How large a difference is.
pub(super) fn size(difference: Score) -> Category {
    (STEPS.partition_point(|&step| step <= difference), STEPS.len() + 1)
}

pub(super) fn rough_size(difference: Score) -> Category {
    (COARSE_STEPS.partition_point(|&step| step <= difference), COARSE_STEPS.len() + 1)
}

/// How large a score is, and for whom.
pub(super) fn lead(score: Score) -> Category {
    let (steps, count) = rough_size(score.abs());
    (if score < 0 { count + steps } else { steps }, 2 * count)
}

/// The scores of all the moves of a position, against which one is ranked.
pub(super) struct Ranking(Vec<Score>);

impl Ranking {
    pub(super) fn new(scores: impl Iterator<Item = Score>) -> Ranking {
        let mut scores: Vec<Score> = scores.collect();
        scores.sort_unstable_by(|a, b| b.cmp(a));
        Ranking(scores)
    }

    pub(super) fn best(&self) -> Score {
        self.0.first().copied().unwrap_or_default()
    }

    pub(super) fn behind(&self, score: Score) -> Category {
        size(self.best() - score)
    }

    pub(super) fn place(&self, score: Score) -> Category {
        (self.0.partition_point(|&other| other > score), 12)
    }

    /// How far the best is ahead of the second.
    pub(super) fn clarity(&self) -> Category {
        rough_size(self.0.get(1).map_or(0, |second| self.best() - second))
    }
}
