//! The kernels in WebAssembly's SIMD. A module is built with these or without, and the page loads
//! the one that its browser can run.

#![allow(unsafe_code)]

use std::arch::wasm32 as wasm;
use std::mem::transmute;

use crate::vector::{CHANNELS, Row, Vector};

#[derive(Clone, Copy)]
pub(crate) struct Registers([wasm::v128; CHANNELS / 8]);

impl Registers {
    #[inline(always)]
    fn with(
        self,
        other: Registers,
        each: impl Fn(wasm::v128, wasm::v128) -> wasm::v128,
    ) -> Registers {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Registers([each(a, e), each(b, f), each(c, g), each(d, h)])
    }
}

// SAFETY, for both blocks: any bits are valid as a row and as registers.
impl Vector for Registers {
    #[inline(always)]
    fn load(row: &Row) -> Registers {
        unsafe { transmute::<Row, Registers>(*row) }
    }

    #[inline(always)]
    fn store(self) -> Row {
        unsafe { transmute::<Registers, Row>(self) }
    }

    #[inline(always)]
    fn plus(self, other: Registers) -> Registers {
        self.with(other, |one, other| wasm::i16x8_add(one, other))
    }

    #[inline(always)]
    fn minus(self, other: Registers) -> Registers {
        self.with(other, |one, other| wasm::i16x8_sub(one, other))
    }

    #[inline(always)]
    fn clipped(self, ceiling: i16) -> Registers {
        let [zero, ceiling] = [wasm::i16x8_splat(0), wasm::i16x8_splat(ceiling)];
        self.with(self, |it, _| wasm::i16x8_min(wasm::i16x8_max(it, zero), ceiling))
    }

    #[inline(always)]
    fn squared<const PLACES: i32>(self) -> Registers {
        self.with(self, |one, other| wasm::i16x8_shr(wasm::i16x8_mul(one, other), PLACES as u32))
    }

    #[inline(always)]
    fn dot(self, other: Registers) -> i32 {
        let [a, b, c, d] = self.with(other, |one, other| wasm::i32x4_dot_i16x8(one, other)).0;
        total(wasm::i32x4_add(wasm::i32x4_add(a, b), wasm::i32x4_add(c, d)))
    }
}

#[inline(always)]
fn register(lanes: [i16; 8]) -> wasm::v128 {
    // SAFETY: any bits are valid as lanes and as a register.
    unsafe { transmute::<[i16; 8], wasm::v128>(lanes) }
}

#[inline(always)]
fn total(four: wasm::v128) -> i32 {
    let two = wasm::i32x4_add(four, wasm::i32x4_shuffle::<2, 3, 0, 1>(four, four));
    wasm::i32x4_extract_lane::<0>(two).wrapping_add(wasm::i32x4_extract_lane::<1>(two))
}

/// `LANES` is a multiple of 8.
#[inline(always)]
pub(crate) fn add_lanes<const LANES: usize>(sums: &mut [u16; LANES], lanes: &[u16; LANES]) {
    const { assert!(LANES.is_multiple_of(8)) };
    for (sum, &lanes) in sums.as_chunks_mut().0.iter_mut().zip(lanes.as_chunks().0) {
        // SAFETY: any bits are valid as lanes and as a register.
        *sum = unsafe {
            let [one, other] = transmute::<[[u16; 8]; 2], [wasm::v128; 2]>([*sum, lanes]);
            transmute::<wasm::v128, [u16; 8]>(wasm::i16x8_add(one, other))
        };
    }
}

/// The products of `neurons`, which come in sixteens, with each of `columns`.
#[inline(always)]
pub(crate) fn dots(neurons: &[i16], columns: [&[i16]; 4]) -> [i32; 4] {
    fn pairs(lanes: &[i16]) -> &[[[i16; 8]; 2]] {
        lanes.as_chunks().0.as_chunks().0
    }
    let ([a, b, c, d], mut sums) = (columns, [wasm::i32x4_splat(0); 4]);
    let columns = pairs(a).iter().zip(pairs(b)).zip(pairs(c)).zip(pairs(d));
    for (&[low, high], (((a, b), c), d)) in pairs(neurons).iter().zip(columns) {
        for (sum, column) in sums.iter_mut().zip([a, b, c, d]) {
            let low = wasm::i32x4_dot_i16x8(register(low), register(column[0]));
            let high = wasm::i32x4_dot_i16x8(register(high), register(column[1]));
            *sum = wasm::i32x4_add(*sum, wasm::i32x4_add(low, high));
        }
    }
    [total(sums[0]), total(sums[1]), total(sums[2]), total(sums[3])]
}
