//! One number for each piece on each point that it can reach, which indexes weights and histories.

use qishe_rules::Side;
use qishe_rules::xiangqi::{Piece, Role, Square};

use super::{Man, Point};

/// How many there are. Red's come first.
pub const SLOTS: usize = 2 * (9 + 5 + 7 + 3 * 90 + 55);

/// A piece on a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(u16);

struct Numbering {
    slots: [[Slot; Point::ROOM]; Man::ROOM],
    roles: [Role; SLOTS / 2],
    mirrored: [Slot; SLOTS],
}

/// Black's slots are Red's in the same order, with the ranks counted from the other side.
static NUMBERING: Numbering = {
    let mut slots = [[Slot(0); Point::ROOM]; Man::ROOM];
    let mut roles = [Role::General; SLOTS / 2];
    let mut mirrored = [Slot(0); SLOTS];
    let (mut case, mut next) = (0, 0);
    while case < Role::ALL.len() * Point::COUNT {
        let (role, point) = (Role::ALL[case / Point::COUNT], case % Point::COUNT);
        let (file, rank) = (point % 9, point / 9);
        let (red, black) = (Piece { side: Side::First, role }, Piece { side: Side::Second, role });
        if red.can_stand_on(Square::new(file as i8, rank as i8).expect("it is on the board")) {
            let slot = Slot(next as u16);
            slots[Man::of(red).index()][point] = slot;
            slots[Man::of(black).index()][(9 - rank) * 9 + file] = slot.turned();
            roles[next] = role;
            if file >= 4 {
                let twin = slots[Man::of(red).index()][rank * 9 + 8 - file];
                (mirrored[slot.index()], mirrored[twin.index()]) = (twin, slot);
                mirrored[slot.turned().index()] = twin.turned();
                mirrored[twin.turned().index()] = slot.turned();
            }
            next += 1;
        }
        case += 1;
    }
    assert!(next == SLOTS / 2);
    Numbering { slots, roles, mirrored }
};

impl Slot {
    #[inline(always)]
    pub fn new(man: Man, point: Point) -> Slot {
        NUMBERING.slots[man.index()][point.index()]
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Slot> {
        (0..SLOTS as u16).map(Slot)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub const fn side(self) -> Side {
        if self.index() < SLOTS / 2 { Side::First } else { Side::Second }
    }

    #[inline]
    pub fn role(self) -> Role {
        NUMBERING.roles[self.index() % (SLOTS / 2)]
    }

    /// The same with the colours swapped.
    #[inline(always)]
    pub const fn turned(self) -> Slot {
        const HALF: u16 = SLOTS as u16 / 2;
        Slot(if self.0 < HALF { self.0 + HALF } else { self.0 - HALF })
    }

    /// As it would be if `side` were Red.
    #[inline(always)]
    pub fn seen_by(self, side: Side) -> Slot {
        if side == Side::First { self } else { self.turned() }
    }

    /// The same with left and right swapped.
    #[inline(always)]
    pub fn mirrored(self) -> Slot {
        NUMBERING.mirrored[self.index()]
    }
}
