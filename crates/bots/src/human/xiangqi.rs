//! Xiangqi's features. The mover is always at the bottom, and a game that was opened on the left is
//! mirrored, since nearly all the masters' were opened on the right.

use qishe_engine::Score;
use qishe_engine::xiangqi::{MoveFeatures, PieceFeatures, move_features};
use qishe_rules::xiangqi::{Move, Position, Role, Square};
use qishe_rules::{Game, Line, Side};

use super::buckets::{Ranking, lead, rough_size, size, yes};
use super::input::{Category, InputBuilder};
use super::{BOOK_PLIES, Encodable};

const POINTS: usize = 90;
const ROLES: usize = 7;
/// The mover's roles, the other side's, and nothing.
const MEN: usize = 2 * ROLES + 1;
/// A chariot or a cannon goes to one of nine files or ten ranks.
const SLIDES: usize = 19;
const HABITS: usize = 2 * POINTS * SLIDES + ROLES * POINTS * 8;

/// A file and a rank, as the mover sees them.
type Place = (i8, i8);

struct OrientedBoard<'a> {
    position: &'a Position,
    is_mirrored: bool,
    men: [[usize; 9]; 10],
    /// The last four moves, latest first.
    recent: [Option<(Place, Place)>; 4],
}

impl Encodable for Position {
    type Extractor = ();
    const IS_HANDED: bool = true;

    fn ply(line: &Line<Position>) -> usize {
        let is_usual = *line.start() == Position::default();
        line.moves().len() + if is_usual { 0 } else { BOOK_PLIES }
    }

    fn is_pass(_: Move) -> bool {
        false
    }

    fn habitual_first(_: &Line<Position>, moves: &mut [Move]) {
        moves.sort_by_key(|mv| (-mv.from.file(), -mv.to.file()));
    }

    fn encode((): &mut (), line: &Line<Position>, moves: &[Move], builder: &mut InputBuilder) {
        let board = OrientedBoard::new(line);
        board.set(Position::ply(line), builder);
        let (move_features, null_move_score) = move_features(line.position(), moves);
        let quiet_score = Ranking::new(move_features.iter().map(|seen| seen.quiet_score));
        let static_score = Ranking::new(move_features.iter().map(|seen| seen.static_score));
        for (&mv, seen) in moves.iter().zip(&move_features) {
            let role = board.plain_features(mv, seen, builder);
            builder.look_ahead();
            reply_features(role, seen, [&quiet_score, &static_score], null_move_score, builder);
        }
    }
}

fn point((file, rank): Place) -> Category {
    ((rank * 9 + file) as usize, POINTS)
}

/// Where `place` lies from `origin`, whether to the left or the right.
fn offset(origin: Option<Place>, (file, rank): Place) -> Category {
    let of = |from: Place| usize::from(file.abs_diff(from.0)) * 19 + (rank - from.1 + 9) as usize;
    (origin.map_or(9 * 19, of), 9 * 19 + 1)
}

