//! Chat, as clients see it.

use qishe_play::Snapshot;
use qishe_table::{ClassId, TableId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A body that is one piece of text: a chat line, a name, a label or a code.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Text {
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ChatLine {
    /// Rises from line to line.
    pub id: i64,
    /// Milliseconds since 1970.
    pub at: i64,
    /// The name of who said it, or whom a system line is about.
    pub from: Option<String>,
    pub user: Option<UserId>,
    pub text: String,
    /// Set for a system line.
    pub notice: Option<Notice>,
    /// Said by a watcher during a rated game, and not shown to its players until the end.
    pub aside: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Arrived,
    Left,
    /// The game has begun and its sides are settled; the table says who has which.
    Colours,
    /// The game is over; the table says how.
    Result,
    /// From the admin, in `text`.
    Announcement,
}

impl Notice {
    /// As it is stored.
    pub(crate) fn name(self) -> &'static str {
        ["arrived", "left", "colours", "result", "announcement"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Notice> {
        use Notice::{Announcement, Arrived, Colours, Left};
        [Arrived, Left, Colours, Notice::Result, Announcement]
            .into_iter()
            .find(|it| it.name() == name)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomName {
    Hall,
    Table { table: TableId },
    Private { with: UserId },
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Inbox {
    /// Tables that are waiting for you. `sit` and `ready` accept one, and `abort` declines it.
    pub challenges: Vec<Snapshot>,
    /// Tables at which you sit and are not, and where an opponent is waiting for you.
    pub calls: Vec<Snapshot>,
    /// The latest first.
    pub conversations: Vec<ConversationView>,
    /// The classes of which you are a pupil, and whose teaching board is live.
    pub lessons: Vec<LiveLesson>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LiveLesson {
    pub class: ClassId,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ConversationView {
    pub with: UserId,
    pub name: String,
    pub at: i64,
    pub unread: u32,
}
