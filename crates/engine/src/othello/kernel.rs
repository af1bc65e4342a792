//! The steps that a search repeats most, behind a trait so that it is compiled once for each kind
//! of processor.

use super::board::{Board, RAYS, SIDE_FILES};

/// Holding one proves that the processor can run it.
pub(super) trait Kernel: Copy + Sync {
    /// Runs `work` as a function of its own, compiled for this kernel. Only what is inlined gets
    /// the kernel's instructions, which is why the search marks so much `#[inline(always)]`.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The squares where the side to move can play.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on the empty `square` turns.
    fn flips(self, board: Board, square: u8) -> u64;
}

/// For any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // Leaving out the side files keeps a run from wrapping round the board.
        let (own, inner) = (board.own, board.enemy & !SIDE_FILES);
        let reached = reach::<1>(own, inner)
            | reach::<8>(own, board.enemy)
            | reach::<9>(own, inner)
            | reach::<7>(own, inner);
        reached & board.empty()
    }

    #[inline(always)]
    fn flips(self, Board { own, enemy }: Board, square: u8) -> u64 {
        let ([above, below], mut flips) = (&RAYS[usize::from(square % 64)], 0);
        for axis in 0..4 {
            // A run ends at the nearest square that is not the enemy's, which must be ours.
            let ends = above[axis] & !enemy;
            let anchor = ends & ends.wrapping_neg() & own;
            flips |= above[axis] & anchor.saturating_sub(1);
            let anchor = 1 << (below[axis] & !enemy | 1).ilog2() & below[axis] & own;
            flips |= below[axis] & (anchor << 1).wrapping_neg();
        }
        flips
    }
}

/// The squares just beyond each run of `enemy` that begins beside `own`, both ways along one axis.
#[inline(always)]
fn reach<const STEP: u32>(own: u64, enemy: u64) -> u64 {
    let pairs = enemy & enemy << STEP;
    let (mut above, mut below) = (enemy & own << STEP, enemy & own >> STEP);
    above |= enemy & above << STEP;
    below |= enemy & below >> STEP;
    for _ in 0..2 {
        above |= pairs & above << (2 * STEP);
        below |= pairs >> STEP & below >> (2 * STEP);
    }
    above << STEP | below >> STEP
}

#[cfg(test)]
mod tests {
    use qishe_rules::othello::{flips, mobility};

    use super::super::board::{each_square, random_boards};
    use super::*;

    #[test]
    fn moves_and_flips_are_those_of_the_rules() {
        for board @ Board { own, enemy } in random_boards(100) {
            assert_eq!(Portable.moves(board), mobility(own, enemy), "{board:x?}");
            for square in each_square(board.empty()) {
                assert_eq!(
                    Portable.flips(board, square),
                    flips(own, enemy, 1 << square),
                    "{board:x?}"
                );
            }
        }
    }
}
