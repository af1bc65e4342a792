//! A class's games, as its teachers begin and watch them.

use qishe_play::{NewTable, TableView};
use qishe_table::{TableId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct ClassRound {
    /// The wall's `round`, so that asking twice pairs once.
    pub after: i64,
    /// Without them, all who are online and not at one of the class's tables.
    pub pupils: Option<Vec<UserId>>,
    pub pairing: ClassPairing,
    /// Its seats are ignored.
    pub table: NewTable,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(tag = "by", rename_all = "snake_case")]
pub enum ClassPairing {
    /// Each with the next in rating. An odd one out faces the computer at `level`.
    Rating {
        level: u8,
    },
    Chance {
        level: u8,
    },
    /// Each faces you, with no clock.
    Simul {
        you_begin: bool,
    },
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Wall {
    /// When the last round was paired, or 0.
    pub round: i64,
    /// Whether a teacher has paused any of its games.
    pub paused: bool,
    /// Without their legal moves.
    pub boards: Vec<TableView>,
    /// Those who are online, and not at one of the class's tables.
    pub free: Vec<UserId>,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WallCommand {
    /// All its games, those of its tournaments too, or goes on with them.
    Pause { paused: bool },
    /// Calls a game void.
    Close { table: TableId },
}
