//! What the threads of a search know together: bounds on the boards that they have met, and which
//! boards they are busy with.
//!
//! Unlike the other games' table it keeps both bounds, as the solver's repeated null windows need.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use super::evaluation::WIPE_OUT;
use crate::Score;
use crate::score::Window;
use crate::transposition::Buckets;

/// How thorough a search is. Of two equally deep, the more confident is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SearchLevel {
    pub(super) depth: u8,
    pub(super) confidence: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) level: SearchLevel,
    at_least: i16,
    at_most: i16,
    /// The square of the best move found.
    pub(super) best: u8,
    search: u8,
}

impl Entry {
    /// The score, if this settles a search of `level` in `window`.
    pub(super) fn settles(self, level: SearchLevel, window: Window) -> Option<Score> {
        let (at_least, at_most) = (Score::from(self.at_least), Score::from(self.at_most));
        if self.level < level {
            None
        } else if at_least >= window.beta {
            Some(at_least)
        } else {
            (at_most <= window.alpha).then_some(at_most)
        }
    }

    fn pack(self) -> u64 {
        let ([a, b], [c, d]) = (self.at_least.to_le_bytes(), self.at_most.to_le_bytes());
        let SearchLevel { depth, confidence } = self.level;
        u64::from_le_bytes([a, b, c, d, confidence, depth, self.best, self.search])
    }

    fn unpack(bits: u64) -> Entry {
        let [a, b, c, d, confidence, depth, best, search] = bits.to_le_bytes();
        let (at_least, at_most) = (i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
        Entry { level: SearchLevel { depth, confidence }, at_least, at_most, best, search }
    }
}

/// An entry, and its key XOR the entry, so that a write torn between threads matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    bits: AtomicU64,
}

impl Slot {
    fn read(&self) -> (u64, Entry) {
        let bits = self.bits.load(Relaxed);
        (self.check.load(Relaxed) ^ bits, Entry::unpack(bits))
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct TranspositionTable {
    buckets: Buckets<Bucket>,
    busy: [AtomicU64; 256],
    search: AtomicU8,
}

impl TranspositionTable {
    pub(super) fn new(bytes: usize) -> TranspositionTable {
        let buckets = Buckets::new(bytes);
        TranspositionTable { buckets, busy: std::array::from_fn(|_| 0.into()), search: 0.into() }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.clear();
    }

    /// From now on, what earlier searches stored is the first to go.
    pub(super) fn begin_search(&self) {
        self.search.fetch_add(1, Relaxed);
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        let mut slots = self.buckets.of(key).0.iter().map(Slot::read);
        slots.find(|&(owner, _)| owner == key).map(|(_, entry)| entry)
    }

    /// Notes that a search of `level` in `window` gave `score`, by the move on `best`.
    pub(super) fn store(
        &self,
        key: u64,
        level: SearchLevel,
        window: Window,
        score: Score,
        best: u8,
    ) {
        let search = self.search.load(Relaxed);
        let at_least = if score > window.alpha { score } else { -WIPE_OUT } as i16;
        let at_most = if score < window.beta { score } else { WIPE_OUT } as i16;
        let mut entry = Entry { level, at_least, at_most, best, search };
        let worth = |slot: &&Slot| match slot.read() {
            (owner, _) if owner == key => 0,
            (_, other) => {
                1 + u16::from(other.search == search) * 256 + u16::from(other.level.depth)
            }
        };
        let Some(slot) = self.buckets.of(key).0.iter().min_by_key(worth) else { return };
        if let (owner, known) = slot.read()
            && owner == key
        {
            if score <= window.alpha {
                entry.best = known.best;
            }
            if known.level > level {
                entry = Entry { search, ..known };
            } else if known.level == level && known.at_least <= at_most && at_least <= known.at_most
            {
                entry.at_least = at_least.max(known.at_least);
                entry.at_most = at_most.min(known.at_most);
            }
        }
        slot.bits.store(entry.pack(), Relaxed);
        slot.check.store(entry.pack() ^ key, Relaxed);
    }

    /// Whether some thread has said that it is searching this board.
    pub(super) fn is_busy(&self, key: u64) -> bool {
        self.busy[usize::from(key as u8)].load(Relaxed) == key
    }

    pub(super) fn set_busy(&self, key: u64, busy: bool) {
        if busy || self.is_busy(key) {
            self.busy[usize::from(key as u8)].store(if busy { key } else { 0 }, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_bounds_of_one_reach_meet_and_settle_no_more_thorough_search() {
        let (table, level) = (TranspositionTable::new(0), SearchLevel { depth: 9, confidence: 1 });
        table.store(7, level, Window::above(99), 100, 20);
        table.store(7, level, Window::above(100), 100, 30);
        table.store(7, SearchLevel { depth: 3, ..level }, Window::above(0), -50, 40);
        let entry = table.probe(7).unwrap();
        assert_eq!(entry.best, 20);
        assert_eq!(entry.settles(level, Window::above(99)), Some(100));
        assert_eq!(entry.settles(level, Window::above(100)), Some(100));
        assert_eq!(entry.settles(SearchLevel { confidence: 2, ..level }, Window::above(0)), None);
        assert_eq!(table.probe(8), None);
    }
}
