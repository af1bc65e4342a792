//! Iterative deepening with aspiration windows, and the judgement of when a move has had its time.

use std::cmp::Reverse;

use qishe_boards::xiangqi::{Board, Step};
use qishe_rules::xiangqi::Move;

use super::node::{Node, NodeType};
use super::{MOST_PLIES, Outcome, Search};
use crate::score::{DRAW, INFINITY, Window};
use crate::tree::Depth;
use crate::xiangqi::evaluation::MOST_LEAD;
use crate::{Candidate, Progress, Report, Score, WIN, is_decisive};

const ASPIRATION_DEPTH: Depth = 4;
const ASPIRATION_WIDTH: Score = 12;
/// The window is one point wider for each so many of the score.
const SCORE_PER_WIDTH: Score = 24;
/// Each failure above the window takes a ply off the next try, up to this many.
const MOST_FAIL_HIGH_REDUCTION: Depth = 3;
/// A mate is looked into for this many plies beyond twice its length, in case there is a quicker.
const PLIES_PAST_MATE: Depth = 4;

/// The time for a move, by how many iterations its best move has lasted.
const TIME_BY_STABILITY: [f64; 5] = [1.7, 1.3, 1.05, 0.9, 0.8];
/// It is also multiplied by this, less the share of the nodes that the best move took.
const TIME_BY_FOCUS: f64 = 1.65;
/// And it doubles as the score falls by this much.
const FALL_TO_DOUBLE_TIME: f64 = 80.0;

struct RootMove {
    step: Step,
    /// `None` if it is known only to be worse than what is wanted.
    score: Option<Score>,
    replies: Vec<Step>,
    nodes: u64,
}

impl RootMove {
    fn candidate(&self) -> Option<Candidate<Move>> {
        let replies = self.replies.iter().rev().map(|step| step.to_move()).collect();
        Some(Candidate { mv: self.step.to_move(), score: self.score?, replies })
    }
}

/// The root's moves, likeliest first, and the last that was found for sure.
struct Root<'b> {
    board: &'b Board,
    moves: Vec<RootMove>,
    report: Report<Move>,
    wants_one: bool,
}

impl Root<'_> {
    fn score(&self) -> Score {
        self.report.candidates.first().map_or(DRAW, |best| best.score)
    }
}

