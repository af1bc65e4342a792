//! Opening rules, which say who must do what before ordinary play, and who gets which side.

mod phase;
mod procedure;

use qishe_rules::{AnyLine, Game, Side};
use serde::{Deserialize, Serialize};

use crate::{BadTerms, Seat};

pub use phase::Phase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    #[default]
    Free,
    /// Gomoku: Black takes the centre, and White replies beside it.
    #[serde(alias = "center")]
    Centre,
    /// Gomoku: seat 0 sets three stones. Seat 1 takes a colour, or adds two and lets seat 0 choose.
    Swap2,
    /// Renju: a swap after each of the first five stones, or else ten fifth moves to pick from.
    Taraguchi10,
    /// Renju: three stones and a swap, then the fourth with a number of fifth moves, and a swap.
    Soosorv8,
    /// Renju: three stones with a number of fifth moves, and a swap.
    Yamaguchi,
    /// Renju: Yamaguchi with two fifth moves.
    Rif,
    /// Othello: the game starts eight plies in, from a level position that was drawn at random.
    Balanced,
}

/// An answer to an opening's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Black,
    White,
    AddTwo,
    /// Taraguchi-10: keep Black, and offer ten fifth moves.
    OfferTen,
}

impl Choice {
    fn side(self) -> Option<Side> {
        match self {
            Choice::Black => Some(Side::First),
            Choice::White => Some(Side::Second),
            Choice::AddTwo | Choice::OfferTen => None,
        }
    }
}

/// Where the opening procedure stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub phase: Phase,
    pub to_act: Seat,
    /// The seat that has [`Side::First`], until a swap. In Swap2 nobody has it before the choice.
    pub first: Option<Seat>,
    /// How many fifth moves Black offers, once that is known.
    pub fifths: Option<u8>,
}

impl Opening {
    pub(crate) fn check_start(self, start: &AnyLine) -> Result<(), BadTerms> {
        let (has_balanced_starts, has_procedures) = match start {
            AnyLine::Xiangqi(_) => (false, false),
            AnyLine::Gomoku(line) => (false, line.position().cells().iter().next().is_none()),
            AnyLine::Othello(_) => (true, false),
        };
        match self {
            Opening::Free => Ok(()),
            Opening::Balanced if has_balanced_starts => Ok(()),
            Opening::Balanced => Err(BadTerms::BalancedOpening),
            _ if has_procedures && start.turn() == Side::First => Ok(()),
            _ => Err(BadTerms::Opening),
        }
    }
}
