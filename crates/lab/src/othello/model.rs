//! The engine's network in floating point.

use fastrand::Rng;
use qishe_engine::NetworkFile;
use qishe_engine::othello::network::{BIASES, CHANNELS, Network, ROW_UNIT, STAGES, stage_of};
use qishe_engine::othello::{Board, DISC, slots_of, stored_rows};

use super::sample::Sample;
use crate::training::{Floats, Matrix, Model, Tape, Vector, loss};

/// The network's output counts leads of this score.
const SCORE_UNIT: f32 = 16.0 * DISC as f32;
/// A greater error counts as this, so that lopsided games do not drown the close ones.
const GREATEST_ERROR: f32 = 0.75;

pub(super) struct Patterns {
    /// By slot.
    numbers: Vec<u32>,
    rows: Matrix,
    heads: Matrix,
    biases: Matrix,
}

impl Patterns {
    pub(super) fn new() -> Patterns {
        let numbers = stored_rows();
        let count = numbers.last().map_or(0, |&last| last as usize + 1);
        let [rows, heads, biases] =
            Matrix::all([(count, CHANNELS), (2 * STAGES, CHANNELS), (BIASES, 1)]);
        Patterns { numbers, rows, heads, biases }
    }

    /// Every stage starts with the same head, and every sum where it is not clipped.
    pub(super) fn untrained(&self, rng: &mut Rng) -> Floats {
        let mut weights = Floats::zeros(self.biases.range().end);
        let sizes = [[0.1; CHANNELS], [0.4; CHANNELS]].concat();
        let head: Vec<f32> = sizes.iter().map(|size| size * (2.0 * rng.f32() - 1.0)).collect();
        weights[self.heads.range()].copy_from_slice(&head.repeat(STAGES));
        weights[self.rows.part(self.rows.rows - BIASES..self.rows.rows).range()].fill(0.4);
        weights
    }

    /// The stored number that stands for one.
    fn unit(&self, nth: usize) -> f32 {
        if nth < self.heads.start { ROW_UNIT.into() } else { SCORE_UNIT }
    }

    pub(super) fn read(&self, file: &NetworkFile) -> Floats {
        let weights =
            file.weights.iter().enumerate().map(|(nth, &it)| f32::from(it) / self.unit(nth));
        weights.collect::<Vec<_>>()[..].into()
    }

    pub(super) fn file(&self, weights: &Floats) -> NetworkFile {
        let stored = |nth| (weights[nth] * self.unit(nth)).round() as i16;
        Network::file((0..self.biases.range().end).map(stored).collect())
    }

    #[inline(always)]
    fn forward(&self, tape: &mut Tape, board: Board) -> Vector {
        let rows = slots_of(board).map(|slot| self.numbers[slot as usize] as usize);
        let (sum, head) = (tape.sum_rows(self.rows, rows), 2 * stage_of(board.empties()));
        let neurons =
            tape.squared_clip([sum.part(0..CHANNELS / 2), sum.part(CHANNELS / 2..CHANNELS)]);
        let bias = tape.sum_rows(self.biases, [board.empties().into()]);
        let curved = tape.layer(neurons, self.heads.part(head + 1..head + 2));
        let lead = tape.layer(sum, self.heads.part(head..head + 1));
        tape.add(lead, curved, 1.0);
        tape.add(lead, bias, 1.0);
        lead
    }
}

impl Model for Patterns {
    type Example = Sample;

    #[inline(always)]
    fn loss(&self, tape: &mut Tape, sample: &Sample, _: &mut Rng) -> f32 {
        let lead = self.forward(tape, sample.board);
        loss::huber(tape, lead, f32::from(sample.score) / SCORE_UNIT, GREATEST_ERROR)
    }
}

#[cfg(test)]
mod tests {
    use qishe_engine::othello::score_of;
    use qishe_engine::{BUILT_IN_NETWORKS, Knowledge};

    use super::super::recorded::boards_of;
    use super::*;

    #[test]
    fn the_engine_scores_a_position_as_the_trainer_does() {
        let (model, file) =
            (Patterns::new(), NetworkFile::read(BUILT_IN_NETWORKS.othello.bytes()).unwrap());
        let mut tape = Tape::new(model.read(&file));
        let game = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8 b4 b3 b5 a4 a3 e3 d2 e2 c2";
        for board in boards_of(&Vec::from_iter(game.split(' ').map(|mv| mv.parse().unwrap()))) {
            let (lead, score) =
                (model.forward(&mut tape, board), score_of(board, &Knowledge::default().othello()));
            let lead = tape.values(lead)[0] * SCORE_UNIT;
            assert!((lead - score as f32).abs() < DISC as f32 / 2.0, "{lead} {score}");
        }
    }
}
