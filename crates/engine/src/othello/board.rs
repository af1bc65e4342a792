//! The discs as two bitboards, seen from the side to move.

use qishe_portable::high_product;
use qishe_rules::Game;
use qishe_rules::othello::{Move, Position, Square, flips, mobility};

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(super) const SIDE_FILES: u64 = FILE_A | FILE_A << 7;
pub(super) const END_ROWS: u64 = 0xFF00_0000_0000_00FF;
pub(super) const CORNERS: u64 = SIDE_FILES & END_ROWS;
/// Playing here tends to give a corner away.
pub(super) const BESIDE_CORNERS: u64 = 0x42C3_0000_0000_C342;

/// A position without its colours. Each set has a bit for a square, from a1 to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    pub own: u64,
    pub enemy: u64,
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Board {
        Board { own: position.discs(position.turn()), enemy: position.discs(!position.turn()) }
    }
}

impl Board {
    pub(super) fn empty(self) -> u64 {
        !(self.own | self.enemy)
    }

    /// How many squares are empty.
    pub fn empties(self) -> u8 {
        self.empty().count_ones() as u8
    }

    /// The same discs, seen from the other side.
    pub(super) fn passed(self) -> Board {
        Board { own: self.enemy, enemy: self.own }
    }

    /// The board after a disc on `square` has turned `flips`.
    pub(super) fn turned(self, square: u8, flips: u64) -> Board {
        Board { own: self.enemy ^ flips, enemy: self.own | flips | 1 << square }
    }

    /// A pass if the side to move can only pass, and nothing if the game is over.
    pub fn legal_moves(self) -> Vec<Move> {
        match mobility(self.own, self.enemy) {
            0 if mobility(self.enemy, self.own) != 0 => vec![Move::Pass],
            squares => Square::each_of(squares).map(Move::Place).collect(),
        }
    }

    /// The board after `mv`, which must be legal.
    pub fn after(self, mv: Move) -> Board {
        let Move::Place(square) = mv else { return self.passed() };
        self.turned(square.index() as u8, flips(self.own, self.enemy, square.bit()))
    }

    /// By how many discs the side to move wins if the game ends here. Empties go to the winner,
    /// so it is always even.
    pub fn final_lead(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.enemy.count_ones() as i32;
        lead + lead.signum() * i32::from(self.empties())
    }

    /// The one board that stands for this one and its seven reflections and rotations.
    pub fn canonical(self) -> Board {
        let seen = |view| Board { own: viewed(self.own, view), enemy: viewed(self.enemy, view) };
        (1..VIEWS).map(seen).fold(self, Board::min)
    }

    pub(super) fn key(self) -> u64 {
        let fold = |bits: u64, by: u64| bits.wrapping_mul(by) ^ high_product(bits, by);
        let own = fold(self.own ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15);
        fold(own ^ self.enemy, 0xBF58_476D_1CE4_E5B9)
    }
}

/// The symmetries of the board.
pub(super) const VIEWS: u8 = 8;

/// Where `square` lies in one of the [`VIEWS`].
pub(super) const fn view_of(square: u8, view: u8) -> u8 {
    let square = if view & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
    square ^ ((view & 1) * 7) ^ ((view >> 1 & 1) * 56)
}

fn viewed(squares: u64, view: u8) -> u64 {
    each_square(squares).fold(0, |seen, square| seen | 1 << view_of(square, view))
}

/// The numbers of the squares in a set.
#[inline(always)]
pub(super) fn each_square(mut squares: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then(|| squares.trailing_zeros() as u8);
        squares &= squares.wrapping_sub(1);
        square
    })
}

/// `squares` narrowed to the `wanted` ones, unless that would leave none.
#[inline(always)]
pub(super) fn preferring(squares: u64, wanted: u64) -> u64 {
    std::hint::select_unpredictable(squares & wanted == 0, squares, squares & wanted)
}

/// How many `moves` there are, with a corner counting as two.
#[inline(always)]
pub(super) fn weighted_count(moves: u64) -> u32 {
    moves.count_ones() + (moves & CORNERS).count_ones()
}

/// For each square, what lies beyond it in each direction: first along the row, the column and the
/// two diagonals toward h8's row, and then the same four ways back.
pub(super) static RAYS: [[[u64; 4]; 2]; 64] = {
    const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [[[0; 4]; 2]; 64];
    let mut ray = 0;
    while ray < 64 * 8 {
        let (square, back, axis) = (ray / 8, ray / 4 % 2, ray % 4);
        let sign = 1 - 2 * back as i32;
        let (across, down) = (STEPS[axis].0 * sign, STEPS[axis].1 * sign);
        let (mut file, mut row) = (square as i32 % 8 + across, square as i32 / 8 + down);
        while 0 <= file && file < 8 && 0 <= row && row < 8 {
            rays[square][back][axis] |= 1 << (row * 8 + file);
            (file, row) = (file + across, row + down);
        }
        ray += 1;
    }
    rays
};

/// Boards from seeded random games, of every stage.
#[cfg(test)]
pub(super) fn random_boards(games: u64) -> impl Iterator<Item = Board> {
    (0..games).flat_map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let next = move |board: &Board| Some(board.after(rng.choice(board.legal_moves())?));
        std::iter::successors(Some(Board::from(&Position::default())), next)
    })
}
