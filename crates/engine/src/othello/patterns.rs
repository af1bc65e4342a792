//! The groups of squares that the evaluation reads, and the number that each group makes.
//!
//! Most are read in base three: 0 for an enemy disc, 1 for an empty square and 2 for the mover's.
//! Those near the edge are also read in base six, which tells who can move on each empty square.

use super::board::{Board, VIEWS, view_of};
#[cfg(target_feature = "simd128")]
use crate::simd128::add_lanes;

/// A shape, by its squares near a1, and those of the board's views that give its other groups.
struct Shape {
    squares: &'static [u8],
    views: &'static [u8],
}

/// The views that take the top edge to each edge, and a1 to each corner.
const AROUND: &[u8] = &[0, 3, 5, 6];

const DISC_SHAPES: [Shape; 11] = [
    // A corner's 3 by 3 block, and its two 5 by 2 blocks.
    Shape { squares: &[0, 1, 8, 9, 2, 16, 10, 17, 18], views: AROUND },
    Shape { squares: &[0, 1, 8, 9, 2, 10, 3, 11, 4, 12], views: &[0, 1, 2, 3, 4, 5, 6, 7] },
    // An edge with its two X-squares, and the three rows inside it.
    Shape { squares: &[9, 14, 0, 1, 2, 3, 4, 5, 6, 7], views: AROUND },
    Shape { squares: &[8, 15, 9, 14, 10, 11, 12, 13], views: AROUND },
    Shape { squares: &[16, 23, 17, 22, 18, 19, 20, 21], views: AROUND },
    Shape { squares: &[24, 31, 25, 30, 26, 27, 28, 29], views: AROUND },
    // The diagonals of eight to four squares.
    Shape { squares: &[0, 63, 9, 54, 18, 27, 36, 45], views: &[0, 1] },
    Shape { squares: &[1, 55, 10, 46, 19, 28, 37], views: AROUND },
    Shape { squares: &[2, 47, 11, 38, 20, 29], views: AROUND },
    Shape { squares: &[3, 39, 12, 30, 21], views: AROUND },
    Shape { squares: &[4, 31, 13, 22], views: AROUND },
];

/// A corner's triangle, an edge between its corners, and the middle of the two rows inside it.
const MOVE_SHAPES: [Shape; 3] = [
    Shape { squares: &[0, 1, 8, 9, 2, 16], views: AROUND },
    Shape { squares: &[1, 6, 2, 5, 3, 4], views: AROUND },
    Shape { squares: &[10, 13, 11, 12, 19, 20], views: AROUND },
];

/// How many groups each kind of shape has, and that rounded up to whole registers.
const DISC_GROUPS: usize = 46;
const DISC_LANES: usize = 48;
const MOVE_GROUPS: usize = 12;
const MOVE_LANES: usize = 16;
/// A board has a feature for each group, one for each side's mobility, and one for its empties.
pub(super) const FEATURES: usize = DISC_GROUPS + MOVE_GROUPS + 3;
/// Having more moves than this counts the same.
const MOST_MOVES: u32 = 23;

/// What follows from some shapes. All of a shape's groups share one run of slots in the weights.
#[repr(C, align(32))]
struct Groups<const LANES: usize> {
    /// For each row of the board, and each set of its squares, the sum of their place values.
    rows: [[[u16; LANES]; 256]; 8],
    /// What each group reads when all its digits are one.
    ones: [u16; LANES],
    first_slots: [u32; LANES],
}

/// The slot after those of `shapes`, which begin at `slot`.
const fn end_of(mut shapes: &[Shape], base: u32, mut slot: u32) -> u32 {
    while let [shape, rest @ ..] = shapes {
        (slot, shapes) = (slot + base.pow(shape.squares.len() as u32), rest);
    }
    slot
}

const FIRST_MOVE_SLOT: u32 = end_of(&DISC_SHAPES, 3, 0);
const FIRST_MOBILITY_SLOT: u32 = end_of(&MOVE_SHAPES, 6, FIRST_MOVE_SLOT);
const FIRST_EMPTIES_SLOT: u32 = FIRST_MOBILITY_SLOT + 2 * (MOST_MOVES + 1);
/// There is a slot for each number of empties.
pub(super) const EMPTIES_SLOTS: usize = 65;
/// How many rows of weights there are.
pub(super) const SLOTS: usize = FIRST_EMPTIES_SLOT as usize + EMPTIES_SLOTS;

static DISCS: Groups<DISC_LANES> = Groups::new(&DISC_SHAPES, 3, 0);
static MOVES: Groups<MOVE_LANES> = Groups::new(&MOVE_SHAPES, 6, FIRST_MOVE_SLOT);

impl<const LANES: usize> Groups<LANES> {
    const fn new(mut shapes: &[Shape], base: u32, mut slot: u32) -> Self {
        let (mut rows, mut ones, mut first_slots) =
            ([[[0; LANES]; 256]; 8], [0; LANES], [0; LANES]);
        let mut group = 0;
        while let [Shape { squares, views }, rest @ ..] = shapes {
            let mut nth = 0;
            while nth < views.len() * squares.len() {
                let (view, digit) = (nth / squares.len(), nth % squares.len());
                let place = base.pow((squares.len() - 1 - digit) as u32) as u16;
                let square = view_of(squares[digit], views[view]) as usize;
                let bit = 1 << (square % 8);
                let mut set = bit;
                while set < 256 {
                    rows[square / 8][set][group + view] += place;
                    set = (set + 1) | bit;
                }
                ones[group + view] += place;
                first_slots[group + view] = slot;
                nth += 1;
            }
            (slot, group, shapes) =
                (slot + base.pow(squares.len() as u32), group + views.len(), rest);
        }
        Groups { rows, ones, first_slots }
    }

