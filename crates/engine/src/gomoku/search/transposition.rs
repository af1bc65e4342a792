//! The transposition table. An entry is one atomic word, so threads share it without locks.
//!
//! It differs from the other games' in counting fractions of a ply, and in a longer check, since
//! a win that it holds is trusted at any depth.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use qishe_boards::gomoku::cell::Cell;

use super::Depth;
use crate::transposition::{Bound, Buckets, shift_win_distance};
use crate::{Score, is_decisive};

/// What a search of one position found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// [`Cell::NOWHERE`] if no move stood out.
    pub(super) cell: Cell,
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
}

impl Entry {
    /// Whether its score tells on which side of `beta` the true one lies.
    pub(super) fn decides(&self, beta: Score) -> bool {
        self.bound != if self.score >= beta { Bound::Upper } else { Bound::Lower }
    }

    /// Whether it is a win or a loss, which no greater depth can undo.
    pub(super) fn is_proof(&self) -> bool {
        is_decisive(self.score) && self.decides(0)
    }
}

/// From the low bits up: score 16, depth 8, cell 10, bound 2, age 4, and the key's low 24.
#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    const AGES: u64 = 16;

    fn new(key: u64, age: u64, entry: Entry) -> Word {
        let found = u64::from(entry.score as u16) | (entry.depth.clamp(0, 255) as u64) << 16;
        let bound = entry.bound as u64 + 1;
        Word(found | u64::from(entry.cell.0) << 24 | bound << 34 | age << 36 | key << 40)
    }

    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key << 40) >> 40 == 0 && self.0 != 0
    }

    fn searches_before(self, age: u64) -> Depth {
        (age.wrapping_sub(self.0 >> 36) % Word::AGES) as Depth
    }

    fn entry(self) -> Entry {
        Entry {
            score: Score::from(self.0 as i16),
            depth: Depth::from((self.0 >> 16) as u8),
            cell: Cell((self.0 >> 24) as u16 % (1 << 10)),
            bound: match (self.0 >> 34) % 4 {
                1 => Bound::Upper,
                2 => Bound::Exact,
                _ => Bound::Lower,
            },
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(super) struct TranspositionTable {
    buckets: Buckets<Bucket>,
    age: u64,
}

impl TranspositionTable {
    /// Each search since an entry was written counts against it as much as this depth.
    const DEPTH_PER_AGE: Depth = 4 * super::PLY;
    /// A new result replaces the same position's unless it is this much shallower.
    const DEPTH_TO_KEEP: Depth = 3 * super::PLY;

    pub(super) fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable { buckets: Buckets::new(bytes), age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.clear();
    }

    pub(super) fn begin_search(&mut self) {
        self.age = (self.age + 1) % Word::AGES;
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.buckets.of(key).0.iter().map(|slot| Word(slot.load(Relaxed)));
        let entry = words.find(|word| word.is_for(key))?.entry();
        Some(Entry { score: shift_win_distance(entry.score, -(ply as Score)), ..entry })
    }

    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let worth = |slot: &&AtomicU64| match Word(slot.load(Relaxed)) {
            word if word.is_for(key) => Depth::MIN,
            Word(0) => Depth::MIN + 1,
            word => {
                word.entry().depth
                    - TranspositionTable::DEPTH_PER_AGE * word.searches_before(self.age)
            }
        };
        let Some(slot) = self.buckets.of(key).0.iter().min_by_key(worth) else { return };
        let word = Word(slot.load(Relaxed));
        if word.is_for(key) {
            let old = word.entry();
            let is_shallow = entry.depth + TranspositionTable::DEPTH_TO_KEEP < old.depth;
            if !entry.is_proof() && entry.bound != Bound::Exact && is_shallow {
                return;
            }
            if entry.cell == Cell::NOWHERE {
                entry.cell = old.cell;
            }
        }
        entry.score = shift_win_distance(entry.score, ply as Score);
        slot.store(Word::new(key, self.age, entry).0, Relaxed);
    }
}
