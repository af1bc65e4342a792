//! What can go wrong in reading, as codes that a page can word in any language.

use std::{fmt, io};

use qishe_rules::{BadPosition, Illegal, MoveError};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::characters::{excerpt, tidy_line};

/// Why a game or a file was refused, or what a warning is about.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RecordCause))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum Cause {
    #[error("no game record was found in it")]
    NotARecord,
    #[error("it is named as a record, but no game was found in it")]
    Empty,
    #[error("the record is damaged")]
    Malformed,
    #[error("the record ends too early")]
    Truncated,
    #[error("this kind of record is not supported")]
    Unsupported,
    #[error("it is a record of another game than the one asked for")]
    OtherGame,
    #[error("{flaw}")]
    BadPosition { flaw: BadPosition },
    #[error("it is not a move in any known notation")]
    UnreadableMove,
    #[error("it is ambiguous: it fits more than one legal move, and no later move tells which")]
    AmbiguousMove,
    #[error("illegal move: {reason}")]
    IllegalMove { reason: Illegal },
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("it is too large: the limit is {limit} bytes")]
    TooLarge { limit: u64 },
    #[error("it is too large when unpacked: the limit is {limit} bytes")]
    UnpacksTooLarge { limit: u64 },
    #[error("its zips are nested too deep: the limit is {limit}")]
    NestedTooDeep { limit: u32 },
    #[error("it cannot be read: {detail}")]
    Io { detail: String },
    #[error("a line is too long: the limit is {limit} plies")]
    TooManyPlies { limit: u64 },
    #[error("it has too many moves: the limit is {limit}, with those of the variations")]
    TooManyMoves { limit: u64 },
    #[error("it has too many tags: the limit is {limit}")]
    TooManyTags { limit: u64 },
    #[error("a tag, label or comment is too long: the limit is {limit} characters")]
    TextTooLong { limit: u64 },
    #[error("its tags, labels and comments are too long together: the limit is {limit} bytes")]
    TooMuchText { limit: u64 },
    #[error("line {line} may be moves or commentary: number its moves, or put it in braces")]
    UnclearLine { line: usize },
    #[error("the move numbers on line {line} do not follow from the moves before them")]
    Misnumbered { line: usize },
    #[error("it holds only text, on an empty board")]
    TextOnly,

    // The rest are only ever warnings.
    #[error("the last move forfeits the game and was dropped: {reason}")]
    Forfeit { reason: Illegal },
    #[error("a variation was cut here: {}", .reason.map_or("the move cannot be read".to_owned(), |it| it.to_string()))]
    VariationCut { reason: Option<Illegal> },
    #[error("text that belongs to no move was skipped")]
    TextSkipped,
    #[error("text among the moves was kept as a comment")]
    TextAsComment,
    #[error("some characters could not be decoded")]
    BadCharacters,
    #[error("labels and marks that lie off the board were dropped")]
    MarksDropped,
    #[error("the stated result contradicts the final position, which was believed")]
    ResultCorrected,
    #[error("players and events have no names without WTHOR.JOU and WTHOR.TRN")]
    NamesMissing,
}

impl Cause {
    /// Whether a limit on bytes or nesting kept a file, or the rest of one, from being read.
    pub fn is_file_limit(&self) -> bool {
        matches!(
            self,
            Cause::TooLarge { .. } | Cause::UnpacksTooLarge { .. } | Cause::NestedTooDeep { .. }
        )
    }

    pub(crate) fn about(self, text: &str) -> Fault {
        Fault { ply: None, text: Some(excerpt(text)), cause: self }
    }
}

impl From<MoveError> for Cause {
    fn from(why: MoveError) -> Cause {
        match why {
            MoveError::Illegal(reason) => Cause::IllegalMove { reason },
            MoveError::Ambiguous => Cause::AmbiguousMove,
            _ => Cause::UnreadableMove,
        }
    }
}

/// An error or a warning, with where it arose.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RecordProblem))]
#[non_exhaustive]
pub struct Problem {
    /// The file's name. Inside a zip it is `outer.zip/inner.pgn`.
    pub file: String,
    /// The game's number in its file, from 1. `None` if it is about the whole file.
    pub game: Option<usize>,
    /// The move's number as the file counts them, from 1.
    pub ply: Option<usize>,
    /// The move or other text in question.
    pub text: Option<String>,
    /// What is wrong.
    pub cause: Cause,
}

impl Problem {
    /// Whether this is no game that was lost, but a preface or a README among the games.
    /// `was_chosen` says that the user named its file, and so expects a game in it.
    pub fn is_harmless(&self, was_chosen: bool) -> bool {
        self.cause == Cause::TextOnly || (self.cause == Cause::NotARecord && !was_chosen)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", tidy_line(&self.file))?;
        if let Some(game) = self.game {
            write!(f, "game {game}: ")?;
        }
        Fault { ply: self.ply, text: self.text.clone(), cause: self.cause.clone() }.fmt(f)
    }
}

/// A [`Problem`] as a parser sees it, without the file and the game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) struct Fault {
    pub(crate) ply: Option<usize>,
    pub(crate) text: Option<String>,
    pub(crate) cause: Cause,
}

impl Fault {
    pub(crate) fn at_ply(self, ply: usize) -> Fault {
        Fault { ply: Some(ply), ..self }
    }

    pub(crate) fn in_file(self, file: &str, game: Option<usize>) -> Problem {
        Problem { file: file.to_owned(), game, ply: self.ply, text: self.text, cause: self.cause }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(ply) = self.ply {
            write!(f, "ply {ply}: ")?;
        }
        if let Some(text) = &self.text {
            write!(f, "\"{text}\": ")?;
        }
        self.cause.fmt(f)
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault { ply: None, text: None, cause }
    }
}

impl From<BadPosition> for Fault {
    fn from(flaw: BadPosition) -> Fault {
        Cause::BadPosition { flaw }.into()
    }
}

/// A limit is met deep inside a `Read`, and comes out wrapped in its error.
impl From<&io::Error> for Fault {
    fn from(error: &io::Error) -> Fault {
        match error.get_ref().and_then(|inner| inner.downcast_ref::<Cause>()) {
            Some(cause) => cause.clone().into(),
            None if error.kind() == io::ErrorKind::UnexpectedEof => Cause::Truncated.into(),
            None => Cause::Io { detail: error.to_string() }.into(),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::from(&error)
    }
}
