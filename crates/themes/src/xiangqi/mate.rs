//! A checkmate, and the questions that its names are defined by.

use qishe_boards::xiangqi::{Board, Point, Points, each};
use qishe_rules::Side;
use qishe_rules::xiangqi::Role;

use super::Ply;

pub(super) struct Mate {
    pub(super) board: Board,
    /// The moves of both sides that led to it.
    pub(super) attack: Vec<Ply>,
    pub(super) winner: Side,
    /// The loser's.
    pub(super) general: Point,
    pub(super) checkers: Points,
}

impl Mate {
    pub(super) fn new(board: Board, attack: Vec<Ply>) -> Mate {
        let (winner, general) = (!board.turn(), board.general(board.turn()));
        let checkers = board.attackers_of(general, board.occupancy()) & board.army(winner);
        Mate { board, attack, winner, general, checkers }
    }

    /// The files between `point` and the centre, and the ranks between it and the loser's edge.
    pub(super) fn place(&self, point: Point) -> (u8, u8) {
        let (square, edge) = (point.square(), if self.winner == Side::First { 9 } else { 0 });
        (square.file().abs_diff(4), square.rank().abs_diff(edge))
    }

    /// The winner's pieces of one role.
    pub(super) fn own(&self, role: Role) -> impl Iterator<Item = Point> + use<> {
        each(self.board.pieces(self.winner, role))
    }

    pub(super) fn checking(&self, role: Role) -> impl Iterator<Item = Point> + use<> {
        each(self.checkers & self.board.all(role))
    }

    pub(super) fn is_checked_by(&self, role: Role) -> bool {
        self.checking(role).next().is_some()
    }

    /// The winner's pieces of one role without which it would be no mate.
    pub(super) fn needed(&self, role: Role) -> impl Iterator<Item = Point> {
        self.own(role).filter(|&piece| {
            let others = self.board.men().filter(|&(_, point)| point != piece);
            Board::of_men(others, !self.winner).is_some_and(|it| !(it.in_check() && it.is_stuck()))
        })
    }

    /// The pieces between `from` and the general, if they share a file or a rank.
    pub(super) fn screens(&self, from: Point) -> Option<Points> {
        between(from, self.general).map(|points| points & self.board.occupancy().points())
    }

    /// Each cannon that checks, with its screen.
    pub(super) fn cannon_checks(&self) -> impl Iterator<Item = (Point, Point)> {
        let screened = |cannon| Some((cannon, each(self.screens(cannon)?).next()?));
        self.checking(Role::Cannon).filter_map(screened)
    }

    /// The points beside the general that its own pieces leave open.
    pub(super) fn exits(&self) -> Points {
        self.general.geometry().general & !self.board.army(!self.winner)
    }

    /// The winner's pieces that would take the general on `exit`.
    pub(super) fn guards_of(&self, exit: Point) -> Points {
        let occupancy = self.board.occupancy().without(self.general).with(exit);
        self.board.attackers_of(exit, occupancy) & self.board.army(self.winner)
    }

    /// Whether the winner's general would face the loser's on `exit`.
    pub(super) fn faces(&self, exit: Point) -> bool {
        let others = self.board.occupancy().without(self.general).points();
        between(exit, self.board.general(self.winner)).is_some_and(|points| points & others == 0)
    }

    /// The winner's moves, the last first.
    pub(super) fn winners_moves(&self) -> impl Iterator<Item = &Ply> {
        self.attack.iter().rev().step_by(2)
    }
}

/// The points between two others, if those share a file or a rank.
pub(super) fn between(one: Point, other: Point) -> Option<Points> {
    (one.geometry().cross & other.bit() != 0).then(|| one.between(other))
}
