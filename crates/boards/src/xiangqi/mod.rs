//! A board to search on: sets of points in 128 bits, copied to make a move.

mod exchange;
mod geometry;
mod legality;
mod movement;
mod occupancy;
mod point;
#[cfg(any(test, feature = "random-games"))]
pub mod random_games;
mod slot;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};

use qishe_rules::xiangqi::{MOST_COUNTED_CHECKS, Piece, Position, Role, Square};
use qishe_rules::{BySide, Game, Side};

pub use self::exchange::worth;
pub use self::geometry::{HALVES, PALACES, PointGeometry, WINGS};
pub use self::movement::MOST_MOVES;
pub use self::occupancy::{Occupancy, SliderAttacks};
pub use self::point::{Man, Point, Points, Step, each};
pub use self::slot::{SLOTS, Slot};
use crate::splitmix64;

/// A position in which both generals stand.
#[derive(Clone)]
pub struct Board {
    /// By [`Man::kind`]. The last is scratch, so that a capture needs no branch.
    roles: [Points; 8],
    sides: BySide<Points>,
    occupancy: Occupancy,
    /// By [`key_part`].
    keys: [u64; 3],
    men: [Man; Point::COUNT],
    generals: BySide<Point>,
    turn: Side,
    in_check: bool,
    counted_plies: u8,
    /// Since the last capture.
    checks: BySide<u8>,
}

/// The key is kept in parts: Red's chariots, horses and cannons, Black's, and all the slow pieces.
#[inline(always)]
fn key_part(man: Man) -> usize {
    const PARTS: [u8; Man::ROOM] = [2, 2, 2, 2, 2, 2, 0, 1, 0, 1, 0, 1, 2, 2, 2, 2];
    usize::from(PARTS[man.index()])
}

static KEYS: [[u64; Point::ROOM]; Man::ROOM] = {
    let mut keys = [[0; Point::ROOM]; Man::ROOM];
    let mut case = 0;
    while case < Man::NONE.index() * Point::ROOM {
        keys[case / Point::ROOM][case % Point::ROOM] = splitmix64(case as u64);
        case += 1;
    }
    keys
};

const TURN_KEYS: BySide<u64> = BySide([0, splitmix64(u64::MAX)]);

impl Board {
    /// `None` if a general has been taken.
    pub fn of(position: &Position) -> Option<Board> {
        let men = position.pieces().map(|(square, piece)| (Man::of(piece), Point::of(square)));
        Some(Board {
            counted_plies: u8::try_from(position.counted_plies()).unwrap_or(u8::MAX),
            checks: position.quiet_checks(),
            ..Board::of_men(men, position.turn())?
        })
    }

    /// As if just after a capture. `None` if a general is missing, or two men share a point.
    #[inline(always)]
    pub fn of_men(men: impl Iterator<Item = (Man, Point)>, turn: Side) -> Option<Board> {
        let mut board = Board {
            roles: [0; 8],
            sides: BySide::default(),
            occupancy: Occupancy::default(),
            keys: [0; 3],
            men: [Man::NONE; Point::COUNT],
            generals: BySide([Point::lowest(1); 2]),
            turn,
            in_check: false,
            counted_plies: 0,
            checks: BySide::default(),
        };
        for (man, point) in men {
            if std::mem::replace(&mut board.men[point.index()], man) != Man::NONE {
                return None;
            }
            board.toggle(man, point);
            board.sides[man.side()] |= point.bit();
            board.occupancy = board.occupancy.with(point);
        }
        for side in Side::ALL {
            board.generals[side] = each(board.pieces(side, Role::General)).next()?;
        }
        board.in_check = board.is_exposed(turn);
        Some(board)
    }

    /// The board after a move by either side. It is then the other's turn.
    #[inline(always)]
    pub fn after(&self, step: Step) -> Board {
        let (from, to) = (step.from(), step.to());
        let (man, victim) = (self.man_at(from), self.man_at(to));
        let mover = man.side();
        let mut next = self.clone();
        next.toggle(victim, to);
        next.toggle(man, from);
        next.toggle(man, to);
        next.sides[mover] ^= from.bit() | to.bit();
        next.sides[!mover] &= !to.bit();
        next.occupancy = self.occupancy.without(from).with(to);
        (next.men[from.index()], next.men[to.index()]) = (Man::NONE, man);
        if from == self.generals[mover] {
            next.generals[mover] = to;
        }
        next.turn = !mover;
        next.in_check = next.is_exposed(!mover);
        if victim == Man::NONE {
            next.checks[mover] = self.checks[mover].saturating_add(next.in_check.into());
            let is_counted = !self.is_in_excess_check() && !next.is_in_excess_check();
            next.counted_plies = self.counted_plies.saturating_add(is_counted.into());
        } else {
            (next.counted_plies, next.checks) = Default::default();
        }
        next
    }