fn habit(role: Role, from: Place, to: Place) -> usize {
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

impl OrientedBoard<'_> {
    fn new(line: &Line<Position>) -> OrientedBoard<'_> {
        let sides = line.moves().iter().flat_map(|mv| [mv.from.file() - 4, mv.to.file() - 4]);
        let is_mirrored = sides.into_iter().find(|&side| side != 0).is_some_and(|side| side < 0);
        let position = line.position();
        let mut board =
            OrientedBoard { position, is_mirrored, men: [[MEN - 1; 9]; 10], recent: [None; 4] };
        for (square, piece) in position.pieces() {
            let (file, rank) = board.place(square);
            board.men[rank as usize][file as usize] =
                piece.role as usize + ROLES * usize::from(piece.side != position.turn());
        }
        for (age, mv) in line.moves().iter().rev().take(4).enumerate() {
            board.recent[age] = Some((board.place(mv.from), board.place(mv.to)));
        }
        board
    }

    fn place(&self, square: Square) -> Place {
        let is_red = self.position.turn() == Side::First;
        (
            if self.is_mirrored { 8 - square.file() } else { square.file() },
            if is_red { square.rank() } else { 9 - square.rank() },
        )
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

    fn set(&self, ply: usize, builder: &mut InputBuilder) {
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
        builder.context([yes(self.position.is_check())]);
    }

    fn plain_features(
        &self,
        mv: Move,
        seen: &MoveFeatures,
        builder: &mut InputBuilder,
    ) -> Category {
        let (from, to) = (self.place(mv.from), self.place(mv.to));
        let mover = self.position.piece_at(mv.from).map_or(Role::General, |piece| piece.role);
        let victim = self.position.piece_at(mv.to).map_or(ROLES, |piece| piece.role as usize);
        let kinds = [Role::Chariot, Role::Horse, Role::Cannon, Role::Pawn];
        let [chariot, horse, cannon, soldier] = kinds.map(|kind| mover == kind);
        let habit = habit(mover, from, to);
        builder.choice(
            habit,
            [victim < ROLES, seen.checks, to.1 > from.1, chariot, horse, cannon, soldier],
        );

        let role = (mover as usize, ROLES);
        let kind = (kinds.iter().position(|&kind| kind == mover).unwrap_or(3), 4);
        let [theirs, ours, _, earlier] = self.recent;
        builder.feature([(habit, HABITS)]);
        builder.feature([role, point(from)]);
        builder.feature([role, point(to)]);
        builder.feature([role, (victim, ROLES + 1), yes(seen.checks)]);
        builder.feature([kind, offset(theirs.map(|(_, to)| to), to)]);
        builder.feature([offset(theirs.map(|(_, to)| to), from)]);
        builder.feature([offset(ours.map(|(_, to)| to), to)]);
        builder.feature([
            role,
            yes(ours.is_some_and(|(_, reached)| reached == from)),
            yes(ours.is_some_and(|(left, _)| left == to)),
            yes(earlier == Some((from, to))),
            yes(theirs.is_some_and(|(left, _)| left == to)),
        ]);
        let PieceFeatures { reach, targets, defended, .. } = seen.after;
        builder.feature([
            kind,
            (reach.into(), 15),
            (usize::from(seen.before.reach).div_ceil(2), 8),
        ]);
        builder.feature([kind, (targets.into(), 128)]);
        builder.feature([kind, (defended.into(), 128)]);
        builder.feature([kind, (seen.before.targets.into(), 128)]);
        builder.feature([kind, (seen.before.defended.into(), 128)]);
        let inward = if to.0 > 4 { -1 } else { 1 };
        for way in [(0, 1), (0, -1), (inward, 0)] {
            let [first, second] = self.along(to, way, from);
            builder.feature([kind, first, second]);
        }
        for (across, up) in [(0, 1), (1, 0)] {
            let [one, other] = [1, -1].map(|by| self.along(from, (across * by, up * by), from)[0]);
            builder.feature([yes((to.1 == from.1) == (up == 0)), one, other]);
        }
        role
    }
}

fn reply_features(
    role: Category,
    seen: &MoveFeatures,
    rankings: [&Ranking; 2],
    null_move_score: Score,
    builder: &mut InputBuilder,
) {
    let [quiet_score, static_score] = rankings;
    let attacker =
        |piece: PieceFeatures| (piece.attacker.map_or(ROLES, |role| role as usize), ROLES + 1);
    builder.feature([quiet_score.behind(seen.quiet_score)]);
    builder.feature([quiet_score.place(seen.quiet_score), quiet_score.clarity()]);
    builder.feature([static_score.behind(seen.static_score)]);
    builder.feature([lead(seen.quiet_score), lead(quiet_score.best())]);
    builder.feature([
        lead(seen.quiet_score - null_move_score),
        rough_size(quiet_score.best() - null_move_score),
    ]);
    builder.feature([size(seen.threat), rough_size(seen.static_score - seen.quiet_score)]);
    builder.feature([role, attacker(seen.before), yes(seen.before.is_defended)]);
    builder.feature([
        role,
        attacker(seen.after),
        yes(seen.after.is_defended),
        yes(seen.sacrifices),
    ]);
    builder.feature([((8 * usize::from(seen.replies)).isqrt(), 21)]);
}
