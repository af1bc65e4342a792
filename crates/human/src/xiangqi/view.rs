//! The board with the mover at the bottom, mirrored or not, and the features of places on it.

use qishe_rules::xiangqi::{Move, Position, Role, Square};
use qishe_rules::{Game, Line, Side};

use crate::buckets::yes;
use crate::input::{Category, InputBuilder};

const POINTS: usize = 90;
pub(super) const ROLES: usize = 7;
/// The mover's roles, the other side's, and nothing.
const MEN: usize = 2 * ROLES + 1;
/// A chariot or a cannon goes to one of nine files or ten ranks.
const SLIDES: usize = 19;
const HABITS: usize = 2 * POINTS * SLIDES + ROLES * POINTS * 8;

/// A file and a rank, as the mover sees them.
type Place = (i8, i8);

pub(super) struct View<'a> {
    position: &'a Position,
    is_mirrored: bool,
    men: [[usize; 9]; 10],
    /// The mover's and the other side's.
    generals: [Option<Place>; 2],
    /// The last four moves, latest first.
    recent: [Option<(Place, Place)>; 4],
}

/// A chariot, a horse, a cannon, or any other piece.
pub(super) fn kind(role: Role) -> Category {
    let officers = [Role::Chariot, Role::Horse, Role::Cannon];
    (officers.iter().position(|&it| it == role).unwrap_or(3), 4)
}

fn point((file, rank): Place) -> Category {
    ((rank * 9 + file) as usize, POINTS)
}

/// Where `place` lies from `origin`, whether to the left or the right.
fn offset(origin: Option<Place>, (file, rank): Place) -> Category {
    let of = |from: Place| usize::from(file.abs_diff(from.0)) * 19 + (rank - from.1 + 9) as usize;
    (origin.map_or(9 * 19, of), 9 * 19 + 1)
}

impl View<'_> {
    pub(super) fn new(line: &Line<Position>, is_mirrored: bool) -> View<'_> {
        let (position, men) = (line.position(), [[MEN - 1; 9]; 10]);
        let mut view = View { position, is_mirrored, men, generals: [None; 2], recent: [None; 4] };
        for (square, piece) in position.pieces() {
            let (place, whose) = (view.place(square), usize::from(piece.side != position.turn()));
            view.men[place.1 as usize][place.0 as usize] = piece.role as usize + ROLES * whose;
            if piece.role == Role::General {
                view.generals[whose] = Some(place);
            }
        }
        for (age, mv) in line.moves().iter().rev().take(4).enumerate() {
            view.recent[age] = Some((view.place(mv.from), view.place(mv.to)));
        }
        view
    }

    fn place(&self, square: Square) -> Place {
        let is_red = self.position.turn() == Side::First;
        (
            if self.is_mirrored { 8 - square.file() } else { square.file() },
            if is_red { square.rank() } else { 9 - square.rank() },
        )
    }

    /// Whether `mv` begins on the left, or goes there from the middle.
    pub(super) fn is_on_the_left(&self, mv: Move) -> bool {
        (self.place(mv.from).0, self.place(mv.to).0) < (4, 4)
    }

    pub(super) fn advances(&self, mv: Move) -> bool {
        self.place(mv.to).1 > self.place(mv.from).1
    }

    pub(super) fn habit(&self, role: Role, mv: Move) -> usize {
        let (from, to) = (self.place(mv.from), self.place(mv.to));
        let (across, up) = (to.0 - from.0, to.1 - from.1);
        if let Role::Chariot | Role::Cannon = role {
            let slide = if up == 0 { to.0 } else { 9 + to.1 };
            return (usize::from(role == Role::Cannon) * POINTS + point(from).0) * SLIDES
                + slide as usize;
        }
        let way = [across > 0, up > 0, across.abs() > up.abs()];
        let way = way.into_iter().fold(0, |bits, bit| 2 * bits + usize::from(bit));
        2 * POINTS * SLIDES + (role as usize * POINTS + point(from).0) * 8 + way
    }

    fn man(&self, (file, rank): Place) -> Option<usize> {
        self.men.get(rank as usize)?.get(file as usize).copied()
    }

    /// The first two men from `start` in the direction `way`, as if `vacated` were empty.
    fn along(&self, start: Place, way: Place, vacated: Place) -> [Category; 2] {
        let places = (1..).map(|steps| (start.0 + steps * way.0, start.1 + steps * way.1));
        let men = places.filter(|&place| place != vacated).map_while(|place| self.man(place));
        let mut men = men.filter(|&man| man != MEN - 1);
        [(); 2].map(|()| (men.next().unwrap_or(MEN - 1), MEN))
    }

    pub(super) fn encode(&self, ply: usize, builder: &mut InputBuilder) {
        let men = self.men.as_flattened().iter().enumerate().filter(|&(_, &man)| man != MEN - 1);
        builder.contexts(men.map(|(point, &man)| man * POINTS + point), 2 * ROLES * POINTS);
        for last in &self.recent[..2] {
            let arrival = last.map(|(_, to)| self.man(to).unwrap_or(0) * POINTS + point(to).0);
            builder.contexts(arrival, MEN * POINTS);
            builder.contexts(last.map(|(from, _)| point(from).0), POINTS);
        }
        builder.context([(ply / 4, 24), yes(self.position.turn() == Side::First)]);
        let count = |man| self.men.as_flattened().iter().filter(|&&other| other == man).count();
        for own in 0..ROLES {
            builder.context([(count(own), 4), (count(own + ROLES), 4)]);
        }
    }

    /// Where the move goes: on the board, from the last moves, and among the other pieces.
    pub(super) fn encode_move(&self, mover: Role, mv: Move, builder: &mut InputBuilder) {
        let (from, to) = (self.place(mv.from), self.place(mv.to));
        let (role, kind) = ((mover as usize, ROLES), kind(mover));
        let [theirs, ours, _, earlier] = self.recent;
        builder.feature([(self.habit(mover, mv), HABITS)]);
        builder.feature([role, point(from)]);
        builder.feature([role, point(to)]);
        builder.feature([kind, offset(theirs.map(|(_, to)| to), to)]);
        builder.feature([offset(theirs.map(|(_, to)| to), from)]);
        builder.feature([offset(ours.map(|(_, to)| to), to)]);
        builder.feature([offset(ours.map(|(from, _)| from), from)]);
        builder.feature([kind, offset(self.generals[1], to)]);
        builder.feature([
            role,
            yes(ours.is_some_and(|(_, reached)| reached == from)),
            yes(ours.is_some_and(|(left, _)| left == to)),
            yes(earlier == Some((from, to))),
            yes(theirs.is_some_and(|(left, _)| left == to)),
        ]);
        let inward = if to.0 > 4 { -1 } else { 1 };
        for way in [(0, 1), (0, -1), (inward, 0), (-inward, 0)] {
            let [first, second] = self.along(to, way, from);
            builder.feature([kind, first, second]);
        }
        for (across, up) in [(0, 1), (1, 0)] {
            let [one, other] = [1, -1].map(|by| self.along(from, (across * by, up * by), from)[0]);
            builder.feature([yes((to.1 == from.1) == (up == 0)), one, other]);
        }
    }
}
