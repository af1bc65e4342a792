//! Points and moves.

use std::fmt;
use std::str::FromStr;

use crate::name::{Name, Named, spell};
use crate::{Illegal, MoveError};

/// A point, counted from 0 at the bottom left. Whether it is on the board depends on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Point {
    pub file: u8,
    pub rank: u8,
}

impl Point {
    /// The number of king's steps to `other`.
    #[doc(hidden)]
    pub fn distance(self, other: Point) -> u8 {
        self.file.abs_diff(other.file).max(self.rank.abs_diff(other.rank))
    }

    /// The point `count` steps away. Past an edge it wraps to a point that is on no board.
    pub(super) fn along(self, (files, ranks): (i8, i8), count: i8) -> Point {
        Point {
            file: self.file.wrapping_add_signed(files * count),
            rank: self.rank.wrapping_add_signed(ranks * count),
        }
    }
}

impl Named for Point {
    #[inline]
    fn name(self) -> Name {
        let (file, row) = (b'a'.wrapping_add(self.file), u16::from(self.rank) + 1);
        let digit = |unit: u16| b'0' + (row / unit % 10) as u8;
        match row {
            ..10 => spell([file, digit(1)]),
            10..100 => spell([file, digit(10), digit(1)]),
            _ => spell([file, digit(100), digit(10), digit(1)]),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl FromStr for Point {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Point, MoveError> {
        let [letter, digits @ ..] = text.as_bytes() else { return Err(MoveError::Unreadable) };
        let well_formed = letter.is_ascii_alphabetic()
            && matches!(digits.len(), 1 | 2)
            && digits.iter().all(u8::is_ascii_digit);
        if !well_formed {
            return Err(MoveError::Unreadable);
        }
        let row = digits.iter().fold(0, |row, digit| row * 10 + (digit - b'0'));
        let rank = row.checked_sub(1).ok_or(Illegal::OffBoard)?;
        Ok(Point { file: letter.to_ascii_lowercase() - b'a', rank })
    }
}

/// A stone, or renju's pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Move {
    Place(Point),
    Pass,
}

impl Named for Move {
    #[inline]
    fn name(self) -> Name {
        match self {
            Move::Place(point) => point.name(),
            Move::Pass => spell(*b"pass"),
        }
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
        if text.eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            text.parse().map(Move::Place)
        }
    }
}
