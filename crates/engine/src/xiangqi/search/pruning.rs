//! The ways to settle a node off the principal variation without trying all its moves.

use super::node::{Node, NodeType, StaticEval};
use super::picker::MovePicker;
use super::{Outcome, PLY, Search, Tuning};
use crate::Score;
use crate::score::Window;
use crate::transposition::Bound;
use crate::tree::{Best, Depth};
use crate::xiangqi::evaluation::MOST_LEAD;

const RAZOR_DEPTH: Depth = 4;

const FUTILITY_DEPTH: Depth = 9;

const NULL_MOVE_DEPTH: Depth = 3;
const NULL_MOVE_REDUCTION_PER_PLY: i32 = PLY / 3;
const MOST_NULL_MOVE_REDUCTION_BY_LEAD: i32 = 3 * PLY;
/// With fewer officers than this on the board, having to move is often what loses.
const NULL_MOVE_OFFICERS: u32 = 2;

const PROBCUT_DEPTH: Depth = 5;
const PROBCUT_REDUCTION: Depth = 4;
const PROBCUT_MARGIN: Score = 140;

impl Search<'_> {
    pub(super) fn prune(&mut self, node: &Node<'_>) -> Outcome<Option<Score>> {
        let Some(eval) = node.eval.filter(|_| node.window.beta.abs() <= MOST_LEAD) else {
            return Ok(None);
        };
        if let Some(score) = reverse_futility(&self.tuning, node, eval) {
            return Ok(Some(score));
        }
        if let Some(score) = self.razor(node, eval)? {
            return Ok(Some(score));
        }
        if let Some(score) = self.null_move(node, eval)? {
            return Ok(Some(score));
        }
        self.probcut(node, eval)
    }

    /// So far behind that only a capture could help.
    fn razor(&mut self, node: &Node<'_>, eval: StaticEval) -> Outcome<Option<Score>> {
        let margin = self.tuning.razor_margin + self.tuning.razor_margin_per_ply * node.depth;
        if node.depth > RAZOR_DEPTH || eval.estimate + margin > node.window.alpha {
            return Ok(None);
        }
        let score = self.quiesce(node.board, 0, node.window)?;
        Ok((score <= node.window.alpha).then_some(score))
    }

    /// Good enough even if the opponent could move twice.
    fn null_move(&mut self, node: &Node<'_>, eval: StaticEval) -> Outcome<Option<Score>> {
        let Node { board, depth, window, .. } = *node;
        let lead = eval.estimate - window.beta;
        let may_pass = depth >= NULL_MOVE_DEPTH
            && lead >= 0
            && self.frame_before(1).is_some_and(|parent| parent.made.is_some())
            && board.officers() & board.army(board.turn()) != 0
            && board.officers().count_ones() >= NULL_MOVE_OFFICERS;
        if !may_pass {
            return Ok(None);
        }
        let by_lead = lead * self.tuning.null_move_reduction_per_point;
        let parts = self.tuning.null_move_reduction
            + depth * NULL_MOVE_REDUCTION_PER_PLY
            + by_lead.min(MOST_NULL_MOVE_REDUCTION_BY_LEAD);
        let reduction = parts / PLY;
        let score = -self.after_pass(board, |search, next| {
            search.search(next, depth - reduction, -window, NodeType::All)
        })?;
        // A win that follows a pass proves nothing.
        Ok((score >= window.beta).then_some(if score > MOST_LEAD { window.beta } else { score }))
    }

    /// A capture that wins by a wide margin in a shallow search would win in the deep one too.
    fn probcut(&mut self, node: &Node<'_>, eval: StaticEval) -> Outcome<Option<Score>> {
        let (board, depth) = (node.board, node.depth - PROBCUT_REDUCTION);
        let target = node.window.beta + PROBCUT_MARGIN;
        let is_known_to_fail =
            node.entry.is_some_and(|entry| entry.depth > depth && entry.score < target);
        if node.depth < PROBCUT_DEPTH || is_known_to_fail {
            return Ok(None);
        }
        let window = -Window::above(target - 1);
        let mut picker = MovePicker::captures(node.remembered(), (target - eval.corrected).max(0));
        while let Some(step) = picker.next(board, (self.history, &self.tuning), &[None; 3]) {
            if !board.is_safe(step) {
                continue;
            }
            let score = -self.after(board, step, |search, next| {
                match search.quiesce(next, 0, window)? {
                    score if -score < target => Ok(score),
                    _ => search.search(next, depth, window, node.node_type.reply()),
                }
            })?;
            if score >= target {
                let shallow = Node { depth: depth + 1, ..*node };
                let entry = shallow.entry_for(Best { mv: Some(step), score }, Bound::Lower);
                self.table.store(board.key(), self.ply, entry);
                return Ok(Some(if score > MOST_LEAD { score } else { score - PROBCUT_MARGIN }));
            }
        }
        Ok(None)
    }
}

/// So far ahead that the plies left are unlikely to undo it.
fn reverse_futility(tuning: &Tuning, node: &Node<'_>, eval: StaticEval) -> Option<Score> {
    let plies = node.depth - Depth::from(node.is_improving);
    let margin = (tuning.reverse_futility_per_ply * plies).max(tuning.least_reverse_futility);
    let is_safe = eval.estimate - margin >= node.window.beta;
    (is_safe && node.depth <= FUTILITY_DEPTH && !node.was_principal)
        .then_some((eval.estimate + node.window.beta) / 2)
}
