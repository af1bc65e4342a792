//! The evaluation's weights: their layout, which the trainer shares, and their file.
//!
//! Each side sees the board as if it were Red, and sums a row of weights for every piece. The side
//! to move adds a row for every term. The first two lanes of the sums are a classical evaluation,
//! for the opening and for the ending. The others are hidden neurons, clipped and squared.

use std::sync::{Arc, LazyLock};

use integer_encoding::{VarInt, VarIntReader};
use qishe_boards::xiangqi::SLOTS;

use super::TERMS;

/// The lanes of a row.
pub const WIDTH: usize = 128;
/// Terms are summed afresh at each node, so they reach only this many.
pub const TERM_WIDTH: usize = 64;
/// The lanes that count as they are, in points of score.
pub const LINEAR_LANES: usize = 2;

/// The phase of a full board. A chariot counts two, and a horse or cannon one.
pub const FULL_PHASE: usize = 16;
const STAGES: usize = 4;

/// The rows of the pieces come first.
pub const FIRST_TERM_ROW: usize = SLOTS;
pub const BIAS_ROW: usize = FIRST_TERM_ROW + TERMS;
pub const FIRST_OUTPUT_ROW: usize = BIAS_ROW + 1;
pub const ROWS: usize = FIRST_OUTPUT_ROW + 2 * STAGES;

/// The whole number that stands for one in a sum, and where a neuron is clipped.
pub const SUM_UNIT: i16 = 255;
/// The same in an output row.
pub const OUTPUT_UNIT: i16 = 64;
/// A neuron times an output weight must fit 16 bits.
pub const MOST_OUTPUT: i16 = 127;
/// A side that leads by this score expects `e` times the other's share of the point.
pub const SCORE_UNIT: i32 = 200;

/// The output row for the mover's neurons at `phase`. The other side's is the next.
#[inline(always)]
pub fn output_row(phase: usize) -> usize {
    FIRST_OUTPUT_ROW + 2 * (phase * STAGES / FULL_PHASE).min(STAGES - 1)
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; WIDTH]);

/// A full set of weights.
pub struct Network {
    pub(super) rows: Box<[Row; ROWS]>,
}

/// Names the format and its version. The weights follow, row by row, as variable-length numbers.
const MAGIC: &[u8] = b"qishe xiangqi network 1\n";

impl Network {
    /// The weights that ship, unpacked on first use.
    pub fn built_in() -> Arc<Network> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../../data/xiangqi.network");
            Arc::new(Network::read(bytes).expect("the built-in network fits this engine"))
        });
        Arc::clone(&BUILT_IN)
    }

    /// The network whose weights `weight` gives by row and lane.
    pub fn from_fn(mut weight: impl FnMut(usize, usize) -> i16) -> Network {
        let rows = (0..ROWS).map(|row| Row(std::array::from_fn(|lane| weight(row, lane))));
        let rows = rows.collect::<Box<[Row]>>().try_into().ok().expect("there are that many rows");
        Network { rows }
    }

    pub fn row(&self, row: usize) -> &[i16; WIDTH] {
        &self.rows[row].0
    }

    /// `None` unless `bytes` are a whole network of this version and shape.
    pub fn read(bytes: &[u8]) -> Option<Network> {
        let mut rest = bytes.strip_prefix(MAGIC)?;
        let mut is_whole = true;
        let network = Network::from_fn(|_, _| {
            let weight = rest.read_varint::<i16>().ok();
            is_whole &= weight.is_some();
            weight.unwrap_or(0)
        });
        (is_whole && rest.is_empty()).then_some(network)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(self.rows.iter().flat_map(|row| row.0).flat_map(i16::encode_var_vec));
        bytes
    }
}
