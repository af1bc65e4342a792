//! The board's ninety points, and moves between them.

use std::fmt;
use std::str::FromStr;

use crate::name::{Name, Named, spell};
use crate::{MoveError, Side};

/// A point of the board. Files count from Red's left and ranks from Red's side, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The point at `file` and `rank`, if that is on the board.
    #[inline]
    pub const fn new(file: i8, rank: i8) -> Option<Square> {
        match (file, rank) {
            (0..=8, 0..=9) => Some(Square((rank * 9 + file) as u8)),
            _ => None,
        }
    }

    /// Every point, from a0 along each rank to i9.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..90).map(Square)
    }

    /// From 0 to 8.
    #[inline]
    pub const fn file(self) -> i8 {
        (self.0 % 9) as i8
    }

    /// From 0 to 9.
    #[inline]
    pub const fn rank(self) -> i8 {
        (self.0 / 9) as i8
    }

    /// Its place in [`Square::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) const fn offset(self, (files, ranks): (i8, i8)) -> Option<Square> {
        Square::new(self.file() + files, self.rank() + ranks)
    }

    /// The points from here to the edge, along a file or a rank.
    #[inline]
    pub(super) fn ray(self, (files, ranks): (i8, i8)) -> impl Iterator<Item = Square> {
        let length = match (files, ranks) {
            (1, 0) => 8 - self.file(),
            (-1, 0) => self.file(),
            (0, 1) => 9 - self.rank(),
            (0, -1) => self.rank(),
            _ => 0,
        };
        (1..length + 1).map(move |n| Square(self.0.wrapping_add_signed(n * (ranks * 9 + files))))
    }

    /// The rank counted from `side`'s own edge.
    pub(super) const fn rank_for(self, side: Side) -> i8 {
        match side {
            Side::First => self.rank(),
            Side::Second => 9 - self.rank(),
        }
    }

    /// The file as `side` numbers it: 1 to 9 from its own right.
    pub(super) const fn file_for(self, side: Side) -> i8 {
        match side {
            Side::First => 9 - self.file(),
            Side::Second => self.file() + 1,
        }
    }

    pub(super) const fn in_palace_of(self, side: Side) -> bool {
        matches!((self.file(), self.rank_for(side)), (3..=5, 0..=2))
    }

    pub(super) const fn across_river_for(self, side: Side) -> bool {
        self.rank_for(side) >= 5
    }

    const fn letters(self) -> [u8; 2] {
        [b'a' + self.0 % 9, b'0' + self.0 / 9]
    }

    fn from_ascii(file: u8, rank: u8) -> Option<Square> {
        Square::new(
            file.to_ascii_lowercase().wrapping_sub(b'a') as i8,
            rank.wrapping_sub(b'0') as i8,
        )
    }
}

impl Named for Square {
    #[inline]
    fn name(self) -> Name {
        spell(self.letters())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// A move from one point to another, written in ICCS: `h2e2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Move {
    pub from: Square,
    pub to: Square,
}

impl Move {
    /// Where a piece that stood on `square` stands after this move.
    pub(super) fn carries(self, square: Square) -> Square {
        if square == self.from { self.to } else { square }
    }

    pub(super) fn reversed(self) -> Move {
        Move { from: self.to, to: self.from }
    }
}

impl Named for Move {
    #[inline]
    fn name(self) -> Name {
        let ([a, b], [c, d]) = (self.from.letters(), self.to.letters());
        spell([a, b, c, d])
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Move, MoveError> {
        let ([a, b, c, d] | [a, b, b'-' | b' ', c, d]) = *text.as_bytes() else {
            return Err(MoveError::Unreadable);
        };
        let squares = Square::from_ascii(a, b).zip(Square::from_ascii(c, d));
        squares.map(|(from, to)| Move { from, to }).ok_or(MoveError::Unreadable)
    }
}
