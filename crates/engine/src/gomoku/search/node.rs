//! One position: the ways to score it without trying its moves, cheapest first.

use qishe_boards::gomoku::board::Threat;
use qishe_boards::gomoku::cell::Cell;

use super::estimates::Estimate;
use super::moves::Node;
use super::transposition::Entry;
use super::{Depth, MOST_PLIES, Outcome, PLY, Search, hundredths};
use crate::gomoku::fours::win_by_fours;
use crate::gomoku::network::{Activations, MOST_ESTIMATE};
use crate::score::{DRAW, Window, win_at};
use crate::transposition::Bound;
use crate::{Score, is_decisive};

/// With less depth left than this no pass is tried,
const NULL_MOVE_DEPTH: Depth = 3 * PLY;
/// and with less than this no node is reduced for being new.
const UNSEEN_DEPTH: Depth = 4 * PLY;

impl Search<'_> {
    /// The score of the present position for its side to move.
    pub(super) fn negamax(&mut self, mut depth: Depth, window: Window) -> Outcome {
        self.budget.visit()?;
        let (side, ply, tuning) = (self.board.turn(), self.ply, self.tuning);
        if self.board.has(side, Threat::Five) {
            return Ok(win_at(ply + 1));
        }
        if self.board.vacancies() == 0 {
            return Ok(DRAW);
        }
        if ply >= MOST_PLIES || depth <= 0 && self.budget.limits.forcing_plies == 0 {
            let activations = self.activations();
            return Ok(self.perspective().score(&activations));
        }
        if self.board.has(!side, Threat::Five) {
            return self.block(depth, window);
        }
        if let Some(four) = self.board.find(side, Threat::Unstoppable) {
            self.frames[ply].line.splice(.., [four]);
            return Ok(win_at(ply + 3));
        }
        // No result from here can be quicker than these.
        if window.alpha >= win_at(ply + 5) {
            return Ok(win_at(ply + 5));
        }
        if window.beta <= -win_at(ply + 4) {
            return Ok(-win_at(ply + 4));
        }

        let entry = self.table.probe(self.board.key(), ply);
        if let Some(entry) = entry.filter(|entry| !window.is_open() && entry.decides(window.beta))
            && (entry.depth >= depth || entry.is_proof())
        {
            return Ok(entry.score);
        }
        let (known, activations) = self.estimate();
        let estimate = known.score();
        // An earlier search's bound may improve on the estimate.
        let hope = match entry {
            Some(entry) if entry.decides(estimate) && !is_decisive(entry.score) => entry.score,
            _ => estimate,
        };
        let danger = self.board.find(!side, Threat::Unstoppable);
        let may_cut = !window.is_open() && window.beta.abs() < MOST_ESTIMATE;
        let lead = if danger.is_some() {
            tuning.futility_margin_in_danger
        } else {
            tuning.futility_margin
        } + tuning.futility_margin_per_ply * depth / PLY;
        let is_leaf = depth <= 0;
        if hope >= window.beta && (is_leaf || may_cut && hope - lead >= window.beta) {
            return Ok(hope);
        }
        // A position that is in the table has had its fours looked at.
        if (entry.is_none() || window.is_open())
            && let Some(win) = self.win_by_fours(known)?
        {
            return Ok(win);
        }
        if is_leaf
            || may_cut
                && hope + tuning.razor_margin + tuning.razor_margin_per_ply * depth / PLY
                    <= window.alpha
        {
            return Ok(hope);
        }
        if may_cut && danger.is_none() && self.can_spare_a_move(depth, hope, window.beta)? {
            return Ok(window.beta);
        }
        if may_cut
            && entry.is_none_or(|it| it.score >= window.beta)
            && self.is_probably_cut(depth, hope, window.beta)?
        {
            return Ok(window.beta);
        }
        if entry.is_none() && depth >= UNSEEN_DEPTH {
            depth -= hundredths(tuning.unseen_reduction);
        }
        let activations = activations.unwrap_or_else(|| self.activations());
        self.try_moves(&Node { depth, window, entry, danger, activations, hope, tuning })
    }

    /// A forced block costs no depth, so that fours cannot push a loss out of sight.
    fn block(&mut self, depth: Depth, window: Window) -> Outcome {
        let mut best = -win_at(self.ply + 2);
        for block in self.board.blocks() {
            if best >= window.beta {
                break;
            }
            let score = -self.after(block, |next| next.negamax(depth, -window.raised_to(best)))?;
            if score > best {
                best = score;
                self.extend_line(block);
            }
        }
        Ok(best)
    }

    /// With the activations that it came from, unless it was known.
    #[inline(always)]
    fn estimate(&mut self) -> (Estimate, Option<Activations>) {
        let key = self.board.key();
        if let Some(known) = self.estimates.get(key) {
            return (known, None);
        }
        let activations = self.activations();
        let estimate = Estimate::new(key, self.perspective().score(&activations));
        self.estimates.set(key, estimate);
        (estimate, Some(activations))
    }

    fn win_by_fours(&mut self, mut known: Estimate) -> Outcome<Option<Score>> {
        let (plies, mut nodes) = (self.budget.limits.forcing_plies, 0);
        if known.safe_plies >= plies {
            return Ok(None);
        }
        let win = win_by_fours(&mut self.board, plies, &mut nodes);
        self.budget.visit_many(nodes)?;
        let Some(proof) = win else {
            known.safe_plies = plies;
            self.estimates.set(self.board.key(), known);
            return Ok(None);
        };
        let (score, cell) = (win_at(self.ply + proof.len() + 2), proof[proof.len() - 1]);
        let entry = Entry { cell, score, bound: Bound::Lower, depth: 0 };
        self.table.store(self.board.key(), self.ply, entry);
        self.frames[self.ply].line = proof;
        Ok(Some(score))
    }

    /// Whether a shallow search beats `beta` by so much that the deep one would too.
    fn is_probably_cut(&mut self, depth: Depth, hope: Score, beta: Score) -> Outcome<bool> {
        let shallow = depth - hundredths(self.tuning.probcut_reduction).max(PLY);
        let aim = beta + self.tuning.probcut_margin;
        Ok(shallow >= PLY && hope >= beta && self.negamax(shallow, Window::above(aim - 1))? >= aim)
    }

    /// Whether the side to move reaches `beta` even after a pass, which a stone is never worse than.
    fn can_spare_a_move(&mut self, depth: Depth, hope: Score, beta: Score) -> Outcome<bool> {
        let follows_pass = self.frames[self.ply].recent[0] == Cell::NOWHERE;
        if depth < NULL_MOVE_DEPTH || hope < beta + self.tuning.null_move_margin || follows_pass {
            return Ok(false);
        }
        let (depth, window) =
            (depth * 3 / 4 - hundredths(self.tuning.null_move_reduction), -Window::above(beta - 1));
        Ok(-self.after(Cell::NOWHERE, |next| next.negamax(depth, window))? >= beta)
    }
}
