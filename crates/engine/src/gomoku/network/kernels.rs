//! The loops that most of a search's time goes to: pooling a board or a move, and rating the next.

use qishe_boards::gomoku::board::Board;
use qishe_boards::gomoku::cell::Cell;
use qishe_boards::gomoku::lane::around;
use qishe_rules::Side;

use super::layout::{CEILING, CHANNELS, NEARNESSES};
use super::segments::{REACH, Segment, Segments};
use super::{POLICY_SHIFT, Perspective, Pool, ROW_UNIT, Recent, nearness};
use crate::vector::{Kernel, Row, Vector};

const CLIP: i16 = (CEILING * ROW_UNIT) as i16;

#[inline(always)]
fn row<V: Vector>(perspective: &Perspective, segment: Segment) -> V {
    V::load(&perspective.rows[usize::from(segment) % perspective.rows.len()])
}

#[inline(always)]
fn activity<V: Vector>(perspective: &Perspective, [a, b, c, d]: [Segment; 4]) -> V {
    let straight = row::<V>(perspective, a).plus(row(perspective, b));
    straight.plus(row::<V>(perspective, c).plus(row(perspective, d))).clipped(CLIP)
}

/// The pool of a board, from nothing.
#[derive(Clone, Copy)]
pub(super) struct Pooling<'a> {
    pub(super) perspective: &'a Perspective,
    pub(super) board: &'a Board,
    pub(super) segments: &'a Segments,
}

impl Kernel for Pooling<'_> {
    type Output = Pool;

    #[inline(always)]
    fn run<V: Vector>(self) -> Pool {
        let mut pool = Pool([0; CHANNELS]);
        for cell in self.board.vacant_cells().cells() {
            pool = pool.plus(activity::<V>(self.perspective, self.segments.at(cell)).store());
        }
        pool
    }
}

/// What the last stone, `side`'s on `cell`, added to the pool. At most 33 points change, each by no
/// more than the ceiling, so the sum fits a row.
#[derive(Clone, Copy)]
pub(super) struct Gain<'a> {
    pub(super) perspective: &'a Perspective,
    pub(super) board: &'a Board,
    pub(super) segments: &'a Segments,
    pub(super) side: Side,
    pub(super) cell: Cell,
}

impl Kernel for Gain<'_> {
    type Output = Row;

    #[inline(always)]
    fn run<V: Vector>(self) -> Row {
        let taken = activity(self.perspective, self.segments.at(self.cell));
        let gain = V::load(&Row([0; CHANNELS])).minus(taken);
        let gain = self.along::<V, 1>(self.along::<V, 0>(gain));
        self.along::<V, 3>(self.along::<V, 2>(gain)).store()
    }
}

impl Gain<'_> {
    #[inline(always)]
    fn along<V: Vector, const AXIS: usize>(self, mut gain: V) -> V {
        let Gain { perspective, board, segments, side, cell } = self;
        let places = board.lane(cell, AXIS).stones.empties() & around(cell.on(AXIS).1, REACH);
        for mate in cell.mates(AXIS, places) {
            let now = segments.at(mate);
            let others = row::<V>(perspective, now[(AXIS + 1) % 4])
                .plus(row(perspective, now[(AXIS + 2) % 4]))
                .plus(row(perspective, now[(AXIS + 3) % 4]));
            let before = now[AXIS].wrapping_sub(Segments::share(side, cell, mate, AXIS));
            gain = gain
                .plus(others.plus(row(perspective, now[AXIS])).clipped(CLIP))
                .minus(others.plus(row(perspective, before)).clipped(CLIP));
        }
        gain
    }
}

/// Turns each of `cells` into its rating.
pub(super) struct Rate<'a> {
    pub(super) perspective: &'a Perspective,
    pub(super) segments: &'a Segments,
    pub(super) policy: Row,
    pub(super) recent: Recent,
    pub(super) cells: &'a [Cell],
    pub(super) ratings: &'a mut [i32],
}

impl Kernel for Rate<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let policy = V::load(&self.policy);
        for (&cell, rating) in self.cells.iter().zip(self.ratings) {
            let policy_score = activity::<V>(self.perspective, self.segments.at(cell)).dot(policy);
            let near = |age: usize| {
                self.perspective.nearness[age][nearness(self.recent[age], cell) % NEARNESSES]
            };
            *rating = (policy_score >> POLICY_SHIFT) + near(0) + near(1);
        }
    }
}
