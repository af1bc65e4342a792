//! The solver for the last few squares. It asks only whether the final lead beats a number,
//! counts in discs, and is over too soon to need stopping.

use arrayvec::ArrayVec;

use super::board::{BESIDE_CORNERS, Board, CORNERS, each_square, preferring, weighted_count};
use super::kernel::Kernel;
use super::last_squares::{last_one, last_two};
use super::stability::ceiling_under;

/// The most empty squares that this solver is given.
pub(super) const MOST_EMPTIES: u8 = 11;
/// With no more than this, sorting the moves costs more than it saves.
const UNSORTED_EMPTIES: u8 = 5;
/// Below every lead.
const NO_MOVE: i32 = -65;

const QUADRANTS: [u64; 4] = [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];

/// What has been proved of a board.
#[derive(Clone, Copy, Default)]
struct Proof {
    board: Board,
    at_least: i8,
    at_most: i8,
    best: u8,
}

/// One thread's solver, with a table small enough to stay in its core's cache. It counts every
/// node, so it shares no cache line with another thread's.
#[repr(align(128))]
pub(super) struct Endgame {
    proofs: Vec<Proof>,
    nodes: u64,
}

impl Endgame {
    const MOST_PROOFS: usize = 1 << 13;

    /// A solver that takes a small part of `table_bytes` for itself.
    pub(super) fn new(table_bytes: usize) -> Endgame {
        let proofs = (table_bytes / 256).next_power_of_two().min(Self::MOST_PROOFS);
        Endgame { proofs: vec![Proof::default(); proofs], nodes: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.proofs.fill(Proof::default());
    }

    /// A bound on the final lead that shows whether it beats `alpha`, and the nodes that it took.
    #[inline(always)]
    pub(super) fn solve(&mut self, kernel: impl Kernel, board: Board, alpha: i32) -> (i32, u64) {
        self.nodes = 1;
        let lead = match board.empties() {
            0 => board.final_lead(),
            1 => last_one(board, board.empty().trailing_zeros() as u8),
            2 => last_two(kernel, board, alpha),
            _ => self.bound(kernel, board, kernel.moves(board), odd_quadrants(board), alpha),
        };
        (lead, self.nodes)
    }

    /// The same for three squares or more, given the `moves` and the `odd` quadrants.
    #[inline(always)]
    fn bound(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        if board.empties() <= UNSORTED_EMPTIES {
            kernel.run(
                #[inline(always)]
                move || self.by_parity(kernel, board, moves, odd, alpha),
            )
        } else {
            kernel.run(
                #[inline(always)]
                move || self.fastest_first(kernel, board, moves, odd, alpha),
            )
        }
    }

    #[inline(always)]
    fn pass(&mut self, kernel: impl Kernel, board: Board, odd: u64, alpha: i32) -> i32 {
        match kernel.moves(board.passed()) {
            0 => board.final_lead(),
            replies => -self.bound(kernel, board.passed(), replies, odd, -alpha - 1),
        }
    }

    /// Tries first the moves in odd quadrants, where the mover may also have the last word.
    #[inline(always)]
    fn by_parity(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        mut moves: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        if moves == 0 {
            return self.pass(kernel, board, odd, alpha);
        }
        if board.empties() > 3
            && let Some(ceiling) = ceiling_under(board, alpha)
        {
            return ceiling;
        }
        let mut best = NO_MOVE;
        while moves != 0 && best <= alpha.max(NO_MOVE) {
            let likeliest =
                preferring(preferring(preferring(moves, odd), !BESIDE_CORNERS), CORNERS);
            let square = likeliest.trailing_zeros() as u8;
            moves ^= 1 << square;
            self.nodes += 1;
            let after = board.turned(square, kernel.flips(board, square));
            best = best.max(if board.empties() == 3 {
                -last_two(kernel, after, -alpha - 1)
            } else {
                -self.bound(kernel, after, kernel.moves(after), odd ^ quadrant(square), -alpha - 1)
            });
        }
        best
    }

    /// Tries first the moves that leave the fewest replies, since they have the smallest trees.
    #[inline(always)]
    fn fastest_first(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        if moves == 0 {
            return self.pass(kernel, board, odd, alpha);
        }
        let slot = board.key() as usize & (self.proofs.len() - 1);
        let mut proof = self.proofs[slot];
        if proof.board != board {
            proof = Proof { board, at_least: -64, at_most: 64, best: u8::MAX };
        }
        if i32::from(proof.at_least) > alpha {
            return proof.at_least.into();
        }
        if i32::from(proof.at_most) <= alpha {
            return proof.at_most.into();
        }
        if let Some(ceiling) = ceiling_under(board, alpha) {
            return ceiling;
        }

        let mut children = ArrayVec::<(Board, u64), { MOST_EMPTIES as usize }>::new();
        // Each number holds a move's cost, then its square, then its place among the children.
        let mut queue = [u32::MAX; 16];
        for square in each_square(moves) {
            let after = board.turned(square, kernel.flips(board, square));
            let replies = kernel.moves(after);
            let cost = if square == proof.best { 0 } else { cost(square, replies, odd) };
            queue[children.len()] = cost << 16 | u32::from(square) << 8 | children.len() as u32;
            children.push((after, replies));
        }
        let mut best = NO_MOVE;
        for _ in 0..children.len() {
            let [place, square, ..] = queue.into_iter().fold(u32::MAX, u32::min).to_le_bytes();
            queue[usize::from(place)] = u32::MAX;
            let (after, replies) = children[usize::from(place)];
            self.nodes += 1;
            best =
                best.max(-self.bound(kernel, after, replies, odd ^ quadrant(square), -alpha - 1));
            if best > alpha {
                self.proofs[slot] = Proof { at_least: best as i8, best: square, ..proof };
                return best;
            }
        }
        self.proofs[slot] = Proof { at_most: best as i8, ..proof };
        best
    }
}

/// How late to try the move on `square`. It is never 0.
#[inline(always)]
fn cost(square: u8, replies: u64, odd: u64) -> u32 {
    const REPLY: u32 = 8;
    const EVEN_QUADRANT: u32 = 3;
    const NO_CORNER: u32 = 2;
    const BESIDE_A_CORNER: u32 = 1;
    let is_among = |squares: u64| (squares >> square & 1) as u32;
    1 + REPLY * weighted_count(replies)
        + EVEN_QUADRANT * is_among(!odd)
        + NO_CORNER * is_among(!CORNERS)
        + BESIDE_A_CORNER * is_among(BESIDE_CORNERS)
}

fn quadrant(square: u8) -> u64 {
    QUADRANTS[usize::from(square >> 2 & 1 | square >> 4 & 2)]
}

/// The quadrants that have an odd number of empty squares.
#[inline(always)]
fn odd_quadrants(board: Board) -> u64 {
    let is_odd = |quadrant: &u64| (quadrant & board.empty()).count_ones() % 2 == 1;
    QUADRANTS.into_iter().filter(is_odd).sum()
}
