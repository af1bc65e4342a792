//! How each piece moves, and what attacks a general.

use super::{Move, Piece, Position, Role, Square};
use crate::{Game, Illegal, Side};

type Step = (i8, i8);

const STRAIGHT: [Step; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [Step; 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
const ELEPHANT: [Step; 4] = [(2, 2), (2, -2), (-2, -2), (-2, 2)];
const HORSE: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn require(holds: bool, broken: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(broken) }
}

impl Position {
    /// Judges how `piece` moves, with no thought for its general.
    pub(super) fn check_movement(&self, piece: Piece, mv: Move) -> Result<(), Illegal> {
        let Piece { side, role } = piece;
        let (files, ranks) = (mv.to.file() - mv.from.file(), mv.to.rank() - mv.from.rank());
        let shape_fits = match (role, files.abs(), ranks.abs()) {
            (Role::General | Role::Pawn, 0, 1) | (Role::General | Role::Pawn, 1, 0) => true,
            (Role::Advisor, 1, 1) | (Role::Elephant, 2, 2) => true,
            (Role::Horse, 1, 2) | (Role::Horse, 2, 1) => true,
            (Role::Chariot | Role::Cannon, files, ranks) => (files == 0) != (ranks == 0),
            _ => false,
        };
        require(shape_fits, Illegal::WrongWay)?;
        let target = self.piece_at(mv.to);
        require(target.is_none_or(|target| target.side != side), Illegal::OwnPiece)?;

        // Halving a leap toward zero gives the horse's leg and the elephant's eye alike.
        let leap_is_open =
            || mv.from.offset((files / 2, ranks / 2)).is_some_and(|at| self.piece_at(at).is_none());
        match role {
            Role::General | Role::Advisor => {
                require(mv.to.in_palace_of(side), Illegal::LeavesPalace)
            }
            Role::Elephant => {
                require(!mv.to.across_river_for(side), Illegal::ElephantRiver)?;
                require(leap_is_open(), Illegal::ElephantEye)
            }
            Role::Horse => require(leap_is_open(), Illegal::HorseLeg),
            Role::Cannon if target.is_some() => {
                require(self.pieces_between(mv) == 1, Illegal::CannonScreen)
            }
            Role::Chariot | Role::Cannon => {
                require(self.pieces_between(mv) == 0, Illegal::PathBlocked)
            }
            Role::Pawn => {
                let advances = mv.to.rank_for(side) > mv.from.rank_for(side);
                let sidesteps = ranks == 0 && mv.from.across_river_for(side);
                require(advances || sidesteps, Illegal::PawnDirection)
            }
        }
    }

    /// Adds the moves that [`Position::check_movement`] accepts for `piece` on `from`.
    pub(super) fn add_moves(&self, piece: Piece, from: Square, moves: &mut Vec<Move>) {
        let steps: &[Step] = match piece.role {
            Role::General | Role::Pawn => &STRAIGHT,
            Role::Advisor => &DIAGONAL,
            Role::Elephant => &ELEPHANT,
            Role::Horse => &HORSE,
            Role::Chariot | Role::Cannon => return self.add_slides(piece, from, moves),
        };
        let targets = steps.iter().filter_map(|&step| from.offset(step));
        let tries = targets.map(|to| Move { from, to });
        moves.extend(tries.filter(|&mv| self.check_movement(piece, mv).is_ok()));
    }

    fn add_slides(&self, piece: Piece, from: Square, moves: &mut Vec<Move>) {
        let screens = usize::from(piece.role == Role::Cannon);
        for step in STRAIGHT {
            let open = from.ray(step).take_while(|&to| self.piece_at(to).is_none());
            let met = self.pieces_along(from, step).nth(screens);
            let capture = met.filter(|(_, met)| met.side != piece.side).map(|(to, _)| to);
            moves.extend(open.chain(capture).map(|to| Move { from, to }));
        }
    }

    /// Why `side`'s general may not be left as it stands, if it may not.
    pub(super) fn danger_to(&self, side: Side) -> Option<Illegal> {
        let general = self.general(side)?;
        if self.generals_face() {
            return Some(Illegal::FacingGenerals);
        }
        let attacks = |(from, piece): (Square, Piece)| {
            piece.side != side && self.check_movement(piece, Move { from, to: general }).is_ok()
        };
        let by_line = |&step: &Step| self.pieces_along(general, step).take(2).any(attacks);
        let horse = Piece { side: !side, role: Role::Horse };
        let by_horse = |&step: &Step| {
            general
                .offset(step)
                .is_some_and(|at| self.piece_at(at) == Some(horse) && attacks((at, horse)))
        };
        (STRAIGHT.iter().any(by_line) || HORSE.iter().any(by_horse)).then_some(Illegal::InCheck)
    }

    /// Whether `mv` can change what attacks the mover's general: it touches that general's file or
    /// rank, or frees the leg of a horse.
    pub(super) fn bears_on_general(&self, mv: Move) -> bool {
        self.general(self.turn()).is_some_and(|general| {
            let apart = |at: Square| {
                (at.file().abs_diff(general.file()), at.rank().abs_diff(general.rank()))
            };
            matches!(apart(mv.from), (0, _) | (_, 0) | (1, 1))
                || matches!(apart(mv.to), (0, _) | (_, 0))
        })
    }

    /// The move of the `capture` rule by which a general takes the one that it faces.
    pub(super) fn flying_general(&self) -> Option<Move> {
        let mv = Move { from: self.general(self.turn())?, to: self.general(!self.turn())? };
        (mv.from.file() == mv.to.file() && self.pieces_between(mv) == 0).then_some(mv)
    }

    fn generals_face(&self) -> bool {
        self.flying_general().is_some()
    }

    fn pieces_along(&self, from: Square, step: Step) -> impl Iterator<Item = (Square, Piece)> + '_ {
        from.ray(step).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Counts the pieces that a straight move passes over.
    fn pieces_between(&self, Move { from, to }: Move) -> usize {
        let step = ((to.file() - from.file()).signum(), (to.rank() - from.rank()).signum());
        from.ray(step).take_while(|&at| at != to).filter(|&at| self.piece_at(at).is_some()).count()
    }
}
