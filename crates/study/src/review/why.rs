//! The reasons that a review gives. Each can be seen by playing through its lines.

use qishe_rules::xiangqi::Role;
use qishe_themes::Theme;
use serde::{Deserialize, Serialize};

use crate::{LineStep, PerfectResult};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Why {
    /// The rules end the game on the spot, as after a foul.
    LosesAtOnce,
    IgnoresThreat {
        threat: Threat,
    },
    /// The opponent now wins with `moves` moves of their own.
    AllowsWin {
        by: WinKind,
        moves: u32,
    },
    MissesWin {
        by: WinKind,
        moves: u32,
    },
    LosesPiece {
        piece: Role,
        in_return: Option<Role>,
    },
    MissesPiece {
        piece: Role,
    },
    GivesCorner {
        square: String,
    },
    MissesCorner {
        square: String,
    },
    /// The mover's final lead under perfect play, before the move and after.
    LosesDiscs {
        from: i32,
        to: i32,
    },
    /// With perfect play the best move would have won, or drawn.
    MissesResult {
        result: PerfectResult,
    },
    /// With perfect play the game is now drawn, or lost.
    SettlesResult {
        result: PerfectResult,
    },
    /// The opponent takes the mover's last disc with `moves` moves of their own.
    AllowsWipeOut {
        moves: u32,
    },
    MissesWipeOut {
        moves: u32,
    },
    /// On the diagonal of an empty corner.
    BesideCorner,
    /// The opponent has so many moves, and after the best move would have had fewer.
    GivesMoves {
        moves: u32,
        instead_of: u32,
    },
    FarFromPlay,
    /// Checks in Xiangqi, and an open three or a four in Gomoku.
    AllowsAttack {
        with: LineStep,
    },
    MissesAttack {
        with: LineStep,
    },
    /// Nothing above holds. The mover's chances before and after, and the opponent's best reply.
    ChancesFall {
        from: u8,
        to: u8,
        reply: Option<LineStep>,
    },
    /// The name of the win that is allowed.
    AllowsTheme {
        theme: Theme,
    },
    /// The name of the win, or of the tactic, that is missed.
    MissesTheme {
        theme: Theme,
    },
    /// The move ends the game in this way.
    WinsBy {
        theme: Theme,
    },
    /// A brilliant move, which gives up this piece.
    Sacrifice {
        piece: Role,
    },
    /// A brilliant move, beside which all others are far worse.
    OnlyMove,
}

/// What the opponent had on the board, or would have done after a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Threat {
    Four,
    OpenThree,
    /// In one move.
    Mate,
    /// A longer forced win.
    Win {
        by: WinKind,
        moves: u32,
    },
    Piece {
        piece: Role,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum WinKind {
    Mate,
    /// Gomoku: every move threatens five, or makes it.
    Fours,
    /// Any other forced win.
    Force,
}
