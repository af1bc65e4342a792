//! What an opening asks of the seat that is to act, and which moves answer it.

use qishe_rules::gomoku::{self, Point};
use qishe_rules::{AnyLine, Illegal, xiangqi};
use serde::{Deserialize, Serialize};

use crate::Choice;

/// What the seat that is to act must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Phase {
    /// Make any legal move.
    Play,
    /// Take the centre point.
    Centre,
    /// Take one of the eight points round the centre.
    BesideCentre,
    /// Set this many more stones, of each colour in turn.
    SetStones { left: u8 },
    /// Place the next stone, whichever its colour.
    Place {
        /// The width of the central square that it must lie in. Null is anywhere.
        within: Option<u8>,
        /// Whether the opponent will still have a choice of colour.
        before_swap: bool,
    },
    /// Answer with a `choose` command.
    Choose { choices: Vec<Choice> },
    /// Say with a `declare` command how many fifth moves Black must offer, from 1 to `most`.
    Declare { most: u8 },
    /// Offer this many more fifth moves, each with a `move` command.
    OfferFifths { left: u8, offered: Vec<String> },
    /// Keep one of Black's fifth moves, with a `move` command.
    PickFifth { offered: Vec<String> },
    /// Make this many more moves in a row, with no piece that stands on a square in `moved`.
    FreeMoves { left: u8, moved: Vec<String> },
}

/// The last rank on Red's side of the river.
const RED_BANK: i8 = 4;

impl Phase {
    /// The legal moves at the end of `line` that this phase allows.
    pub fn moves(&self, line: &AnyLine) -> Vec<String> {
        let mut moves = line.legal_moves();
        moves.retain(|mv| self.check(line, mv).is_ok());
        moves
    }

    pub(crate) fn wants_a_move(&self) -> bool {
        !matches!(self, Phase::Choose { .. } | Phase::Declare { .. })
    }

    /// Names what this phase has against `mv`, which is legal at the end of `line`.
    pub fn check(&self, line: &AnyLine, mv: &str) -> Result<(), Illegal> {
        match (self, line) {
            (Phase::Play, _) => Ok(()),
            (Phase::FreeMoves { moved, .. }, AnyLine::Xiangqi(line)) => {
                let mv = mv.parse().map_err(|_| Illegal::OutsideOpening)?;
                check_free_move(line.position(), mv, moved)
            }
            (_, AnyLine::Gomoku(line)) => {
                self.check_stone(line.position(), mv.parse().map_err(|_| Illegal::CannotPass)?)
            }
            (_, AnyLine::Xiangqi(_) | AnyLine::Othello(_)) => Err(Illegal::OutsideOpening),
        }
    }

    fn check_stone(&self, position: &gomoku::Position, point: Point) -> Result<(), Illegal> {
        let is_among = |offered: &[String], point: Point| offered.contains(&point.to_string());
        let width = 2 * point.distance(position.centre()) + 1;
        match self {
            Phase::Centre if width == 1 => Ok(()),
            Phase::BesideCentre if width == 3 => Ok(()),
            Phase::SetStones { .. } => Ok(()),
            Phase::Place { within, .. } if within.is_none_or(|within| width <= within) => Ok(()),
            Phase::OfferFifths { offered, .. } if is_among(offered, point) => {
                Err(Illegal::AlreadyOffered)
            }
            Phase::OfferFifths { offered, .. } => {
                let has_twin = position.twins(point).iter().any(|&twin| is_among(offered, twin));
                if has_twin { Err(Illegal::SymmetricOffer) } else { Ok(()) }
            }
            Phase::PickFifth { offered } if is_among(offered, point) => Ok(()),
            Phase::PickFifth { .. } => Err(Illegal::NotOffered),
            _ => Err(Illegal::OutsideOpening),
        }
    }
}

/// Within these limits no check can be given, so Red may always move again.
fn check_free_move(
    position: &xiangqi::Position,
    mv: xiangqi::Move,
    moved: &[String],
) -> Result<(), Illegal> {
    if position.piece_at(mv.to).is_some() {
        Err(Illegal::FreeMoveCaptures)
    } else if mv.to.rank() > RED_BANK {
        Err(Illegal::FreeMoveCrosses)
    } else if moved.contains(&mv.from.to_string()) {
        Err(Illegal::FreeMoveRepeats)
    } else {
        Ok(())
    }
}
