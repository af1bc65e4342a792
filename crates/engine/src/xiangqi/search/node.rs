//! The steps of the search at one position, in their order.

use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, Step};
use qishe_rules::xiangqi::Rule;

use super::{Entry, Outcome, QUIET_PLIES_TO_DRAW, Search};
use crate::Score;
use crate::score::{Window, win_at};
use crate::transposition::Bound;
use crate::tree::{Best, Depth};
use crate::xiangqi::evaluation::MOST_LEAD;

/// This near to the draw by quiet plies, a score from the table may be too good to be true.
const PLIES_OF_DOUBT: u8 = 12;
/// After this many quiet plies a lead begins to fade, and it would be gone after so many more.
const PLIES_BEFORE_FADING: Score = 12;
const PLIES_OF_FADING: Score = 170;
/// A node of this depth with no remembered move is probably unimportant, and loses a ply.
const INTERNAL_REDUCTION_DEPTH: Depth = 4;
/// The most that a quiet move's history gains by what it adds to the evaluation.
const MOST_CREDIT: i32 = 700;

/// A lead is worth less as the draw by quiet plies nears, so the leader looks for progress.
#[inline]
pub fn faded(lead: Score, quiet_plies: u8) -> Score {
    let idle = (Score::from(quiet_plies.min(QUIET_PLIES_TO_DRAW)) - PLIES_BEFORE_FADING).max(0);
    lead - lead * idle / PLIES_OF_FADING
}

/// What the parent expects of a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeType {
    /// An exact score.
    Principal,
    /// A refutation.
    Cut,
    /// That every move fails.
    All,
}

impl NodeType {
    /// What is expected of a child that is searched with the narrowest window.
    #[inline]
    pub(super) fn reply(self) -> NodeType {
        if self == NodeType::Cut { NodeType::All } else { NodeType::Cut }
    }
}

/// A position's scores before any move is tried.
#[derive(Clone, Copy)]
pub(super) struct StaticEval {
    /// The network's own score.
    pub(super) raw: Score,
    pub(super) corrected: Score,
    /// The same, bettered by what the table knows.
    pub(super) estimate: Score,
}

/// A position being searched, and what is known of it so far.
#[derive(Clone, Copy)]
pub(super) struct Node<'b> {
    pub(super) board: &'b Board,
    pub(super) depth: Depth,
    pub(super) window: Window,
    pub(super) node_type: NodeType,
    pub(super) entry: Option<Entry>,
    pub(super) was_principal: bool,
    /// `None` in check.
    pub(super) eval: Option<StaticEval>,
    /// Whether the side to move stands better than at its last turn.
    pub(super) is_improving: bool,
    /// A move to leave out, to see how the others do.
    pub(super) excluded: Option<Step>,
}

impl Node<'_> {
    #[inline]
    pub(super) fn remembered(&self) -> Option<Step> {
        self.entry?.step
    }

    #[inline]
    pub(super) fn entry_for(&self, best: Best<Step>, bound: Bound) -> Entry {
        Entry {
            step: best.mv,
            score: best.score,
            bound: Some(bound),
            evaluation: self.eval.map_or(0, |eval| eval.raw),
            depth: self.depth,
            was_principal: self.was_principal,
        }
    }
}

