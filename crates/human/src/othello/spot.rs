//! The features of a move's surroundings, seen from its nearest corner.

use qishe_rules::othello::{Square, flips};

use super::count;
use super::discs::{Discs, Symmetry, around};
use crate::input::{Category, InputBuilder};

const WAYS: [(i8, i8); 8] = [(1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1)];

/// A move with the board turned so that it lies between a1, d1 and d4.
pub(super) struct Spot {
    /// The turn that puts it there.
    pub(super) symmetry: Symmetry,
    board: Discs,
    pub(super) file: i8,
    pub(super) rank: i8,
    flips: u64,
}

impl Spot {
    pub(super) fn new(board: Discs, bit: u64) -> Spot {
        let seen = |symmetry: &Symmetry| (symmetry.of(bit), board.turned(*symmetry));
        let symmetry = Symmetry::all().min_by_key(seen).unwrap_or(Symmetry(0));
        let (bit, board) = seen(&symmetry);
        let (square, flips) = (bit.trailing_zeros() as i8, flips(board.own, board.enemy, bit));
        Spot { symmetry, board, file: square % 8, rank: square / 8, flips }
    }

    fn bit_at(&self, (across, up): (i8, i8)) -> u64 {
        Square::new((self.file + across) as u8, (self.rank + up) as u8).map_or(0, Square::bit)
    }

    /// After the move.
    pub(super) fn empty(&self) -> u64 {
        !(self.board.own | self.board.enemy | self.bit_at((0, 0)))
    }

    pub(super) fn frontier(&self) -> u64 {
        self.flips & around(self.empty())
    }

    fn pattern(&self, bits: [u64; 8]) -> Category {
        let disc = |bit| {
            usize::from(self.board.own & bit != 0) + 2 * usize::from(self.board.enemy & bit != 0)
        };
        (bits.into_iter().fold(0, |pattern, bit| 3 * pattern + disc(bit)), 6561)
    }

    pub(super) fn encode(&self, ply: usize, builder: &mut InputBuilder) {
        let (rank, here) = (self.rank as usize, self.bit_at((0, 0)));
        let kind = (self.file as usize + [0, 3, 5, 6][rank], 10);
        builder.feature([kind, (ply / 4, 15)]);
        builder.feature([self.pattern(WAYS.map(|way| self.bit_at(way)))]);
        let edge = if rank < 2 { std::array::from_fn(|file| 1 << file) } else { [0; 8] };
        builder.feature([self.pattern(edge)]);
        let turned = WAYS.map(|(across, up)| {
            let run = (1..4).take_while(|by| self.flips & self.bit_at((across * by, up * by)) != 0);
            (run.count(), 4)
        });
        builder.feature([turned[0], turned[1], turned[2], turned[3]]);
        builder.feature([turned[4], turned[5], turned[6], turned[7]]);
        builder.feature([count(self.frontier(), 7), count(self.flips & !self.frontier(), 7)]);
        builder.feature([count(around(self.flips) & self.empty(), 11), (ply / 10, 6)]);
        let mut region = here;
        for _ in 0..8 {
            region |= around(region) & self.empty();
        }
        builder.feature([kind, count(region, 9)]);
        let corner = [0, 1, 8, 9].map(|square| {
            let [own, enemy] = [self.board.own, self.board.enemy].map(|it| it >> square & 1);
            ((own + 2 * enemy) as usize, 3)
        });
        builder.feature([kind, corner[0], corner[1], corner[2], corner[3]]);
    }
}
