//! The groups of squares that the evaluation reads, and the number that each group's discs make.
//!
//! A group is read in base three: 0 for an enemy disc, 1 for an empty square and 2 for the mover's.

use super::board::{Board, VIEWS, view_of};

/// A shape, by its squares near a1, and those of the board's views that give its other groups.
struct Shape {
    squares: &'static [u8],
    views: &'static [u8],
}

/// The views that take the top edge to each edge, and a1 to each corner.
const AROUND: &[u8] = &[0, 3, 5, 6];

const SHAPES: [Shape; 11] = [
    // A corner's 3 by 3 block, its triangle, and its two 5 by 2 blocks.
    Shape { squares: &[0, 1, 8, 9, 2, 16, 10, 17, 18], views: AROUND },
    Shape { squares: &[0, 1, 8, 9, 2, 16, 10, 17, 3, 24], views: AROUND },
    Shape { squares: &[0, 1, 8, 9, 2, 10, 3, 11, 4, 12], views: &[0, 1, 2, 3, 4, 5, 6, 7] },
    // An edge with its two X-squares, and the three rows inside it.
    Shape { squares: &[9, 14, 0, 1, 2, 3, 4, 5, 6, 7], views: AROUND },
    Shape { squares: &[8, 15, 9, 14, 10, 11, 12, 13], views: AROUND },
    Shape { squares: &[16, 23, 17, 22, 18, 19, 20, 21], views: AROUND },
    Shape { squares: &[24, 31, 25, 30, 26, 27, 28, 29], views: AROUND },
    // The diagonals of eight to five squares.
    Shape { squares: &[0, 63, 9, 54, 18, 27, 36, 45], views: &[0, 1] },
    Shape { squares: &[1, 55, 10, 46, 19, 28, 37], views: AROUND },
    Shape { squares: &[2, 47, 11, 38, 20, 29], views: AROUND },
    Shape { squares: &[3, 39, 12, 30, 21], views: AROUND },
];

const GROUPS: usize = 46;
/// A board has a feature for each group, one for the mover's mobility and one for the enemy's.
pub const FEATURES: usize = GROUPS + 2;
/// Having more moves than this counts the same.
const MOST_MOVES: u32 = 23;

/// What follows from the shapes. All of a shape's groups share one run of slots in the weights.
struct Layout {
    first_slots: [u32; FEATURES],
    slots: usize,
    /// What each group reads when it is empty.
    blank: [u16; FEATURES],
    /// For each square, its place value in each group.
    places: [[u16; FEATURES]; 64],
}

const LAYOUT: Layout = {
    let (first_slots, blank) = ([0; FEATURES], [0; FEATURES]);
    let mut layout = Layout { first_slots, slots: 0, blank, places: [blank; 64] };
    let (mut shape, mut group) = (0, 0);
    while shape < SHAPES.len() {
        let Shape { squares, views } = SHAPES[shape];
        let mut nth = 0;
        while nth < views.len() * squares.len() {
            let (view, digit) = (nth / squares.len(), nth % squares.len());
            let place = 3_u16.pow((squares.len() - 1 - digit) as u32);
            layout.places[view_of(squares[digit], views[view]) as usize][group + view] = place;
            layout.blank[group + view] += place;
            layout.first_slots[group + view] = layout.slots as u32;
            nth += 1;
        }
        layout.slots += 3_usize.pow(squares.len() as u32);
        (shape, group) = (shape + 1, group + views.len());
    }
    while group < FEATURES {
        layout.first_slots[group] = layout.slots as u32;
        layout.slots += MOST_MOVES as usize + 1;
        group += 1;
    }
    layout
};

/// How many weights a stage of the game has.
pub const SLOTS: usize = LAYOUT.slots;

#[repr(align(32))]
struct Rows([[[u16; FEATURES]; 256]; 8]);

/// For each row, and each set of its squares, the sum of their place values.
static ROWS: Rows = {
    let mut rows = [[[0; FEATURES]; 256]; 8];
    let (places, mut case) = (LAYOUT.places, 0);
    while case < 8 * 255 {
        let (row, set) = (case / 255, case % 255 + 1_usize);
        let (mut sum, mut group) = (rows[row][set & (set - 1)], 0);
        while group < GROUPS {
            sum[group] += places[row * 8 + set.trailing_zeros() as usize][group];
            group += 1;
        }
        rows[row][set] = sum;
        case += 1;
    }
    Rows(rows)
};

