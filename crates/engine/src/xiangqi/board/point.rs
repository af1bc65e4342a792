//! Points, sets of points, pieces and moves, each packed into a machine word.

use std::iter::from_fn;
use std::num::NonZeroU16;

use qishe_rules::Side;
use qishe_rules::xiangqi::{Move, Piece, Role, Square};

/// A set of points, a bit for each from a0 along the ranks to i9.
pub(crate) type Points = u128;

/// The points of a set, lowest first.
#[inline(always)]
pub(crate) fn each(mut points: Points) -> impl Iterator<Item = Point> {
    from_fn(move || {
        let lowest = (points != 0).then(|| Point::lowest(points))?;
        points &= points - 1;
        Some(lowest)
    })
}

/// A point, numbered as [`Square::index`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point(u8);

impl Point {
    pub(crate) const COUNT: usize = 90;
    /// A table of this length needs no bounds check.
    pub(crate) const ROOM: usize = 128;

    #[inline(always)]
    pub(crate) const fn lowest(points: Points) -> Point {
        Point(points.trailing_zeros() as u8)
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Point::ROOM
    }

    pub(crate) const fn of(square: Square) -> Point {
        Point(square.index() as u8)
    }

    fn square(self) -> Square {
        Square::new((self.0 % 9) as i8, (self.0 / 9) as i8).expect("a point is on the board")
    }
}

/// What stands on a point: a role in the high bits and a side in the lowest, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Man(u8);

impl Man {
    pub(crate) const NONE: Man = Man(14);
    pub(crate) const ROOM: usize = 16;

    pub(crate) const fn of(piece: Piece) -> Man {
        Man((piece.role as u8) << 1 | piece.side as u8)
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Man::ROOM
    }

    /// The role's place in [`Role::ALL`], or 7 for nothing.
    #[inline(always)]
    pub(crate) const fn kind(self) -> usize {
        self.index() >> 1
    }

    #[inline(always)]
    pub(crate) const fn role(self) -> Option<Role> {
        if self.kind() < Role::ALL.len() { Some(Role::ALL[self.kind()]) } else { None }
    }

    #[inline(always)]
    pub(crate) const fn side(self) -> Side {
        if self.0 & 1 == 0 { Side::First } else { Side::Second }
    }
}

/// A move in 14 bits. None is zero, since none ends where it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step(NonZeroU16);

impl Step {
    pub(crate) const BITS: u32 = 14;
    pub(crate) const ROOM: usize = 1 << Step::BITS;

    #[inline(always)]
    pub(crate) const fn new(from: Point, to: Point) -> Step {
        match NonZeroU16::new((from.0 as u16) << 7 | to.0 as u16) {
            Some(bits) => Step(bits),
            None => Step(NonZeroU16::MIN),
        }
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize % Step::ROOM
    }

    #[inline(always)]
    pub(crate) const fn from(self) -> Point {
        Point((self.0.get() >> 7) as u8)
    }

    #[inline(always)]
    pub(crate) const fn to(self) -> Point {
        Point(self.0.get() as u8 & 127)
    }

    pub(crate) const fn reversed(self) -> Step {
        Step::new(self.to(), self.from())
    }

    pub(crate) const fn of(mv: Move) -> Step {
        Step::new(Point::of(mv.from), Point::of(mv.to))
    }

    pub(crate) fn to_move(self) -> Move {
        Move { from: self.from().square(), to: self.to().square() }
    }

    /// A number from 1 to 16,383.
    #[inline(always)]
    pub(crate) fn pack(self) -> u16 {
        self.0.get()
    }

    /// `None` for zero. After a clash of keys, `bits` may be those of any other position's move.
    #[inline(always)]
    pub(crate) fn unpack(bits: u16) -> Option<Step> {
        NonZeroU16::new(bits % Step::ROOM as u16).map(Step)
    }
}
