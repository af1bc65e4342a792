//! Why a rule name, a position or a move was not accepted.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Colour;
use crate::xiangqi::Role;

/// A game or rule that does not exist, or options that do not go together.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct BadVariant(pub(crate) String);

/// Why a text is not a position: it is unreadable, or no game can be played from it.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = PositionFlaw))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum BadPosition {
    #[error("unreadable position: {detail}")]
    Unreadable { detail: String },
    #[error("unsound position: {colour} has {count} {}s", .role.name())]
    TooMany { colour: Colour, role: Role, count: usize },
    #[error("unsound position: a {colour} {} cannot stand on {square}", .role.name())]
    Misplaced { colour: Colour, role: Role, square: String },
    #[error("unsound position: {colour} has no general")]
    NoGeneral { colour: Colour },
    #[error("unsound position: the generals face each other")]
    FacingGenerals,
    #[error("unsound position: the side that is not to move is in check")]
    WaitingSideInCheck,
    #[error("unsound position: a board has 9 to 20 lines, not {size}")]
    BoardSize { size: u8 },
    #[error("unsound position: {square} is off a board of {size} lines")]
    OffBoard { square: String, size: u8 },
    #[error("unsound position: {square} has two stones")]
    TwoStones { square: String },
    #[error("unsound position: both sides have five in a row")]
    TwoFives,
    #[error("unsound position: the board has no discs")]
    NoDiscs,
}

/// `detail` may quote text of any length, so it is cut short.
pub(crate) fn unreadable(detail: String) -> BadPosition {
    BadPosition::Unreadable { detail: detail.chars().take(180).collect() }
}

/// Why a text is not a move that can be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is in none of the game's notations.
    #[error("it is not a move in any known notation")]
    Unreadable,
    /// The text fits more than one legal move.
    #[error("it fits more than one legal move")]
    Ambiguous,
    /// The move was understood, and the rules forbid it.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum Illegal {
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is occupied")]
    Occupied,
    #[error("passing is not allowed here")]
    CannotPass,
    #[error("there is no such piece")]
    NoPiece,
    #[error("that piece is the opponent's")]
    NotYourPiece,
    #[error("a piece cannot take its own side")]
    OwnPiece,
    #[error("that piece does not move that way")]
    WrongWay,
    #[error("a piece stands in the way")]
    PathBlocked,
    #[error("the horse's leg is blocked")]
    HorseLeg,
    #[error("the elephant's eye is blocked")]
    ElephantEye,
    #[error("an elephant cannot cross the river")]
    ElephantRiver,
    #[error("the general and advisors stay in the palace")]
    LeavesPalace,
    #[error("a cannon captures over exactly one piece")]
    CannonScreen,
    #[error("a pawn never retreats, and moves sideways only across the river")]
    PawnDirection,
    #[error("the generals would face each other")]
    FacingGenerals,
    #[error("the general would be in check")]
    InCheck,
    #[error("a double three is forbidden to Black")]
    DoubleThree,
    #[error("a double four is forbidden to Black")]
    DoubleFour,
    #[error("an overline is forbidden to Black")]
    Overline,
    #[error("a disc there turns nothing over")]
    NoFlips,
    #[error("the opening rule does not allow that point")]
    OutsideOpening,
    #[error("that fifth move is already on offer")]
    AlreadyOffered,
    #[error("that fifth move is symmetric to one already on offer")]
    SymmetricOffer,
    #[error("that is not one of the fifth moves on offer")]
    NotOffered,
    #[error("a move given as a handicap cannot capture")]
    FreeMoveCaptures,
    #[error("a move given as a handicap cannot cross the river")]
    FreeMoveCrosses,
    #[error("the moves given as a handicap are made with different pieces")]
    FreeMoveRepeats,
}
