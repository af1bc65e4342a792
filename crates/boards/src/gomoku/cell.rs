//! Points as small numbers, and sets of them.

use qishe_rules::gomoku::{Move, Point};

/// The lines of the largest board.
pub const MOST_LINES: usize = 20;
/// A cell's number grows by this from one rank to the next.
const STRIDE: usize = 32;
/// Beyond every cell's number.
pub const CELLS: usize = MOST_LINES * STRIDE;

/// One of the four ways that a row can run: along a rank, a file, or either diagonal.
pub type Axis = usize;
pub const AXES: [Axis; 4] = [0, 1, 2, 3];
/// From a cell to the next along each axis.
pub const STEPS: [i16; 4] = [1, STRIDE as i16, STRIDE as i16 + 1, 1 - STRIDE as i16];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u16);

impl Cell {
    /// Off every board, and far from all its points.
    pub const NOWHERE: Cell = Cell::new(MOST_LINES + 5, 0);

    #[inline]
    pub const fn new(file: usize, rank: usize) -> Cell {
        Cell((rank * STRIDE + file) as u16)
    }

    #[inline]
    pub fn of(mv: Move) -> Option<Cell> {
        match mv {
            Move::Place(point) => Some(point.into()),
            Move::Pass => None,
        }
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn file(self) -> usize {
        self.index() % STRIDE
    }

    #[inline]
    pub const fn rank(self) -> usize {
        self.index() / STRIDE
    }

    /// The number of the lane that runs through it along `axis`, and its place in that lane.
    #[inline(always)]
    pub fn on(self, axis: Axis) -> (usize, usize) {
        let (file, rank) = (self.file(), self.rank());
        match axis {
            0 => (rank, file),
            1 => (MOST_LINES + file, rank),
            2 => (3 * MOST_LINES + file - rank, file),
            _ => (4 * MOST_LINES + file + rank, file),
        }
    }

    /// The cells at the `places` of its lane along `axis`, which must be on the board.
    #[inline(always)]
    pub fn mates(self, axis: Axis, places: u32) -> impl Iterator<Item = Cell> {
        let start = self.0 as i16 - self.on(axis).1 as i16 * STEPS[axis];
        ones(places).map(move |place| Cell((start + place as i16 * STEPS[axis]) as u16))
    }

    /// How far apart two cells are, as the longer and the shorter of their two distances.
    #[inline]
    pub const fn gap(self, other: Cell) -> (usize, usize) {
        let (files, ranks) =
            (self.file().abs_diff(other.file()), self.rank().abs_diff(other.rank()));
        if files > ranks { (files, ranks) } else { (ranks, files) }
    }

    /// Whether one five could hold both.
    #[inline]
    pub fn is_in_line_with(self, other: Cell) -> bool {
        let (long, short) = self.gap(other);
        long <= 4 && (short == 0 || short == long)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Cell {
        Cell::new(point.file.into(), point.rank.into())
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Move {
        Move::Place(Point { file: cell.file() as u8, rank: cell.rank() as u8 })
    }
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    /// A bit for each file, in a word for each rank.
    ranks: [u32; MOST_LINES],
    /// A bit for each rank that holds any, since most sets have only a few cells.
    in_use: u32,
}

impl CellSet {
    /// How far [`CellSet::list`] may write past the end of its list.
    pub const SLACK: usize = 8;

    #[inline]
    pub fn from_ranks(ranks: [u32; MOST_LINES]) -> CellSet {
        let in_use = ranks.iter().rev().fold(0, |used, &files| used << 1 | u32::from(files != 0));
        CellSet { ranks, in_use }
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, is_in: bool) {
        let (file, rank) = (cell.file(), cell.rank());
        let files = self.ranks[rank] & !(1 << file) | u32::from(is_in) << file;
        self.ranks[rank] = files;
        self.in_use = self.in_use & !(1 << rank) | u32::from(files != 0) << rank;
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.ranks[cell.rank()] >> cell.file() & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.in_use == 0
    }

    /// Writes its cells into `room`. It goes eight files at a time with no branch, which for a large
    /// set is several times quicker than [`CellSet::cells`].
    #[inline]
    pub fn list<'a>(&self, room: &'a mut [Cell]) -> &'a [Cell] {
        static FILES: [([u16; CellSet::SLACK], u8); 256] = {
            let (mut table, mut index) = ([([0; CellSet::SLACK], 0); 256], 0);
            while index < 256 * 8 {
                let (byte, file) = (index / 8, index % 8);
                let (files, count) = &mut table[byte];
                files[*count as usize] = file as u16;
                *count += (byte >> file & 1) as u8;
                index += 1;
            }
            table
        };
        let mut length = 0;
        for rank in ones(self.in_use) {
            for first in [0, 8, 16] {
                let (files, count) = &FILES[usize::from((self.ranks[rank] >> first) as u8)];
                let cells = files.map(|file| Cell(Cell::new(first, rank).0 + file));
                room[length..][..CellSet::SLACK].copy_from_slice(&cells);
                length += usize::from(*count);
            }
        }
        &room[..length]
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let in_rank = |rank| ones(self.ranks[rank]).map(move |file| Cell::new(file, rank));
        ones(self.in_use).flat_map(in_rank)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}