    #[inline(always)]
    fn place_values(&self, squares: u64) -> [u16; LANES] {
        let mut sum = [0_u16; LANES];
        for (row, set) in self.rows.iter().zip(squares.to_le_bytes()) {
            add_lanes(&mut sum, &row[usize::from(set)]);
        }
        sum
    }

    #[inline(always)]
    fn slots(&self, readings: &[u16; LANES]) -> [u32; LANES] {
        let mut slots = self.first_slots;
        for (slot, &reading) in slots.iter_mut().zip(readings) {
            *slot = slot.wrapping_add(reading.into());
        }
        slots
    }
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn add_lanes<const LANES: usize>(sums: &mut [u16; LANES], places: &[u16; LANES]) {
    // Given one register's worth, the compiler would add across the rows, a lane at a time.
    let places = if LANES == MOVE_LANES { std::hint::black_box(places) } else { places };
    for (sum, &place) in sums.iter_mut().zip(places) {
        *sum = sum.wrapping_add(place);
    }
}

/// What each group of a board's discs reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct PatternIndices([u16; DISC_LANES]);

impl PatternIndices {
    #[inline(always)]
    pub(super) fn of(board: Board) -> PatternIndices {
        let (own, enemy) = (DISCS.place_values(board.own), DISCS.place_values(board.enemy));
        let mut indices = DISCS.ones;
        for group in 0..DISC_LANES {
            indices[group] = indices[group].wrapping_add(own[group]).wrapping_sub(enemy[group]);
        }
        PatternIndices(indices)
    }

    /// The other side's readings, once a disc on `square` has turned `flips`.
    #[inline(always)]
    pub(super) fn turned(&self, square: u8, flips: u64) -> PatternIndices {
        let turned = DISCS.place_values(flips);
        let placed = &DISCS.rows[usize::from(square / 8 % 8)][1 << (square % 8)];
        let mut indices = self.0;
        for group in 0..DISC_LANES {
            let gain = turned[group].wrapping_mul(2).wrapping_add(placed[group]);
            let movers = indices[group].wrapping_add(gain);
            indices[group] = DISCS.ones[group].wrapping_mul(2).wrapping_sub(movers);
        }
        PatternIndices(indices)
    }

    /// The slots of `board`, which reads so, given where each side can move.
    #[inline(always)]
    pub(super) fn slots(&self, board: Board, [moves, replies]: [u64; 2]) -> [u32; FEATURES] {
        // The three binary places of a digit in base six.
        let (ones, twos) = (MOVES.place_values(moves | board.enemy), MOVES.place_values(replies));
        let (fours, mut readings) = (MOVES.place_values(board.own | board.enemy), ones);
        for group in 0..MOVE_LANES {
            let high = twos[group].wrapping_add(fours[group].wrapping_mul(2));
            readings[group] = readings[group].wrapping_add(high.wrapping_mul(2));
        }
        let mut slots = [0; FEATURES];
        slots[..DISC_LANES].copy_from_slice(&DISCS.slots(&self.0));
        slots[DISC_GROUPS..][..MOVE_GROUPS].copy_from_slice(&MOVES.slots(&readings)[..MOVE_GROUPS]);
        slots[FEATURES - 3] = FIRST_MOBILITY_SLOT + moves.count_ones().min(MOST_MOVES);
        slots[FEATURES - 2] =
            FIRST_MOBILITY_SLOT + MOST_MOVES + 1 + replies.count_ones().min(MOST_MOVES);
        slots[FEATURES - 1] = FIRST_EMPTIES_SLOT + u32::from(board.empties());
        slots
    }
}

/// For each slot, the number of its row among those that are stored. A slot and its mirror share
/// one, and the last are for the empties.
pub fn stored_rows() -> Vec<u32> {
    let (mut rows, mut count) = (Vec::with_capacity(SLOTS), 0);
    let mut fresh = || (count, count += 1).0;
    let shapes = DISC_SHAPES.iter().map(|it| (it, 3)).chain(MOVE_SHAPES.iter().map(|it| (it, 6)));
    for (shape, base) in shapes {
        let first = rows.len();
        for mirror in shape.mirrored_readings(base) {
            rows.push(rows.get(first + mirror as usize).copied().unwrap_or_else(&mut fresh));
        }
    }
    rows.resize_with(SLOTS, fresh);
    rows
}

impl Shape {
    /// What each reading in turn would be in a mirror that maps the shape onto itself.
    fn mirrored_readings(&self, base: u32) -> Vec<u32> {
        let squares = self.squares;
        let place_of = |square| squares.iter().rev().position(|&other| other == square);
        let places_in = |view| squares.iter().map(|&at| place_of(view_of(at, view))).collect();
        let own_places = || (0..squares.len()).rev().collect();
        let mirrored_places: Vec<usize> = (1..VIEWS)
            .filter_map(places_in)
            .find(|places: &Vec<usize>| *places != own_places())
            .unwrap_or_else(own_places);
        mirrored_places.iter().fold(vec![0], |readings: Vec<u32>, &place| {
            let place = base.pow(place as u32);
            readings
                .iter()
                .flat_map(|&sum| (0..base).map(move |digit| sum + digit * place))
                .collect()
        })
    }
}
