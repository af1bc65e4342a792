//! One small network says both how a position stands and which moves are likely.
//!
//! Each empty point adds up four rows of weights, one for its segment along each axis, and clips
//! the sum. These are pooled over the board, which a move updates in a few dozen places, and go
//! through one hidden layer. From that come a policy vector by which each point is rated and,
//! through a second layer, the score.

mod features;
mod file;
mod kernels;
pub mod layout;
mod segments;

use qishe_boards::accelerated;
use qishe_boards::gomoku::board::Board;
use qishe_boards::gomoku::cell::Cell;
use qishe_rules::Side;
use qishe_rules::gomoku::Goal;

use crate::Score;
use crate::vector::{Kernel, Row};
pub use features::{Features, PointFeatures};
pub(super) use features::{Recent, nearness};
pub use file::Network;
use kernels::{Gain, Pooling, Rate};
use layout::{CHANNELS, HIDDEN, NEARNESSES, POOL_WEIGHT, SCORE_PER_LOGIT, SEGMENTS};
pub(super) use segments::Segments;

/// A row's weights are whole numbers, of which this many make one.
const ROW_UNIT: f32 = 128.0;
/// Ratings count this many for each doubling of a move's odds.
pub(super) const BIT: i32 = 256;
/// The policy vector has this many more binary places than it needs to give a rating.
const POLICY_SHIFT: u32 = 8;
/// No estimate goes beyond this, which leaves room above it for what a search has all but proved.
pub(super) const MOST_ESTIMATE: Score = 2_500;

/// The sum over all points, for one [`Perspective`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pool([i32; CHANNELS]);

/// The hidden layer's output for a pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Activations([f32; HIDDEN]);

/// The network as one side uses it, when that side is to move under one goal.
pub(super) struct Perspective {
    /// Padded, so that a mask can stand in for a bounds check.
    rows: Box<[Row; SEGMENTS.next_power_of_two()]>,
    hidden: [[f32; HIDDEN]; CHANNELS],
    hidden_bias: [f32; HIDDEN],
    deep: [[f32; HIDDEN]; HIDDEN],
    deep_bias: [f32; HIDDEN],
    value: [f32; HIDDEN],
    value_bias: f32,
    policy: [[f32; CHANNELS]; HIDDEN],
    policy_bias: [f32; CHANNELS],
    nearness: [[i32; NEARNESSES]; 2],
}

impl Perspective {
    fn new(weights: &[f32], goal: Goal, side: Side) -> Perspective {
        use std::array::from_fn;
        use std::f32::consts::LOG2_E;

        let sum = |[one, other]: [usize; 2]| {
            let [one, other] =
                [one, other].map(|row| scaled::<CHANNELS>(weights, row * CHANNELS, ROW_UNIT));
            Row(from_fn(|channel| whole(one[channel] + other[channel])))
        };
        let mut rows: Vec<Row> =
            layout::rows_of_segments(goal, side).into_iter().map(sum).collect();
        rows.resize(SEGMENTS.next_power_of_two(), Row([0; CHANNELS]));
        let weights = &weights[layout::start_of(layout::perspective_of(goal, side))..];
        let rating = LOG2_E * BIT as f32;
        let policy = rating * (1 << POLICY_SHIFT) as f32 / ROW_UNIT;
        Perspective {
            rows: rows.try_into().expect("it has been padded"),
            hidden: from_fn(|channel| {
                scaled(weights, layout::HIDDEN_WEIGHTS + channel * HIDDEN, POOL_WEIGHT / ROW_UNIT)
            }),
            hidden_bias: scaled(weights, layout::HIDDEN_BIAS, 1.0),
            deep: from_fn(|unit| scaled(weights, layout::DEEP_WEIGHTS + unit * HIDDEN, 1.0)),
            deep_bias: scaled(weights, layout::DEEP_BIAS, 1.0),
            value: scaled(weights, layout::VALUE, SCORE_PER_LOGIT),
            value_bias: weights[layout::VALUE_BIAS] * SCORE_PER_LOGIT,
            policy: from_fn(|unit| scaled(weights, layout::POLICY + unit * CHANNELS, policy)),
            policy_bias: scaled(weights, layout::POLICY_BIAS, policy),
            nearness: from_fn(|age| {
                scaled(weights, layout::NEARNESS + age * NEARNESSES, rating).map(|it| it as i32)
            }),
        }
    }

    /// The pool of a board, from nothing.
    pub(super) fn pool(&self, board: &Board, segments: &Segments) -> Pool {
        Pooling { perspective: self, board, segments }.run_fastest()
    }

    /// The pool of a board that had the pool `before` until its last stone was placed.
    #[inline]
    pub(super) fn pool_after(&self, before: &Pool, board: &Board, segments: &Segments) -> Pool {
        let gain = |(side, cell)| {
            before.plus(Gain { perspective: self, board, segments, side, cell }.run_fastest())
        };
        board.last_placed().map_or(*before, gain)
    }

    pub(super) fn activations(&self, pool: &Pool) -> Activations {
        accelerated(
            #[inline(always)]
            || self.hidden_layer(pool),
        )
    }

