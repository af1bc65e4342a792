//! The root: ever deeper searches, and then ever surer ones to the end of the game.

use std::cmp::Reverse;

use qishe_rules::othello::{Move, Square};

use super::board::Board;
use super::evaluation::{DISC, proved};
use super::kernel::Kernel;
use super::probcut::CERTAIN;
use super::search::{Node, Search};
use super::transposition::SearchLevel;
use crate::deepening::{Root, Standings, Trend, deepen};
use crate::limits::{Budget, Stopped};
use crate::score::{DRAW, INFINITY, Window};
use crate::{Candidate, Progress, Report, Score};

/// Solving costs about as much as a search that stops this many plies short of the end, so the
/// depths in between are skipped.
const SOLVER_LEAP: u8 = 10;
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

struct RootSearch<'s, 'a, K> {
    search: &'s mut Search<'a, K>,
    board: Board,
    /// With their last scores, likeliest first.
    moves: Vec<(Move, Score)>,
}

impl<K: Kernel> Root for RootSearch<'_, '_, K> {
    type Move = Move;
    type Level = SearchLevel;

    fn budget(&self) -> &Budget<'_> {
        &self.search.budget
    }

    fn difficulty(&mut self, _: &Report<Move>, trend: Trend) -> Option<f64> {
        Some(trend.by_stability(&[TIME_WHEN_UNSTABLE, 1.0]))
    }

    fn iterate(&mut self, level: SearchLevel, report: &mut Report<Move>) -> Result<(), Stopped> {
        self.search.confidence = level.confidence;
        let mut standings = Standings::new(self.search.budget.limits);
        let searched = self.try_moves(level.depth, &mut standings);
        self.moves.sort_by_cached_key(|&(mv, score)| (standings.place_of(mv) > 0, Reverse(score)));
        standings.publish(searched.is_ok(), report);
        searched?;
        if level.confidence == CERTAIN {
            report.candidates.iter_mut().for_each(|exact| exact.score = proved(exact.score));
        }
        let is_unsure = level.depth == self.board.empties() && level.confidence < CERTAIN;
        report.depth = level.depth - u8::from(is_unsure);
        report.is_exact = report.depth >= self.board.empties();
        Ok(())
    }
}

impl<K: Kernel> RootSearch<'_, '_, K> {
    fn try_moves(&mut self, depth: u8, standings: &mut Standings<'_, Move>) -> Result<(), Stopped> {
        for (mv, score) in &mut self.moves {
            let depth = depth.saturating_sub((*mv != Move::Pass).into());
            let node = Node { board: self.board.after(*mv), depth, static_eval: None };
            let floor = standings.score_to_beat().map_or(-INFINITY, |it| it.max(-INFINITY));
            if floor > -INFINITY {
                *score = -self.search.negamax(node, -Window::above(floor))?;
                if *score <= floor {
                    continue;
                }
            }
            let exact = self.search.aspiration_search(node, *score, floor);
            // Stopped on the way to its exact score, a move has still been shown to beat the floor.
            if exact.is_ok() || floor > -INFINITY {
                *score = *exact.as_ref().unwrap_or(score);
                let replies =
                    if exact.is_ok() { self.search.replies(node.board) } else { Vec::new() };
                if *score > floor {
                    standings.add(Candidate { mv: *mv, score: *score, replies });
                }
            }
            exact?;
        }
        Ok(())
    }
}

impl<K: Kernel> Search<'_, K> {
    /// Searches `moves` until a limit or the exact result ends it.
    pub(super) fn deepen(
        &mut self,
        board: Board,
        moves: &[Move],
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let levels = schedule(board.empties(), self.budget.limits.depth);
        let (likeliest, moves) =
            (moves.first().copied(), moves.iter().map(|&mv| (mv, DRAW)).collect());
        deepen(&mut RootSearch { search: self, board, moves }, likeliest, levels, progress)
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
            _ => (1, self.tuning.aspiration_width.max(1)),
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
