//! Wins by threats. Effort is counted in the network's surprisal, so likely attacks go deepest.

use qishe_boards::gomoku::board::Threat;
use qishe_boards::gomoku::cell::{Cell, CellSet};
use qishe_boards::gomoku::shape::Shape;

use super::failures::Effort;
use super::{Outcome, Proof, Prover};
use crate::gomoku::fours::win_by_fours;
use crate::gomoku::network::{BIT, PolicyInput, Recent};
use crate::gomoku::picker::MovePicker;

pub(super) const EFFORT_STEP: Effort = BIT;
/// What even a certain move costs.
const LEAST_COST: Effort = BIT / 2;
/// No move costs more, however the network dislikes it.
const MOST_COST: Effort = 12 * BIT;
/// All the wins by fours, where the quick search has found none, are tried only for this much effort.
const THOROUGH_COST: Effort = 8 * BIT;
/// Sets a failure by threats apart from one by fours in the same position.
const THREATS_KEY: u64 = 0x5851_F42D_4C95_7F2C;
/// More proofs than this are forgotten, to bound the memory of a long search.
const MOST_PROOFS: usize = 1 << 20;

impl Prover<'_> {
    /// A win for the side to move, which has no five to make.
    pub(super) fn by_threats(&mut self, effort: Effort, recent: Recent) -> Outcome {
        let key = self.board.key();
        if let Some(proof) = self.proofs.get(&key) {
            return Ok(Some(proof.clone()));
        }
        let proof =
            self.unless_failed(key ^ THREATS_KEY, effort, |it| it.attack(effort, recent))?;
        if let Some(proof) = &proof {
            if self.proofs.len() >= MOST_PROOFS {
                self.proofs.clear();
            }
            self.proofs.insert(key, proof.clone());
        }
        Ok(proof)
    }

    fn attack(&mut self, effort: Effort, recent: Recent) -> Outcome {
        let side = self.board.turn();
        let is_forced = self.board.has(!side, Threat::Five);
        if !is_forced && let Some(proof) = self.quickly_by_fours()? {
            return Ok(Some(proof));
        }
        let builds =
            |&cell: &Cell| self.board.shapes(side, cell).iter().any(|&it| it >= Shape::Two);
        let tries = match is_forced {
            true => self.board.blocks().into_iter().collect(),
            false => self.board.vacant_cells().cells().filter(builds).collect(),
        };
        for (cell, surprisal) in self.likeliest(&tries, recent) {
            let cost = if is_forced { 0 } else { (LEAST_COST + surprisal).min(MOST_COST) };
            if cost > effort {
                self.is_cut_short = true;
                break;
            }
            if !self.board.is_foul(side, cell)
                && let Some(proof) = self.after(cell, |it| it.defend(effort - cost, cell))?
            {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    /// The attacker's win against every reply to its move on `last`, if that was a threat.
    pub(super) fn defend(&mut self, effort: Effort, last: Cell) -> Outcome {
        let side = self.board.turn();
        if self.board.has(!side, Threat::Five) {
            return self.despite_blocks(|prover, block| prover.by_threats(effort, [block, last]));
        }
        if self.board.find(side, Threat::Unstoppable).is_some() {
            return Ok(None);
        }
        self.board.pass();
        let threat = self.threat(effort);
        self.board.pass();
        let Some(threat) = threat? else { return Ok(None) };
        // A reply that leaves an unstoppable four loses as a pass does.
        let replies = match self.board.find(!side, Threat::Unstoppable) {
            Some(danger) => self.board.defences(danger),
            None => self.board.vacant_cells(),
        };
        let mut longest: Option<Proof> = None;
        for (reply, _) in self.likeliest(&replies, [last, Cell::NOWHERE]) {
            if self.board.is_foul(side, reply) {
                continue;
            }
            let proof = self.after(reply, |prover| match prover.replay(&threat)? {
                None => prover.by_threats(effort, [reply, last]),
                proof => Ok(proof),
            })?;
            let Some(proof) = proof else { return Ok(None) };
            longest = longest.filter(|longest| longest.len() >= proof.len()).or(Some(proof));
        }
        match longest {
            None => self.after_any_reply(&threat),
            longest => Ok(longest),
        }
    }

    /// The line where the defender has no fair defence at all, and so plays elsewhere.
    fn after_any_reply(&mut self, threat: &[Cell]) -> Outcome {
        let (side, vacant) = (self.board.turn(), self.board.vacant_cells());
        match vacant.cells().find(|&cell| !self.board.is_foul(side, cell)) {
            Some(reply) => self.after(reply, |prover| prover.replay(threat)),
            None => Ok(None),
        }
    }

    /// The attacker's win by fours after the defender's pass.
    fn threat(&mut self, effort: Effort) -> Outcome {
        match self.quickly_by_fours()? {
            None if effort >= THOROUGH_COST => self.by_fours(Effort::MAX - 1),
            None => {
                self.is_cut_short |= !self.board.fours(self.board.turn()).is_empty();
                Ok(None)
            }
            proof => Ok(proof),
        }
    }

    /// A win by fours that the engine's quick search finds. The opponent has no five to make.
    fn quickly_by_fours(&mut self) -> Outcome {
        let mut nodes = 0;
        let proof = win_by_fours(&mut self.board, u8::MAX, &mut nodes);
        self.budget.visit_many(nodes)?;
        Ok(proof)
    }

    fn likeliest(&self, cells: &CellSet, recent: Recent) -> MovePicker {
        let (perspective, segments) = (self.perspectives[self.board.turn()], &self.segments);
        let (mut picker, activations) = (
            MovePicker::none(),
            &perspective.activations(&perspective.pool(&self.board, segments)),
        );
        picker.weigh(cells, perspective, PolicyInput { segments, activations, recent }, |_| 0);
        picker
    }
}
