//! Why a table turned a command down.

use qishe_rules::{Illegal, MoveError};
use serde::{Deserialize, Serialize};
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TableCode {
    #[error("only a seat's holder can act for it")]
    NotYourSeat,
    #[error("the seat is taken")]
    SeatTaken,
    #[error("the seat is kept for someone else")]
    SeatReserved,
    #[error("you already have a seat at this table")]
    AlreadySeated,
    #[error("the game has not begun")]
    NotStarted,
    #[error("the game has begun")]
    AlreadyStarted,
    #[error("the game is paused")]
    Paused,
    #[error("the game is not paused")]
    NotPaused,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over")]
    NotOver,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the table is at another step")]
    StaleStep,
    #[error("the opening asks for something else now")]
    WrongPhase,
    #[error("the opening does not allow that number of fifth moves")]
    BadCount,
    #[error("that is not a move in any known notation")]
    UnreadableMove,
    #[error("that fits more than one legal move")]
    AmbiguousMove,
    #[error("the move is illegal")]
    IllegalMove,
    #[error("you have no move to take back")]
    NothingToTakeBack,
    #[error("there are no takebacks in a rated game")]
    NoTakebacks,
    #[error("answer the opponent's offer first")]
    OfferPending,
    #[error("you have asked that too often")]
    TooManyOffers,
    #[error("there is no such offer for you to answer")]
    NoOffer,
    #[error("both players have moved, so the game cannot be aborted")]
    TooLateToAbort,
    #[error("the last move was no foul")]
    NoFoul,
    #[error("the opponent has not been gone long enough")]
    TooEarly,
    #[error("the other program cannot be asked that")]
    PeerCannotAnswer,
    #[error("wait for the answer to your takeback")]
    AwaitingAnswer,
    #[error("that is for whoever opened a game between two computers")]
    NotTheDirector,
    #[error("a pace is at most 60000 milliseconds")]
    BadPace,
    #[error("in a tournament that is for the arbiter")]
    ForTheArbiter,
    #[error("this table's stored game cannot be read")]
    DamagedTable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub code: TableCode,
    /// The rule that an illegal move breaks.
    pub reason: Option<Illegal>,
}

impl From<TableCode> for Refusal {
    fn from(code: TableCode) -> Refusal {
        Refusal { code, reason: None }
    }
}

impl From<Illegal> for Refusal {
    fn from(reason: Illegal) -> Refusal {
        Refusal { code: TableCode::IllegalMove, reason: Some(reason) }
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Refusal {
        match error {
            MoveError::Illegal(reason) => reason.into(),
            MoveError::Ambiguous => TableCode::AmbiguousMove.into(),
            MoveError::GameOver => TableCode::GameOver.into(),
            _ => TableCode::UnreadableMove.into(),
        }
    }
}
