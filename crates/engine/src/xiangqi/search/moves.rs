//! Trying a node's moves: which to skip, which to search deeper, and which less deep.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, Step, worth};

use super::history::Preceding;
use super::node::{Node, NodeType};
use super::picker::MovePicker;
use super::{Entry, Outcome, PLY, Search, Tuning};
use crate::Score;
use crate::score::{Window, win_at};
use crate::tree::{Best, Depth};
use crate::xiangqi::evaluation::MOST_LEAD;

const FUTILITY_DEPTH: Depth = 8;

const SINGULAR_DEPTH: Depth = 6;
const SINGULAR_ENTRY_SLACK: Depth = 3;
const SINGULAR_MARGIN_PER_PLY: Score = 1;
const DOUBLE_EXTENSION_MARGIN: Score = 14;
const CHECK_EXTENSION_DEPTH: Depth = 9;

/// After so many cut-offs among its children, a node's late moves are likely to be refuted too.
const MANY_CUTOFFS: u16 = 3;

/// In parts of a ply, the product of the logarithms of the depth and of the move's place.
static LATENESS: LazyLock<[[i16; 64]; 32]> = LazyLock::new(|| {
    let log = |number: usize| (number.max(1) as f64).ln();
    let plies = |depth, tried| log(depth) * log(tried + 1);
    std::array::from_fn(|depth| {
        std::array::from_fn(|tried| (plies(depth, tried) * f64::from(PLY)) as i16)
    })
});

/// A move that is about to be tried.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub(super) step: Step,
    /// How many legal moves came before it.
    pub(super) order: usize,
    is_capture: bool,
    gives_check: bool,
    history: i32,
}

impl Attempt {
    #[inline]
    fn usual_reduction(&self, tuning: &Tuning, depth: Depth) -> i32 {
        let lateness = i32::from(LATENESS[depth.clamp(0, 31) as usize][self.order.min(63)]);
        tuning.least_reduction
            + (lateness * tuning.reduction_growth - self.history * tuning.history_discount) / PLY
    }
}

/// What the test of a remembered move found.
enum Singularity {
    Extend(Depth),
    /// Another move beats beta as well, so the node surely will.
    Settled(Score),
}

