//! Reading a Xiangqi move out: a small alpha-beta search, blind to repetition.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, MOST_MOVES, SLOTS, Step, worth};
use qishe_rules::xiangqi::Role;

use super::survey::Survey;
use crate::evaluator::Terms;
use crate::second_look::Reading;
use crate::{Evaluator, Score, WIN};

pub(super) const LANES: usize = 32;
/// Captures are followed this far.
const EXCHANGE_PLIES: u8 = 5;
/// The plies that are read after a move, in the short reading and in the long one.
const PLIES_READ: [u8; 2] = [1, 3];
/// Late in an exchange, what is worth no more than this is left alone.
const PAWN: Score = 90;
/// A quiet move is taken to gain no more than this for each ply that is left.
const QUIET_GAIN: Score = 90;
/// How much worse than the best move one is read to be, at most.
const WINDOW: Score = 450;
/// After so many positions, whatever is left is judged at a glance.
const MOST_POSITIONS: u32 = 60_000;

#[derive(Clone)]
pub(crate) struct Root {
    pub(super) board: Board,
    pub(super) is_mirrored: bool,
}

impl Root {
    pub(crate) fn read(
        &self,
        evaluator: &Evaluator,
        codes: impl Iterator<Item = u16>,
    ) -> Vec<Reading> {
        let (mut reader, mut best) = (Reader::new(evaluator, self.is_mirrored), [-WIN; 2]);
        reader.history = vec![0; SLOTS];
        let read = |step| match settled(&self.board, step) {
            Some(score) => [score; 2],
            None => [0, 1].map(|it| {
                let (next, least) = (self.board.after(step), best[it] - WINDOW);
                let score = -reader.search(&next, -WIN, -least, PLIES_READ[it]);
                best[it] = best[it].max(score);
                score
            }),
        };
        codes.filter_map(Step::unpack).map(read).collect()
    }
}

/// The score of a move that takes a general or leaves one to be taken, as the `capture` rule allows.
pub(super) fn settled(board: &Board, step: Step) -> Option<Score> {
    match board.man_at(step.to()).role() {
        Some(Role::General) => Some(WIN),
        _ => (!board.is_safe(step)).then_some(-WIN),
    }
}

pub(super) struct Reader<'a> {
    evaluator: &'a Evaluator,
    is_mirrored: bool,
    /// How well quiet moves have done, by piece and point.
    history: Vec<Score>,
    positions: u32,
}

impl Reader<'_> {
    pub(super) fn new(evaluator: &Evaluator, is_mirrored: bool) -> Reader<'_> {
        Reader { evaluator, is_mirrored, history: Vec::new(), positions: 0 }
    }

    pub(super) fn evaluate(&mut self, board: &Board) -> Score {
        self.positions += 1;
        accelerated(
            #[inline(always)]
            || {
                let mut terms = Terms::default();
                Survey::of(board).terms(self.is_mirrored, &mut terms);
                self.evaluator.score::<LANES>(&terms)
            },
        )
    }

    /// The score of `board`, which `looks` so at a glance, once the captures are over.
    pub(super) fn quiet_score(&mut self, board: &Board, looks: Score) -> Score {
        self.exchange(board, Some(looks), -WIN, WIN, EXCHANGE_PLIES)
    }

    /// Alpha-beta over sound captures and answers to check.
    fn exchange(
        &mut self,
        board: &Board,
        looks: Option<Score>,
        alpha: Score,
        beta: Score,
        plies: u8,
    ) -> Score {
        let plies = if self.positions < MOST_POSITIONS { plies } else { 0 };
        let must_answer = board.in_check() && plies > 1;
        let mut best =
            if must_answer { -WIN } else { looks.unwrap_or_else(|| self.evaluate(board)) };
        if best >= beta || plies == 0 {
            return best;
        }
        let stands = best;
        let wanted = if must_answer { !0 } else { board.army(!board.turn()) };
        let mut steps = ArrayVec::<Step, MOST_MOVES>::new();
        board.for_each_move(wanted & !board.all(Role::General), |step| steps.push(step));
        steps.sort_by_key(|step| Reverse(worth(board.man_at(step.to()))));
        for step in steps {
            // A capture that could not bring the score up to `alpha` is not worth following.
            let gain = worth(board.man_at(step.to()));
            let matters = stands + 2 * gain + QUIET_GAIN > alpha.max(best)
                && (gain > PAWN || plies + 2 > EXCHANGE_PLIES);
            if (must_answer || matters && board.gains_at_least(step, 0)) && board.is_safe(step) {
                let next = board.after(step);
                best = best.max(-self.exchange(&next, None, -beta, -alpha.max(best), plies - 1));
                if best >= beta {
                    break;
                }
            }
        }
        best
    }

    fn search(&mut self, board: &Board, alpha: Score, beta: Score, plies: u8) -> Score {
        if plies == 0 || self.positions >= MOST_POSITIONS {
            return self.exchange(board, None, alpha, beta, EXCHANGE_PLIES);
        }
        let (is_probe, reach) = (beta - alpha == 1, QUIET_GAIN * Score::from(plies));
        let looks = (is_probe && !board.in_check()).then(|| self.evaluate(board));
        if let Some(looks) = looks.filter(|&looks| looks >= beta) {
            let passed = board.after_pass();
            if looks - reach >= beta
                || -self.search(&passed, -beta, -alpha, plies.saturating_sub(3)) >= beta
            {
                return looks;
            }
        }
        let (mut best, mut quiet_tried) = (-WIN, 0);
        for (tried, step) in self.ordered(board, plies).into_iter().enumerate() {
            let is_quiet = !board.is_capture(step) && !board.in_check() && !board.gives_check(step);
            if is_quiet
                && tried > 0
                && let Some(looks) = looks
            {
                quiet_tried += 1;
                let is_late = quiet_tried > 3 + 4 * plies;
                if looks + reach <= alpha || is_late || !board.gains_at_least(step, -QUIET_GAIN) {
                    continue;
                }
            }
            let (next, least) = (board.after(step), alpha.max(best));
            let left = plies - 1 - u8::from(is_quiet && tried > 3 && plies > 2);
            let mut score =
                if tried == 0 { WIN } else { -self.search(&next, -least - 1, -least, left) };
            if tried == 0 || score > least && (!is_probe || left < plies - 1) {
                score = -self.search(&next, -beta, -least, plies - 1);
            }
            if score > least && !board.is_capture(step) {
                self.history[board.arrival(step).index()] += Score::from(plies * plies);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Far from the horizon each move is glanced at. Near it, sound captures come first.
    fn ordered(&mut self, board: &Board, plies: u8) -> ArrayVec<Step, MOST_MOVES> {
        let mut promise = |step: Step| {
            let gain = worth(board.man_at(step.to()));
            match (board.gains_at_least(step, 0), gain) {
                (false, _) => -WIN,
                (true, 1..) => WIN + gain,
                (true, _) if plies > 2 => -self.evaluate(&board.after(step)),
                (true, _) => self.history[board.arrival(step).index()].min(WIN),
            }
        };
        let mut steps: ArrayVec<_, MOST_MOVES> =
            board.legal_moves().into_iter().map(|step| (-promise(step), step.pack())).collect();
        steps.sort_unstable();
        steps.into_iter().filter_map(|(_, step)| Step::unpack(step)).collect()
    }
}
