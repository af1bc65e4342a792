//! Where each piece can go from each point, worked out at compile time.

use super::{Point, Points};

/// All that depends only on a point.
#[derive(Clone, Copy)]
pub struct PointGeometry {
    pub bit: Points,
    /// Its bit when the points are numbered along the files.
    pub(super) turned_bit: Points,
    pub(super) file: u8,
    pub(super) rank: u8,
    /// The other points of its file.
    pub column: Points,
    /// The other points of its file and its rank.
    pub cross: Points,
    /// The points where a change can make or end a check on a general here.
    pub(super) surroundings: Points,
    pub general: Points,
    pub advisor: Points,
    /// By side.
    pub pawn: [Points; 2],
    /// Where a pawn of each side would attack this point from.
    pub(super) pawn_sources: [Points; 2],
    /// By which of [`LEGS`] are taken.
    pub(super) horse: [Points; 16],
    /// Where a horse would attack this point from, by which of [`EYES`] are taken.
    pub(super) horse_sources: [Points; 16],
    /// By which of [`EYES`] are taken.
    pub(super) elephant: [Points; 16],
}

/// A file and a rank, or a step in them.
type Place = (i8, i8);

const LEGS: [Place; 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];
const EYES: [Place; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The empty set if `(file, rank)` is off the board.
const fn bit((file, rank): Place) -> Points {
    if matches!((file, rank), (0..=8, 0..=9)) { 1 << (rank * 9 + file) } else { 0 }
}

const fn rectangle((left, bottom): Place, (right, top): Place) -> Points {
    let row = (1 << (right + 1)) - (1 << left);
    row << (9 * bottom) | if bottom < top { rectangle((left, bottom + 1), (right, top)) } else { 0 }
}

/// By side.
pub const PALACES: [Points; 2] = [rectangle((3, 0), (5, 2)), rectangle((3, 7), (5, 9))];
/// By side.
pub const HALVES: [Points; 2] = [rectangle((0, 0), (8, 4)), rectangle((0, 5), (8, 9))];

/// The four files on each side of the middle one.
pub const WINGS: [Points; 2] = [rectangle((0, 0), (3, 9)), rectangle((5, 0), (8, 9))];

const fn pawn_steps((file, rank): Place, side: usize) -> Points {
    let has_crossed = bit((file, rank)) & HALVES[side] == 0;
    let ahead = bit((file, if side == 0 { rank + 1 } else { rank - 1 }));
    ahead | if has_crossed { bit((file - 1, rank)) | bit((file + 1, rank)) } else { 0 }
}

const fn pawn_sources((file, rank): Place, side: usize) -> Points {
    let behind = bit((file, if side == 0 { rank - 1 } else { rank + 1 }));
    behind | (bit((file - 1, rank)) | bit((file + 1, rank))) & !HALVES[side]
}

const fn geometry(file: i8, rank: i8) -> PointGeometry {
    let (here, half) = (bit((file, rank)), rank as usize / 5);
    let palace = if here & PALACES[half] == 0 { 0 } else { PALACES[half] };
    let column = rectangle((file, 0), (file, 9)) & !here;
    let cross = column | rectangle((0, rank), (8, rank)) & !here;
    let (mut straight, mut diagonal) = (0, 0);
    let (mut horse, mut horse_sources, mut elephant) = ([0; 16], [0; 16], [0; 16]);
    let mut way = 0;
    while way < 4 {
        let ((leg_x, leg_y), (eye_x, eye_y)) = (LEGS[way], EYES[way]);
        straight |= bit((file + leg_x, rank + leg_y));
        diagonal |= bit((file + eye_x, rank + eye_y));
        let (x, y) = (file + 2 * leg_x, rank + 2 * leg_y);
        let past_leg = bit((x + leg_y, y + leg_x)) | bit((x - leg_y, y - leg_x));
        let (x, y) = (file + eye_x, rank + eye_y);
        let mut taken = 0;
        while taken < 16 {
            if taken >> way & 1 == 0 {
                horse[taken] |= past_leg;
                horse_sources[taken] |= bit((x + eye_x, y)) | bit((x, y + eye_y));
                elephant[taken] |= bit((x + eye_x, y + eye_y)) & HALVES[half];
            }
            taken += 1;
        }
        way += 1;
    }
    PointGeometry {
        bit: here,
        turned_bit: 1 << (file * 10 + rank),
        file: file as u8,
        rank: rank as u8,
        column,
        cross,
        surroundings: here | cross | diagonal | horse[0],
        general: straight & palace,
        advisor: diagonal & palace,
        pawn: [pawn_steps((file, rank), 0), pawn_steps((file, rank), 1)],
        pawn_sources: [pawn_sources((file, rank), 0), pawn_sources((file, rank), 1)],
        horse,
        horse_sources,
        elephant,
    }
}

static GEOMETRY: [PointGeometry; Point::ROOM] = {
    let mut points = [PointGeometry { bit: 0, ..geometry(0, 0) }; Point::ROOM];
    let mut index = 0;
    while index < Point::COUNT {
        points[index] = geometry((index % 9) as i8, (index / 9) as i8);
        index += 1;
    }
    points
};

impl Point {
    #[inline(always)]
    pub fn geometry(self) -> &'static PointGeometry {
        &GEOMETRY[self.index()]
    }

    /// The empty set for a number past the board's.
    #[inline(always)]
    pub fn bit(self) -> Points {
        self.geometry().bit
    }

    /// The points strictly between this one and `other`, which shares its file or its rank.
    #[inline(always)]
    pub fn between(self, other: Point) -> Points {
        let span = (self.bit() - 1) ^ (other.bit() - 1);
        span & self.geometry().cross & other.geometry().cross
    }
}
