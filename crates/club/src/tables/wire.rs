//! Tables in lists, and what is sent about one besides snapshots.

use qishe_play::{SeatView, TableState};
use qishe_rules::GameKind;
use qishe_rules::gomoku::Fouls;
use qishe_table::{Opening, Status, TableId, TimeControl, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One game's tables, on all pages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GameTally {
    pub game: GameKind,
    pub playing: u32,
    pub waiting: u32,
    /// The highest number in use, or 0.
    pub highest: u32,
}

/// A table, as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TableCard {
    pub id: TableId,
    /// Null for a table that the hall does not list.
    pub number: Option<u32>,
    pub game: GameKind,
    pub rule: String,
    pub fouls: Option<Fouls>,
    pub opening: Opening,
    /// The board's number of files.
    pub size: u8,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    pub private: bool,
    /// Whether its open seat is kept for one person.
    pub challenge: bool,
    pub status: Status,
    #[schema(min_items = 2, max_items = 2)]
    pub seats: [SeatView; 2],
    pub plies: u32,
    pub watchers: u32,
    /// The pupils whom it has to do with. It is sent only to those who may see them all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pupils: Vec<UserId>,
}

impl TableCard {
    pub(crate) fn new(state: &TableState, size: u8, plies: usize, pupils: &[UserId]) -> TableCard {
        TableCard {
            id: state.id,
            number: state.number,
            game: state.game,
            rule: state.rule.clone(),
            fouls: state.fouls,
            opening: state.opening,
            size,
            clock: state.clock,
            rated: state.rated,
            private: state.private,
            challenge: state.invited.is_some(),
            status: state.status,
            seats: state.seats.clone(),
            plies: plies as u32,
            watchers: state.watchers,
            pupils: pupils.to_vec(),
        }
    }
}

/// The piece that the player to move has picked up. It holds only for `step`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Held {
    pub table: TableId,
    pub step: u32,
    pub square: Option<String>,
}

/// Each list has the newest first.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Challenges {
    /// Those that wait for your answer.
    pub incoming: Vec<qishe_play::Snapshot>,
    /// Those of yours that wait for another's.
    pub outgoing: Vec<qishe_play::Snapshot>,
}
