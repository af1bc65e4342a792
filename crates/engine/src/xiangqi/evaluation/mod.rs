//! How good a position looks. The network's sums follow the search, and only when they are needed.

mod ending;
mod features;
pub mod network;
mod terms;

use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, Slot, Step};
use qishe_rules::xiangqi::Role;
use qishe_rules::{BySide, Side};

pub use self::features::Features;
use self::network::{
    BIAS_ROW, FIRST_TERM_ROW, FULL_PHASE, Network, OUTPUT_UNIT, Row, SCORE_UNIT, SUM_UNIT,
    TERM_WIDTH, WIDTH, output_row,
};
use self::terms::{TERMS, for_each_term};
use crate::Score;

/// No evaluation goes beyond this.
pub(super) const MOST_LEAD: Score = 8_000;

/// What a move does to the pieces.
#[derive(Clone, Copy, Default)]
struct Change {
    left: Slot,
    reached: Slot,
    taken: Option<Slot>,
}

/// One position on the way from the root.
#[derive(Clone)]
struct Accumulator {
    sums: BySide<Row>,
    /// How it differs from the level before.
    change: Change,
}

/// Evaluates the positions of one line of play as it is extended and taken back.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    accumulators: Vec<Accumulator>,
    /// The present position's level.
    top: usize,
    /// The sums are right up to this level.
    summed: usize,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network, root: &Board) -> Evaluator<'a> {
        let sums = Side::ALL.map(|side| {
            let mut sum = network.rows[BIAS_ROW];
            root.slots().for_each(|slot| add(&mut sum.0, network.row(slot.seen_by(side).index())));
            sum
        });
        let accumulators = vec![Accumulator { sums: BySide(sums), change: Change::default() }];
        Evaluator { network, accumulators, top: 0, summed: 0 }
    }

    /// Follows `step`, made on `board`. A pass changes no sum, and needs no call.
    #[inline]
    pub(super) fn push(&mut self, board: &Board, step: Step) {
        self.top += 1;
        if self.top == self.accumulators.len() {
            self.accumulators.extend_from_within(..1);
        }
        self.accumulators[self.top].change = Change {
            left: Slot::new(board.man_at(step.from()), step.from()),
            reached: board.arrival(step),
            taken: board.is_capture(step).then(|| Slot::new(board.man_at(step.to()), step.to())),
        };
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        self.top -= 1;
        self.summed = self.summed.min(self.top);
    }

    /// The score of `board`, which is the present position, for its side to move.
    pub(super) fn evaluate(&mut self, board: &Board) -> Score {
        accelerated(
            #[inline(always)]
            || self.kernel(board),
        )
    }

    #[inline(always)]
    fn kernel(&mut self, board: &Board) -> Score {
        self.catch_up();
        let (network, sums) = (self.network, &self.accumulators[self.top].sums);
        let (own, other) = (&sums[board.turn()].0, &sums[!board.turn()].0);
        let mut near: [i16; TERM_WIDTH] = std::array::from_fn(|lane| own[lane]);
        for_each_term(
            board,
            #[inline(always)]
            |number| add(&mut near, network.row(FIRST_TERM_ROW + number)),
        );

        let phase = phase(board);
        let lane = |lane: usize| Score::from(near[lane]) - Score::from(other[lane]);
        let classical = (lane(0) * phase as Score + lane(1) * (FULL_PHASE - phase) as Score)
            / FULL_PHASE as Score;

        let (for_own, for_other) =
            (network.row(output_row(phase)), network.row(output_row(phase) + 1));
        let fired = fire(&near, &for_own[..TERM_WIDTH])
            + fire(&own[TERM_WIDTH..], &for_own[TERM_WIDTH..])
            + fire(other, for_other);
        let unit = Score::from(SUM_UNIT).pow(2) * Score::from(OUTPUT_UNIT) / SCORE_UNIT;
        ending::discount(board, classical + fired / unit).clamp(-MOST_LEAD, MOST_LEAD)
    }

    #[inline(always)]
    fn catch_up(&mut self) {
        while self.summed < self.top {
            let [before, after] = &mut self.accumulators[self.summed..=self.summed + 1] else {
                return;
            };
            let Change { left, reached, taken } = after.change;
            for side in Side::ALL {
                let row = |slot: Slot| self.network.row(slot.seen_by(side).index());
                let (old, left, reached) = (&before.sums[side].0, row(left), row(reached));
                let taken = taken.map_or(&[0; WIDTH], row);
                shift(&mut after.sums[side].0, old, reached, left, taken);
            }
            self.summed += 1;
        }
    }
}

type Lanes = [i16; WIDTH];

#[inline(always)]
fn shift(new: &mut Lanes, old: &Lanes, reached: &Lanes, left: &Lanes, taken: &Lanes) {
    for lane in 0..WIDTH {
        let moved = reached[lane].wrapping_sub(left[lane]);
        new[lane] = old[lane].wrapping_add(moved).wrapping_sub(taken[lane]);
    }
}

#[inline(always)]
fn add<const LANES: usize>(sum: &mut [i16; LANES], row: &Lanes) {
    for lane in 0..LANES {
        sum[lane] = sum[lane].wrapping_add(row[lane]);
    }
}

/// The sum of the neurons, each clipped, squared and weighted. Multiplying in this order keeps to
/// 16-bit lanes until the last step, which is then one instruction.
#[inline(always)]
fn fire(neurons: &[i16], weights: &[i16]) -> i32 {
    let mut total = 0_i32;
    for (&neuron, &weight) in neurons.iter().zip(weights) {
        let clipped = neuron.clamp(0, SUM_UNIT);
        total = total.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped));
    }
    total
}

#[inline(always)]
fn phase(board: &Board) -> usize {
    (board.officers().count_ones() + board.all(Role::Chariot).count_ones()) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use qishe_boards::xiangqi::random_games::positions;

    #[test]
    fn sums_kept_move_by_move_with_avx2_give_what_fresh_portable_ones_do() {
        let (network, mut rng) = (Network::built_in(), fastrand::Rng::with_seed(2));
        for position in positions(20).step_by(10) {
            let mut boards = vec![Board::of(&position).unwrap()];
            let mut evaluator = Evaluator::new(&network, &boards[0]);
            for _ in 0..40 {
                let board = boards.last().unwrap();
                if rng.bool() {
                    let portable = Evaluator::new(&network, board).kernel(board);
                    assert_eq!(evaluator.evaluate(board), portable, "{position}");
                }
                if boards.len() > 1 && rng.u8(..3) == 0 {
                    evaluator.pop();
                    boards.pop();
                } else if let Some(step) = rng.choice(board.legal_moves()) {
                    evaluator.push(board, step);
                    boards.push(board.after(step));
                }
            }
        }
    }
}