/// What each group of a board reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct PatternIndices([u16; FEATURES]);

impl PatternIndices {
    #[inline(always)]
    pub(super) fn of(board: Board) -> PatternIndices {
        let (own, enemy) = (place_values(board.own), place_values(board.enemy));
        let mut indices = LAYOUT.blank;
        for group in 0..FEATURES {
            indices[group] = indices[group].wrapping_add(own[group]).wrapping_sub(enemy[group]);
        }
        PatternIndices(indices)
    }

    /// The other side's readings, once a disc on `square` has turned `flips`.
    #[inline(always)]
    pub(super) fn turned(&self, square: u8, flips: u64) -> PatternIndices {
        let turned = place_values(flips);
        let placed = &ROWS.0[usize::from(square / 8 % 8)][1 << (square % 8)];
        let mut indices = self.0;
        for group in 0..FEATURES {
            let gain = turned[group].wrapping_mul(2).wrapping_add(placed[group]);
            let movers = indices[group].wrapping_add(gain);
            indices[group] = LAYOUT.blank[group].wrapping_mul(2).wrapping_sub(movers);
        }
        PatternIndices(indices)
    }

    /// The board's slots in the weights, given where each side can move.
    #[inline(always)]
    pub(super) fn slots(&self, moves: [u64; 2]) -> [u32; FEATURES] {
        let mut slots = LAYOUT.first_slots;
        for (slot, &reading) in slots.iter_mut().zip(&self.0) {
            *slot = slot.wrapping_add(reading.into());
        }
        for (feature, moves) in (GROUPS..).zip(moves) {
            slots[feature] = LAYOUT.first_slots[feature] + moves.count_ones().min(MOST_MOVES);
        }
        slots
    }
}

#[inline(always)]
fn place_values(squares: u64) -> [u16; FEATURES] {
    let mut sum = [0_u16; FEATURES];
    for (row, set) in ROWS.0.iter().zip(squares.to_le_bytes()) {
        for (sum, &place) in sum.iter_mut().zip(&row[usize::from(set)]) {
            *sum = sum.wrapping_add(place);
        }
    }
    sum
}

/// The slots that a symmetry ties to one slot.
#[derive(Clone, Copy)]
pub struct Equivalents {
    /// The first slot with the same discs, mirrored or not. The two must weigh the same.
    pub mirror: u32,
    /// The slot with the colours swapped.
    pub opposite: u32,
}

/// The equivalents of every slot.
pub fn equivalent_slots() -> Vec<Equivalents> {
    let mut equivalents = Vec::with_capacity(SLOTS);
    for Shape { squares, .. } in SHAPES {
        let place_of = |square| squares.iter().rev().position(|&other| other == square);
        let places_in = |view| squares.iter().map(|&at| place_of(view_of(at, view))).collect();
        let own_places = || (0..squares.len()).rev().collect();
        let mirrored_places: Vec<usize> = (1..VIEWS)
            .filter_map(places_in)
            .find(|places: &Vec<usize>| *places != own_places())
            .unwrap_or_else(own_places);
        let mirrored = mirrored_places.iter().fold(vec![0], |indices: Vec<u32>, &place| {
            let place = 3_u32.pow(place as u32);
            indices.iter().flat_map(|&sum| [sum, sum + place, sum + 2 * place]).collect()
        });
        let (first, last) = (equivalents.len() as u32, mirrored.len() as u32 - 1);
        equivalents.extend((0..).zip(mirrored).map(|(reading, mirrored)| Equivalents {
            mirror: first + mirrored.min(reading),
            opposite: first + last - reading,
        }));
    }
    let (own, enemy) = (equivalents.len() as u32, equivalents.len() as u32 + MOST_MOVES + 1);
    for (first, other) in [(own, enemy), (enemy, own)] {
        equivalents.extend(
            (0..=MOST_MOVES).map(|n| Equivalents { mirror: first + n, opposite: other + n }),
        );
    }
    equivalents
}
