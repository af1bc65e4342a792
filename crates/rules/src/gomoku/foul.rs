//! Renju's forbidden points.

use super::row::{AXES, Axis, Row};
use super::{Point, Position};
use crate::{Illegal, Reason, Side};

const BLACK: Side = Side::First;

/// What Black may not make in renju, unless the same stone makes an exact five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Foul {
    DoubleThree,
    DoubleFour,
    Overline,
}

impl From<Foul> for Illegal {
    fn from(foul: Foul) -> Illegal {
        match foul {
            Foul::DoubleThree => Illegal::DoubleThree,
            Foul::DoubleFour => Illegal::DoubleFour,
            Foul::Overline => Illegal::Overline,
        }
    }
}

impl From<Foul> for Reason {
    fn from(foul: Foul) -> Reason {
        match foul {
            Foul::DoubleThree => Reason::DoubleThree,
            Foul::DoubleFour => Reason::DoubleFour,
            Foul::Overline => Reason::Overline,
        }
    }
}

impl Position {
    /// The foul that a black stone on the empty `point` would be under renju's rules.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        if !self.is_vacant(point) || !self.is_crowded(point) || self.makes_five(point) {
            return None;
        }
        if AXES.iter().any(|&axis| Row::through(self, BLACK, point, axis).len() > 5) {
            return Some(Foul::Overline);
        }
        let after = self.with_black(point);
        if AXES.iter().map(|&axis| after.fours(point, axis)).sum::<usize>() > 1 {
            return Some(Foul::DoubleFour);
        }
        // The shapes are cheap to see and the recursion is not, so it runs only on two or more.
        let shapes = AXES.map(|axis| after.straight_four_points(point, axis));
        let mut shapes = shapes.iter().filter(|points| points.iter().any(Option::is_some));
        if shapes.clone().count() < 2 {
            return None;
        }
        let playable = |&next: &Point| !after.makes_five(next) && after.foul(next).is_none();
        let threes = shapes.by_ref().filter(|points| points.iter().flatten().any(playable));
        (threes.take(2).count() == 2).then_some(Foul::DoubleThree)
    }

    /// Every foul needs four other black stones in line with the point.
    fn is_crowded(&self, point: Point) -> bool {
        let in_line = |ranks: i8| {
            let row = self.rank_of(BLACK, point.rank.wrapping_add_signed(ranks));
            // With the point's file at bit 4.
            let row = row << 4 >> point.file;
            row & if ranks == 0 { 0x1ff } else { 1 << (4 - ranks) | 1 << 4 | 1 << (4 + ranks) }
        };
        (-4..5).fold(0, |all, ranks| all << 9 | u128::from(in_line(ranks))).count_ones() >= 4
    }

    fn with_black(&self, point: Point) -> Position {
        let mut after = self.clone();
        after.put(BLACK, point);
        after
    }

    fn makes_five(&self, point: Point) -> bool {
        AXES.iter().any(|&axis| self.completes_five(point, axis))
    }

    fn completes_five(&self, point: Point, axis: Axis) -> bool {
        self.is_vacant(point) && Row::through(self, BLACK, point, axis).len() == 5
    }

    /// Counts the fours along `axis` that hold `stone`. A straight four is one, with two ends.
    fn fours(&self, stone: Point, axis: Axis) -> usize {
        let row = Row::through(self, BLACK, stone, axis);
        let ends = row.ends(stone, axis).into_iter().filter(|&end| self.completes_five(end, axis));
        if row.len() == 4 { ends.count().min(1) } else { ends.count() }
    }

    /// The points at which one more stone would put `stone` in a straight four along `axis`.
    fn straight_four_points(&self, stone: Point, axis: Axis) -> [Option<Point>; 2] {
        Row::through(self, BLACK, stone, axis).ends(stone, axis).map(|next| {
            let four = self.is_vacant(next).then(|| Row::through(self, BLACK, next, axis))?;
            let is_straight = || {
                let after = self.with_black(next);
                four.ends(next, axis).iter().all(|&end| after.completes_five(end, axis))
            };
            (four.len() == 4 && is_straight()).then_some(next)
        })
    }
}
