//! A segment is what an empty point sees along one axis: the four points to either side.
//!
//! Each half is a number in bijective base three, with the nearest point lowest: 1 for an empty
//! point, 2 for a black stone and 3 for a white one. A half that meets the edge has fewer digits.

use qishe_boards::gomoku::board::Board;
use qishe_boards::gomoku::cell::{AXES, Axis, CELLS, Cell, STEPS};
use qishe_boards::gomoku::lane::Pattern;
use qishe_boards::gomoku::shape::{HalfLine, Shapes};
use qishe_rules::Side;
use qishe_rules::gomoku::Goal;

pub(super) const REACH: usize = 4;
/// How many halves there are, of all lengths.
pub(super) const HALVES: usize = 121;
/// What a point's digit counts for in the segment of a point from four places before it to four after.
const PLACE_VALUES: [u16; 2 * REACH + 1] = {
    let back = HALVES as u16;
    [27, 9, 3, 1, 0, back, 3 * back, 9 * back, 27 * back]
};
/// Room before the first cell and after the last, so that a stone need not look for the edge.
const MARGIN: usize = REACH * STEPS[2] as usize;

/// [`HALVES`] times the half that runs back, and the half that runs on.
pub(super) type Segment = u16;

/// Each point's segments, kept up move by move. Those off the board mean nothing.
#[derive(Clone)]
pub(in crate::gomoku) struct Segments([[Segment; 4]; CELLS.next_power_of_two()]);

impl Segments {
    pub(in crate::gomoku) fn of(board: &Board) -> Segments {
        let mut segments = Segments([[0; 4]; _]);
        for cell in board.cells() {
            let stones = board.lane(cell, 0).stones;
            let owner = Side::ALL.into_iter().find(|&side| stones.of(side) >> cell.file() & 1 == 1);
            segments.add(cell, 1 + owner.map_or(0, Segments::digit));
        }
        segments
    }

    /// What a stone adds to the digit of an empty point.
    #[inline(always)]
    fn digit(side: Side) -> u16 {
        1 + side as u16
    }

    #[inline(always)]
    pub(super) fn at(&self, cell: Cell) -> [Segment; 4] {
        self.0[(MARGIN + cell.index()) % self.0.len()]
    }

    #[inline]
    pub(in crate::gomoku) fn place(&mut self, side: Side, cell: Cell) {
        self.add(cell, Segments::digit(side));
    }

    #[inline]
    pub(in crate::gomoku) fn lift(&mut self, side: Side, cell: Cell) {
        self.add(cell, Segments::digit(side).wrapping_neg());
    }

    #[inline(always)]
    fn add(&mut self, cell: Cell, digit: u16) {
        let around = &mut self.0[cell.index()..=cell.index() + 2 * MARGIN];
        for axis in AXES {
            for (nth, value) in PLACE_VALUES.into_iter().enumerate() {
                let offset = (nth as isize - REACH as isize) * isize::from(STEPS[axis]);
                let segment = &mut around[MARGIN.wrapping_add_signed(offset)][axis];
                *segment = segment.wrapping_add(digit.wrapping_mul(value));
            }
        }
    }

    /// What `side`'s stone on `cell` has added to the segment of `mate`, which is within its reach.
    #[inline(always)]
    pub(super) fn share(side: Side, cell: Cell, mate: Cell, axis: Axis) -> Segment {
        Segments::digit(side) * PLACE_VALUES[REACH + mate.on(axis).1 - cell.on(axis).1]
    }
}

/// One half of a segment, as one side sees it.
#[derive(Clone, Copy)]
pub(super) struct Half {
    /// Its number if that side were Black.
    pub(super) number: usize,
    /// For that side, and for the other. The point beyond its reach is taken to be empty.
    lines: [HalfLine; 2],
}

impl Half {
    pub(super) fn new(mut rest: usize, side: Side) -> Half {
        let (mut number, mut stones, mut place) = (0, [0; 2], 0);
        while rest > 0 {
            let digit = match (rest - 1) % 3 {
                0 => 0,
                colour => 1 + ((colour - 1) ^ side as usize),
            };
            if digit > 0 {
                stones[digit - 1] |= 1 << place;
            }
            number += (digit + 1) * 3_usize.pow(place);
            (rest, place) = ((rest - 1) / 3, place + 1);
        }
        let [own, other] = stones.map(|bits| bits | u32::from(place < REACH as u32) << place);
        Half { number, lines: [HalfLine::new(own, other), HalfLine::new(other, own)] }
    }

    /// The shapes between two halves that `side` sees, with its own in the low nibble.
    pub(super) fn pattern(self, other: Half, goal: Goal, side: Side) -> Pattern {
        let shape =
            |whose, nth: usize| Shapes::of(goal, whose).between(self.lines[nth], other.lines[nth]);
        shape(side, 0) as u8 | (shape(!side, 1) as u8) << 4
    }
}

/// The halves with no stone, by their lengths.
pub(super) const EMPTY_HALVES: [usize; REACH + 1] = [0, 1, 4, 13, 40];

pub(super) fn is_empty(segment: Segment) -> bool {
    [usize::from(segment) / HALVES, usize::from(segment) % HALVES]
        .iter()
        .all(|it| EMPTY_HALVES.contains(it))
}

#[cfg(test)]
mod tests {
    use qishe_boards::gomoku::lane::shape_in;
    use qishe_boards::gomoku::random_games::after_random_moves;
    use qishe_boards::gomoku::shape::Shape;

    use super::*;

    #[test]
    fn a_segment_shows_the_fours_that_the_board_knows_of() {
        let mut fours = 0;
        after_random_moves(8, |_, board| {
            let (segments, side) = (Segments::of(board), board.turn());
            let cells = board.vacant_cells();
            for cell in cells.cells().filter(|_| board.goal() == Goal::Freestyle) {
                for (segment, known) in segments.at(cell).into_iter().zip(board.shapes(side, cell))
                {
                    let [back, on] = [usize::from(segment) / HALVES, usize::from(segment) % HALVES]
                        .map(|it| Half::new(it, side));
                    let seen = shape_in(back.pattern(on, Goal::Freestyle, side), Side::First);
                    assert_eq!(seen.max(Shape::Foul), known.max(Shape::Foul));
                    fours += usize::from(known == Shape::Four);
                }
            }
        });
        assert!(fours > 0);
    }
}