impl Search<'_> {
    pub(super) fn deepen(
        &mut self,
        board: &Board,
        steps: &[Step],
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let limits = self.budget.limits;
        let moves =
            steps.iter().map(|&step| RootMove { step, score: None, replies: Vec::new(), nodes: 0 });
        let mut root = Root {
            board,
            moves: moves.collect(),
            report: Report::unsearched(steps.first().map(|step| step.to_move()), DRAW),
            wants_one: limits.lines <= 1 && limits.margin == 0,
        };
        let mut stability = 0;
        for depth in 1..=limits.depth.min(MOST_PLIES as u8) {
            self.iteration = Depth::from(depth);
            let (last_best, last_score) = (root.moves[0].step, root.score());
            if self.aspiration_search(&mut root).is_err() {
                break;
            }
            (root.report.depth, root.report.nodes) = (depth, self.budget.spent());
            progress(&root.report);
            stability = if root.moves[0].step == last_best { stability + 1 } else { 0 };
            let difficulty = self.difficulty(&root, stability, last_score - root.score());
            let is_proved = |line: &Candidate<_>| {
                is_decisive(line.score)
                    && self.iteration >= 2 * (WIN - line.score.abs()) + PLIES_PAST_MATE
            };
            let mut wanted = root.report.candidates.iter().take(limits.lines.max(1));
            if wanted.all(is_proved) || !self.budget.has_time_to_deepen(difficulty) {
                break;
            }
        }
        Report { nodes: self.budget.spent(), ..root.report }
    }

    /// How many times the usual time the move deserves.
    fn difficulty(&self, root: &Root<'_>, stability: usize, fall: Score) -> f64 {
        let [best, _, ..] = &root.moves[..] else { return 0.0 };
        let focus = best.nodes as f64 / self.budget.spent() as f64;
        TIME_BY_STABILITY[stability.min(TIME_BY_STABILITY.len() - 1)]
            * (TIME_BY_FOCUS - focus)
            * (1.0 + (f64::from(fall) / FALL_TO_DOUBLE_TIME).clamp(-0.1, 1.0))
    }

    /// One iteration: in a narrow window round the last score, widened until the score is inside.
    fn aspiration_search(&mut self, root: &mut Root<'_>) -> Outcome<()> {
        let guess = root.score();
        let mut width = ASPIRATION_WIDTH + guess.abs() / SCORE_PER_WIDTH;
        let edge =
            |score: Score| if score.abs() > MOST_LEAD { score.signum() * INFINITY } else { score };
        let mut window = Window { alpha: -INFINITY, beta: INFINITY };
        if root.wants_one && self.iteration >= ASPIRATION_DEPTH && guess.abs() <= MOST_LEAD {
            window = Window { alpha: edge(guess - width), beta: edge(guess + width) };
        }
        let mut haste = 0;
        loop {
            let score = self.search_root(root, (self.iteration - haste).max(1), window)?;
            width += width / 2;
            if score <= window.alpha {
                let beta = (window.alpha + window.beta) / 2;
                (window, haste) = (Window { alpha: edge(score - width).min(score - 1), beta }, 0);
            } else if score >= window.beta {
                window.beta = edge(score + width).max(score + 1);
                haste = (haste + 1).min(MOST_FAIL_HIGH_REDUCTION);
            } else {
                return Ok(());
            }
        }
    }

    /// Searches the root's moves in `window`, puts them in order, and reports what is sure.
    fn search_root(&mut self, root: &mut Root<'_>, depth: Depth, window: Window) -> Outcome {
        root.moves.iter_mut().for_each(|root_move| root_move.score = None);
        let best = self.try_root_moves(root, depth, window);
        root.moves.sort_by_key(|root_move| Reverse(root_move.score));
        // A move that beat the last best counts at once, but a part of a list would mislead.
        let is_whole = best.is_ok() || root.wants_one || root.report.depth == 0;
        if is_whole && root.moves[0].score.is_some() {
            root.report.candidates = root.moves.iter().map_while(RootMove::candidate).collect();
            self.budget.limits.keep_wanted(&mut root.report.candidates);
        }
        best
    }

    fn try_root_moves(&mut self, root: &mut Root<'_>, depth: Depth, mut window: Window) -> Outcome {
        let (board, node_type) = (root.board, NodeType::Principal);
        let eval = self.static_eval(board, self.table.probe(board.key(), 0));
        let is_improving = self.note_evaluation(board, eval);
        let node = Node {
            board,
            depth,
            window,
            node_type,
            entry: None,
            was_principal: true,
            eval,
            is_improving,
            excluded: None,
        };
        self.frames[1].cutoffs = 0;
        let (mut best, mut scores) = (-INFINITY, Vec::new());
        for (order, root_move) in root.moves.iter_mut().enumerate() {
            // While the list of lines is short, every move is searched as the first is.
            let order = if window.alpha == -INFINITY { 0 } else { order };
            let attempt = self.attempt(board, &[None; 3], root_move.step, order);
            let before = self.budget.spent();
            let score = self.try_move(&node, attempt, depth - 1, window, best)?;
            root_move.nodes += self.budget.spent() - before;
            best = best.max(score);
            if score <= window.alpha {
                continue;
            }
            root_move.score = Some(score);
            root_move.replies.clone_from(&self.lines[1]);
            if score >= window.beta {
                break;
            }
            scores.insert(scores.partition_point(|&better| better >= score), score);
            if let Some(floor) = self.budget.limits.floor(scores.iter().copied()) {
                window = window.raised_to(floor.saturating_sub(Score::from(!root.wants_one)));
            }
        }
        Ok(best)
    }
}
