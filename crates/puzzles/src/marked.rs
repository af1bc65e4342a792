//! What a solver's tries at one puzzle have come to. Only the first result counts for a rating.

use serde::{Deserialize, Serialize};

use crate::{Attempt, Due, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marked {
    pub first: Option<Mark>,
    pub best: Option<Mark>,
}

impl Attempt {
    /// How it has gone, as soon as that is settled: at its end, or at its first wrong or shown move.
    pub fn result(&self) -> Option<Mark> {
        (self.is_over() || self.mark() >= Mark::Missed).then(|| self.mark())
    }

    pub fn is_solved(&self) -> bool {
        self.is_over() && self.mark() < Mark::Shown
    }
}

impl Marked {
    /// Takes in a step from `before` to `after`. If it is to be rated, returns whether it was solved.
    pub fn note(
        &mut self,
        due: &mut Due,
        [before, after]: [&Attempt; 2],
        now: i64,
    ) -> Option<bool> {
        let is_first = self.first.is_none();
        // Whoever has just seen it is not solving it afresh.
        let least = if is_first || due.has_come(now) { Mark::Clean } else { Mark::Missed };
        if after.is_over() {
            let mark = after.mark().max(least);
            self.best = Some(self.best.map_or(mark, |best| best.min(mark)));
        }
        let result = after.result().filter(|_| before.result().is_none())?;
        self.first = self.first.or(Some(result));
        *due = if result == Mark::Clean { due.after_a_solve(now) } else { Due::after_a_miss(now) };
        (is_first && result != Mark::Hinted).then_some(result == Mark::Clean)
    }
}
