//! How a game ended.

use serde::{Deserialize, Serialize};

use crate::Side;

/// Who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// What ended the game.
    pub reason: Reason,
}

impl Outcome {
    /// A win for `winner`.
    pub const fn win(winner: Side, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    /// A draw.
    pub const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}

/// What ended a game. The last six happen beside the board, so the rules never give them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Xiangqi: in check with no legal move.
    Checkmate,
    /// Xiangqi: no legal move, which loses.
    Stalemate,
    /// Xiangqi under the `capture` rule: the general was taken.
    GeneralCaptured,
    /// Xiangqi: the loser checked with every move of a repetition.
    PerpetualCheck,
    /// Xiangqi: the loser chased one piece with every move of a repetition.
    PerpetualChase,
    /// Xiangqi: a third occurrence with neither side more at fault.
    Repetition,
    /// Xiangqi: 120 plies without a capture.
    NoCapture,
    /// Xiangqi: neither side has a piece that can cross the river.
    NoAttackers,
    /// Gomoku: five in a row.
    Five,
    /// Renju: Black made two open threes at once.
    DoubleThree,
    /// Renju: Black made two fours at once.
    DoubleFour,
    /// Renju: Black made six or more in a row.
    Overline,
    /// Gomoku: no empty point is left.
    BoardFull,
    /// Renju: both sides passed in a row.
    TwoPasses,
    /// Othello: neither side can move, and the discs were counted.
    Discs,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed.
    Agreement,
    /// The loser left and did not return.
    Abandonment,
    /// The game was drawn for being longer than a table allows.
    MoveLimit,
    /// A tournament's arbiter ruled the result.
    Adjudication,
}
