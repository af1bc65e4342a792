//! Which points are taken, and so how far the pieces that can be blocked reach.

use qishe_portable::{bits_from, shifted_up};

use super::{Point, Points};

/// The taken points, kept twice so that a rank and a file are each a run of bits.
#[derive(Clone, Copy, Default)]
pub struct Occupancy {
    along_ranks: Points,
    along_files: Points,
}

/// What can be seen along a point's file and rank.
#[derive(Clone, Copy)]
pub struct SliderAttacks {
    /// Up to and including the first piece each way: a chariot's reach.
    pub open: Points,
    /// From there up to and including the second: where a cannon captures.
    pub screened: Points,
}

/// A [`SliderAttacks`] along one line of ten points, by the place on it and by which points are taken.
static LINES: [[[u16; 2]; 1024]; 10] = {
    let mut lines = [[[0; 2]; 1024]; 10];
    let mut case = 0;
    while case < 10 * 1024 {
        let (place, taken) = (case / 1024, case % 1024);
        let (up, down) = (look(place as i32, 1, taken), look(place as i32, -1, taken));
        lines[place][taken] = [up[0] | down[0], up[1] | down[1]];
        case += 1;
    }
    lines
};

const fn look(mut place: i32, way: i32, taken: usize) -> [u16; 2] {
    let (mut seen, mut passed) = ([0; 2], 0);
    while passed < 2 && matches!(place + way, 0..10) {
        place += way;
        seen[passed] |= 1 << place;
        passed += taken >> place & 1;
    }
    seen
}

/// Ten bits, stood up on the first file.
static UPRIGHT: [Points; 1024] = {
    let mut upright = [0; 1024];
    let mut bits = 1_usize;
    while bits < 1024 {
        upright[bits] = upright[bits & (bits - 1)] | 1 << (9 * bits.trailing_zeros());
        bits += 1;
    }
    upright
};

impl Occupancy {
    #[inline(always)]
    pub fn points(self) -> Points {
        self.along_ranks
    }

    #[inline(always)]
    pub fn with(self, point: Point) -> Occupancy {
        Occupancy {
            along_ranks: self.along_ranks | point.bit(),
            along_files: self.along_files | point.geometry().turned_bit,
        }
    }

    #[inline(always)]
    pub fn without(self, point: Point) -> Occupancy {
        Occupancy {
            along_ranks: self.along_ranks & !point.bit(),
            along_files: self.along_files & !point.geometry().turned_bit,
        }
    }

    #[inline(always)]
    pub fn sliders(self, from: Point) -> SliderAttacks {
        let (file, rank) = (usize::from(from.geometry().file), usize::from(from.geometry().rank));
        let across = LINES[file][bits_from(self.along_ranks, 9 * rank) as usize % 512];
        let along = LINES[rank][bits_from(self.along_files, 10 * file) as usize % 1024];
        let place = |across: u16, along: u16| {
            shifted_up(Points::from(across % 512), 9 * rank)
                | shifted_up(UPRIGHT[usize::from(along) % 1024], file % 16)
        };
        SliderAttacks { open: place(across[0], along[0]), screened: place(across[1], along[1]) }
    }

    #[inline(always)]
    pub fn horse(self, from: Point) -> Points {
        let near = self.neighbourhood(from);
        from.geometry().horse[near >> 9 & 0b0101 | near & 0b0010 | near >> 16 & 0b1000]
    }

    /// Where a horse would attack `to` from.
    #[inline(always)]
    pub fn horse_sources(self, to: Point) -> Points {
        to.geometry().horse_sources[self.eyes(to)]
    }

    #[inline(always)]
    pub fn elephant(self, from: Point) -> Points {
        from.geometry().elephant[self.eyes(from)]
    }

    #[inline(always)]
    fn eyes(self, point: Point) -> usize {
        let near = self.neighbourhood(point);
        near & 0b0101 | near >> 17 & 0b1010
    }

    /// The board shifted so that `point` is bit 10. Its neighbours may wrap round an edge, which
    /// blocks only moves that would leave the board.
    #[inline(always)]
    fn neighbourhood(self, point: Point) -> usize {
        bits_from(self.along_ranks << 10, point.index()) as usize
    }
}
