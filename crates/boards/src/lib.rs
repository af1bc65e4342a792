//! Fast boards, for the engines and for the model of human moves. They tell facts of the rules, such
//! as attacks and threats, and hold no opinion: no weights, and no search.
//!
//! The model's features read them, so what they tell, the worth of a piece in an exchange included,
//! is part of a style's format: see "Changing the model" in `docs/styles.md`.
//!
//! Internal to Qishe: this interface may change in any release.

pub mod gomoku;
mod simd;
pub mod xiangqi;

pub use simd::{accelerated, prefetch};

/// Spreads a number's bits over the whole word, to make a position's key (SplitMix64's mixer).
#[inline]
pub const fn splitmix64(number: u64) -> u64 {
    let bits = number.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
