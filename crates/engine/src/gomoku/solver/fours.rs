//! Wins by fours, in which every four is tried.

use qishe_boards::gomoku::board::Threat;
use qishe_boards::gomoku::cell::{Cell, CellSet};

use super::failures::Effort;
use super::{Outcome, Proof, Prover};

impl Prover<'_> {
    /// A win with at most `fours`, the last included, for the side to move. It has no five to make.
    pub(super) fn by_fours(&mut self, fours: Effort) -> Outcome {
        let side = self.board.turn();
        let tries = self.allowed(*self.board.fours(side));
        if tries.is_empty() || fours <= 0 {
            self.is_cut_short |= !tries.is_empty();
            return Ok(None);
        }
        if let Some(last) = self.last_four() {
            return Ok(Some(vec![last]));
        }
        self.unless_failed(self.board.key(), fours, |prover| {
            for four in tries.cells() {
                if prover.board.is_foul(side, four) {
                    continue;
                }
                let go_on =
                    |prover: &mut Self| prover.despite_blocks(|it, _| it.by_fours(fours - 1));
                if let Some(proof) = prover.after(four, go_on)? {
                    return Ok(Some(proof));
                }
            }
            Ok(None)
        })
    }

    /// Those of `cells` that the opponent's four, if it has one, leaves to the side to move.
    pub(super) fn allowed(&mut self, cells: CellSet) -> CellSet {
        if !self.board.has(!self.board.turn(), Threat::Five) {
            return cells;
        }
        self.board.blocks().into_iter().filter(|&block| cells.contains(block)).collect()
    }

    /// An unstoppable four that the side to move is free to make.
    fn last_four(&mut self) -> Option<Cell> {
        let side = self.board.turn();
        (!self.board.has(!side, Threat::Five))
            .then(|| self.board.find(side, Threat::Unstoppable))?
    }

    /// Whether the fours of `proof`, which won in a position like this one, win here too.
    pub(super) fn replay(&mut self, proof: &[Cell]) -> Outcome {
        if let Some(last) = self.last_four() {
            return Ok(Some(Proof::from([last])));
        }
        let Some((&four, rest)) = proof.split_last() else { return Ok(None) };
        let side = self.board.turn();
        if !self.allowed(*self.board.fours(side)).contains(four) || self.board.is_foul(side, four) {
            return Ok(None);
        }
        let rest = rest.split_last().map_or(rest, |(_block, rest)| rest);
        self.after(four, |prover| prover.despite_blocks(|prover, _| prover.replay(rest)))
    }
}