impl Search<'_> {
    /// The best move is given only if it beat alpha.
    #[inline(always)]
    pub(super) fn try_moves(&mut self, node: &Node<'_>) -> Outcome<Best<Step>> {
        accelerated(
            #[inline(always)]
            || self.try_each_move(node),
        )
    }

    #[inline(always)]
    fn try_each_move(&mut self, node: &Node<'_>) -> Outcome<Best<Step>> {
        let (board, preceding) = (node.board, self.preceding(0));
        let mut picker = MovePicker::all(node.remembered(), self.frames[self.ply].killer);
        let (mut best, mut window) = (Best::NONE, node.window);
        let mut failures = ArrayVec::<Step, 32>::new();
        let mut count = 0;
        while let Some(step) = picker.next(board, (self.history, &self.tuning), &preceding) {
            if Some(step) == node.excluded || !board.is_safe(step) {
                continue;
            }
            let attempt = self.attempt(board, &preceding, step, count);
            count += 1;
            if best.score >= -MOST_LEAD {
                if count as Depth >= quiets_worth_trying(&self.tuning, node) {
                    picker.skip_quiets();
                }
                if is_hopeless(&self.tuning, node, window.alpha, attempt) {
                    continue;
                }
            }
            let extension = match self.extension(node, attempt)? {
                Singularity::Extend(plies) => plies,
                Singularity::Settled(score) => return Ok(Best { mv: Some(step), score }),
            };
            let score =
                self.try_move(node, attempt, node.depth - 1 + extension, window, best.score)?;
            best.score = best.score.max(score);
            if score > window.alpha {
                (best.mv, window.alpha) = (Some(step), score);
                if node.node_type == NodeType::Principal {
                    self.extend_line(step);
                }
                if score >= window.beta {
                    self.reward_refutation(node, step, &failures);
                    break;
                }
            } else if !failures.is_full() {
                failures.push(step);
            }
        }
        if count == 0 {
            best.score = if node.excluded.is_some() { window.alpha } else { -win_at(self.ply) };
        }
        Ok(best)
    }

    #[inline(always)]
    pub(super) fn attempt(
        &self,
        board: &Board,
        preceding: &Preceding,
        step: Step,
        order: usize,
    ) -> Attempt {
        let is_capture = board.is_capture(step);
        let history = match is_capture {
            true => self.history.of_capture(board, step),
            false => self.history.of_quiet(board, preceding, step),
        };
        Attempt { step, order, is_capture, gives_check: board.gives_check(step), history }
    }

    /// Principal-variation search: a move after the first must beat alpha in a narrow, reduced
    /// search before it gets a full one.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node<'_>,
        attempt: Attempt,
        depth: Depth,
        window: Window,
        best: Score,
    ) -> Outcome {
        let is_principal = node.node_type == NodeType::Principal;
        let reduced = (depth - self.reduction(node, attempt)).max(1).min(depth);
        self.after(
            node.board,
            attempt.step,
            #[inline(always)]
            |search, next| {
                let mut depth = depth;
                if attempt.order > 0 || !is_principal {
                    let narrow = -Window::above(window.alpha);
                    let node_type =
                        if reduced < depth { NodeType::Cut } else { node.node_type.reply() };
                    let mut score = -search.search(next, reduced, narrow, node_type)?;
                    if score > window.alpha && reduced < depth {
                        depth += Depth::from(
                            search.ply > 1
                                && score > best + search.tuning.deeper_margin + 2 * depth,
                        );
                        score = -search.search(next, depth, narrow, node.node_type.reply())?;
                    }
                    if score <= window.alpha || !is_principal {
                        return Ok(score);
                    }
                }
                Ok(-search.search(next, depth, -window, NodeType::Principal)?)
            },
        )
    }

    /// Late-move reduction, in whole plies.
    #[inline(always)]
    fn reduction(&self, node: &Node<'_>, attempt: Attempt) -> Depth {
        if node.depth < 2 || attempt.order <= usize::from(self.ply == 0) {
            return 0;
        }
        let remembers_capture = node.remembered().is_some_and(|step| node.board.is_capture(step));
        let when = |holds: bool, parts: i32| i32::from(holds) * parts;
        let (tuning, has_many_cutoffs) =
            (&self.tuning, self.frames[self.ply + 1].cutoffs > MANY_CUTOFFS);
        let parts = attempt.usual_reduction(tuning, node.depth)
            + when(node.node_type == NodeType::Cut, tuning.cut_node_reduction)
            + when(!node.is_improving, tuning.not_improving_reduction)
            + when(remembers_capture && !attempt.is_capture, tuning.after_capture_reduction)
            + when(has_many_cutoffs, tuning.many_cutoffs_reduction)
            - when(node.was_principal, tuning.was_principal_discount)
            - when(node.node_type == NodeType::Principal, tuning.principal_discount)
            - when(attempt.is_capture, tuning.capture_discount)
            - when(attempt.gives_check, tuning.check_discount)
            - when(node.board.in_check(), tuning.evasion_discount);
        (parts / PLY).max(0)
    }

    #[inline(always)]
    fn extension(&mut self, node: &Node<'_>, attempt: Attempt) -> Outcome<Singularity> {
        if self.ply as Depth >= 2 * self.iteration {
            return Ok(Singularity::Extend(0));
        }
        let is_trusted = |entry: &Entry| {
            entry.step == Some(attempt.step)
                && entry.is_lower_bound()
                && entry.depth + SINGULAR_ENTRY_SLACK >= node.depth
                && entry.score.abs() <= MOST_LEAD
        };
        match node.entry.filter(|_| node.depth >= SINGULAR_DEPTH).filter(is_trusted) {
            Some(entry) => self.singularity(node, attempt.step, entry.score),
            None => {
                let is_deep = node.depth >= CHECK_EXTENSION_DEPTH && attempt.order == 0;
                let is_last_and_safe = || {
                    10 * node.depth <= self.tuning.safe_check_depth
                        && node.board.gains_at_least(attempt.step, 0)
                };
                Ok(Singularity::Extend(Depth::from(
                    attempt.gives_check && (is_deep || is_last_and_safe()),
                )))
            }
        }
    }

    /// Searches the other moves to half the depth, to see if any comes near `step`'s `score`.
    fn singularity(&mut self, node: &Node<'_>, step: Step, score: Score) -> Outcome<Singularity> {
        let bar = score - SINGULAR_MARGIN_PER_PLY * node.depth;
        let others = Node {
            depth: (node.depth - 1) / 2,
            window: Window::above(bar - 1),
            node_type: if node.node_type == NodeType::Cut { NodeType::Cut } else { NodeType::All },
            excluded: Some(step),
            ..*node
        };
        let rival = self.try_moves(&others)?.score;
        let is_principal = node.node_type == NodeType::Principal;
        Ok(if rival < bar {
            Singularity::Extend(
                1 + Depth::from(!is_principal && rival < bar - DOUBLE_EXTENSION_MARGIN),
            )
        } else if bar >= node.window.beta && !is_principal {
            Singularity::Settled(bar)
        } else if score >= node.window.beta || node.node_type == NodeType::Cut {
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        })
    }

    fn reward_refutation(&mut self, node: &Node<'_>, step: Step, failures: &[Step]) {
        let (board, preceding, reward) =
            (node.board, self.preceding(0), self.tuning.reward(node.depth));
        let frame = &mut self.frames[self.ply];
        frame.cutoffs = frame.cutoffs.saturating_add(1);
        if !board.is_capture(step) {
            frame.killer = Some(step);
        }
        self.history.learn(board, &preceding, step, reward);
        // That a capture was better says nothing against a quiet move.
        for &failure in failures {
            if board.is_capture(failure) || !board.is_capture(step) {
                self.history.learn(board, &preceding, failure, -reward);
            }
        }
    }
}

/// Late-move pruning: after this many moves, the quiet ones that remain are skipped.
#[inline]
fn quiets_worth_trying(tuning: &Tuning, node: &Node<'_>) -> Depth {
    let hundredths = tuning.least_quiets + tuning.quiets_by_depth * node.depth * node.depth;
    (if node.is_improving { hundredths / 100 } else { hundredths / 200 }) + 1
}

/// Futility, history and exchange pruning.
#[inline(always)]
fn is_hopeless(tuning: &Tuning, node: &Node<'_>, alpha: Score, attempt: Attempt) -> bool {
    let Node { board, depth, eval, .. } = *node;
    let reduced = (depth - 1 - attempt.usual_reduction(tuning, depth) / PLY).max(0);
    let is_futile = |gain: Score| {
        let hope = gain + tuning.futility_margin + tuning.futility_margin_per_ply * reduced;
        reduced < FUTILITY_DEPTH && eval.is_some_and(|eval| eval.corrected + hope <= alpha)
    };
    if attempt.is_capture || attempt.gives_check {
        let gain = worth(board.man_at(attempt.step.to())) + tuning.capture_futility_margin;
        return !attempt.gives_check && is_futile(gain)
            || !board.gains_at_least(attempt.step, -tuning.forcing_loss * depth);
    }
    attempt.history < -tuning.bad_history_per_ply * depth
        || is_futile(0)
        || !board.gains_at_least(attempt.step, -tuning.quiet_loss * reduced * reduced)
}
