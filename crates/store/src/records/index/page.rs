//! A page of the index. For each term it has 32 bits of the term, 16 bits of a head, and then the
//! term's slots. A head below [`SLOTS`] is the only slot. Above it, the excess is how many slots follow
//! in 16 bits each, and [`BITMAP`] says that a bit follows for every slot.

use std::iter::successors;

/// The most records in a volume.
pub(super) const SLOTS: usize = 2_048;
pub(super) const BUCKETS: u64 = 1_024;

const BITMAP: u16 = u16::MAX;
const BITMAP_BYTES: usize = SLOTS / 8;

pub(super) fn bucket(term: u64) -> u64 {
    term % BUCKETS
}

pub(super) fn tag(term: u64) -> u32 {
    (term / BUCKETS) as u32
}

/// Some of a volume's records.
#[derive(Clone, Copy)]
pub(super) struct Slots([u64; SLOTS / 64]);

impl Slots {
    pub(super) const NONE: Slots = Slots([0; SLOTS / 64]);
    pub(super) const ALL: Slots = Slots([u64::MAX; SLOTS / 64]);

    fn of(slots: impl IntoIterator<Item = u16>) -> Slots {
        let mut set = Slots::NONE;
        for slot in slots {
            set.0[usize::from(slot) % SLOTS / 64] |= 1 << (slot % 64);
        }
        set
    }

    pub(super) fn and(self, other: Slots) -> Slots {
        Slots(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub(super) fn or(self, other: Slots) -> Slots {
        Slots(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub(super) fn remove(&mut self, slot: usize) {
        self.0[slot / 64] &= !(1 << (slot % 64));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0 == Slots::NONE.0
    }

    /// In order.
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(word, &bits)| {
            let rest = successors(Some(bits), |&it| Some(it & it.wrapping_sub(1)));
            rest.take_while(|&it| it != 0).map(move |it| word * 64 + it.trailing_zeros() as usize)
        })
    }
}

/// Adds a term's slots to a page.
pub(super) fn write(page: &mut Vec<u8>, tag: u32, slots: &[u16]) {
    page.extend(tag.to_le_bytes());
    match slots {
        [slot] => page.extend(slot.to_le_bytes()),
        _ if slots.len() * 2 < BITMAP_BYTES => {
            page.extend(((SLOTS + slots.len()) as u16).to_le_bytes());
            page.extend(slots.iter().flat_map(|slot| slot.to_le_bytes()));
        }
        _ => {
            page.extend(BITMAP.to_le_bytes());
            page.extend(Slots::of(slots.iter().copied()).0.iter().flat_map(|it| it.to_le_bytes()));
        }
    }
}

pub(super) fn find(mut page: &[u8], term: u64) -> Option<Slots> {
    loop {
        let (&[its_tag @ .., low, high], rest) = page.split_first_chunk::<6>()?;
        let head = u16::from_le_bytes([low, high]);
        let listed = usize::from(head).saturating_sub(SLOTS);
        let slots;
        (slots, page) = rest.split_at_checked((listed * 2).min(BITMAP_BYTES))?;
        if u32::from_le_bytes(its_tag) == tag(term) {
            return Some(match head {
                BITMAP => {
                    let words = slots.as_chunks().0;
                    Slots(std::array::from_fn(|word| u64::from_le_bytes(words[word])))
                }
                _ if listed == 0 => Slots::of([head]),
                _ => Slots::of(slots.as_chunks().0.iter().map(|&it| u16::from_le_bytes(it))),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{BUCKETS, SLOTS, find, tag, write};

    #[test]
    fn any_number_of_slots_is_read_back() {
        let mut random = fastrand::Rng::with_seed(1);
        let lists = [1, 2, 127, 128, 129, SLOTS, 1].map(|count| {
            let mut slots = random.choose_multiple(0..SLOTS as u16, count);
            slots.sort();
            (random.u64(..), slots)
        });
        let mut page = Vec::new();
        lists.iter().for_each(|(term, slots)| write(&mut page, tag(*term), slots));
        for (term, slots) in lists {
            let found = find(&page, term).unwrap();
            assert!(found.iter().eq(slots.into_iter().map(usize::from)));
            assert!(find(&page, term ^ BUCKETS).is_none());
        }
    }
}
