//! A lane is a whole rank, file or diagonal, with what each of its empty points offers.
//!
//! A search meets the same few thousand lanes over and over, so each is worked out once and kept.
//! A move is then four look-ups.

use qishe_rules::gomoku::Goal;
use qishe_rules::{BySide, Side};

use super::cell::{MOST_LINES, ones};
use super::shape::{HalfLine, SIGHT, Shape, Shapes};

/// The shapes that a black and a white stone would make at one point of a lane, a nibble each with
/// Black's lowest. It is zero where no stone can go.
pub type Pattern = u8;

#[inline(always)]
pub fn shape_in(pattern: Pattern, side: Side) -> Shape {
    Shape::from_nibble(pattern >> (4 * side as u8))
}

/// A bit for each place that Black holds, then a word of the same for White. A place off the board
/// has both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stones(u64);

impl Stones {
    /// An empty lane that has these `places`.
    #[inline]
    pub fn none_on(places: u32) -> Stones {
        Stones(u64::from(!places) << 32 | u64::from(!places))
    }

    #[inline]
    pub fn with(self, side: Side, place: usize) -> Stones {
        Stones(self.0 | 1 << (32 * side as usize + place))
    }

    fn or_edge(self, side: Side) -> u32 {
        (self.0 >> (32 * side as usize)) as u32
    }

    #[inline]
    pub fn of(self, side: Side) -> u32 {
        self.or_edge(side) & !self.or_edge(!side)
    }

    #[inline]
    pub fn empties(self) -> u32 {
        !(self.or_edge(Side::First) | self.or_edge(Side::Second))
    }
}

/// The places no more than `reach` from `place`.
#[inline]
pub fn around(place: usize, reach: usize) -> u32 {
    (((2u64 << (2 * reach)) - 1) << place >> reach) as u32
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Lane {
    pub patterns: [Pattern; MOST_LINES],
    /// The places where either side would make a four, a five or a foul.
    pub sharp: u32,
    pub stones: Stones,
}

impl Lane {
    #[cold]
    fn new(stones: Stones, shapes: BySide<&Shapes>) -> Lane {
        let mut lane = Lane { stones, ..Lane::default() };
        for side in Side::ALL {
            let rightward = [side, !side].map(|whose| stones.or_edge(whose));
            // The edge before the first place is not among the bits, so it is added here.
            let leftward = rightward.map(|bits| u64::from(bits.reverse_bits()) | 1 << 32);
            for place in ones(stones.empties()) {
                let [friends, enemies] = leftward.map(|bits| (bits >> (32 - place)) as u32);
                let left = HalfLine::new(friends, enemies);
                let [friends, enemies] = rightward.map(|bits| bits >> (place + 1));
                let shape = shapes[side].between(left, HalfLine::new(friends, enemies));
                lane.patterns[place] |= (shape as u8) << (4 * side as u8);
                lane.sharp |= u32::from(shape >= Shape::Foul) << place;
            }
        }
        lane
    }

    /// The places within sight of `place` where `side` would make `shape`, which is a sharp one.
    #[inline]
    pub fn making(&self, side: Side, shape: Shape, place: usize) -> u32 {
        let fits = |at: usize| u32::from(shape_in(self.patterns[at], side) == shape) << at;
        ones(self.sharp & around(place, SIGHT)).map(fits).sum()
    }

    /// The places whose patterns differ from `other`'s.
    #[inline]
    pub fn differences(&self, other: &Lane) -> u32 {
        const LOW_BITS: u64 = 0x7F7F_7F7F_7F7F_7F7F;
        /// Multiplying by this gathers the top bit of each byte into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let eight_from = |start: usize| {
            let word = |lane: &Lane| {
                lane.patterns[start..].first_chunk().copied().map_or(0, u64::from_le_bytes)
            };
            let changed = word(self) ^ word(other);
            let top_bits = (((changed & LOW_BITS) + LOW_BITS) | changed) & !LOW_BITS;
            ((top_bits.wrapping_mul(GATHER) >> 56) as u32) << start
        };
        eight_from(0) | eight_from(8) | eight_from(MOST_LINES - 8)
    }
}

/// The lanes met lately under one goal.
pub struct Lanes {
    goal: Goal,
    shapes: BySide<&'static Shapes>,
    kept: Box<[Lane; Lanes::KEPT]>,
}

impl Lanes {
    const KEPT: usize = 1 << 13;

    pub fn new(goal: Goal) -> Lanes {
        // No lane has the default's stones, since each has places off the board.
        let kept = vec![Lane::default(); Lanes::KEPT].try_into().expect("its length is KEPT");
        Lanes { goal, shapes: BySide(Side::ALL.map(|side| Shapes::of(goal, side))), kept }
    }

    #[inline]
    pub fn goal(&self) -> Goal {
        self.goal
    }

    #[inline(always)]
    pub fn with(&mut self, stones: Stones) -> &Lane {
        let mixed = (stones.0 ^ stones.0 >> 15).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let kept = &mut self.kept[(mixed >> (64 - Lanes::KEPT.ilog2())) as usize];
        if kept.stones != stones {
            *kept = Lane::new(stones, self.shapes);
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Black's shape at the `*` of a lane that is as long as `text`.
    fn shape(goal: Goal, text: &str) -> Shape {
        let empty = Stones::none_on((1 << text.len()) - 1);
        let stones = text.char_indices().fold(empty, |stones, (place, letter)| match letter {
            'X' => stones.with(Side::First, place),
            'O' => stones.with(Side::Second, place),
            _ => stones,
        });
        shape_in(Lanes::new(goal).with(stones).patterns[text.find('*').unwrap()], Side::First)
    }

    #[test]
    fn shapes_follow_from_each_goals_five() {
        use Shape::{Dead, Five, Foul, Four, OpenFour, OpenThree, SplitThree, Three};
        for (text, shapes) in [
            ("...XX*.....", [OpenThree; 4]),
            ("...X.X*....", [SplitThree; 4]),
            ("..OXX*.....", [Three; 4]),
            ("..XXX*.....", [OpenFour; 4]),
            ("O.XXX*.....", [OpenFour, OpenFour, OpenFour, Four]),
            ("..XXX*.X...", [OpenFour, Four, Four, Four]),
            ("..X.X*X.X..", [OpenFour, OpenFour, Foul, OpenFour]),
            ("..XXX*XX...", [Five, Dead, Foul, Dead]),
            ("OXXXX*O....", [Five, Five, Five, Dead]),
            ("XXXX*O....", [Five; 4]),
            ("...............OXXX*", [Dead; 4]),
        ] {
            let goals = [Goal::Freestyle, Goal::Standard, Goal::Renju, Goal::Caro];
            assert_eq!(goals.map(|goal| shape(goal, text)), shapes, "{text}");
        }
    }

    #[test]
    fn a_change_at_any_place_is_noticed() {
        for (place, pattern) in (0..MOST_LINES).flat_map(|place| [(place, 1), (place, 128)]) {
            let mut changed = Lane::default();
            changed.patterns[place] = pattern;
            assert_eq!(changed.differences(&Lane::default()), 1 << place);
        }
    }
}
