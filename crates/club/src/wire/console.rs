//! The admin's console, as its page sees it. Times are milliseconds since 1970.

use qishe_table::{ClassId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{EngineHealth, Person, TableCard};
use crate::Error;

/// Stored as it is sent, so a field is never renamed, and a new one has a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Settings {
    /// Empty until the admin names the club.
    pub name: String,
    /// Shown to everyone while it is not empty.
    pub announcement: String,
    pub open_to_guests: bool,
    pub open_to_members: bool,
    pub hall_chat: bool,
    pub private_messages: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            name: String::new(),
            announcement: String::new(),
            open_to_guests: true,
            open_to_members: true,
            hall_chat: true,
            private_messages: true,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Overview {
    pub online: Vec<Dossier>,
    /// Every unfinished table that is in memory, private ones too.
    pub tables: Vec<TableCard>,
    pub engines: Vec<EngineHealth>,
    pub sockets: u32,
    pub searches_waiting: u32,
    pub memory_bytes: Option<u64>,
    pub uptime_seconds: u64,
}

/// What an admin knows about someone.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Dossier {
    #[serde(flatten)]
    pub person: Person,
    /// Null unless they are online.
    pub address: Option<String>,
    pub online_since: Option<i64>,
    pub muted: bool,
    pub kicked: bool,
    pub banned: bool,
    /// Empty unless they are a pupil.
    pub classes: Vec<ClassId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Measure {
    /// With no `minutes`, until it is lifted.
    Mute {
        minutes: Option<u32>,
    },
    Unmute,
    /// Sends someone out for five minutes.
    Kick,
    Ban,
    /// Ends a kick or a ban.
    Readmit,
}

/// A name with its new password, or with the reason why it got no account.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct LoginCard {
    pub name: String,
    pub password: Option<String>,
    /// The class that a roster has put them in.
    pub class: Option<ClassId>,
    pub error: Option<Error>,
}

/// Stored by name. For what an admin did to someone, the entry has the admin's address.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    Arrival,
    Departure,
    Login,
    FailedLogin,
    Registered,
    Renamed,
    Deleted,
    BecameAdmin,
    Demoted,
    Muted,
    Unmuted,
    Kicked,
    Banned,
    Readmitted,
    PasswordReset,
    JoinedClass,
    LeftClass,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct JournalEntry {
    pub id: i64,
    pub at: i64,
    pub kind: EntryKind,
    pub user: Option<UserId>,
    pub name: String,
    pub address: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct JournalQuery {
    /// Part of a name or an address.
    pub search: Option<String>,
    pub kind: Option<EntryKind>,
    /// An entry's id.
    pub before: Option<i64>,
}
