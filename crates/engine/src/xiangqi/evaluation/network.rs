//! The evaluation's weights, and their layout, which the trainer shares.
//!
//! There are two buckets of weights, for the ending and for the rest of the game. In either, each
//! side sees the board as if it were Red, and sums a row for every piece. The side to move adds a
//! row for every term. The sums are clipped and squared into neurons. A head, chosen by the phase,
//! weighs those into the score, both directly and through hidden units. The first two lanes of the
//! sums also count as they are: a classical evaluation, for a full board and for a bare one.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use qishe_boards::xiangqi::SLOTS;
use qishe_rules::GameKind;

pub use super::terms::TERMS;
use crate::{BadNetwork, NetworkFile};

/// A row is a whole number of blocks of this many lanes. A term's row is one, since terms are
/// summed afresh at each node.
pub const BLOCK: usize = 64;
pub(super) const MOST_BLOCKS: usize = 8;
/// A head's columns are worked out so many at a time.
pub(super) const COLUMNS_AT_ONCE: usize = 4;
const MOST_COLUMNS: usize = 64;

/// The phase of a full board. A chariot counts two, and a horse or cannon one.
pub const FULL_PHASE: usize = 16;
/// The phases that each bucket serves.
pub const BUCKETS: [Range<usize>; 2] = [0..8, 8..FULL_PHASE + 1];

/// The whole number that stands for one in a sum, and where a neuron is clipped.
pub const SUM_UNIT: i16 = 255;
/// A neuron loses this many binary places, so that it fits 16 bits.
pub(super) const NEURON_SHIFT: u32 = 4;
/// The whole number that stands for one in a head.
pub const HEAD_UNIT: i16 = 512;
/// A side that leads by this score expects `e` times the other's share of the point.
pub const SCORE_UNIT: i32 = 200;

/// The sizes of one bucket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The lanes of a piece's row.
    pub width: usize,
    pub heads: usize,
    /// Of each head. The first is added to the score as it is, and the others are hidden units.
    pub columns: usize,
}

impl Shape {
    /// The shapes that a file's header gives, if the engine can work with them.
    pub fn of_buckets(sizes: &[usize]) -> Option<[Shape; 2]> {
        let (&[ending, rest], []) = sizes.as_chunks() else { return None };
        let shapes = [ending, rest].map(|[width, heads, columns]| Shape { width, heads, columns });
        let fits =
            |size: usize, step, most| size.is_multiple_of(step) && (1..=most).contains(&size);
        let is_sound = |it: &Shape| {
            fits(it.width, BLOCK, MOST_BLOCKS * BLOCK)
                && fits(it.heads, 1, FULL_PHASE)
                && fits(it.columns, COLUMNS_AT_ONCE, MOST_COLUMNS)
        };
        shapes.iter().all(is_sound).then_some(shapes)
    }

    /// The rows and the width of each matrix, in the order of the file: the pieces and then a bias;
    /// the terms; each head's columns, the mover's neurons first; each head's biases; and what each
    /// of its hidden units adds to the score.
    pub fn matrices(self) -> [(usize, usize); 5] {
        let Shape { width, heads, columns } = self;
        let by_head = (heads, columns);
        [(SLOTS + 1, width), (TERMS, BLOCK), (heads * columns, 2 * width), by_head, by_head]
    }

    /// The head for `phase` in the bucket that serves `phases`, or the nearest.
    #[inline(always)]
    pub fn head(self, phases: &Range<usize>, phase: usize) -> usize {
        (phase.saturating_sub(phases.start) * self.heads / phases.len()).min(self.heads - 1)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Block(pub(super) [i16; BLOCK]);

impl Block {
    pub(super) const ZERO: Block = Block([0; BLOCK]);

    #[inline(always)]
    pub(super) fn lanes(blocks: &[Block]) -> &[i16] {
        bytemuck::must_cast_slice(blocks)
    }
}

/// The matrices of [`Shape::matrices`].
pub(super) struct Bucket {
    pub(super) shape: Shape,
    pub(super) pieces: Vec<Block>,
    pub(super) terms: Vec<Block>,
    pub(super) columns: Vec<Block>,
    pub(super) biases: Vec<i16>,
    pub(super) outputs: Vec<i16>,
}

impl Bucket {
    /// Takes its weights off the front of `weights`.
    fn take(shape: Shape, weights: &mut &[i16]) -> Option<Bucket> {
        let [pieces, terms, columns, biases, outputs] =
            shape.matrices().map(|(rows, width)| weights.split_off(..rows * width));
        let blocks = |matrix: &[i16]| matrix.as_chunks().0.iter().copied().map(Block).collect();
        Some(Bucket {
            shape,
            pieces: blocks(pieces?),
            terms: blocks(terms?),
            columns: blocks(columns?),
            biases: biases?.into(),
            outputs: outputs?.into(),
        })
    }

    #[inline(always)]
    pub(super) fn blocks(&self) -> usize {
        (self.shape.width / BLOCK).min(MOST_BLOCKS)
    }

    /// A slot's row, or past the last slot the bias.
    #[inline(always)]
    pub(super) fn row(&self, slot: usize) -> &[Block] {
        &self.pieces[slot * self.blocks()..][..self.blocks()]
    }
}

/// A full set of weights.
pub struct Network {
    pub(super) buckets: [Bucket; 2],
}

impl Network {
    pub(crate) fn new(file: &NetworkFile) -> Result<Network, BadNetwork> {
        let (shapes, mut weights) = (Shape::of_buckets(&file.shape), &file.weights[..]);
        match shapes.map(|shapes| shapes.map(|shape| Bucket::take(shape, &mut weights))) {
            Some([Some(ending), Some(rest)]) if weights.is_empty() => {
                Ok(Network { buckets: [ending, rest] })
            }
            _ => Err(BadNetwork::Unfit),
        }
    }

    /// The file for each bucket's shape and weights.
    pub fn file(buckets: [(Shape, Vec<i16>); 2]) -> NetworkFile {
        let shape = buckets.iter().flat_map(|(it, _)| [it.width, it.heads, it.columns]).collect();
        let weights = buckets.into_iter().flat_map(|(_, weights)| weights).collect();
        NetworkFile { game: GameKind::Xiangqi, shape, weights }
    }
}
