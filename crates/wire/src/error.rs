//! Every refusal that a club or a device can give: a code for pages to word, and a message for scripts.

use std::fmt::Display;

use qishe_bots::BadStyle;
use qishe_play::BadRequest;
use qishe_puzzles::BadTry;
use qishe_records::EditError;
use qishe_rules::{BadPosition, BadVariant, Illegal};
use qishe_table::{BadTerms, Refusal, TableCode};
#[cfg(feature = "club")]
use qishe_tournament::TournamentCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClubCode {
    #[error("the request is malformed")]
    BadRequest,
    #[error("the request is too large")]
    TooLarge,
    #[error("there is no such route")]
    NotFound,
    #[error("the route does not take that method")]
    MethodNotAllowed,
    #[error("this needs a valid token; POST /api/v1/guests gives one")]
    Unauthorized,
    #[error("the browser is no longer logged in as the person whose page this is")]
    LoginEnded,
    #[error("the request comes from another site's page")]
    ForeignOrigin,
    #[error("that Idempotency-Key was used for another request")]
    KeyReused,
    #[error("there is no such table")]
    NoSuchTable,
    #[error("the game has no such rule")]
    BadRule,
    #[error("the position is unreadable or unsound")]
    BadPosition,
    #[error("no game can be played on those terms")]
    BadTerms,
    #[error("you have too many unfinished games; end one first")]
    TooManyTables,
    #[error("a name has 1 to 24 characters")]
    BadName,
    #[error("that name, or one that looks like it, is taken")]
    NameTaken,
    #[error("a password has 6 to 256 characters")]
    BadPassword,
    #[error("the name or the password is wrong")]
    WrongPassword,
    #[error("too many wrong passwords for this name; try again in five minutes")]
    TooManyLogins,
    #[error("you have too many tokens; revoke one first")]
    TooManyTokens,
    #[error("the token's scopes do not allow that")]
    MissingScope,
    #[error(
        "only a member who has never played, and is no admin, teacher or pupil, can become a bot"
    )]
    CannotBeBot,
    #[error("a bot plays only those who have asked for it; send a challenge")]
    NotForBots,
    #[error("no such challenge is waiting for that from you")]
    NoSuchChallenge,
    #[error("there is no such person")]
    NoSuchPerson,
    #[error("that needs a registered account")]
    MembersOnly,
    #[error("that is for the club's admin")]
    AdminOnly,
    #[error("the link has been used or replaced; `qishe admin` prints a new one")]
    BadAdminCode,
    #[error("the club would be left without an admin")]
    OnlyAdmin,
    #[error("the club is closed to guests; log in")]
    ClosedToGuests,
    #[error("the club takes no new members")]
    ClosedToNewMembers,
    #[error("you are banned from this club")]
    Banned,
    #[error("you have been sent out of the club for a few minutes")]
    Kicked,
    #[error("you have been muted")]
    Muted,
    #[error("one of you has blocked the other")]
    Blocked,
    #[error("a pupil plays and talks only with their class, its teachers and the admins")]
    OutsideClass,
    #[error("there is no such class")]
    NoSuchClass,
    #[error("that is for a teacher")]
    TeachersOnly,
    #[error("a teacher is a member who is no pupil or bot, and whom an admin has made one")]
    NotATeacher,
    #[error("only a member who is no teacher or bot can be a pupil")]
    CannotBePupil,
    #[error("the class has been archived")]
    ClassArchived,
    #[error("there is no room for more; the limits are in the manual")]
    ClassFull,
    #[error("a class keeps its last teacher, unless an admin takes them out")]
    LastTeacher,
    #[error("no class has that code just now")]
    WrongClassCode,
    #[error("a pupil must replace their card's password before joining another teacher's class")]
    OwnPasswordFirst,
    #[error("a class has that as homework, so it is closed to guests for now; log in")]
    SetAsHomework,
    #[error("that account is not this class's alone to change")]
    NotManaged,
    #[error("your teacher has closed that during the lesson")]
    ClosedForLesson,
    #[error("there is no such homework")]
    NoSuchHomework,
    #[error("that could give away your homework; finish it first")]
    HomeworkFirst,
    #[error("the teaching board has changed since then")]
    BoardChanged,
    #[error("that needs more pupils who are present and free")]
    NobodyToPair,
    #[error("the admin has turned this chat off")]
    ChatOff,
    #[error("the text is empty, or holds control characters")]
    BadText,
    #[error("the text is too long")]
    TooLong,
    #[error("that was done too often; wait a moment and try again")]
    TooFast,
    #[error("someone has just taken that table")]
    TableTaken,
    #[error("your last challenge to that person is still waiting")]
    AlreadyChallenged,
    #[error("that address cannot be used for a direct game")]
    BadAddress,
    #[error("that port is in use")]
    PortInUse,
    #[error("a direct game belongs to one machine, and this club runs on several")]
    NotOnSeveralNodes,
    #[error("there is no such record")]
    NoSuchRecord,
    #[error("the record has no such move")]
    NoSuchMove,
    #[error("only its owner changes a record; make a copy")]
    NotYourRecord,
    #[error("the record has changed since that revision")]
    StaleRecord,
    #[error("the record cannot be written in that format")]
    BadFormat,
    #[error("the record is at a limit on its moves, tags or text")]
    RecordFull,
    #[error("there is no such collection, or it has no such chapter")]
    NoSuchCollection,
    #[error("that is more collections, or more records in one, than a person may have")]
    CollectionsFull,
    #[error("the repertoire, or the line, is at its limit")]
    RepertoireFull,
    #[error("a line of a repertoire has at least one move, from the usual start")]
    NotFromTheStart,
    #[error("the material is unreadable")]
    BadMaterial,
    #[error("the calendar has no such date")]
    BadDate,
    #[error("your room in the library is full; delete some records and empty the bin")]
    OverQuota,
    #[error("the club has no space for that")]
    NoSpace,
    #[error("your last import is still running")]
    ImportRunning,
    #[error("there is no such import")]
    NoSuchImport,
    #[error("you are playing a person at this game; analysis must wait until that is over")]
    StillPlaying,
    #[error("a hint is for your own move in a game against the computer")]
    NoHint,
    #[error("the record has not been reviewed")]
    NotReviewed,
    #[error("your list has no such mistake")]
    NoSuchMistake,
    #[error("there is no such puzzle")]
    NoSuchPuzzle,
    #[error("there is no such lesson")]
    NoSuchLesson,
    #[error("the solver found no one way to win or to hold in that position")]
    NoPuzzleHere,
    #[error("none of the records begins from a position that was set up")]
    NoProblems,
    #[error("you have too many puzzles or sets; delete some first")]
    TooManyPuzzles,
    #[error("the engine failed")]
    EngineFailed,
    #[error("there is no such style")]
    NoSuchStyle,
    #[error("only its owner changes a style")]
    NotYourStyle,
    #[error("the file is not a style")]
    BadStyle,
    #[error("the style was made by a newer version of Qishe")]
    NewerStyle,
    #[error("you have too many styles; delete one first")]
    TooManyStyles,
    #[error("that person has not agreed to others' learning from their games")]
    NoConsent,
    #[error("the files hold no games that can be read")]
    NoGames,
    #[error("the club is still working on your last request of this kind")]
    StillLearning,
    #[error("a device cannot do that without its club")]
    NeedsClub,
    #[error("the club is too busy; try again shortly")]
    Busy,
    #[error("the club cannot reach its storage; try again shortly")]
    Unavailable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum ErrorCode {
    Table(TableCode),
    Club(ClubCode),
    #[cfg(feature = "club")]
    Tournament(TournamentCode),
}

