//! Points that a position's own symmetry makes alike.

use super::{Point, Position};
use crate::Side;

/// A file and a rank, both doubled, so that a middle between two lines is whole.
type Doubled = (i16, i16);

const TURNS_AND_MIRRORS: [fn(Doubled) -> Doubled; 7] = [
    |(x, y)| (-y, x),
    |(x, y)| (-x, -y),
    |(x, y)| (y, -x),
    |(x, y)| (-x, y),
    |(x, y)| (x, -y),
    |(x, y)| (y, x),
    |(x, y)| (-y, -x),
];

impl Position {
    /// The other points where a stone would make the same shape as one on `point`, turned or
    /// mirrored. Only the stones count: their axis need not pass through the board's centre.
    #[doc(hidden)]
    pub fn twins(&self, point: Point) -> Vec<Point> {
        let stones = || Side::ALL.into_iter().flat_map(|side| self.stones_of(side));
        // Whatever maps the stones onto themselves does so to the box round them, and to its middle.
        let middle = |line: fn(Point) -> u8| {
            let ends = stones().map(line).min().zip(stones().map(line).max());
            i16::from(ends.map_or(self.size() - 1, |(least, most)| least + most))
        };
        let middle = (middle(|stone| stone.file), middle(|stone| stone.rank));
        let keeps_stones = |&map: &fn(Doubled) -> Doubled| {
            stones().all(|stone| {
                image(stone, middle, map).and_then(|to| self.stone_at(to)) == self.stone_at(stone)
            })
        };
        let symmetries = TURNS_AND_MIRRORS.into_iter().filter(keeps_stones);
        let mut twins: Vec<Point> =
            symmetries.filter_map(|map| image(point, middle, map)).collect();
        twins.retain(|&twin| twin != point && self.contains(twin));
        twins.sort();
        twins.dedup();
        twins
    }
}

/// Where `map`, about `middle`, takes `point`, unless that is between the lines or before the first.
fn image(point: Point, middle: Doubled, map: fn(Doubled) -> Doubled) -> Option<Point> {
    let (x, y) = map((2 * i16::from(point.file) - middle.0, 2 * i16::from(point.rank) - middle.1));
    let line = |doubled: i16| u8::try_from(doubled / 2).ok().filter(|_| doubled % 2 == 0);
    Some(Point { file: line(x + middle.0)?, rank: line(y + middle.1)? })
}
