//! How good a position looks. The network's sums follow the search, and only when they are needed.

mod features;
pub mod network;
mod score;
mod terms;

use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, SLOTS, Slot, Step};
use qishe_rules::xiangqi::Role;
use qishe_rules::{BySide, Side};

pub use self::features::Features;
use self::network::{BLOCK, BUCKETS, Block, Bucket, MOST_BLOCKS, Network};
use self::score::{Neurons, score};
use crate::Score;
use crate::score::DRAW;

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
    sums: BySide<[Block; MOST_BLOCKS]>,
    /// The bucket whose sums these are, once they have been worked out.
    bucket: Option<usize>,
    /// How it differs from the level before.
    change: Change,
}

/// Evaluates the positions of one line of play as it is extended and taken back.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    accumulators: Vec<Accumulator>,
    /// The present position's level.
    top: usize,
    neurons: Neurons,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network, root: &Board) -> Evaluator<'a> {
        let (sums, bucket) = (BySide([[Block::ZERO; MOST_BLOCKS]; 2]), bucket_of(phase(root)));
        let mut first = Accumulator { sums, bucket: Some(bucket), change: Change::default() };
        first.sum_afresh(&network.buckets[bucket], root);
        let neurons = [Block::ZERO; 2 * MOST_BLOCKS];
        Evaluator { network, accumulators: vec![first], top: 0, neurons }
    }

    /// Follows `step`, made on `board`. A pass changes no sum, and needs no call.
    #[inline(always)]
    pub(super) fn push(&mut self, board: &Board, step: Step) {
        self.top += 1;
        if self.top == self.accumulators.len() {
            self.accumulators.extend_from_within(..1);
        }
        let next = &mut self.accumulators[self.top];
        next.bucket = None;
        next.change = Change {
            left: Slot::new(board.man_at(step.from()), step.from()),
            reached: board.arrival(step),
            taken: board.is_capture(step).then(|| Slot::new(board.man_at(step.to()), step.to())),
        };
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        self.top -= 1;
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
        let (phase, mover) = (phase(board), board.turn());
        self.catch_up(bucket_of(phase), board);
        let (bucket, sums) =
            (&self.network.buckets[bucket_of(phase)], &self.accumulators[self.top].sums);
        let lead = score(bucket, (board, phase), [&sums[mover], &sums[!mover]], &mut self.neurons);
        let most = |side| if board.attackers() & board.army(side) == 0 { DRAW } else { MOST_LEAD };
        lead.clamp(-most(!mover), most(mover))
    }

    #[inline(always)]
    fn catch_up(&mut self, number: usize, board: &Board) {
        let (bucket, line) = (&self.network.buckets[number], &mut self.accumulators[..=self.top]);
        let summed = line.iter().rposition(|level| level.bucket.is_some()).unwrap_or(0);
        if line[summed].bucket != Some(number) {
            line[self.top].bucket = Some(number);
            return line[self.top].sum_afresh(bucket, board);
        }
        for level in summed..self.top {
            let [before, after, ..] = &mut line[level..] else { return };
            after.bucket = Some(number);
            after.follow(bucket, before);
        }
    }
}

impl Accumulator {
    #[inline(always)]
    fn sum_afresh(&mut self, bucket: &Bucket, board: &Board) {
        for side in Side::ALL {
            let sums = &mut self.sums[side][..bucket.blocks()];
            sums.copy_from_slice(bucket.row(SLOTS));
            for slot in board.slots() {
                for (sum, block) in sums.iter_mut().zip(bucket.row(slot.seen_by(side).index())) {
                    add(sum, block);
                }
            }
        }
    }

    #[inline(always)]
    fn follow(&mut self, bucket: &Bucket, before: &Accumulator) {
        static NOTHING: [Block; MOST_BLOCKS] = [Block::ZERO; MOST_BLOCKS];
        let Change { left, reached, taken } = self.change;
        for side in Side::ALL {
            let row = |slot: Slot| bucket.row(slot.seen_by(side).index());
            let (left, reached, taken) = (row(left), row(reached), taken.map_or(&NOTHING[..], row));
            for block in 0..bucket.blocks() {
                let mut sum = before.sums[side][block];
                for lane in 0..BLOCK {
                    let moved = reached[block].0[lane].wrapping_sub(left[block].0[lane]);
                    sum.0[lane] =
                        sum.0[lane].wrapping_add(moved).wrapping_sub(taken[block].0[lane]);
                }
                self.sums[side][block] = sum;
            }
        }
    }
}

#[inline(always)]
fn add(sum: &mut Block, block: &Block) {
    let mut held = *sum;
    for lane in 0..BLOCK {
        held.0[lane] = held.0[lane].wrapping_add(block.0[lane]);
    }
    *sum = held;
}

/// From 0 on a bare board to [`network::FULL_PHASE`].
#[inline(always)]
pub fn phase(board: &Board) -> usize {
    (board.officers().count_ones() + board.all(Role::Chariot).count_ones()) as usize
}

#[inline(always)]
fn bucket_of(phase: usize) -> usize {
    usize::from(phase >= BUCKETS[1].start)
}

/// What `network` makes of `board` without a search, for its side to move.
pub fn evaluate(network: &Network, board: &Board) -> Score {
    Evaluator::new(network, board).evaluate(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use qishe_boards::xiangqi::random_games::positions;

    #[test]
    fn sums_kept_move_by_move_with_avx2_give_what_fresh_portable_ones_do() {
        let (network, mut rng) =
            (crate::Knowledge::default().xiangqi(), fastrand::Rng::with_seed(2));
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
