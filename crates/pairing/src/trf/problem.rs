//! Why a file was not read.

use std::fmt::{self, Display};

use super::LARGEST_FILE;
use super::settings::MOST_LISTED;
use crate::{Invalid, Number, Points};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// From 1.
    pub line: Option<usize>,
    pub problem: Problem,
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}

/// Rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the file is larger than {} MiB", LARGEST_FILE >> 20)]
    TooLarge,
    #[error("no line starts with 001, so this is not a TRF file with players")]
    NoPlayers,
    #[error("this looks like a player's line, but does not start with 001")]
    NoCode,
    #[error("a player's line has fixed columns: use spaces, not tabs")]
    Tabs,
    #[error("expected {expected}, found {found:?}")]
    Unreadable { expected: &'static str, found: String },
    #[error(
        "round {round} should be an opponent, a colour and a result, as in \"12 w 1\", in columns \
         {} to {}; found {found:?}", 82 + 10 * round, 89 + 10 * round
    )]
    Round { round: usize, found: String },
    #[error("the starting number {number} is also on line {other_line}")]
    SameNumber { number: Number, other_line: usize },
    #[error("no line has the starting number {0}")]
    Unknown(Number),
    #[error("in round {round} player {number} is their own opponent")]
    OwnOpponent { round: usize, number: Number },
    #[error("round {round} is against player {opponent}, but line {other_line} has {what}")]
    Disagree { round: usize, opponent: Number, other_line: usize, what: &'static str },
    #[error("round {round} has a game, but a 240 line gives player {number} a bye")]
    ByeAndGame { round: usize, number: Number },
    #[error(
        "the points are {stated}, but the results add up to {counted}; correct either, or give the \
         event's scoring, as in \"XXS WW=2 D=1 PAB=2\""
    )]
    Points { stated: Points, counted: Points },
    #[error("it says that there are {stated} players, but the file has {counted}")]
    Missing { stated: usize, counted: usize },
    #[error("the file lists more than {MOST_LISTED} starting numbers outside the players' lines")]
    TooManyListed,
    #[error("{0} is not supported")]
    Unsupported(&'static str),
    #[error(transparent)]
    Invalid(#[from] Invalid),
}

impl Problem {
    pub(super) fn unreadable(expected: &'static str, found: &str) -> Problem {
        Problem::Unreadable { expected, found: found.trim().chars().take(40).collect() }
    }

    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), problem: self }
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { line: None, problem }
    }
}
