//! The transposition table, which threads share without locks.
//!
//! An entry is one atomic word. Its check, stored beside it, mixes the key with that word, so an
//! entry that two threads wrote at once fails its check as another position's would.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use qishe_boards::xiangqi::Step;

use crate::Score;
use crate::transposition::{Bound, Buckets, shift_win_distance};
use crate::tree::Depth;

const MOVE_BITS: u32 = 14;

/// What is known of one position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) step: Option<Step>,
    pub(super) score: Score,
    /// `None` if only the evaluation is known.
    pub(super) bound: Option<Bound>,
    /// The static evaluation, uncorrected.
    pub(super) evaluation: Score,
    pub(super) depth: Depth,
    /// Whether it has been on the principal variation.
    pub(super) was_principal: bool,
}

impl Entry {
    /// Whether its score tells on which side of `threshold` the true one lies.
    #[inline]
    pub(super) fn decides(&self, threshold: Score) -> bool {
        match self.bound {
            Some(Bound::Lower) => self.score >= threshold,
            Some(Bound::Upper) => self.score < threshold,
            Some(Bound::Exact) => true,
            None => false,
        }
    }

    #[inline]
    pub(super) fn is_lower_bound(&self) -> bool {
        matches!(self.bound, Some(Bound::Lower | Bound::Exact))
    }

    /// From the low bits up: move and bound, score, evaluation, depth, the flag, and the age. The
    /// depth is stored one higher, so that no entry is zero.
    #[inline]
    fn pack(self, age: u8) -> u64 {
        let step = u64::from(self.step.map_or(0, Step::pack));
        let bound = self.bound.map_or(0, |bound| bound as u64 + 1);
        step | bound << MOVE_BITS
            | u64::from(self.score as u16) << 16
            | u64::from(self.evaluation as u16) << 32
            | ((self.depth.clamp(0, 126) + 1) as u64) << 48
            | u64::from(self.was_principal) << 55
            | u64::from(age) << 56
    }

    #[inline]
    fn unpack(word: u64) -> Entry {
        const BOUNDS: [Option<Bound>; 4] =
            [None, Some(Bound::Upper), Some(Bound::Exact), Some(Bound::Lower)];
        Entry {
            step: Step::unpack(word as u16 % (1 << MOVE_BITS)),
            bound: BOUNDS[(word >> MOVE_BITS) as usize % 4],
            score: Score::from((word >> 16) as i16),
            evaluation: Score::from((word >> 32) as i16),
            depth: (word >> 48 & 127) as Depth - 1,
            was_principal: word >> 55 & 1 == 1,
        }
    }
}

const WAYS: usize = 3;
/// Each search since an entry was written counts against it as much as this many plies.
const PLIES_PER_AGE: Depth = 4;
/// A new result replaces the same position's unless it is this much shallower.
const DEPTH_TO_KEEP: Depth = 4;

#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    words: [AtomicU64; WAYS],
    checks: [AtomicU16; WAYS],
}

impl Bucket {
    #[inline]
    fn find(&self, key: u64) -> Option<(usize, u64)> {
        let mut ways = self.words.iter().map(|word| word.load(Relaxed)).enumerate();
        ways.find(|&(way, word)| self.checks[way].load(Relaxed) == check(key, word) && word != 0)
    }
}

#[inline]
fn check(key: u64, word: u64) -> u16 {
    let half = word ^ word >> 32;
    (key ^ half ^ half >> 16) as u16
}

pub(super) struct TranspositionTable {
    buckets: Buckets<Bucket>,
    age: u8,
}

impl TranspositionTable {
    pub(super) fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable { buckets: Buckets::new(bytes), age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.clear();
        self.age = 0;
    }

    pub(super) fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = Entry::unpack(self.buckets.of(key).find(key)?.1);
        Some(Entry { score: shift_win_distance(entry.score, -(ply as Score)), ..entry })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = self.buckets.of(key);
        let searches_ago = |word: u64| Depth::from(self.age.wrapping_sub((word >> 56) as u8));
        let way = if let Some((way, word)) = bucket.find(key) {
            let old = Entry::unpack(word);
            let is_shallow = entry.depth + DEPTH_TO_KEEP <= old.depth;
            if is_shallow && entry.bound != Some(Bound::Exact) && searches_ago(word) == 0 {
                return;
            }
            entry.step = entry.step.or(old.step);
            way
        } else {
            let worth = |&way: &usize| {
                let word = bucket.words[way].load(Relaxed);
                Entry::unpack(word).depth - PLIES_PER_AGE * searches_ago(word)
            };
            (0..WAYS).min_by_key(worth).unwrap_or(0)
        };
        entry.score = shift_win_distance(entry.score, ply as Score);
        let word = entry.pack(self.age);
        bucket.words[way].store(word, Relaxed);
        bucket.checks[way].store(check(key, word), Relaxed);
    }
}
