//! The discs as two sets of squares, and the terms that the evaluator is shown.

use qishe_rules::Game;
use qishe_rules::othello::{Position, flips, mobility};

use crate::evaluator::{STAGES, Terms};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const LONG_DIAGONAL: u64 = 0x8040_2010_0804_0201;
/// The ways that eight squares can be filled.
const EIGHT: usize = 6_561;

// Each family of terms begins where the one before it ends.
/// The four rows from an edge to the middle.
const ROWS: usize = 0;
/// The diagonals of eight squares, seven, and so on down to five.
const DIAGONALS: [usize; 4] = {
    let first = ROWS + 4 * EIGHT;
    [first, first + EIGHT, first + EIGHT * 4 / 3, first + EIGHT * 13 / 9]
};
/// Three squares by three in a corner.
const CORNER: usize = DIAGONALS[3] + EIGHT / 27;
/// Four squares by two.
const BLOCK: usize = CORNER + 3 * EIGHT;
const MOBILITY: usize = BLOCK + EIGHT;
const EMPTIES: usize = MOBILITY + 2 * 20;
pub(super) const TERMS: usize = EMPTIES + 65;

/// Each number of nine bits, read in base three.
static TERNARY: [u16; 512] = {
    let (mut table, mut bits) = ([0; 512], 1);
    while bits < 512 {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
};

/// One of the board's eight symmetries.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(pub(super) u8);

impl Symmetry {
    pub(super) fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(Symmetry)
    }

    #[inline(always)]
    pub(super) fn of(self, mut squares: u64) -> u64 {
        if self.0 & 4 != 0 {
            for (mask, by) in
                [(0x0F0F_0F0F << 32, 28), (0x3333_0000_3333 << 16, 14), (0x5500_5500_5500_5500, 7)]
            {
                let swapped = mask & (squares ^ squares << by);
                squares ^= swapped ^ swapped >> by;
            }
        }
        let squares = if self.0 & 2 != 0 { squares.swap_bytes() } else { squares };
        if self.0 & 1 != 0 { squares.reverse_bits().swap_bytes() } else { squares }
    }

    pub(super) fn square(self, bit: u64) -> usize {
        self.of(bit).trailing_zeros() as usize
    }
}

/// `squares`, and those that touch them.
pub(super) fn around(squares: u64) -> u64 {
    let row = squares | (squares & !FILE_A) >> 1 | (squares & !(FILE_A << 7)) << 1;
    row | row << 8 | row >> 8
}

/// Seen from the side to move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Discs {
    pub(super) own: u64,
    pub(super) enemy: u64,
}

impl Discs {
    pub(super) fn of(position: &Position) -> Discs {
        Discs { own: position.discs(position.turn()), enemy: position.discs(!position.turn()) }
    }

    #[inline(always)]
    pub(super) fn empties(self) -> u32 {
        (self.own | self.enemy).count_zeros()
    }

    #[inline(always)]
    pub(super) fn moves(self) -> u64 {
        mobility(self.own, self.enemy)
    }

    #[inline(always)]
    pub(super) fn passed(self) -> Discs {
        Discs { own: self.enemy, enemy: self.own }
    }

    #[inline(always)]
    pub(super) fn after(self, placed: u64) -> Discs {
        let flips = flips(self.own, self.enemy, placed);
        Discs { own: self.enemy ^ flips, enemy: self.own | flips | placed }
    }

    #[inline(always)]
    pub(super) fn turned(self, symmetry: Symmetry) -> Discs {
        Discs { own: symmetry.of(self.own), enemy: symmetry.of(self.enemy) }
    }

    /// The number for how the squares that `pick` gathers are filled.
    #[inline(always)]
    fn pattern(self, pick: impl Fn(u64) -> u64) -> usize {
        let number = |discs| usize::from(TERNARY[pick(discs) as usize % TERNARY.len()]);
        number(self.own) + 2 * number(self.enemy)
    }

    #[inline(always)]
    pub(super) fn terms(self, terms: &mut Terms) {
        for symmetry in 0..8 {
            let seen = self.turned(Symmetry(symmetry));
            terms.note(BLOCK + seen.pattern(|it| it & 0xF | it >> 4 & 0xF0));
            if symmetry % 2 == 0 {
                for row in 0..4 {
                    terms.note(ROWS + row * EIGHT + seen.pattern(|it| it >> (8 * row) & 0xFF));
                }
            }
            if symmetry < 4 {
                terms.note(CORNER + seen.pattern(|it| it & 7 | it >> 5 & 0x38 | it >> 10 & 0x1C0));
                for (shorter, first) in DIAGONALS.iter().enumerate().skip(usize::from(symmetry > 1))
                {
                    let diagonal =
                        |it: u64| (it >> (8 * shorter) & LONG_DIAGONAL).wrapping_mul(FILE_A) >> 56;
                    terms.note(first + seen.pattern(diagonal));
                }
            }
        }
        terms.note(MOBILITY + self.moves().count_ones().min(19) as usize);
        terms.note(MOBILITY + 20 + self.passed().moves().count_ones().min(19) as usize);
        terms.note(EMPTIES + self.empties() as usize);
        terms.stage = (self.empties() as usize / 4).min(STAGES - 1);
    }
}