impl Search<'_> {
    /// The score of `board` for its side to move.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        board: &Board,
        depth: Depth,
        window: Window,
        node_type: NodeType,
    ) -> Outcome {
        if depth <= 0 {
            return self.quiesce(board, 0, window);
        }
        accelerated(
            #[inline(always)]
            || self.visit(board, depth, window, node_type),
        )
    }

    #[inline(always)]
    fn visit(
        &mut self,
        board: &Board,
        depth: Depth,
        window: Window,
        node_type: NodeType,
    ) -> Outcome {
        self.budget.visit()?;
        self.lines[self.ply].clear();
        if let Some(score) = self.ending(board) {
            return Ok(score);
        }

        // No line from here can beat a mate that is nearer the root.
        let alpha = window.alpha.max(-win_at(self.ply));
        let window = Window { alpha, beta: window.beta.min(win_at(self.ply + 1)) };
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        let entry = self.table.probe(board.key(), self.ply);
        let is_principal = node_type == NodeType::Principal;
        if let Some(entry) =
            entry.filter(|entry| !is_principal && self.settles(board, entry, depth, window))
        {
            self.credit_remembered(board, entry, depth, window);
            return Ok(entry.score);
        }

        let eval = self.static_eval(board, entry);
        let was_principal = is_principal || entry.is_some_and(|entry| entry.was_principal);
        let is_improving = self.note_evaluation(board, eval);
        let mut node = Node {
            board,
            depth,
            window,
            node_type,
            entry,
            was_principal,
            eval,
            is_improving,
            excluded: None,
        };
        self.frames[self.ply + 1].killer = None;
        self.frames[self.ply + 2].cutoffs = 0;

        if !is_principal && let Some(score) = self.prune(&node)? {
            return Ok(score);
        }
        if depth >= INTERNAL_REDUCTION_DEPTH
            && node_type != NodeType::All
            && node.remembered().is_none()
        {
            node.depth -= 1;
        }
        let best = self.try_moves(&node)?;
        self.conclude(&node, best);
        Ok(best.score)
    }

    /// Whether `entry` answers what is asked of the node.
    #[inline]
    pub(super) fn settles(
        &self,
        board: &Board,
        entry: &Entry,
        depth: Depth,
        window: Window,
    ) -> bool {
        let is_doubtful =
            self.rule == Rule::Wxf && board.counted_plies() >= QUIET_PLIES_TO_DRAW - PLIES_OF_DOUBT;
        entry.depth >= depth && entry.decides(window.beta) && !is_doubtful
    }

    fn credit_remembered(&mut self, board: &Board, entry: Entry, depth: Depth, window: Window) {
        if let Some(step) = entry.step
            && entry.score >= window.beta
            && board.can_make(board.turn(), step)
            && !board.is_capture(step)
        {
            self.history.learn(board, &self.preceding(0), step, self.tuning.reward(depth));
        }
    }

    #[inline(always)]
    pub(super) fn static_eval(
        &mut self,
        board: &Board,
        entry: Option<Entry>,
    ) -> Option<StaticEval> {
        if board.in_check() {
            return None;
        }
        let raw = entry.map_or_else(|| self.evaluator.evaluate(board), |entry| entry.evaluation);
        if entry.is_none() {
            let bare = Entry {
                step: None,
                score: 0,
                bound: None,
                evaluation: raw,
                depth: 0,
                was_principal: false,
            };
            self.table.store(board.key(), self.ply, bare);
        }
        let corrected =
            self.faded(board, raw + self.history.correction(board) * self.tuning.correction / 100);
        let known =
            entry.filter(|entry| entry.decides(corrected) && entry.score.abs() <= MOST_LEAD);
        Some(StaticEval { raw, corrected, estimate: known.map_or(corrected, |entry| entry.score) })
    }

    #[inline]
    fn faded(&self, board: &Board, lead: Score) -> Score {
        if self.rule == Rule::Wxf { faded(lead, board.counted_plies()) } else { lead }
    }

    /// Notes the evaluation for the plies below, credits the last move with the change that it
    /// made, and says whether the side to move is improving.
    pub(super) fn note_evaluation(&mut self, board: &Board, eval: Option<StaticEval>) -> bool {
        self.frames[self.ply].evaluation = eval.map(|eval| eval.corrected);
        let Some(now) = self.frames[self.ply].evaluation else { return false };
        if let Some(&parent) = self.frame_before(1)
            && let (Some(before), Some(made)) = (parent.evaluation, parent.made)
            && !made.is_capture
        {
            let credit =
                (self.tuning.credit_per_point * (-now - before)).clamp(-MOST_CREDIT, MOST_CREDIT);
            self.history.learn_butterfly(!board.turn(), made.step, credit + MOST_CREDIT / 3);
        }
        let earlier = |plies| self.frame_before(plies)?.evaluation;
        earlier(2).or_else(|| earlier(4)).is_none_or(|earlier| now > earlier)
    }

    /// Stores the result, and learns from it what the last move and the evaluation were worth.
    fn conclude(&mut self, node: &Node<'_>, best: Best<Step>) {
        let (board, bound) = (node.board, Bound::of(best.score, node.window));
        self.table.store(board.key(), self.ply, node.entry_for(best, bound));

        if bound == Bound::Upper
            && node.node_type != NodeType::All
            && let Some(made) = self.frame_before(1).and_then(|parent| parent.made)
            && !made.is_capture
        {
            self.history.learn_quiet(
                &self.preceding(1),
                made.step,
                made.arrival,
                self.tuning.reward(node.depth),
            );
        }

        let Some(StaticEval { corrected, .. }) = node.eval else { return };
        let error = best.score - corrected;
        let is_informative = bound != if error > 0 { Bound::Upper } else { Bound::Lower };
        if is_informative && best.mv.is_none_or(|step| !board.is_capture(step)) {
            self.history.learn_error(board, error, node.depth);
        }
    }
}
