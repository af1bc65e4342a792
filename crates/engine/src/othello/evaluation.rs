//! How good an Othello position looks: the final lead that its patterns and mobility foretell.

use super::board::Board;
use super::kernel::{Kernel, Portable};
use super::network::Network;
use super::patterns::{FEATURES, PatternIndices};
use crate::Score;

/// The score of a lead of one disc.
pub const DISC: Score = 50;
/// Only a finished game scores as much as every disc.
pub(super) const WIPE_OUT: Score = 64 * DISC;
/// Added to a proved win when it is reported, which puts the narrowest above every estimate.
const PROOF: Score = 4_000;

/// The score to report for an exact one.
pub(super) fn proved(score: Score) -> Score {
    score + score.signum() * PROOF
}

/// Whether a reported `score` is a win or a loss that has been read to the end.
pub fn is_proved(score: Score) -> bool {
    score.abs() > PROOF
}

/// The final lead that a reported `score` proves or foretells.
pub fn lead_in_discs(score: Score) -> f32 {
    let proof = if is_proved(score) { score.signum() * PROOF } else { 0 };
    (score - proof) as f32 / DISC as f32
}

/// The score of `board`, which has these `indices` and `moves`.
#[inline(always)]
pub(super) fn evaluate(
    kernel: impl Kernel,
    network: &Network,
    board: Board,
    indices: &PatternIndices,
    moves: u64,
) -> Score {
    let enemy_moves = kernel.moves(board.passed());
    if moves | enemy_moves == 0 {
        return board.final_lead() * DISC;
    }
    let slots = indices.slots(board, [moves, enemy_moves]);
    network.score(&slots, board.empties()).clamp(1 - WIPE_OUT, WIPE_OUT - 1)
}

/// The static evaluation of `board`.
pub fn score_of(board: Board, network: &Network) -> Score {
    evaluate(Portable, network, board, &PatternIndices::of(board), Portable.moves(board))
}

/// The slots whose rows are summed for `board`.
#[inline(always)]
pub fn slots_of(board: Board) -> [u32; FEATURES] {
    PatternIndices::of(board).slots(board, [Portable.moves(board), Portable.moves(board.passed())])
}

#[cfg(test)]
mod tests {
    use super::super::board::{each_square, random_boards};
    use super::*;

    #[test]
    fn readings_kept_up_through_a_move_equal_fresh_ones() {
        for board in random_boards(20) {
            for square in each_square(Portable.moves(board)) {
                let flips = Portable.flips(board, square);
                let fresh = PatternIndices::of(board.turned(square, flips));
                assert_eq!(PatternIndices::of(board).turned(square, flips), fresh);
            }
        }
    }

    #[test]
    fn a_board_scores_the_same_from_every_side() {
        let network = crate::Knowledge::default().othello();
        let score = |board| score_of(board, &network);
        for board in random_boards(20) {
            assert_eq!(score(board), score(board.canonical()), "{board:x?}");
        }
    }
}
