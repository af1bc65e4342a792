//! The root: aspiration windows, and the judgement of when a move has had its time.

use qishe_boards::xiangqi::{Board, Step};
use qishe_rules::xiangqi::Move;

use super::node::{Node, NodeType};
use super::{MOST_PLIES, Outcome, Search};
use crate::deepening::{Root, Standings, Trend, deepen};
use crate::limits::Budget;
use crate::score::{INFINITY, Window};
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
    nodes: u64,
}

struct RootSearch<'s, 'a> {
    search: &'s mut Search<'a>,
    board: &'s Board,
    /// Likeliest first.
    moves: Vec<RootMove>,
}

impl Search<'_> {
    pub(super) fn deepen(
        &mut self,
        board: &Board,
        steps: &[Step],
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let depths = 1..=self.budget.limits.depth.min(MOST_PLIES as u8);
        let moves = steps.iter().map(|&step| RootMove { step, nodes: 0 }).collect();
        let likeliest = steps.first().map(|step| step.to_move());
        deepen(&mut RootSearch { search: self, board, moves }, likeliest, depths, progress)
    }
}

impl Root for RootSearch<'_, '_> {
    type Move = Move;
    type Level = u8;

    fn budget(&self) -> &Budget<'_> {
        &self.search.budget
    }

    fn difficulty(&mut self, report: &Report<Move>, trend: Trend) -> Option<f64> {
        let is_proved = |score: Score| {
            is_decisive(score) && self.search.iteration >= 2 * (WIN - score.abs()) + PLIES_PAST_MATE
        };
        if report.all_lines(self.budget().limits.lines, is_proved) {
            return None;
        }
        let [best, _, ..] = &self.moves[..] else { return Some(0.0) };
        let focus = best.nodes as f64 / self.budget().spent() as f64;
        let worry = (f64::from(trend.fall) / FALL_TO_DOUBLE_TIME).clamp(-0.1, 1.0);
        Some(trend.by_stability(&TIME_BY_STABILITY) * (TIME_BY_FOCUS - focus) * (1.0 + worry))
    }

    /// In a narrow window round the last score, widened until the score is inside.
    fn iterate(&mut self, depth: u8, report: &mut Report<Move>) -> Outcome<()> {
        let (iteration, guess, limits) =
            (Depth::from(depth), report.score(), self.search.budget.limits);
        self.search.iteration = iteration;
        let mut width = ASPIRATION_WIDTH + guess.abs() / SCORE_PER_WIDTH;
        let edge =
            |score: Score| if score.abs() > MOST_LEAD { score.signum() * INFINITY } else { score };
        let mut window = Window { alpha: -INFINITY, beta: INFINITY };
        if limits.wants_one() && iteration >= ASPIRATION_DEPTH && guess.abs() <= MOST_LEAD {
            window = Window { alpha: edge(guess - width), beta: edge(guess + width) };
        }
        let mut haste = 0;
        loop {
            let mut standings = Standings::new(limits);
            let searched = self.try_moves((iteration - haste).max(1), window, &mut standings);
            self.moves.sort_by_cached_key(|it| standings.place_of(it.step.to_move()));
            standings.publish(searched.is_ok(), report);
            let score = searched?;
            width += width / 2;
            if score <= window.alpha {
                let beta = (window.alpha + window.beta) / 2;
                (window, haste) = (Window { alpha: edge(score - width).min(score - 1), beta }, 0);
            } else if score >= window.beta {
                window.beta = edge(score + width).max(score + 1);
                haste = (haste + 1).min(MOST_FAIL_HIGH_REDUCTION);
            } else {
                report.depth = depth;
                return Ok(());
            }
        }
    }
}

impl RootSearch<'_, '_> {
    fn try_moves(
        &mut self,
        depth: Depth,
        mut window: Window,
        standings: &mut Standings<'_, Move>,
    ) -> Outcome {
        let (search, board, node_type) = (&mut *self.search, self.board, NodeType::Principal);
        let eval = search.static_eval(board, search.table.probe(board.key(), 0));
        let is_improving = search.note_evaluation(board, eval);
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
        search.frames[1].cutoffs = 0;
        let mut best = -INFINITY;
        for (order, RootMove { step, nodes }) in self.moves.iter_mut().enumerate() {
            // While the list of lines is short, every move is searched as the first is.
            let order = if window.alpha == -INFINITY { 0 } else { order };
            let (attempt, before) =
                (search.attempt(board, &[None; 3], *step, order), search.budget.spent());
            let score = search.try_move(&node, attempt, depth - 1, window, best)?;
            *nodes += search.budget.spent() - before;
            best = best.max(score);
            if score > window.alpha {
                let replies = search.lines[1].iter().rev().map(|step| step.to_move()).collect();
                standings.add(Candidate { mv: step.to_move(), score, replies });
            }
            if score >= window.beta {
                break;
            }
            window = window.raised_to(standings.score_to_beat().unwrap_or(-INFINITY));
        }
        Ok(best)
    }
}
