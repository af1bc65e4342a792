//! What one thread has lately found out about positions without searching them. Most are leaves,
//! which the transposition table does not keep, and many are reached again in another order.

use crate::Score;
use crate::transposition::Buckets;

#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    /// The low bits of the position's key.
    check: u32,
    /// The network's.
    score: i16,
    /// For so many plies there is no win by fours.
    pub(super) safe_plies: u8,
}

impl Estimate {
    pub(super) fn new(key: u64, score: Score) -> Estimate {
        Estimate { check: key as u32, score: score as i16, safe_plies: 0 }
    }

    pub(super) fn score(self) -> Score {
        self.score.into()
    }
}

pub(super) struct Estimates(Buckets<Estimate>);

impl Estimates {
    const MOST_BYTES: usize = 1 << 20;

    /// To go with a transposition table of `table_bytes`.
    pub(super) fn new(table_bytes: usize) -> Estimates {
        Estimates(Buckets::new((table_bytes / 2).min(Estimates::MOST_BYTES)))
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        self.0.prefetch(key);
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Estimate> {
        Some(*self.0.of(key)).filter(|it| it.check == key as u32)
    }

    #[inline]
    pub(super) fn set(&mut self, key: u64, estimate: Estimate) {
        *self.0.of_mut(key) = estimate;
    }
}
