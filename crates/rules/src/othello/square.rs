//! Squares and moves.

use std::fmt;
use std::str::FromStr;

use crate::name::{Name, Named, spell};
use crate::{Illegal, MoveError};

/// One of the 64 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square at `file` and `rank`, counted from 0 at a1, if that is on the board.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square(rank * 8 + file)) } else { None }
    }

    /// The squares of a set that has a bit for each, from a1 along each row to h8.
    pub fn each_of(mut bits: u64) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let square = (bits != 0).then(|| Square(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            square
        })
    }

    /// From 0 at a1 to 63 at h8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The set that holds this square alone.
    pub const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl Named for Square {
    #[inline]
    fn name(self) -> Name {
        spell([b'a' + self.0 % 8, b'1' + self.0 / 8])
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// A disc, or the pass of a side that cannot place one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Move {
    Place(Square),
    Pass,
}

impl Named for Move {
    #[inline]
    fn name(self) -> Name {
        match self {
            Move::Place(square) => square.name(),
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
        match *text.to_ascii_lowercase().as_bytes() {
            [b'p', b'a'] | [b'p', b'a', b's', b's'] | [b'-', b'-'] => Ok(Move::Pass),
            [file @ b'a'..=b'z', rank @ b'0'..=b'9'] => {
                let square = Square::new(file - b'a', rank.wrapping_sub(b'1'));
                Ok(Move::Place(square.ok_or(Illegal::OffBoard)?))
            }
            _ => Err(MoveError::Unreadable),
        }
    }
}
