//! The moves that the pieces can make, with no thought for their general.

use qishe_rules::Side;
use qishe_rules::xiangqi::Role;

use super::{Board, Occupancy, Point, Points, Step, each};

/// No position has more, even counting those that expose the general.
pub const MOST_MOVES: usize = 128;

impl Occupancy {
    /// Where a piece on `from` could capture, whatever stands there now.
    #[inline(always)]
    pub fn attacks(self, side: Side, role: Role, from: Point) -> Points {
        match role {
            Role::General => from.geometry().general,
            Role::Advisor => from.geometry().advisor,
            Role::Elephant => self.elephant(from),
            Role::Horse => self.horse(from),
            Role::Chariot => self.sliders(from).open,
            Role::Cannon => self.sliders(from).screened,
            Role::Pawn => from.geometry().pawn[side as usize],
        }
    }

    /// The empty points from which a piece could have come to `to`. For a pawn some may be points
    /// where none ever stands.
    #[inline(always)]
    pub fn origins(self, side: Side, role: Role, to: Point) -> Points {
        let sources = match role {
            Role::Horse => self.horse_sources(to),
            Role::Cannon => self.sliders(to).open,
            Role::Pawn => to.geometry().pawn_sources[side as usize],
            _ => self.attacks(side, role, to),
        };
        sources & !self.points()
    }

    /// Where it could move or capture, were every other piece an enemy.
    #[inline(always)]
    fn reach(self, side: Side, role: Role, from: Point) -> Points {
        if role != Role::Cannon {
            return self.attacks(side, role, from);
        }
        let sliders = self.sliders(from);
        sliders.open & !self.points() | sliders.screened & self.points()
    }
}

impl Board {
    /// Calls `visit` with each piece of the side to move and its targets among `wanted`. In check,
    /// most moves that cannot help are left out.
    #[inline(always)]
    pub fn for_each_piece(&self, wanted: Points, mut visit: impl FnMut(Point, Points)) {
        let wanted = wanted & !self.army(self.turn);
        let helpful =
            if self.in_check { self.general(self.turn).geometry().surroundings } else { !0 };
        // Written out role by role, so that each loop is compiled for its own kind of piece.
        macro_rules! visit {
            ($($role:ident),*) => {$(
                for from in each(self.pieces(self.turn, Role::$role)) {
                    let useful = if from.bit() & helpful == 0 { wanted & helpful } else { wanted };
                    visit(from, self.occupancy.reach(self.turn, Role::$role, from) & useful);
                }
            )*};
        }
        visit!(Pawn, Horse, Cannon, Chariot, Elephant, Advisor, General);
    }

    /// Calls `visit` with each move to one of the `wanted` points.
    #[inline(always)]
    pub fn for_each_move(&self, wanted: Points, mut visit: impl FnMut(Step)) {
        self.for_each_piece(
            wanted,
            #[inline(always)]
            |from, targets| {
                for to in each(targets) {
                    visit(Step::new(from, to));
                }
            },
        );
    }

    /// Whether `side` has a piece that moves so. `step` may come from any other position.
    #[inline]
    pub fn can_make(&self, side: Side, step: Step) -> bool {
        let (from, own) = (step.from(), self.army(side));
        let reaches = |role| self.occupancy.reach(side, role, from) & !own & step.to().bit() != 0;
        own & from.bit() != 0 && self.man_at(from).role().is_some_and(reaches)
    }

    /// Both sides' pieces that attack `to`, if only the points of `occupancy` were taken.
    #[inline(always)]
    pub fn attackers_of(&self, to: Point, occupancy: Occupancy) -> Points {
        let (geometry, sliders) = (to.geometry(), occupancy.sliders(to));
        let pawns =
            geometry.pawn_sources[0] & self.sides.0[0] | geometry.pawn_sources[1] & self.sides.0[1];
        let attackers = sliders.open & self.all(Role::Chariot)
            | sliders.screened & self.all(Role::Cannon)
            | occupancy.horse_sources(to) & self.all(Role::Horse)
            | occupancy.elephant(to) & self.all(Role::Elephant)
            | geometry.advisor & self.all(Role::Advisor)
            | geometry.general & self.all(Role::General)
            | pawns & self.all(Role::Pawn);
        attackers & occupancy.points()
    }
}