    #[inline(always)]
    fn hidden_layer(&self, pool: &Pool) -> Activations {
        Activations(rectified(layer(&pool.0.map(|sum| sum as f32), &self.hidden, self.hidden_bias)))
    }

    /// How the side to move stands.
    pub(super) fn score(&self, Activations(hidden): &Activations) -> Score {
        let sums = accelerated(
            #[inline(always)]
            || {
                let (deep, mut sums) =
                    (rectified(layer(hidden, &self.deep, self.deep_bias)), [0.0; 8]);
                for unit in 0..HIDDEN {
                    sums[unit % 8] += (hidden[unit] + deep[unit]) * self.value[unit];
                }
                sums
            },
        );
        let score = self.value_bias + sums.iter().sum::<f32>();
        (score as Score).clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }

    /// Rates each of `cells`, in [`BIT`]s from no fixed zero.
    pub(super) fn rate(&self, input: PolicyInput<'_>, cells: &[Cell], ratings: &mut [i32]) {
        let PolicyInput { segments, activations, recent } = input;
        let policy = accelerated(
            #[inline(always)]
            || layer(&activations.0, &self.policy, self.policy_bias),
        );
        let policy = Row(policy.map(whole));
        Rate { perspective: self, segments, policy, recent, cells, ratings }.run_fastest();
    }
}

/// All that moves are rated by.
#[derive(Clone, Copy)]
pub(super) struct PolicyInput<'a> {
    pub(super) segments: &'a Segments,
    pub(super) activations: &'a Activations,
    pub(super) recent: Recent,
}

impl Pool {
    #[inline(always)]
    fn plus(&self, gain: Row) -> Pool {
        Pool(std::array::from_fn(|channel| self.0[channel].wrapping_add(gain.0[channel].into())))
    }
}

/// The nearest whole number that fits. Unlike a cast, this is done for many numbers at once.
#[inline(always)]
fn whole(number: f32) -> i16 {
    /// Adding this leaves the whole part in the lowest bits.
    const SHIFTER: f32 = 12_582_912.0;
    (number.clamp(-32_000.0, 32_000.0) + SHIFTER).to_bits() as i16
}

#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    mut sums: [f32; OUT],
) -> [f32; OUT] {
    for (input, weights) in inputs.iter().zip(weights) {
        for unit in 0..OUT {
            sums[unit] += input * weights[unit];
        }
    }
    sums
}

#[inline(always)]
fn rectified(mut sums: [f32; HIDDEN]) -> [f32; HIDDEN] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

fn scaled<const N: usize>(weights: &[f32], start: usize, scale: f32) -> [f32; N] {
    std::array::from_fn(|index| weights[start + index] * scale)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Knowledge;
    use qishe_boards::gomoku::random_games::after_random_moves;

    #[test]
    fn a_pool_kept_up_move_by_move_is_the_pool_of_the_board() {
        let network = Knowledge::default().gomoku();
        after_random_moves(5, |line, board| {
            let perspective = network.perspectives(board.goal())[board.turn()];
            let (side, last) = board.last_placed().unwrap();
            board.unmake();
            let mut segments = Segments::of(board);
            let before = perspective.pool(board, &segments);
            board.make(last);
            segments.place(side, last);
            assert_eq!(
                perspective.pool_after(&before, board, &segments),
                perspective.pool(board, &Segments::of(board))
            );
            assert!(
                line.moves().len() > 1 || before == Pool([0; CHANNELS]),
                "an empty board adds nothing"
            );
        });
    }

    #[test]
    fn each_kernel_and_its_portable_twin_agree() {
        let network = Knowledge::default().gomoku();
        after_random_moves(5, |_, board| {
            let perspective = network.perspectives(board.goal())[board.turn()];
            let (segments, (side, cell)) = (&Segments::of(board), board.last_placed().unwrap());
            let gain = Gain { perspective, board, segments, side, cell };
            assert_eq!(gain.run_fastest(), gain.run_portably());
            let pool = perspective.pool(board, segments);
            assert_eq!(pool, Pooling { perspective, board, segments }.run_portably());
            assert_eq!(perspective.activations(&pool), perspective.hidden_layer(&pool));

            let cells: &[Cell] = &board.vacant_cells().cells().collect::<Vec<_>>();
            let (recent, mut fast, mut slow) = ([cell, Cell::NOWHERE], [0; 400], [0; 400]);
            let activations = &perspective.activations(&pool);
            perspective.rate(PolicyInput { segments, activations, recent }, cells, &mut fast);
            let policy =
                Row(layer(&activations.0, &perspective.policy, perspective.policy_bias).map(whole));
            Rate { perspective, segments, policy, recent, cells, ratings: &mut slow }
                .run_portably();
            assert_eq!(fast, slow);
        });
    }

    #[test]
    fn weights_come_back_from_their_file_unless_it_has_another_shape() {
        let mut file = Network::file(&vec![-0.5; layout::WEIGHTS]);
        assert!(Network::weights(&file).unwrap().iter().all(|&weight| weight == -0.5));
        file.shape[1] *= 2;
        assert!(Network::weights(&file).is_err());
    }
}
