//! The trained weights, and the file that holds them.
//!
//! A board's slots each add a row. A head, chosen by the stage of the game, weighs that sum into the
//! score twice: as it is, and clipped and squared. The file has the stored rows, then each head's
//! two rows, then a bias for each number of empties.

use qishe_rules::GameKind;

use super::patterns::{EMPTIES_SLOTS, FEATURES, SLOTS, stored_rows};
pub use crate::vector::CHANNELS;
use crate::vector::{Kernel, Row, Vector};
use crate::{BadNetwork, NetworkFile, Score};

const SHAPE: [usize; 3] = [SLOTS, CHANNELS, STAGES];

/// A stage is two numbers of empty squares, both odd or both even.
pub const STAGES: usize = 32;
/// The whole number that stands for one in a row, and where a sum is clipped. The heads and the
/// biases are in points of score.
pub const ROW_UNIT: i16 = 1 << ROW_PLACES;
const ROW_PLACES: i32 = 7;
/// One for each number of empties.
pub const BIASES: usize = EMPTIES_SLOTS;

/// The stage of a board with so many `empties`.
pub fn stage_of(empties: u8) -> usize {
    usize::from(empties / 4 * 2 + empties % 2) % STAGES
}

/// An evaluation.
pub struct Network {
    /// By slot.
    rows: Box<[Row; SLOTS]>,
    heads: Vec<[Row; 2]>,
    biases: Vec<i16>,
}

impl Network {
    pub(crate) fn new(file: &NetworkFile) -> Result<Network, BadNetwork> {
        let (numbers, (rows, _)) = (stored_rows(), file.weights.as_chunks::<CHANNELS>());
        let stored = numbers[SLOTS - 1] as usize + 1;
        let size = (stored + 2 * STAGES) * CHANNELS;
        if file.shape != SHAPE || file.weights.len() != size + BIASES {
            return Err(BadNetwork::Unfit);
        }
        let by_slot: Box<[Row]> =
            numbers.iter().map(|&number| Row(rows[number as usize])).collect();
        let heads =
            rows[stored..].as_chunks().0[..STAGES].iter().map(|head| head.map(Row)).collect();
        let rows = by_slot.try_into().expect("there is a number for each slot");
        Ok(Network { rows, heads, biases: file.weights[size..].into() })
    }

    pub fn file(weights: Vec<i16>) -> NetworkFile {
        NetworkFile { game: GameKind::Othello, shape: SHAPE.into(), weights }
    }

    #[inline(always)]
    pub(super) fn score(&self, slots: &[u32; FEATURES], empties: u8) -> Score {
        self.forward(slots, empties).run_fastest() + Score::from(self.biases[usize::from(empties)])
    }

    #[inline(always)]
    fn forward<'a>(&'a self, slots: &'a [u32; FEATURES], empties: u8) -> Forward<'a> {
        Forward { rows: &self.rows, slots, head: &self.heads[stage_of(empties)] }
    }
}

#[derive(Clone, Copy)]
struct Forward<'a> {
    rows: &'a [Row; SLOTS],
    slots: &'a [u32; FEATURES],
    head: &'a [Row; 2],
}

impl Kernel for Forward<'_> {
    type Output = Score;

    #[inline(always)]
    fn run<V: Vector>(self) -> Score {
        let mut sum = V::load(&Row([0; CHANNELS]));
        for &slot in self.slots {
            sum = sum.plus(V::load(&self.rows[slot as usize]));
        }
        let curved = sum.clipped(ROW_UNIT).squared::<ROW_PLACES>().dot(V::load(&self.head[1]));
        sum.dot(V::load(&self.head[0])).wrapping_add(curved) / Score::from(ROW_UNIT)
    }
}

#[cfg(test)]
mod tests {
    use super::super::board::random_boards;
    use super::super::slots_of;
    use super::*;
    use crate::Knowledge;

    #[test]
    fn the_kernel_and_its_portable_twin_agree() {
        let network = Knowledge::default().othello();
        for board in random_boards(20) {
            let slots = slots_of(board);
            let forward = network.forward(&slots, board.empties());
            assert_eq!(forward.run_fastest(), forward.run_portably());
        }
    }

    #[test]
    fn a_file_with_a_weight_too_few_is_refused() {
        let mut file = NetworkFile::read(crate::BUILT_IN_NETWORKS.othello.bytes()).unwrap();
        file.weights.pop();
        assert!(Network::new(&file).is_err());
    }
}
