//! Points, sets of points, pieces and moves, each packed into a machine word.

use std::iter::from_fn;
use std::num::NonZeroU16;

use qishe_rules::Side;
use qishe_rules::xiangqi::{Move, Piece, Role, Square};

/// A set of points, a bit for each from a0 along the ranks to i9.
pub type Points = u128;

/// The points of a set, lowest first.
#[inline(always)]
pub fn each(mut points: Points) -> impl Iterator<Item = Point> {
    from_fn(move || {
        let lowest = (points != 0).then(|| Point::lowest(points))?;
        points &= points - 1;
        Some(lowest)
    })
}

/// A point, numbered as [`Square::index`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(u8);

impl Point {
    pub const COUNT: usize = 90;
    /// A table of this length needs no bounds check.
    pub const ROOM: usize = 128;

    #[inline(always)]
    pub const fn lowest(points: Points) -> Point {
        Point(points.trailing_zeros() as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Point::ROOM
    }

    #[inline]
    pub const fn of(square: Square) -> Point {
        Point(square.index() as u8)
    }

    /// With left and right swapped.
    #[inline(always)]
    pub const fn mirrored(self) -> Point {
        Point(self.0 / 9 * 9 + 8 - self.0 % 9)
    }

    /// With the ranks counted from the other side.
    #[inline(always)]
    pub const fn turned(self) -> Point {
        Point((9 - self.0 / 9) * 9 + self.0 % 9)
    }

    pub fn square(self) -> Square {
        Square::new((self.0 % 9) as i8, (self.0 / 9) as i8).expect("a point is on the board")
    }
}

/// What stands on a point: a role in the high bits and a side in the lowest, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man(u8);

impl Man {
    pub const NONE: Man = Man(14);
    pub const ROOM: usize = 16;

    #[inline]
    pub const fn of(piece: Piece) -> Man {
        Man((piece.role as u8) << 1 | piece.side as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Man::ROOM
    }

    /// The role's place in [`Role::ALL`], or 7 for nothing.
    #[inline(always)]
    pub const fn kind(self) -> usize {
        self.index() >> 1
    }

    #[inline(always)]
    pub const fn role(self) -> Option<Role> {
        if self.kind() < Role::ALL.len() { Some(Role::ALL[self.kind()]) } else { None }
    }

    #[inline(always)]
    pub const fn side(self) -> Side {
        if self.0 & 1 == 0 { Side::First } else { Side::Second }
    }
}

/// A move in 14 bits. None is zero, since none ends where it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(NonZeroU16);

impl Step {
    pub const BITS: u32 = 14;
    pub const ROOM: usize = 1 << Step::BITS;

    #[inline(always)]
    pub const fn new(from: Point, to: Point) -> Step {
        match NonZeroU16::new((from.0 as u16) << 7 | to.0 as u16) {
            Some(bits) => Step(bits),
            None => Step(NonZeroU16::MIN),
        }
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0.get() as usize % Step::ROOM
    }

    #[inline(always)]
    pub const fn from(self) -> Point {
        Point((self.0.get() >> 7) as u8)
    }

    #[inline(always)]
    pub const fn to(self) -> Point {
        Point(self.0.get() as u8 & 127)
    }

    #[inline]
    pub const fn reversed(self) -> Step {
        Step::new(self.to(), self.from())
    }

    #[inline]
    pub const fn of(mv: Move) -> Step {
        Step::new(Point::of(mv.from), Point::of(mv.to))
    }

    #[inline]
    pub fn to_move(self) -> Move {
        Move { from: self.from().square(), to: self.to().square() }
    }

    /// A number from 1 to 16,383.
    #[inline(always)]
    pub fn pack(self) -> u16 {
        self.0.get()
    }

    /// `None` for zero. After a clash of keys, `bits` may be those of any other position's move.
    #[inline(always)]
    pub fn unpack(bits: u16) -> Option<Step> {
        NonZeroU16::new(bits % Step::ROOM as u16).map(Step)
    }
}
