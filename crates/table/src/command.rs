//! What can be asked of a table, and by whom.

use serde::{Deserialize, Serialize};

use crate::{Choice, Directions, Ending, EngineFault, OfferKind, Seat, TableId, UserId};

/// Who sends a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Actor {
    Person(UserId),
    /// The computer in this seat.
    Computer(Seat),
    /// The other program in a direct game.
    Peer,
}

/// Something that a player does. `step` names the position that it answers. `seat` is needed
/// only to say which of two open seats is meant, or which of two held at one screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Sit {
        seat: Option<Seat>,
    },
    /// Give up a seat before the game begins.
    Stand,
    /// Ready to begin, or to go on after a pause.
    Ready,
    /// A move in any notation. The same move for the same step counts once.
    Move {
        #[serde(rename = "move")]
        mv: String,
        step: u32,
    },
    /// Answer the opening's question.
    Choose {
        choice: Choice,
        step: u32,
    },
    /// Say how many fifth moves Black must offer.
    Declare {
        count: u8,
        step: u32,
    },
    Resign {
        seat: Option<Seat>,
    },
    /// Call the game off before both have moved, or while the admin keeps one of them out.
    Abort,
    Offer {
        what: OfferKind,
        seat: Option<Seat>,
    },
    Accept {
        what: OfferKind,
        step: u32,
    },
    Decline {
        what: OfferKind,
        step: u32,
    },
    /// End a pause without waiting for the opponent.
    Resume,
    Claim {
        what: Claim,
    },
    /// Have two computers take one turn, and then pause.
    Step {
        step: u32,
    },
    /// Have two computers leave this long between their moves, at least.
    Pace {
        ms: u32,
    },
    /// Have the computer that you face take a moment over its moves, or stop doing so.
    TakeTime {
        on: bool,
    },
}

/// A win that is not given unless it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// Black's last move was a foul.
    Foul,
    /// The opponent has been gone for two minutes.
    Absence,
}

/// What the program that runs a table reports to it, as opposed to what a player asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SystemCommand {
    /// Time has passed, perhaps enough for a flag to fall.
    Tick,
    /// The table was last run by a process that has since stopped.
    Restarted,
    /// Nobody is looking at it.
    Unwatched,
    Watched,
    /// The person in this seat has long been gone.
    Deserted(Seat),
    /// The person who is to act has not come to see that play began.
    NoShow,
    /// The admin has kept a player from playing, for a while.
    KeptOut,
    /// The first of these people has blocked the second.
    Blocked(UserId, UserId),
    /// The outside engine that is to move has made no move.
    EngineFailed(EngineFault),
    /// Whoever runs the club has closed it.
    Closed,
    /// The rematch or restart that was agreed has its table.
    SequelOpened(TableId),
    /// The peer has turned out to know takebacks and draw offers.
    PeerAnswersOffers,
    /// A direct game has ended by word between the two programs.
    Concluded(Ending),
    /// From the tournament that opened it, or from a teacher of its players.
    Directed(Directions),
    /// Time has passed at a tournament's table.
    Deadline,
}