#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize, ToSchema)]
#[error("{message}")]
#[schema(as = Refusal)]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
    /// The rule that an illegal move breaks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<Illegal>,
}

impl ClubCode {
    /// This refusal with a message that names its particular cause.
    pub fn because(self, cause: impl Display) -> Error {
        Error { code: ErrorCode::Club(self), message: cause.to_string(), reason: None }
    }
}

impl From<ClubCode> for Error {
    fn from(code: ClubCode) -> Error {
        code.because(code)
    }
}

impl From<Refusal> for Error {
    fn from(Refusal { code, reason }: Refusal) -> Error {
        let message = reason.map_or_else(|| code.to_string(), |reason| reason.to_string());
        Error { code: ErrorCode::Table(code), message, reason }
    }
}

#[cfg(feature = "club")]
impl From<qishe_tournament::Refusal> for Error {
    fn from(qishe_tournament::Refusal { code, message }: qishe_tournament::Refusal) -> Error {
        Error { code: ErrorCode::Tournament(code), message, reason: None }
    }
}

#[cfg(feature = "club")]
impl From<TournamentCode> for Error {
    fn from(code: TournamentCode) -> Error {
        code.because(code).into()
    }
}

impl From<BadVariant> for Error {
    fn from(error: BadVariant) -> Error {
        ClubCode::BadRule.because(error)
    }
}

