//! A root that the tablebase covers. The tables say what each move is worth. A search without them
//! adds what they lack: the mates, and the most testing of the moves that draw.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use qishe_boards::xiangqi::{Board, Step};
use qishe_rules::xiangqi::Move;

use super::Start;
use crate::score::{DRAW, win_at};
use crate::xiangqi::chase::is_forcing;
use crate::xiangqi::repetition::Ruling;
use crate::xiangqi::tablebase::{Tablebase, Verdict, may_escape};
use crate::{Candidate, Limits, Progress, Report, Score, is_decisive};

/// A line from the tables is followed this far at most.
const MOST_PLIES_SHOWN: usize = 40;
/// The score of a win that the loser's checks may put off until the game is drawn.
const LIKELY_WIN: Score = 600;

pub(super) struct Covered<'a> {
    tablebase: &'a Tablebase,
    board: &'a Board,
    /// Best first.
    moves: Vec<(Step, Score)>,
    /// Those whose results the draw by quiet plies may change.
    doubtful: Vec<Move>,
    /// The tables' lines after the moves that have been reported so far.
    lines: RefCell<HashMap<Move, Vec<Move>>>,
}

impl<'a> Covered<'a> {
    /// `None` unless the tables are sure of the position.
    pub(super) fn of(tablebase: &'a Tablebase, start: &'a Start, steps: &[Step]) -> Option<Self> {
        let board = &start.board;
        tablebase.probe(board)?;
        let (mut repetitions, mut doubtful) = (start.repetitions.clone(), Vec::new());
        let scored = |&step: &Step| {
            let score =
                repetitions.peek(board, step, |repetitions, next| match repetitions.ruling(next) {
                    Some(Ruling::Win) => -win_at(1),
                    Some(Ruling::Draw) => DRAW,
                    Some(Ruling::Loss) => win_at(1),
                    None => {
                        doubtful
                            .extend(tablebase.probe_surely(next).is_none().then(|| step.to_move()));
                        worth_of_reaching(tablebase, next)
                    }
                });
            (step, score)
        };
        let mut moves: Vec<_> = steps.iter().map(scored).collect();
        moves.sort_by_cached_key(|&(step, score)| {
            let is_leaky = repetitions
                .peek(board, step, |repetitions, next| may_escape(tablebase, repetitions, next));
            (Reverse(score), is_leaky, preference(board, step, score))
        });
        Some(Covered { tablebase, board, moves, doubtful, lines: RefCell::default() })
    }

    /// `search` is given the moves that keep the best result.
    pub(super) fn report(
        &self,
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
        search: impl FnOnce(&[Step], Limits<'_>, Progress<'_, Move>) -> Report<Move>,
    ) -> Report<Move> {
        let result = self.moves.first().map(|best| best.1.signum());
        let as_good = self.moves.iter().take_while(|it| Some(it.1.signum()) == result);
        let steps: Vec<Step> = as_good.map(|it| it.0).collect();
        let found = search(&steps, limits, &mut |found| progress(&self.combined(found, limits)));
        self.combined(&found, limits)
    }

    fn combined(&self, found: &Report<Move>, limits: Limits<'_>) -> Report<Move> {
        let place = |mv: Move| found.candidates.iter().position(|it| it.mv == mv);
        let candidate = |&(step, score): &(Step, Score)| {
            let mv = step.to_move();
            let is_mate = |it: &&Candidate<_>| is_decisive(it.score) && it.score * score > 0;
            let mate = place(mv).map(|place| &found.candidates[place]).filter(is_mate);
            let mate = mate.filter(|_| !is_decisive(score));
            mate.cloned().unwrap_or(Candidate { mv, score, replies: Vec::new() })
        };
        let mut candidates: Vec<_> = self.moves.iter().map(candidate).collect();
        // If the longest defence is mated, so are the others.
        if let Some(mated) =
            found.candidates.first().filter(|it| is_decisive(it.score) && it.score < 0)
        {
            for other in
                candidates.iter_mut().filter(|it| it.score < DRAW && !is_decisive(it.score))
            {
                other.score = mated.score - 2;
            }
        }
        candidates.sort_by_key(|it| {
            let place = place(it.mv).filter(|_| it.score == DRAW);
            (Reverse(it.score), place.unwrap_or(usize::MAX))
        });
        limits.keep_wanted(&mut candidates);
        for it in candidates.iter_mut().take(limits.lines.max(1)) {
            if it.score != DRAW && !is_decisive(it.score) {
                let best_play = || self.best_play(self.board.after(Step::of(it.mv)));
                it.replies = self.lines.borrow_mut().entry(it.mv).or_insert_with(best_play).clone();
            }
        }
        let mut is_exact = true;
        for it in &mut candidates {
            if !is_decisive(it.score) && self.doubtful.contains(&it.mv) {
                (it.score, is_exact) = (it.score.clamp(-LIKELY_WIN, LIKELY_WIN), false);
            }
        }
        Report { candidates, is_exact, ..*found }
    }

    /// The tables' own moves from `board`, which is won or lost, until one would repeat a position.
    fn best_play(&self, mut board: Board) -> Vec<Move> {
        let (mut moves, mut seen) = (Vec::new(), Vec::new());
        while moves.len() < MOST_PLIES_SHOWN && !seen.contains(&board.key()) {
            let rank = |&step: &Step| {
                preference(&board, step, worth_of_reaching(self.tablebase, &board.after(step)))
            };
            let Some(best) = board.legal_moves().into_iter().min_by_key(rank) else { break };
            seen.push(board.key());
            moves.push(best.to_move());
            board = board.after(best);
        }
        moves
    }
}

/// To the side that has just moved. A win that would come too late is a draw.
fn worth_of_reaching(tablebase: &Tablebase, next: &Board) -> Score {
    -tablebase.probe(next).unwrap_or(Verdict::Draw).score(next, 1)
}

/// Least for the best move. A win by the rules on repetition needs moves that offend against none.
fn preference(board: &Board, step: Step, score: Score) -> (Reverse<Score>, bool) {
    (Reverse(score), is_forcing(board, step))
}
