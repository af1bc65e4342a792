//! A direct game over UDP, as the admin sets it up and follows it.

use qishe_protocols::udp::{Absence, Dialect, Encoding};
use qishe_table::TableId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct DirectSetup {
    /// The other program, as `HOST:PORT`.
    pub peer: String,
    /// Our end, as `HOST:PORT` or `PORT`.
    pub listen: String,
    /// Without one, the peer's first move decides.
    #[schema(required)]
    pub dialect: Option<Dialect>,
    #[serde(default)]
    #[schema(required)]
    pub encoding: Encoding,
    /// The computer's, if it is to play our side.
    #[schema(required)]
    pub level: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct DirectView {
    pub state: DirectState,
    /// What was last started, with both addresses as `IP:PORT`.
    pub setup: Option<DirectSetup>,
    /// The game under way, or else the last one.
    pub table: Option<TableId>,
    /// How many of that table's events the link has dealt with.
    pub seq: u32,
    /// Whether the link was opened to go on with a game that had been interrupted.
    pub resumed: bool,
    pub with_qishe: bool,
    pub absence: Option<Absence>,
    /// What is being spoken to an old program.
    pub dialect: Option<Dialect>,
    /// Whether our side is kept for a person who has yet to take it.
    pub needs_player: bool,
    /// The latest, newest last.
    pub reports: Vec<Report>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DirectState {
    #[default]
    Closed,
    /// Start was pressed here, and nobody has answered.
    Calling,
    Playing,
    /// A game is over, and Start at either end begins another.
    Listening,
}

/// A datagram that changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Report {
    /// Counts from 1.
    pub number: u64,
    pub kind: ReportKind,
    /// The other end's IP address.
    pub address: String,
    /// How the datagram began, in printable ASCII.
    pub text: String,
    /// How often it has come in a row.
    pub times: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportKind {
    #[error("it is not from the peer's address")]
    Stranger,
    #[error("it is not a message")]
    Garbage,
    #[error("no new game can begin now")]
    StrayHandshake,
    #[error("no game is under way")]
    NoGame,
    #[error("it is in the other dialect")]
    OtherDialect,
    #[error("it belongs to another game")]
    OtherGame,
    #[error("the move is illegal")]
    IllegalMove,
    #[error("it is not the peer's turn")]
    OutOfTurn,
    #[error("it answers nothing that was asked")]
    Unasked,
    #[error("it claims a win that the board does not show")]
    UnfoundedClaim,
    #[error("it could not be sent")]
    Unsent,
}
