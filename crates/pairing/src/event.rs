//! An event as its organiser holds it: entrants, rounds and results, not yet checked.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{GameResult, Scoring};

/// A starting number, from 1 to 9999. The lower number is the higher seed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[schema(as = StartingNumber)]
pub struct Number(pub u16);

impl Number {
    pub(crate) fn is_valid(self) -> bool {
        (1..=9999).contains(&self.0)
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    pub scoring: Scoring,
    pub games: Games,
    /// A late entry takes any free number, and has nothing from the rounds that it missed.
    pub entrants: BTreeMap<Number, Entrant>,
    pub rounds: Vec<Round>,
}

/// How many games a board plays in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Games {
    #[default]
    One,
    /// The second with colours changed. Each scores by itself, and a bye scores for both.
    Two,
}

impl Games {
    pub fn count(self) -> usize {
        match self {
            Games::One => 1,
            Games::Two => 2,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    pub rating: Option<u16>,
    /// A team or school (单位).
    pub team: Option<String>,
    /// Keeps their results, and is paired no more.
    pub is_withdrawn: bool,
}

/// Whoever is on no board and has no bye was absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub boards: Vec<Board>,
    pub byes: Vec<(Number, Bye)>,
}

impl Round {
    pub fn players(&self) -> impl Iterator<Item = Number> {
        let seated = self.boards.iter().flat_map(|board| [board.first, board.second]);
        seated.chain(self.byes.iter().map(|&(number, _)| number))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Moves first in the first game. Colours change after each game.
    pub first: Number,
    pub second: Number,
    /// The results so far. Any beyond the event's [`Games`] are a play-off, and score no points.
    pub results: Vec<GameResult>,
}

impl Board {
    pub fn new(first: Number, second: Number) -> Board {
        Board { first, second, results: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bye {
    /// Given by the pairing to the odd player.
    Allocated,
    /// Asked for, and worth a win.
    Full,
    /// Asked for, and worth a draw.
    Half,
    /// Asked for, or the round off in a round robin, and worth nothing.
    Zero,
}
