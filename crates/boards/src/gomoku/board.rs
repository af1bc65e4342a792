//! The stones, and the fours and fives that each side could make, kept up move by move.

use qishe_rules::gomoku::{Goal, Position};
use qishe_rules::{BySide, Game, Side};

use super::cell::{AXES, Axis, CELLS, Cell, CellSet, MOST_LINES};
use super::lane::{Lane, Lanes, Pattern, Stones, shape_in};
use super::shape::Shape;
use crate::splitmix64;

/// Beyond every lane's number.
const LANES: usize = 128;

/// The most forcing thing that a stone would do, weakest first. For Black in renju, only
/// [`Board::is_foul`] knows whether a four also makes two threes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    Four,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

impl Threat {
    /// Each shape's share in a sum from which the threat of all four can be told.
    const SHARES: [u8; 16] = {
        let mut shares = [0; 16];
        shares[Shape::Four as usize] = 1;
        shares[Shape::OpenFour as usize] = 5;
        shares[Shape::Foul as usize] = 6;
        shares[Shape::Five as usize] = 32;
        shares
    };

    #[inline]
    fn of(shapes: [Shape; 4], has_fouls: bool) -> Threat {
        let sum: u8 = shapes.iter().map(|&shape| Threat::SHARES[shape as usize]).sum();
        let is_unstoppable = (sum == 5) | (!has_fouls & (sum > 1));
        let rank = u8::from(sum == 1) | u8::from(is_unstoppable) << 1 | (3 * u8::from(sum >= 32));
        [Threat::None, Threat::Four, Threat::Unstoppable, Threat::Five][usize::from(rank)]
    }
}

/// A stone that was placed, with what it changed.
struct Placed {
    before: [Lane; 4],
    cell: Cell,
    side: Side,
    /// How long the log of threats was.
    logged: usize,
}

pub struct Board {
    goal: Goal,
    size: usize,
    turn: Side,
    key: u64,
    lanes: [Lane; LANES],
    known: Lanes,
    threats: [BySide<Threat>; CELLS],
    counts: BySide<[u16; 4]>,
    /// The cells whose threat is a four or more.
    fours: BySide<CellSet>,
    placed: Vec<Placed>,
    /// The threats that the placed stones have replaced.
    log: Vec<(Cell, BySide<Threat>)>,
}

impl Board {
    pub fn new(position: &Position, known: Lanes) -> Board {
        let goal = known.goal();
        let mut board = Board {
            goal,
            size: position.size().into(),
            turn: position.turn(),
            key: splitmix64(u64::MAX - u64::from(position.size()) * 4 - goal as u64),
            lanes: [Lane::default(); LANES],
            known,
            threats: [BySide::default(); CELLS],
            counts: BySide([[CELLS as u16, 0, 0, 0]; 2]),
            fours: BySide::default(),
            placed: Vec::new(),
            log: Vec::new(),
        };
        let mut places = [0; LANES];
        for cell in position.points().map(Cell::from) {
            for (lane, place) in AXES.map(|axis| cell.on(axis)) {
                places[lane] |= 1 << place;
            }
        }
        board.lanes = places.map(|places| *board.known.with(Stones::none_on(places)));
        for point in position.points() {
            if let Some(side) = position.stone_at(point) {
                board.place(side, point.into());
            }
        }
        board
    }

    #[inline]
    pub fn into_lanes(self) -> Lanes {
        self.known
    }

    #[inline]
    pub fn centre(&self) -> Cell {
        Cell::new(self.size / 2, self.size / 2)
    }

