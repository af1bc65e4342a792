//! The hall, as clients see it.

use qishe_rules::GameKind;
use qishe_rules::gomoku::Fouls;
use qishe_table::{Opening, Status, TableId, TimeControl, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Person, SeatView, TableState};

/// One page of the hall, or what has changed on it. Its size has a bound, however full the club is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct HallUpdate {
    pub whole: bool,
    /// From 0. It holds `page_length` numbers of each game.
    pub page: u32,
    pub page_length: u32,
    pub tables: Vec<TableCard>,
    /// The tables at which only the number of plies has changed.
    pub plies: Vec<(TableId, u32)>,
    pub closed: Vec<TableId>,
    /// In a crowd, only some of those who are online are listed.
    pub people: Vec<Person>,
    pub left: Vec<UserId>,
    pub online: u32,
    pub tallies: Vec<GameTally>,
}

/// One game's tables, on all pages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GameTally {
    pub game: GameKind,
    pub playing: u32,
    pub waiting: u32,
    /// The highest number in use, or 0.
    pub highest: u32,
}

/// A table, as seen from across the room.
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
