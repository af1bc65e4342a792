//! What the games' transposition tables have in common: buckets, bounds, and how wins are stored.

use qishe_boards::prefetch;

use crate::Score;
use crate::score::{Window, counts_plies};

/// A table's memory. A key's high bits choose its bucket, which leaves the low ones for a check.
pub(crate) struct Buckets<B>(Box<[B]>);

impl<B: Default> Buckets<B> {
    const FEWEST: usize = 256;

    /// Of `bytes`, or of the largest half, quarter or less that there is memory for.
    pub(crate) fn new(bytes: usize) -> Buckets<B> {
        let (mut count, mut buckets) = ((bytes / size_of::<B>()).max(Self::FEWEST), Vec::new());
        while buckets.try_reserve_exact(count).is_err() && count > Self::FEWEST {
            count /= 2;
        }
        buckets.resize_with(count, B::default);
        Buckets(buckets.into())
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill_with(B::default);
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        qishe_portable::high_product(key, self.0.len() as u64) as usize
    }

    #[inline(always)]
    pub(crate) fn of(&self, key: u64) -> &B {
        &self.0[self.index(key)]
    }

    #[inline(always)]
    pub(crate) fn of_mut(&mut self, key: u64) -> &mut B {
        &mut self.0[self.index(key)]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        prefetch(self.of(key));
    }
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
    if counts_plies(score) { score + score.signum() * plies } else { score }
}
