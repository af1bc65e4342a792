//! The protocols by name.

use std::fmt;
use std::str::FromStr;

use qishe_rules::GameKind;

use super::gomocup::Gomocup;
use super::nboard::NBoard;
use super::ucci::Ucci;
use super::uci::Uci;
use super::{Asker, Setup};

/// A language that engines speak on their standard streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Ucci,
    Uci,
    Gomocup,
    NBoard,
}

impl Protocol {
    const ALL: [Protocol; 4] = [Protocol::Ucci, Protocol::Uci, Protocol::Gomocup, Protocol::NBoard];

    pub const fn name(self) -> &'static str {
        match self {
            Protocol::Ucci => "ucci",
            Protocol::Uci => "uci",
            Protocol::Gomocup => "gomocup",
            Protocol::NBoard => "nboard",
        }
    }

    pub const fn game(self) -> GameKind {
        match self {
            Protocol::Ucci | Protocol::Uci => GameKind::Xiangqi,
            Protocol::Gomocup => GameKind::Gomoku,
            Protocol::NBoard => GameKind::Othello,
        }
    }

    /// Whether each question carries the whole position. If not, the engine keeps a board of its own.
    pub const fn sends_whole_position(self) -> bool {
        matches!(self, Protocol::Ucci | Protocol::Uci)
    }

    /// The protocol that most of a game's engines speak today.
    pub const fn usual_for(game: GameKind) -> Protocol {
        match game {
            GameKind::Xiangqi => Protocol::Uci,
            GameKind::Gomoku => Protocol::Gomocup,
            GameKind::Othello => Protocol::NBoard,
        }
    }

    pub fn asker(self, setup: Setup) -> Box<dyn Asker> {
        match self {
            Protocol::Ucci => Box::new(Ucci::new(setup)),
            Protocol::Uci => Box::new(Uci::new(setup)),
            Protocol::Gomocup => Box::new(Gomocup::new(setup)),
            Protocol::NBoard => Box::new(NBoard::new(setup)),
        }
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Protocol`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown protocol {0:?}: choose ucci, uci, gomocup or nboard")]
pub struct UnknownProtocol(String);

impl FromStr for Protocol {
    type Err = UnknownProtocol;

    fn from_str(name: &str) -> Result<Protocol, UnknownProtocol> {
        let named = Protocol::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
        named.ok_or_else(|| UnknownProtocol(name.to_owned()))
    }
}
