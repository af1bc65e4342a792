//! Reading an Othello move out: a small alpha-beta search, which counts the last squares exactly.

use arrayvec::ArrayVec;
use qishe_boards::accelerated;
use qishe_rules::othello::Square;

use super::discs::Discs;
use crate::evaluator::Terms;
use crate::second_look::Reading;
use crate::{Evaluator, Score, WIN};

pub(super) const LANES: usize = 8;
/// The score of a lead of one disc.
const DISC: Score = 50;
/// How much worse than the best move one is read to be, at most.
const WINDOW: Score = 20 * DISC;

/// How far a player reads after a move: so many plies, or to the end with so few squares left.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    plies: u32,
    last_squares: u32,
}

pub(super) const AT_ONCE: Depth = Depth { plies: 0, last_squares: 0 };
pub(super) const GLANCE: Depth = Depth { plies: 1, last_squares: 6 };
const READINGS: [Depth; 2] =
    [Depth { plies: 2, last_squares: 8 }, Depth { plies: 4, last_squares: 10 }];

impl Discs {
    pub(crate) fn read(
        self,
        evaluator: &Evaluator,
        codes: impl Iterator<Item = u16>,
    ) -> Vec<Reading> {
        let mut best = [-WIN; 2];
        let read = |square: u16| {
            [0, 1].map(|it| {
                let score =
                    self.after(1 << square).left_by(evaluator, READINGS[it], best[it] - WINDOW);
                best[it] = best[it].max(score);
                score
            })
        };
        codes.map(read).collect()
    }

    /// The score for the side that has just moved. One below `least` may be too high.
    pub(super) fn left_by(self, evaluator: &Evaluator, depth: Depth, least: Score) -> Score {
        let plies = if self.empties() <= depth.last_squares { self.empties() } else { depth.plies };
        -self.search(evaluator, -WIN, -least, plies)
    }

    fn final_score(self) -> Score {
        let lead = self.own.count_ones() as Score - self.enemy.count_ones() as Score;
        (lead + lead.signum() * self.empties() as Score) * DISC
    }

    fn evaluate(self, evaluator: &Evaluator) -> Score {
        accelerated(
            #[inline(always)]
            || {
                let mut terms = Terms::default();
                self.terms(&mut terms);
                evaluator.score::<LANES>(&terms)
            },
        )
    }

    fn search(self, evaluator: &Evaluator, alpha: Score, beta: Score, plies: u32) -> Score {
        let moves = self.moves();
        if moves == 0 {
            let is_over = self.passed().moves() == 0;
            return if is_over {
                self.final_score()
            } else {
                -self.passed().search(evaluator, -beta, -alpha, plies)
            };
        } else if plies == 0 {
            return self.evaluate(evaluator);
        }
        let promise = |next: Discs| match plies {
            _ if plies >= self.empties() => {
                if plies > 4 {
                    next.moves().count_ones() as Score
                } else {
                    0
                }
            }
            1 => 0,
            _ => next.evaluate(evaluator),
        };
        let nexts = Square::each_of(moves).map(|square| self.after(square.bit()));
        let mut nexts: ArrayVec<_, 64> = nexts.map(|next| (promise(next), next)).collect();
        nexts.sort_unstable();
        let mut best = -WIN;
        for (tried, (_, next)) in nexts.into_iter().enumerate() {
            let least = alpha.max(best);
            let is_probed = tried > 0 && plies > 2 && beta - least > 1;
            let mut score = if is_probed {
                -next.search(evaluator, -least - 1, -least, plies - 1)
            } else {
                WIN
            };
            if score > least && (score < beta || !is_probed) {
                score = -next.search(evaluator, -beta, -least, plies - 1);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        best
    }
}
