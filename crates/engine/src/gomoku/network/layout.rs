//! The network's sizes, and where each part lies among one perspective's weights. The trainer
//! shares them.

use qishe_boards::gomoku::lane::{Pattern, shape_in};
use qishe_boards::gomoku::shape::Shape;
use qishe_rules::Side;
use qishe_rules::gomoku::Goal;

/// The mover's shape is a pattern's low nibble, and the opponent's its high one.
pub const PATTERNS: usize = 256;
/// The width of a row of weights.
pub const CHANNELS: usize = 32;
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

/// By pattern, then channel.
pub const ROWS: usize = 0;
/// By channel, then hidden unit.
pub const HIDDEN_WEIGHTS: usize = ROWS + PATTERNS * CHANNELS;
pub const HIDDEN_BIAS: usize = HIDDEN_WEIGHTS + CHANNELS * HIDDEN;
pub const VALUE: usize = HIDDEN_BIAS + HIDDEN;
/// By hidden unit, then channel.
pub const POLICY: usize = VALUE + HIDDEN;
pub const POLICY_BIAS: usize = POLICY + HIDDEN * CHANNELS;
/// For the last move, then for the one before.
pub const NEARNESS: usize = POLICY_BIAS + CHANNELS;
pub const VALUE_BIAS: usize = NEARNESS + 2 * NEARNESSES;
/// The weights of one perspective.
pub const WEIGHTS: usize = VALUE_BIAS + 1;

/// One for each side in renju, and one for the goals that treat both alike.
pub const PERSPECTIVES: usize = 3;

/// Which perspective `side` takes under `goal`.
pub(super) fn perspective_of(goal: Goal, side: Side) -> usize {
    if goal == Goal::Renju { 1 + side as usize } else { 0 }
}

/// Whether a stone would join no other here. The row of such a pattern has no weight above zero,
/// so a point out of play adds nothing, and one network serves boards of every size.
pub fn is_blank(pattern: Pattern) -> bool {
    Side::ALL.into_iter().all(|side| shape_in(pattern, side) < Shape::Two)
}
