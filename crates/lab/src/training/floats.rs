//! An array of numbers that starts on a cache line, so that no vector load straddles two.

use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

/// How many numbers fill a cache line.
pub(super) const LINE: usize = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([f32; LINE]);

/// Its length is rounded up to whole lines.
#[derive(Clone, Default)]
pub(crate) struct Floats(Vec<CacheLine>);

impl Floats {
    pub(crate) fn zeros(count: usize) -> Floats {
        Floats(vec![CacheLine::zeroed(); count.div_ceil(LINE)])
    }

    #[cold]
    pub(super) fn grow_to(&mut self, count: usize) {
        self.0.resize(count.div_ceil(LINE), CacheLine::zeroed());
    }
}

impl From<&[f32]> for Floats {
    fn from(numbers: &[f32]) -> Floats {
        let mut floats = Floats::zeros(numbers.len());
        floats[..numbers.len()].copy_from_slice(numbers);
        floats
    }
}

impl Deref for Floats {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        bytemuck::must_cast_slice(&self.0)
    }
}

impl DerefMut for Floats {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        bytemuck::must_cast_slice_mut(&mut self.0)
    }
}

/// Adds `times` each of `values` to the start of `sums`.
#[inline(always)]
pub(super) fn add(sums: &mut [f32], values: &[f32], times: f32) {
    let ((lines, rest), (more, more_rest)) =
        (sums[..values.len()].as_chunks_mut::<LINE>(), values.as_chunks::<LINE>());
    for (line, more) in lines.iter_mut().zip(more) {
        let (mut held, more) = (*line, *more);
        for lane in 0..LINE {
            held[lane] += times * more[lane];
        }
        *line = held;
    }
    for (sum, value) in rest.iter_mut().zip(more_rest) {
        *sum += times * value;
    }
}

/// In many running sums, which the compiler can keep in registers.
#[inline(always)]
pub(super) fn dot(left: &[f32], right: &[f32]) -> f32 {
    const SUMS: usize = 2 * LINE;
    let ((left, left_rest), (right, right_rest)) =
        (left.as_chunks::<SUMS>(), right.as_chunks::<SUMS>());
    let mut sums = [0.0; SUMS];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..SUMS {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let mut eight = [0.0; 8];
    for part in sums.as_chunks::<8>().0 {
        for lane in 0..8 {
            eight[lane] += part[lane];
        }
    }
    let rest: f32 = left_rest.iter().zip(right_rest).map(|(left, right)| left * right).sum();
    std::hint::black_box(eight).iter().sum::<f32>() + rest
}
