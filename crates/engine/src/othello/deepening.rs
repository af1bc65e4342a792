//! The root: ever deeper searches, and then ever surer ones to the end of the game.

use std::cmp::Reverse;

use qishe_rules::othello::{Move, Square};

use super::board::Board;
use super::evaluation::{DISC, proved};
use super::kernel::Kernel;
use super::probcut::CERTAIN;
use super::search::{Node, Search};
use super::transposition::SearchLevel;
use crate::limits::Stopped;
use crate::score::{DRAW, INFINITY, Window};
use crate::{Candidate, Progress, Report, Score};

/// Solving costs about as much as a search that stops this many plies short of the end, so the
/// depths in between are skipped.
const SOLVER_LEAP: u8 = 10;
/// A midgame score is first sought this close to the last.
const ASPIRATION: Score = 40;
/// The fewest empties at which each lesser confidence is worth a search before the exact one.
const WORTHWHILE_FROM: [u8; CERTAIN as usize] = [16, 20, 23, 28];

/// A search that has just changed its mind may take this many times the usual time.
const TIME_WHEN_UNSTABLE: f64 = 1.6;

/// The searches to make of a board with `empties`, none deeper than `deepest`.
fn schedule(empties: u8, deepest: u8) -> impl Iterator<Item = SearchLevel> {
    let solves = deepest >= empties;
    let last = if solves {
        empties.saturating_sub(SOLVER_LEAP).max(u8::from(empties > 1))
    } else {
        deepest
    };
    let is_worthwhile = move |&confidence: &u8| {
        solves && WORTHWHILE_FROM.get(usize::from(confidence)).is_none_or(|&from| empties >= from)
    };
    let solving = (0..=CERTAIN).filter(is_worthwhile);
    (1..=last)
        .map(|depth| SearchLevel { depth, confidence: 0 })
        .chain(solving.map(move |confidence| SearchLevel { depth: empties, confidence }))
}

impl<K: Kernel> Search<'_, K> {
    /// Searches `moves` until a limit or the exact result ends it.
    pub(super) fn deepen(
        &mut self,
        board: Board,
        moves: &[Move],
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let limits = self.budget.limits;
        let mut report = Report::unsearched(moves.first().copied(), DRAW);
        let mut order: Vec<_> = moves.iter().map(|&mv| (mv, DRAW)).collect();
        for level in schedule(board.empties(), limits.depth) {
            self.confidence = level.confidence;
            let mut scored = Vec::new();
            let finished = self.iterate(board, level.depth, &mut order, &mut scored).is_ok();
            let Some(best) = scored.first() else { break };
            let changed = report.candidates.first().is_some_and(|known| known.mv != best.mv);
            let wants_one = limits.lines <= 1 && limits.margin == 0;
            // An unfinished search still counts when it is the first, or has overturned the last.
            if finished || report.depth == 0 || (changed && wants_one) {
                if finished && level.confidence == CERTAIN {
                    scored.iter_mut().for_each(|exact| exact.score = proved(exact.score));
                }
                limits.keep_wanted(&mut scored);
                report.candidates = scored;
            }
            if !finished {
                break;
            }
            let unsure = level.depth == board.empties() && level.confidence < CERTAIN;
            (report.depth, report.nodes) = (level.depth - u8::from(unsure), self.budget.spent());
            progress(&report);
            if !self.budget.has_time_to_deepen(if changed { TIME_WHEN_UNSTABLE } else { 1.0 }) {
                break;
            }
        }
        report.nodes = self.budget.spent();
        report
    }

    /// Searches each move of `order`, which holds their last scores, and sorts it anew. The moves
    /// that the limits may want go into `scored`, best first.
    fn iterate(
        &mut self,
        board: Board,
        depth: u8,
        order: &mut [(Move, Score)],
        scored: &mut Vec<Candidate<Move>>,
    ) -> Result<(), Stopped> {
        let limits = self.budget.limits;
        for (mv, score) in order.iter_mut() {
            let depth = depth.saturating_sub((*mv != Move::Pass).into());
            let node = Node { board: board.after(*mv), depth, static_eval: None };
            // A tie with the best is not worth finding, but one with the margin's edge is.
            let floor = limits.floor(scored.iter().map(|candidate| candidate.score));
            let floor = floor
                .map_or(-INFINITY, |floor| (floor - Score::from(limits.margin > 0)).max(-INFINITY));
            if floor > -INFINITY {
                *score = -self.negamax(node, -Window::above(floor))?;
                if *score <= floor {
                    continue;
                }
            }
            let exact = self.aspiration_search(node, *score, floor);
            // Stopped on the way to its exact score, a move has still been shown to beat the floor.
            if exact.is_ok() || floor > -INFINITY {
                *score = *exact.as_ref().unwrap_or(score);
                let replies = if exact.is_ok() { self.replies(node.board) } else { Vec::new() };
                let place = scored.partition_point(|better| better.score >= *score);
                if *score > floor {
                    scored.insert(place, Candidate { mv: *mv, score: *score, replies });
                }
            }
            exact?;
        }
        let best = scored.first().map(|best| best.mv);
        order.sort_by_key(|&(mv, score)| Reverse((Some(mv) == best, score)));
        Ok(())
    }

    /// The score of the move that leads to `node`, if it beats `floor`, sought first near `guess`.
    fn aspiration_search(
        &mut self,
        node: Node,
        guess: Score,
        floor: Score,
    ) -> Result<Score, Stopped> {
        // Final leads are even, so a window that holds one of them and no more is enough.
        let (grain, mut width) = match node.depth {
            _ if node.is_solving() => (2 * DISC, 1),
            0..3 => (1, INFINITY),
            _ => (1, ASPIRATION),
        };
        let round_up = |score: Score| (score + grain - 1).div_euclid(grain) * grain;
        let guess = round_up((guess - grain / 2).max(floor + 1));
        let (mut alpha, mut beta) = ((guess - width).max(floor), (guess + width).min(INFINITY));
        for failures in 0.. {
            let score = -self.negamax(node, -Window { alpha, beta })?;
            width += if grain > 1 { failures / 2 * grain } else { width };
            if score >= beta {
                beta = (round_up(score) + width).min(INFINITY);
            } else if score <= alpha && score > floor {
                alpha = (-round_up(-score) - width).max(floor);
            } else {
                return Ok(score);
            }
        }
        unreachable!("the window grows until it holds the score")
    }

    /// The line just found from `board`, with its passes.
    fn replies(&self, mut board: Board) -> Vec<Move> {
        let mut replies = Vec::with_capacity(self.line.len());
        for mv in self.line.iter().flat_map(|&square| Square::each_of(1 << square)).map(Move::Place)
        {
            if self.kernel.moves(board) == 0 {
                replies.push(Move::Pass);
                board = board.passed();
            }
            replies.push(mv);
            board = board.after(mv);
        }
        replies
    }
}
