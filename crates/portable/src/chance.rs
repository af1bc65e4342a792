//! Draws that do not depend on the width of `usize`, as `fastrand`'s own do.

use fastrand::Rng;

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for place in 1..items.len() {
        items.swap(place, rng.u64(..=place as u64) as usize);
    }
}

pub fn choice<'a, T>(rng: &mut Rng, items: &'a [T]) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[rng.u64(..items.len() as u64) as usize])
}
