//! The WebSocket's messages, each one JSON text frame.

use std::collections::BTreeMap;
use std::sync::Arc;

use qishe_play::{Snapshot, Update};
use qishe_table::{ClassId, Command, TableId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Error;
use crate::accounts::wire::Stale;
use crate::chat::wire::{ChatLine, RoomName};
use crate::hall::wire::HallUpdate;
use crate::tables::wire::Held;
use crate::teaching::wire::ShownBoard;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// Asks for a snapshot now and after every change, and counts as being at the table.
    Watch {
        table: String,
        /// Internal. Takes an `update` in place of a snapshot where one will do, and needs the
        /// legal moves only when it is to act.
        #[serde(default)]
        updates: bool,
    },
    Unwatch {
        table: String,
    },
    /// `id` is the client's own, and comes back in the reply.
    Command {
        id: u32,
        table: String,
        command: Command,
    },
    /// Internal. Shows others at a watched table which piece is picked up, if the table allows it.
    Hold {
        table: TableId,
        square: Option<String>,
    },
    /// Internal. Asks for a page of the hall, and then its changes and the hall's chat.
    EnterHall {
        #[serde(default)]
        page: u32,
    },
    /// Internal.
    LeaveHall,
    /// Internal. Asks for a class's teaching board now and after every change, in place of any
    /// other's. Null asks for none.
    Follow {
        class: Option<ClassId>,
    },
    /// Internal. Answers the question on the board that is followed, in place of an earlier answer.
    Answer {
        id: u32,
        question: u32,
        #[serde(rename = "move")]
        mv: String,
    },
    /// Internal. Has the socket dismissed unless it is this person's.
    Expect {
        user: UserId,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    Snapshot {
        snapshot: Snapshot,
    },
    /// Follows the snapshot that the command caused, if the table is watched.
    Reply {
        id: u32,
        error: Option<Error>,
    },
    /// A message could not be read, or a table could not be watched.
    Refused {
        table: Option<String>,
        error: Error,
    },
    /// After five quiet seconds, and every fifteen at least, with the `seq` of each table watched.
    Heartbeat {
        tables: BTreeMap<TableId, u32>,
    },
    /// A line at a watched table, in the hall once it is entered, or to or from you.
    Chat {
        room: RoomName,
        line: ChatLine,
    },
    /// On the stream alone: a challenge to you.
    Challenge {
        snapshot: Snapshot,
    },
    /// On the stream alone: that challenge has been accepted, declined or cancelled.
    ChallengeEnded {
        table: TableId,
    },
    /// The last message before the server closes the socket.
    Dismissed {
        error: Error,
    },
    /// Internal.
    Update {
        update: Box<Update>,
    },
    /// Internal.
    Held(Held),
    /// Internal.
    Hall {
        hall: HallUpdate,
    },
    /// Internal. `answer` is your own, and is given only when you begin to follow.
    Board {
        board: Arc<ShownBoard>,
        answer: Option<String>,
    },
    /// Internal. Something that the page has fetched is out of date.
    Stale {
        what: Stale,
    },
}