impl From<BadPosition> for Error {
    fn from(error: BadPosition) -> Error {
        ClubCode::BadPosition.because(error)
    }
}

impl From<BadTerms> for Error {
    fn from(error: BadTerms) -> Error {
        match error {
            BadTerms::Variant(error) => error.into(),
            BadTerms::Position(error) => error.into(),
            other => ClubCode::BadTerms.because(other),
        }
    }
}

#[cfg(feature = "club")]
impl From<qishe_store::Error> for Error {
    /// The cause is for whoever runs the club, so it goes to the log and not to the caller.
    fn from(error: qishe_store::Error) -> Error {
        match error {
            qishe_store::Error::NameTaken => return ClubCode::NameTaken.into(),
            // The store has logged its cause, once.
            qishe_store::Error::Outage => {}
            _ => tracing::error!(%error, "storage failed"),
        }
        ClubCode::Unavailable.into()
    }
}

impl From<EditError> for Error {
    fn from(error: EditError) -> Error {
        match error {
            EditError::Position(flaw) => flaw.into(),
            EditError::Move { why, .. } => {
                Error { message: error.to_string(), ..Refusal::from(why).into() }
            }
            EditError::OverLimit(_) => ClubCode::RecordFull.because(error),
            EditError::BadMark(_) => ClubCode::BadRequest.because(error),
            EditError::NoSuchDate(_) => ClubCode::BadDate.because(error),
            _ => ClubCode::NoSuchMove.because(error),
        }
    }
}

impl From<BadStyle> for Error {
    fn from(error: BadStyle) -> Error {
        match error {
            BadStyle::Newer(_) => ClubCode::NewerStyle.because(error),
            _ => ClubCode::BadStyle.because(error),
        }
    }
}

impl From<BadTry> for Error {
    fn from(error: BadTry) -> Error {
        match error {
            BadTry::Move(why) => Refusal::from(why).into(),
            BadTry::Position(flaw) => unreadable("a puzzle", flaw),
        }
    }
}

impl From<BadRequest> for Error {
    fn from(error: BadRequest) -> Error {
        match error {
            BadRequest::Variant(error) => error.into(),
            BadRequest::Position(error) => error.into(),
            BadRequest::Terms(error) => error.into(),
            BadRequest::Record(error) => error.into(),
            BadRequest::Refused { message, refusal } => Error { message, ..refusal.into() },
            BadRequest::Fields(_) => ClubCode::BadTerms.because(error),
            BadRequest::TooLong => ClubCode::TooLong.because(error),
            BadRequest::RatedGuest => ClubCode::MembersOnly.because(error),
            BadRequest::NoSuchStyle(_) => ClubCode::NoSuchStyle.because(error),
        }
    }
}

pub fn too_fast(what: &str) -> Error {
    ClubCode::TooFast.because(format!("too many {what}; wait a moment and try again"))
}

/// For something stored that this version cannot make sense of. The cause goes to the log.
pub fn unreadable(what: &str, cause: impl Display) -> Error {
    tracing::error!(%cause, "{what} cannot be read");
    ClubCode::Unavailable.because(format!("{what} cannot be read; see the club's log"))
}
