//! Fouls, and the few moves that a threat leaves.

use arrayvec::ArrayVec;
use qishe_rules::Side;
use qishe_rules::gomoku::Goal;

use super::board::{Board, Threat};
use super::cell::{AXES, Axis, Cell, CellSet};
use super::lane::around;
use super::shape::{SIGHT, Shape};

const BLACK: Side = Side::First;

/// A five is blocked on its own point, and in caro also just beyond either end.
pub type Blocks = ArrayVec<Cell, 3>;

impl Board {
    /// Whether a stone of `side` on the empty `cell` would be a foul.
    #[inline]
    pub fn is_foul(&mut self, side: Side, cell: Cell) -> bool {
        self.may_be_foul(side, cell) && self.is_truly_foul(cell)
    }

    /// True of every foul, and of the few fair moves whose threes only seem real.
    #[inline]
    pub fn may_be_foul(&self, side: Side, cell: Cell) -> bool {
        self.has_fouls(side) && {
            let shapes = self.shapes(BLACK, cell);
            is_plain_foul(shapes) || shapes.iter().filter(|it| it.is_open_three()).count() > 1
        }
    }

    fn is_truly_foul(&mut self, cell: Cell) -> bool {
        let shapes = self.shapes(BLACK, cell);
        if shapes.contains(&Shape::Five) || is_plain_foul(shapes) {
            return !shapes.contains(&Shape::Five);
        }
        self.place(BLACK, cell);
        let is_real = |&axis: &Axis| shapes[axis].is_open_three() && self.can_open_four(cell, axis);
        let threes = AXES.into_iter().filter(is_real).take(2).count();
        self.lift();
        threes == 2
    }

    /// Whether Black may put `stone` in an open four along `axis`, with a move that makes no five.
    fn can_open_four(&mut self, stone: Cell, axis: Axis) -> bool {
        let (lane, place) = (self.lane(stone, axis), stone.on(axis).1);
        let others = !lane.stones.of(BLACK);
        let right_end = 1 << (place as u32 + (others >> place).trailing_zeros());
        let left_end = (others & ((1 << place) - 1)).checked_ilog2().map_or(0, |end| 1 << end);
        let openings = lane.making(BLACK, Shape::OpenFour, place) & (left_end | right_end);
        stone
            .mates(axis, openings)
            .any(|next| self.threat(BLACK, next) != Threat::Five && !self.is_foul(BLACK, next))
    }

    /// A cell where `side` may make just this `threat`, which is a four or more.
    #[inline]
    pub fn find(&mut self, side: Side, threat: Threat) -> Option<Cell> {
        if !self.has(side, threat) {
            return None;
        }
        let fours = *self.fours(side);
        fours.cells().find(|&cell| self.threat(side, cell) == threat && !self.is_foul(side, cell))
    }

    /// The fair moves that leave the opponent no five. There is none if it has no five to stop.
    #[inline]
    pub fn blocks(&mut self) -> Blocks {
        let (side, mut blocks) = (self.turn(), Blocks::new());
        let Some(five) = self.find(!side, Threat::Five) else { return blocks };
        if self.goal() == Goal::Caro {
            blocks.extend(self.spoilers(five, Threat::Five).cells().take(blocks.capacity()));
        } else if self.count(!side, Threat::Five) == 1 && !self.is_foul(side, five) {
            blocks.push(five);
        }
        blocks
    }

    /// All that the side to move can do when the opponent could make an unstoppable four at
    /// `danger`: spoil it, or make a four first. The set may hold fouls, and moves that fail.
    pub fn defences(&mut self, danger: Cell) -> CellSet {
        let side = self.turn();
        let mut defences = *self.fours(side);
        if self.goal() == Goal::Caro || self.may_be_foul(!side, danger) {
            let spoilers = self.spoilers(danger, Threat::Unstoppable);
            spoilers.cells().for_each(|cell| defences.set(cell, true));
            return defences;
        }
        let mut spoilers = self.fives_after(!side, danger);
        spoilers.push(danger);
        let fours = *self.fours(!side);
        for other in fours.cells().filter(|&other| other != danger) {
            if self.threat(!side, other) == Threat::Unstoppable && !self.may_be_foul(!side, other) {
                let fives = self.fives_after(!side, other);
                spoilers.retain(|cell| *cell == other || fives.contains(cell));
            }
        }
        // When nothing helps, the obvious block gives the loss a line to show.
        defences.set(danger, defences.contains(danger) || spoilers.is_empty());
        spoilers.into_iter().for_each(|cell| defences.set(cell, true));
        defences
    }

    /// The cells where `side` could make a five after its four at `cell`.
    #[inline]
    pub fn fives_after(&mut self, side: Side, cell: Cell) -> ArrayVec<Cell, 48> {
        let (shapes, mut fives) = (self.shapes(side, cell), ArrayVec::new());
        for axis in AXES.into_iter().filter(|&axis| shapes[axis] >= Shape::Four) {
            let lane = self.lane_after(side, cell, axis);
            fives.extend(cell.mates(axis, lane.making(side, Shape::Five, cell.on(axis).1)));
        }
        fives
    }

    /// The moves that leave the opponent no such `threat` as it has at `danger`, found by trial.
    /// In caro a stone may shut a row in from afar, and in renju any stone may make a three real.
    fn spoilers(&mut self, danger: Cell, threat: Threat) -> CellSet {
        let (side, mut spoilers) = (self.turn(), CellSet::default());
        let mut trials = self.vacant_cells();
        if self.goal() == Goal::Caro {
            trials = CellSet::default();
            let shapes = self.shapes(!side, danger);
            for axis in AXES.into_iter().filter(|&axis| shapes[axis] >= Shape::Four) {
                let places = self.lane(danger, axis).stones.empties();
                let in_sight = danger.mates(axis, places & around(danger.on(axis).1, SIGHT));
                in_sight.for_each(|cell| trials.set(cell, true));
            }
        }
        for cell in trials.cells() {
            self.place(side, cell);
            spoilers.set(cell, self.find(!side, threat).is_none());
            self.lift();
        }
        spoilers
    }
}

/// Whether these shapes are an overline or two fours.
#[inline]
fn is_plain_foul(shapes: [Shape; 4]) -> bool {
    let fours = |&shape: &Shape| u8::from(shape >= Shape::Foul) + u8::from(shape == Shape::Foul);
    shapes.iter().map(fours).sum::<u8>() > 1
}
