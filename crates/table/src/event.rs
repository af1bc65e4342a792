//! What is stored. A table is nothing but these, replayed in order.
//!
//! Their JSON is a stored format: `tests/table/events-v1.jsonl` must always be read as it is now.
//! Events hold user ids, never names, and time that remains, never instants.

use serde::{Deserialize, Serialize};

use crate::{
    BySeat, Choice, Clocks, Ending, Holder, OfferKind, PauseCause, Seat, TableId, Terms, UserId,
};

/// A table's first event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub by: UserId,
    pub terms: Terms,
    pub holders: BySeat<Option<Holder>>,
    /// The one person who may take the open seat.
    pub invited: Option<UserId>,
}

/// One fact about a table. `clocks` is how they stand after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Opened(Box<Opened>),
    Sat {
        seat: Seat,
        user: UserId,
    },
    Stood {
        seat: Seat,
    },
    /// Ready to begin, or back after a restart.
    Ready {
        seat: Seat,
    },
    Started,
    Moved {
        seat: Seat,
        #[serde(rename = "move")]
        mv: String,
        clocks: Clocks,
    },
    /// The table moved for a seat that had no choice.
    MovedFor {
        seat: Seat,
        #[serde(rename = "move")]
        mv: String,
    },
    Chose {
        seat: Seat,
        choice: Choice,
        clocks: Clocks,
    },
    /// Named the number of fifth moves.
    Declared {
        seat: Seat,
        count: u8,
        clocks: Clocks,
    },
    OfferedFifth {
        seat: Seat,
        #[serde(rename = "move")]
        mv: String,
        clocks: Clocks,
    },
    /// Made a handicap move that gets no reply. The line of play now begins at `start`.
    MovedFreely {
        seat: Seat,
        #[serde(rename = "move")]
        mv: String,
        start: String,
        clocks: Clocks,
    },
    Offered {
        seat: Seat,
        what: OfferKind,
    },
    Accepted,
    Declined,
    /// Only the first `turns` moves and choices stand.
    TookBack {
        turns: usize,
        clocks: Clocks,
    },
    Paused {
        cause: PauseCause,
        clocks: Clocks,
    },
    Resumed,
    /// Two computers go on for one turn.
    Stepping,
    Paced {
        ms: u32,
    },
    /// Whether the computer takes a moment over its moves from here on.
    TakesTime {
        on: bool,
    },
    Ended {
        ending: Ending,
        clocks: Clocks,
    },
    SequelAgreed {
        change_seats: bool,
    },
    SequelOpened {
        table: TableId,
    },
    PeerAnswersOffers,
    /// An arbiter or a teacher keeps the game from beginning or going on.
    Held,
    Released,
    TimeAdded {
        seat: Seat,
        ms: u64,
    },
}

impl Event {
    /// The version of the stored form.
    pub const VERSION: i64 = 1;

    /// Whether [`Moment::running_ms`](crate::Moment::running_ms) counts afresh from this event.
    pub fn sets_clocks(&self) -> bool {
        matches!(
            self,
            Event::Started
                | Event::Moved { .. }
                | Event::Chose { .. }
                | Event::Declared { .. }
                | Event::OfferedFifth { .. }
                | Event::MovedFreely { .. }
                | Event::TookBack { .. }
                | Event::Paused { .. }
                | Event::Resumed
                | Event::Stepping
                | Event::Released
                | Event::Ended { .. }
        )
    }
}
