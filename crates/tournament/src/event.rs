//! What is stored. A tournament is nothing but these, replayed in order.
//!
//! Their JSON is a stored format: `tests/tournament/events-v1.jsonl` must always be read as it is
//! now. They hold the ids of accounts, never their names.

use qishe_pairing::swiss::{self, Cause, Rule};
use qishe_pairing::{Bye, Number};
use qishe_table::{Holder, TableId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Plan, Verdict};

/// An event, with when it happened and who asked for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<UserId>,
    pub event: Event,
}

impl Entry {
    /// The version of the stored form.
    pub const VERSION: i64 = 1;
}

/// Counts entries from 0. Unlike a starting number, it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct EntrantId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub who: Identity,
    pub team: Option<String>,
    pub rating: Option<u16>,
    /// Whether they entered themselves, or an admin did. Until then no typed result is rated.
    pub is_confirmed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Identity {
    Name(String),
    Account(UserId),
    Computer { level: u8 },
}

impl Identity {
    pub fn user(&self) -> Option<UserId> {
        self.holder()?.person()
    }

    /// Someone who is just a name cannot sit at a table.
    pub(crate) fn holder(&self) -> Option<Holder> {
        match *self {
            Identity::Name(_) => None,
            Identity::Account(user) => Some(Holder::Person(user)),
            Identity::Computer { level } => Some(Holder::computer(level)),
        }
    }
}

/// Each counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRef {
    pub round: usize,
    pub board: usize,
    pub game: usize,
}

/// Those of a game on a real board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    pub start: String,
    pub moves: Vec<String>,
}

/// What is unusual about one player's pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PairingNote)]
pub enum Note {
    /// Meets someone with fewer points, since nobody else has that score.
    NoEqual,
    /// The same, since a rule bars each of those who have.
    EqualsBarred,
    /// The same, since an odd number have that score or more.
    OddNumber,
    /// The same, for the sake of the other boards.
    OtherBoards,
    /// Floats the same way as in the round before.
    FloatsAgain,
    /// Was due the other colour.
    WrongColour,
    TeamMate,
    ColourTooOften,
    SecondBye,
    Rematch,
}

impl From<swiss::Note> for Note {
    fn from(note: swiss::Note) -> Note {
        use swiss::Note::{Breaks, FloatsAgain, FloatsDown, WrongColour};
        match note {
            FloatsDown(Cause::NoEqual) => Note::NoEqual,
            FloatsDown(Cause::EqualsBarred) => Note::EqualsBarred,
            FloatsDown(Cause::OddNumber) => Note::OddNumber,
            FloatsDown(Cause::OtherBoards) => Note::OtherBoards,
            FloatsAgain => Note::FloatsAgain,
            WrongColour => Note::WrongColour,
            Breaks(Rule::Apart) => Note::TeamMate,
            Breaks(Rule::Colours) => Note::ColourTooOften,
            Breaks(Rule::OneBye) => Note::SecondBye,
            Breaks(Rule::NoRematch) => Note::Rematch,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `seed` chooses the balanced openings.
    Created {
        organiser: UserId,
        plan: Box<Plan>,
        code: String,
        seed: u64,
    },
    Amended {
        plan: Box<Plan>,
    },
    ArbitersNamed {
        users: Vec<UserId>,
    },
    Entered {
        entrants: Vec<Entrant>,
    },
    Edited {
        entrant: EntrantId,
        to: Entrant,
    },
    Confirmed {
        entrant: EntrantId,
    },
    /// One who is barred cannot come back alone.
    Withdrew {
        entrant: EntrantId,
        is_barred: bool,
    },
    Returned {
        entrant: EntrantId,
    },
    ByeAsked {
        entrant: EntrantId,
        round: usize,
        bye: Option<Bye>,
    },
    /// Gives out the starting numbers, from 1.
    Seeded {
        order: Vec<EntrantId>,
    },
    /// The next round's draft, in place of any other.
    Drafted {
        boards: Vec<[Number; 2]>,
        byes: Vec<(Number, Bye)>,
        notes: Vec<(Number, Note)>,
        by_hand: bool,
    },
    Published,
    TakenBack {
        round: usize,
    },
    /// More boards in an arena, which has one round.
    Matched {
        boards: Vec<[Number; 2]>,
    },
    VenueSet {
        round: usize,
        board: usize,
        is_online: bool,
    },
    /// These games are to be played at these tables.
    Called {
        games: Vec<(GameRef, TableId)>,
    },
    /// Its game no longer counts, and is to be stopped.
    Abandoned {
        table: TableId,
    },
    /// `verdict` is in the board's order, and `None` if the game came to nothing.
    TableEnded {
        table: TableId,
        verdict: Option<Verdict>,
    },
    Decided {
        at: GameRef,
        verdict: Verdict,
    },
    Cleared {
        at: GameRef,
    },
    MovesAttached {
        at: GameRef,
        moves: Moves,
    },
    Paused {
        round: usize,
        board: Option<usize>,
        is_paused: bool,
    },
    TimeAdded {
        round: usize,
        board: Option<usize>,
        seconds: [u32; 2],
    },
    /// The next round was due, and could not be paired without an arbiter.
    Halted,
    Ended,
    Reopened,
}