    /// Neither such a check nor its reply brings the draw nearer.
    #[inline(always)]
    fn is_in_excess_check(&self) -> bool {
        self.in_check && self.checks[!self.turn] > MOST_COUNTED_CHECKS
    }

    /// The board before the quiet move `step`, but for its counts.
    #[inline]
    pub fn before(&self, step: Step) -> Board {
        let mut before = self.after(step.reversed()).after_pass();
        before.in_check = before.is_exposed(before.turn);
        before
    }

    /// The board if the side to move could give up its turn.
    #[inline]
    pub fn after_pass(&self) -> Board {
        Board { turn: !self.turn, in_check: false, ..self.clone() }
    }

    #[inline(always)]
    fn toggle(&mut self, man: Man, point: Point) {
        self.roles[man.kind()] ^= point.bit();
        self.keys[key_part(man)] ^= KEYS[man.index()][point.index()];
    }

    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.in_check
    }

    /// The plies since the last capture that count toward a draw, up to 255.
    #[inline(always)]
    pub fn counted_plies(&self) -> u8 {
        self.counted_plies
    }

    /// Tells apart boards that are alike but for when they would be drawn.
    #[inline]
    pub fn counts_key(&self) -> u64 {
        let BySide([red, black]) = self.checks;
        splitmix64(!u64::from(u32::from_le_bytes([0, self.counted_plies, red, black])))
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.keys[0] ^ self.keys[1] ^ self.keys[2] ^ TURN_KEYS[self.turn]
    }

    /// The key that [`Board::after`] would give, which can be had much sooner.
    #[inline(always)]
    pub fn key_after(&self, step: Step) -> u64 {
        let (from, to) = (step.from(), step.to());
        let (man, victim) = (&KEYS[self.man_at(from).index()], &KEYS[self.man_at(to).index()]);
        self.key() ^ TURN_KEYS.0[1] ^ man[from.index()] ^ man[to.index()] ^ victim[to.index()]
    }

    #[inline(always)]
    pub fn key_parts(&self) -> [u64; 3] {
        self.keys
    }

    #[inline(always)]
    pub fn man_at(&self, point: Point) -> Man {
        self.men[point.index()]
    }

    #[inline(always)]
    pub fn is_capture(&self, step: Step) -> bool {
        self.man_at(step.to()) != Man::NONE
    }

    /// The piece that makes `step`, where it arrives.
    #[inline(always)]
    pub fn arrival(&self, step: Step) -> Slot {
        Slot::new(self.man_at(step.from()), step.to())
    }

    /// Every piece where it stands.
    #[inline]
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.men().map(|(man, point)| Slot::new(man, point))
    }

    #[inline]
    pub fn men(&self) -> impl Iterator<Item = (Man, Point)> {
        each(self.occupancy.points()).map(|point| (self.man_at(point), point))
    }

    #[inline(always)]
    pub fn general(&self, side: Side) -> Point {
        self.generals[side]
    }

    #[inline(always)]
    pub fn occupancy(&self) -> Occupancy {
        self.occupancy
    }

    #[inline(always)]
    pub fn army(&self, side: Side) -> Points {
        self.sides[side]
    }

    /// Both sides' pieces of one role.
    #[inline(always)]
    pub fn all(&self, role: Role) -> Points {
        self.roles[role as usize]
    }

    #[inline(always)]
    pub fn pieces(&self, side: Side, role: Role) -> Points {
        self.sides[side] & self.all(role)
    }

    /// Both sides' chariots, horses and cannons.
    #[inline(always)]
    pub fn officers(&self) -> Points {
        self.all(Role::Chariot) | self.all(Role::Horse) | self.all(Role::Cannon)
    }

    /// Both sides' pieces that can cross the river.
    #[inline(always)]
    pub fn attackers(&self) -> Points {
        self.officers() | self.all(Role::Pawn)
    }
}

/// As a FEN, without the counts.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |square| {
            let man = self.man_at(Point::of(square));
            man.role().map_or('1', |role| Piece { side: man.side(), role }.letter())
        };
        let rank = |rank| (0..9).filter_map(|file| Square::new(file, rank)).map(letter).collect();
        let ranks = (0..10).rev().map(rank).collect::<Vec<String>>().join("/");
        let joined = |text: String, run| text.replace(&"1".repeat(run), &run.to_string());
        let turn = if self.turn == Side::First { 'w' } else { 'b' };
        write!(f, "{} {turn}", (2..=9).rev().fold(ranks, joined))
    }
}
