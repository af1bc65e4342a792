//! The two loops that most of a search's time goes to: pooling a move, and rating the next.

use qishe_boards::gomoku::board::{Board, Placed};
use qishe_boards::gomoku::cell::Cell;
use qishe_boards::gomoku::lane::Pattern;

use super::layout::{CEILING, CHANNELS, NEARNESSES};
use super::vector::{Kernel, Row, Vector};
use super::{POLICY_SHIFT, Perspective, ROW_UNIT, Recent, nearness};

#[inline(always)]
pub(super) fn activity<V: Vector>(perspective: &Perspective, [a, b, c, d]: [Pattern; 4]) -> V {
    let rows = &perspective.rows;
    let straight = V::load(&rows[usize::from(a)]).plus(V::load(&rows[usize::from(b)]));
    let slanting = V::load(&rows[usize::from(c)]).plus(V::load(&rows[usize::from(d)]));
    straight.plus(slanting).clipped((CEILING * ROW_UNIT) as i16)
}

/// What the board's last stone added to the pool. At most 41 points change, each by no more than
/// the ceiling, so the sum fits a row.
#[derive(Clone, Copy)]
pub(super) struct Gain<'a> {
    pub(super) perspective: &'a Perspective,
    pub(super) board: &'a Board,
    pub(super) placed: &'a Placed,
}

impl Kernel for Gain<'_> {
    type Output = Row;

    #[inline(always)]
    fn run<V: Vector>(self) -> Row {
        let Placed { before, cell, .. } = self.placed;
        let was = |axis: usize| before[axis].patterns[cell.on(axis).1];
        let taken = activity(self.perspective, [was(0), was(1), was(2), was(3)]);
        let gain = V::load(&Row([0; CHANNELS])).minus(taken);
        let gain = self.along::<V, 1>(self.along::<V, 0>(gain));
        self.along::<V, 3>(self.along::<V, 2>(gain)).store()
    }
}

impl Gain<'_> {
    #[inline(always)]
    fn along<V: Vector, const AXIS: usize>(self, mut gain: V) -> V {
        let Placed { before, changed, cell, .. } = self.placed;
        for mate in cell.mates(AXIS, changed[AXIS]) {
            let mut patterns = self.board.patterns(mate);
            let now: V = activity(self.perspective, patterns);
            patterns[AXIS] = before[AXIS].patterns[mate.on(AXIS).1];
            gain = gain.plus(now.minus(activity(self.perspective, patterns)));
        }
        gain
    }
}

/// Turns each of `cells` into its rating.
pub(super) struct Rate<'a> {
    pub(super) perspective: &'a Perspective,
    pub(super) board: &'a Board,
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
            let policy_score =
                activity::<V>(self.perspective, self.board.patterns(cell)).dot(policy);
            let near = |age: usize| {
                self.perspective.nearness[age][nearness(self.recent[age], cell) % NEARNESSES]
            };
            *rating = (policy_score >> POLICY_SHIFT) + near(0) + near(1);
        }
    }
}
