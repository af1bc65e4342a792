//! The network's last steps: from the two sides' sums to a score.

use qishe_boards::xiangqi::Board;

use super::network::{
    BUCKETS, Block, Bucket, COLUMNS_AT_ONCE, FULL_PHASE, HEAD_UNIT, MOST_BLOCKS, NEURON_SHIFT,
    SCORE_UNIT, SUM_UNIT,
};
use super::terms::for_each_term;
use super::{add, bucket_of};
use crate::Score;
#[cfg(target_feature = "simd128")]
use crate::simd128::dots as products;

/// What stands for one in a neuron.
const NEURON_UNIT: i64 = (SUM_UNIT as i64).pow(2) >> NEURON_SHIFT;

/// Room for both sides' neurons.
pub(super) type Neurons = [Block; 2 * MOST_BLOCKS];

/// For the side to move, whose sums are the first.
#[inline(always)]
pub(super) fn score(
    bucket: &Bucket,
    (board, phase): (&Board, usize),
    [own, other]: [&[Block]; 2],
    neurons: &mut Neurons,
) -> Score {
    let mut first = own[0];
    for_each_term(
        board,
        #[inline(always)]
        |number| add(&mut first, &bucket.terms[number]),
    );
    let lane = |lane: usize| Score::from(first.0[lane]) - Score::from(other[0].0[lane]);
    let classical =
        (lane(0) * phase as Score + lane(1) * (FULL_PHASE - phase) as Score) / FULL_PHASE as Score;

    let blocks = bucket.blocks();
    neurons[0] = fire(&first);
    for block in 1..blocks {
        neurons[block] = fire(&own[block]);
    }
    for block in 0..blocks {
        neurons[blocks + block] = fire(&other[block]);
    }
    let head = bucket.shape.head(&BUCKETS[bucket_of(phase)], phase);
    classical + weigh(bucket, head, &neurons[..2 * blocks])
}

#[inline(always)]
fn fire(sums: &Block) -> Block {
    let mut neurons = *sums;
    for neuron in &mut neurons.0 {
        let clipped = (*neuron).clamp(0, SUM_UNIT) as u16;
        *neuron = (clipped.wrapping_mul(clipped) >> NEURON_SHIFT) as i16;
    }
    neurons
}

#[inline(always)]
fn weigh(bucket: &Bucket, head: usize, neurons: &[Block]) -> Score {
    let (first, mut total) = (head * bucket.shape.columns, 0_i64);
    for group in (first..first + bucket.shape.columns).step_by(COLUMNS_AT_ONCE) {
        let sums = dots(neurons, &bucket.columns[group * neurons.len()..]);
        for (column, sum) in (group..).zip(sums) {
            let sum = i64::from(sum) + i64::from(bucket.biases[column]) * NEURON_UNIT;
            total += match column == first {
                true => sum * i64::from(HEAD_UNIT),
                false => sum.max(0) * i64::from(bucket.outputs[column]),
            };
        }
    }
    (total / (NEURON_UNIT * i64::from(HEAD_UNIT).pow(2) / i64::from(SCORE_UNIT))) as Score
}

/// The products of `neurons` with each of the first few `columns`.
#[inline(always)]
fn dots(neurons: &[Block], columns: &[Block]) -> [i32; COLUMNS_AT_ONCE] {
    let neurons = Block::lanes(neurons);
    let column = |nth: usize| &Block::lanes(columns)[nth * neurons.len()..][..neurons.len()];
    products(neurons, [column(0), column(1), column(2), column(3)])
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn products(neurons: &[i16], columns: [&[i16]; COLUMNS_AT_ONCE]) -> [i32; COLUMNS_AT_ONCE] {
    use super::network::BLOCK;

    let mut sums = [0_i32; COLUMNS_AT_ONCE];
    for lane in 0..neurons.len() / BLOCK * BLOCK {
        for (sum, column) in sums.iter_mut().zip(columns) {
            *sum = sum.wrapping_add(i32::from(neurons[lane]) * i32::from(column[lane]));
        }
    }
    sums
}
