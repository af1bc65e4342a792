//! The reasons that a review gives. Each can be seen by playing through its lines.

use qishe_rules::xiangqi::Role;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Why {
    /// The rules end the game on the spot, as after a foul.
    LosesAtOnce,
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
