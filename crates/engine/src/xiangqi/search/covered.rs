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
use crate::xiangqi::repetition::{RepetitionStack, Ruling};
use crate::xiangqi::tablebase::{Tablebase, may_escape};
use crate::{Candidate, Limits, Progress, Report, Score, is_decisive};

/// A line from the tables is followed this far at most.
const MOST_PLIES_SHOWN: usize = 40;
/// The score of a win that the loser's checks may put off until the game is drawn.
const LIKELY_WIN: Score = 600;

struct RankedMove {
    step: Step,
    score: Score,
    /// The draw by quiet plies, or by repetition, may yet change its result.
    is_doubtful: bool,
}

pub(super) struct Covered<'a> {
    tablebase: &'a Tablebase,
    start: &'a Start,
    /// Best first.
    moves: Vec<RankedMove>,
    /// The tables' lines after the moves that have been reported so far.
    lines: RefCell<HashMap<Move, Vec<Move>>>,
}

impl<'a> Covered<'a> {
    /// `None` unless the tables cover the position.
    pub(super) fn of(tablebase: &'a Tablebase, start: &'a Start, steps: &[Step]) -> Option<Self> {
        tablebase.probe(&start.board)?;
        let mut repetitions = start.repetitions.clone();
        let mut moves = ranked(tablebase, &mut repetitions, &start.board, steps);
        if moves.first().is_some_and(|best| best.is_doubtful)
            || may_escape(tablebase, &mut repetitions, &start.board)
        {
            // No move with the same result can be surer than the best.
            let result = moves.first()?.score.signum();
            moves.iter_mut().for_each(|it| it.is_doubtful |= it.score.signum() == result);
        }
        Some(Covered { tablebase, start, moves, lines: RefCell::default() })
    }

    /// `search` is given the moves that keep the best result.
    pub(super) fn report(
        &self,
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
        search: impl FnOnce(&[Step], Limits<'_>, Progress<'_, Move>) -> Report<Move>,
    ) -> Report<Move> {
        let result = self.moves.first().map(|best| best.score.signum());
        let as_good = self.moves.iter().take_while(|it| Some(it.score.signum()) == result);
        let steps: Vec<Step> = as_good.map(|it| it.step).collect();
        let found = search(&steps, limits, &mut |found| progress(&self.combined(found, limits)));
        self.combined(&found, limits)
    }

    fn combined(&self, found: &Report<Move>, limits: Limits<'_>) -> Report<Move> {
        let place = |mv: Move| found.candidates.iter().position(|it| it.mv == mv);
        let candidate = |&RankedMove { step, score, .. }: &RankedMove| {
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
                let best_play = || self.best_play(Step::of(it.mv));
                it.replies = self.lines.borrow_mut().entry(it.mv).or_insert_with(best_play).clone();
            }
        }
        let mut is_exact = true;
        for it in &mut candidates {
            let step = Step::of(it.mv);
            let is_doubtful = self.moves.iter().any(|it| it.step == step && it.is_doubtful);
            if is_doubtful && !is_decisive(it.score) {
                (it.score, is_exact) = (it.score.clamp(-LIKELY_WIN, LIKELY_WIN), false);
            }
        }
        Report { candidates, is_exact, ..*found }
    }

    /// The tables' own moves after `step`, which wins or loses, until a position comes round again.
    fn best_play(&self, mut step: Step) -> Vec<Move> {
        let (mut board, mut repetitions) =
            (self.start.board.clone(), self.start.repetitions.clone());
        let mut moves = Vec::new();
        loop {
            let quiet_step = (!board.is_capture(step)).then_some(step);
            board = board.after(step);
            repetitions.push(&board, quiet_step);
            if moves.len() == MOST_PLIES_SHOWN || repetitions.cycle(moves.len() + 2).is_some() {
                return moves;
            }
            let ranked = ranked(self.tablebase, &mut repetitions, &board, &board.legal_moves());
            let Some(best) = ranked.first() else { return moves };
            step = best.step;
            moves.push(step.to_move());
        }
    }
}

/// Best first. A win by the rules on repetition needs moves that offend against none of them, and
/// that leave no way out of the trap.
fn ranked(
    tablebase: &Tablebase,
    repetitions: &mut RepetitionStack,
    board: &Board,
    steps: &[Step],
) -> Vec<RankedMove> {
    let scored = |&step: &Step| {
        let (score, is_doubtful) =
            repetitions.peek(board, step, |repetitions, next| match repetitions.ruling(next) {
                Some(Ruling::Win) => (-win_at(1), false),
                Some(Ruling::Draw) => (DRAW, false),
                Some(Ruling::Loss) => (win_at(1), false),
                // A win that would come too late is a draw.
                None => tablebase
                    .probe(next)
                    .map_or((DRAW, true), |it| (-it.score(next, 1), !it.is_sure(next))),
            });
        RankedMove { step, score, is_doubtful }
    };
    let mut moves: Vec<_> = steps.iter().map(scored).collect();
    moves.sort_by_cached_key(|it| (Reverse(it.score), is_forcing(board, it.step)));
    let best = moves.first().map(|it| it.score);
    for place in 0..moves.partition_point(|it| Some(it.score) == best) {
        let is_leaky = repetitions.peek(board, moves[place].step, |repetitions, next| {
            may_escape(tablebase, repetitions, next)
        });
        if !is_leaky {
            moves[..=place].rotate_right(1);
            break;
        }
        moves[place].is_doubtful = true;
    }
    moves
}