    #[inline]
    pub fn goal(&self) -> Goal {
        self.goal
    }

    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.key ^ self.turn as u64
    }

    /// The key that the board would have after a move.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ stone_key(self.turn, cell) ^ 1
    }

    #[inline]
    pub fn stones(&self) -> usize {
        self.placed.len()
    }

    #[inline]
    pub fn vacancies(&self) -> usize {
        self.size * self.size - self.stones()
    }

    #[inline]
    pub fn last_placed(&self) -> Option<(Side, Cell)> {
        self.placed.last().map(|placed| (placed.side, placed.cell))
    }

    /// Every point, taken or not.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size).flat_map(|rank| (0..self.size).map(move |file| Cell::new(file, rank)))
    }

    #[inline]
    pub fn has_fouls(&self, side: Side) -> bool {
        self.goal == Goal::Renju && side == Side::First
    }

    #[inline(always)]
    pub fn lane(&self, cell: Cell, axis: Axis) -> &Lane {
        &self.lanes[cell.on(axis).0 % LANES]
    }

    /// The lane through `cell` as it would be with a stone there.
    #[inline(always)]
    pub fn lane_after(&mut self, side: Side, cell: Cell, axis: Axis) -> &Lane {
        self.known.with(self.lane(cell, axis).stones.with(side, cell.on(axis).1))
    }

    #[inline(always)]
    pub fn patterns(&self, cell: Cell) -> [Pattern; 4] {
        let along = |axis| self.lane(cell, axis).patterns[cell.on(axis).1];
        [along(0), along(1), along(2), along(3)]
    }

    #[inline(always)]
    pub fn shapes(&self, side: Side, cell: Cell) -> [Shape; 4] {
        let [a, b, c, d] = self.patterns(cell);
        [shape_in(a, side), shape_in(b, side), shape_in(c, side), shape_in(d, side)]
    }

    #[inline]
    pub fn threat(&self, side: Side, cell: Cell) -> Threat {
        self.threats[cell.index()][side]
    }

    /// How many cells offer `side` just this threat.
    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        self.counts[side][threat as usize]
    }

    #[inline]
    pub fn has(&self, side: Side, threat: Threat) -> bool {
        self.count(side, threat) > 0
    }

    /// The cells where `side` would make a four or more.
    #[inline]
    pub fn fours(&self, side: Side) -> &CellSet {
        &self.fours[side]
    }

    #[inline]
    pub fn vacant_cells(&self) -> CellSet {
        CellSet::from_ranks(std::array::from_fn(|rank| self.lanes[rank].stones.empties()))
    }

    /// The empty cells within two of a stone, or three in a straight line. They include every cell
    /// that makes a three or more.
    #[inline]
    pub fn neighbourhood(&self) -> CellSet {
        const REACH: usize = 3;
        let mut near = [0; MOST_LINES + 2 * REACH];
        for (rank, lane) in self.lanes[..self.size].iter().enumerate() {
            let stones = lane.stones.of(Side::First) | lane.stones.of(Side::Second);
            let square = stones | stones << 1 | stones >> 1 | stones << 2 | stones >> 2;
            let star = stones | stones << REACH | stones >> REACH;
            let spread = [star, square, square, square | star, square, square, star];
            near[rank..].iter_mut().zip(spread).for_each(|(files, more)| *files |= more);
        }
        let in_rank = |rank: usize| near[rank + REACH] & self.lanes[rank].stones.empties();
        CellSet::from_ranks(std::array::from_fn(in_rank))
    }

    #[inline]
    pub fn make(&mut self, cell: Cell) {
        self.place(self.turn, cell);
        self.pass();
    }

    #[inline]
    pub fn unmake(&mut self) {
        self.lift();
        self.pass();
    }

    #[inline]
    pub fn pass(&mut self) {
        self.turn = !self.turn;
    }

    /// Puts a stone on an empty cell, whoever is to move.
    #[inline]
    pub fn place(&mut self, side: Side, cell: Cell) {
        let before =
            [*self.lane(cell, 0), *self.lane(cell, 1), *self.lane(cell, 2), *self.lane(cell, 3)];
        let mut sharp = [0; 4];
        for axis in AXES {
            let (number, place) = cell.on(axis);
            let lane = &mut self.lanes[number % LANES];
            let after = self.known.with(lane.stones.with(side, place));
            sharp[axis] = (lane.sharp | after.sharp) & lane.differences(after) & !(1 << place);
            *lane = *after;
        }
        self.placed.push(Placed { before, cell, side, logged: self.log.len() });
        self.key ^= stone_key(side, cell);
        if self.threats[cell.index()] != BySide::default() {
            self.judge_again(cell);
        }
        for axis in AXES {
            cell.mates(axis, sharp[axis]).for_each(|mate| self.judge_again(mate));
        }
    }

    /// Takes away the stone that was placed last.
    #[inline]
    pub fn lift(&mut self) {
        let Some(Placed { before, cell, side, logged, .. }) = self.placed.last() else { return };
        for axis in AXES {
            self.lanes[cell.on(axis).0 % LANES] = before[axis];
        }
        self.key ^= stone_key(*side, *cell);
        for _ in *logged..self.log.len() {
            if let Some((cell, threats)) = self.log.pop() {
                self.set_threats(cell, threats);
            }
        }
        self.placed.pop();
    }

    #[inline]
    fn judge_again(&mut self, cell: Cell) {
        let threat = |side| Threat::of(self.shapes(side, cell), self.has_fouls(side));
        let threats = BySide([threat(Side::First), threat(Side::Second)]);
        self.log.push((cell, self.threats[cell.index()]));
        self.set_threats(cell, threats);
    }

    #[inline]
    fn set_threats(&mut self, cell: Cell, threats: BySide<Threat>) {
        let before = std::mem::replace(&mut self.threats[cell.index()], threats);
        for side in Side::ALL {
            self.counts[side][before[side] as usize] -= 1;
            self.counts[side][threats[side] as usize] += 1;
            self.fours[side].set(cell, threats[side] != Threat::None);
        }
    }
}

fn stone_key(side: Side, cell: Cell) -> u64 {
    splitmix64(u64::from(cell.0) * 2 + side as u64)
}
