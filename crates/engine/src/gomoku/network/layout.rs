//! The network's sizes, and where each part lies among its weights. The trainer shares them.

use qishe_boards::gomoku::lane::{Pattern, shape_in};
use qishe_boards::gomoku::shape::Shape;
use qishe_rules::Side;
use qishe_rules::gomoku::Goal;

use super::segments::{EMPTY_HALVES, HALVES, Half};
pub use crate::vector::CHANNELS;

pub const SEGMENTS: usize = HALVES * HALVES;
/// One for each segment and its mirror. They come first, and all the perspectives share them.
pub const SEGMENT_ROWS: usize = HALVES * (HALVES + 1) / 2;
/// The mover's shape is a pattern's low nibble, and the opponent's its high one.
pub const PATTERNS: usize = 256;
pub const HIDDEN: usize = 32;
/// The ways that a point can lie from one of the last two moves, with some to spare.
pub const NEARNESSES: usize = 32;

/// A point's sums are clipped between zero and this.
pub const CEILING: f32 = 6.0;
/// The pool is multiplied by this on its way to the hidden layer.
pub const POOL_WEIGHT: f32 = 0.125;
/// A score is this many times the logarithm of the odds of winning.
pub const SCORE_PER_LOGIT: f32 = 200.0;
/// No weight is further than this from zero.
pub const MOST_WEIGHT: f32 = 30.0;

/// A perspective's own weights begin with these, by pattern and then channel.
pub const ROWS: usize = 0;
/// By channel, then hidden unit.
pub const HIDDEN_WEIGHTS: usize = ROWS + PATTERNS * CHANNELS;
pub const HIDDEN_BIAS: usize = HIDDEN_WEIGHTS + CHANNELS * HIDDEN;
/// A second layer, which only the score goes through.
pub const DEEP_WEIGHTS: usize = HIDDEN_BIAS + HIDDEN;
pub const DEEP_BIAS: usize = DEEP_WEIGHTS + HIDDEN * HIDDEN;
pub const VALUE: usize = DEEP_BIAS + HIDDEN;
/// By hidden unit, then channel.
pub const POLICY: usize = VALUE + HIDDEN;
pub const POLICY_BIAS: usize = POLICY + HIDDEN * CHANNELS;
/// For the last move, then for the one before.
pub const NEARNESS: usize = POLICY_BIAS + CHANNELS;
pub const VALUE_BIAS: usize = NEARNESS + 2 * NEARNESSES;
/// The weights of one perspective, with some to spare, so that the next starts on a cache line.
const PERSPECTIVE_WEIGHTS: usize = VALUE_BIAS + CHANNELS;

/// One for each side in renju, and one for the goals that treat both alike.
pub const PERSPECTIVES: usize = 3;
pub const WEIGHTS: usize = start_of(PERSPECTIVES);

/// Where a perspective's own weights begin.
pub const fn start_of(perspective: usize) -> usize {
    SEGMENT_ROWS * CHANNELS + perspective * PERSPECTIVE_WEIGHTS
}

/// Which perspective `side` takes under `goal`.
pub fn perspective_of(goal: Goal, side: Side) -> usize {
    if goal == Goal::Renju { 1 + side as usize } else { 0 }
}

/// For each segment, the two rows whose sum stands for it when `side` is to move: its own, and its
/// pattern's. They are counted from the first weight.
pub fn rows_of_segments(goal: Goal, side: Side) -> Vec<[usize; 2]> {
    let halves: Vec<Half> = (0..HALVES).map(|half| Half::new(half, side)).collect();
    let patterns = (start_of(perspective_of(goal, side)) + ROWS) / CHANNELS;
    let rows = |back: Half, on: Half| {
        [segment_row(back.number, on.number), patterns + usize::from(back.pattern(on, goal, side))]
    };
    halves.iter().flat_map(|&back| halves.iter().map(move |&on| rows(back, on))).collect()
}

fn segment_row(back: usize, on: usize) -> usize {
    back.max(on) * (back.max(on) + 1) / 2 + back.min(on)
}

/// The rows that a segment with no stone may have. They have no weight above zero, so a point out
/// of play adds nothing, and one network serves boards of every size.
pub fn blank_rows() -> Vec<usize> {
    let is_blank =
        |&pattern: &Pattern| Side::ALL.into_iter().all(|side| shape_in(pattern, side) < Shape::Two);
    let patterns = |perspective| {
        let first = (start_of(perspective) + ROWS) / CHANNELS;
        (0..=u8::MAX).filter(is_blank).map(move |pattern| first + usize::from(pattern))
    };
    let segments =
        EMPTY_HALVES.into_iter().flat_map(|back| EMPTY_HALVES.map(|on| segment_row(back, on)));
    segments.chain((0..PERSPECTIVES).flat_map(patterns)).collect()
}
