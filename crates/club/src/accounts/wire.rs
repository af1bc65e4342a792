//! People and their accounts, as clients see them.

use qishe_store::Closure;
use qishe_table::{ClassId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub use super::scopes::Scope;
use crate::settings::wire::Settings;
use crate::workers::wire::EngineCard;
use crate::{ClubCode, Error};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Credentials {
    /// To be sent as `Authorization: Bearer TOKEN`.
    pub token: String,
    pub name: String,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Login {
    pub name: String,
    pub password: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Logout {
    /// Revokes all of your tokens, and not only the one that you are using.
    pub everywhere: bool,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct NewPassword {
    pub old: String,
    pub new: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    /// False for a guest.
    pub member: bool,
    pub admin: bool,
    /// Whether a program plays with this account. Its name then begins with `BOT`.
    pub bot: bool,
}

/// What people know about themselves.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Account {
    #[serde(flatten)]
    pub person: Person,
    pub muted_until: Option<i64>,
    pub blocked: Vec<Person>,
    pub only_admin: bool,
    pub teacher: bool,
    pub pupil: bool,
    pub closed: Closed,
    /// When that is to be asked again, if anything is closed.
    pub closed_until: Option<i64>,
}

/// What a teacher has closed to their class during a lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Closed {
    pub chat: bool,
    pub hall: bool,
    pub analysis: bool,
}

impl From<Closure> for Closed {
    fn from(Closure { chat, hall, analysis, .. }: Closure) -> Closed {
        Closed { chat, hall, analysis }
    }
}

/// A token that was made for a script. The token itself is shown only then.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TokenView {
    pub id: String,
    pub label: String,
    /// Null if it has no limit.
    pub scopes: Option<Vec<Scope>>,
    pub at: i64,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewToken {
    #[serde(rename = "text")]
    pub label: String,
    /// Without them it can do all that its person can.
    pub scopes: Option<Vec<Scope>>,
}

/// What a page needs to know when it opens.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Me {
    pub user: Option<Account>,
    /// Whether the caller has a token that has been revoked.
    pub logged_out: bool,
    /// Why the caller can do nothing but log in or register, if that is so.
    pub kept_out: Option<ClubCode>,
    pub club: Settings,
    pub engines: Vec<EngineCard>,
    pub version: String,
    /// Where other machines can reach the club.
    pub lan_addresses: Vec<String>,
    pub loopback_only: bool,
}

/// What an admin knows about someone.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PersonDetails {
    #[serde(flatten)]
    pub person: Person,
    /// Null unless they are online.
    pub address: Option<String>,
    pub online_since: Option<i64>,
    pub muted: bool,
    pub kicked: bool,
    pub banned: bool,
    pub teacher: bool,
    /// Empty unless they are a pupil.
    pub classes: Vec<ClassId>,
}

/// A name with its new password, or with the reason why it got no account.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct LoginCard {
    pub id: Option<UserId>,
    pub name: String,
    pub password: Option<String>,
    /// The class that a roster has put them in.
    pub class: Option<ClassId>,
    pub error: Option<Error>,
}

/// Stored by name. For what was done to someone, the entry has its actor's address.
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
    NotAdmitted,
    BecameTeacher,
    CeasedToTeach,
    TookClass,
    GaveUpClass,
    ClassMade,
    ClassRenamed,
    ClassArchived,
    ClassRestored,
    CodeOpened,
    CodeClosed,
    ClosedToClass,
    OpenedToClass,
    HomeworkSet,
    HomeworkChanged,
    HomeworkDeleted,
    GridExported,
    LessonBegun,
    LessonEnded,
    Paired,
    SimulBegun,
    GamesPaused,
    GamesResumed,
    TournamentMade,
    TableClosed,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct JournalEntry {
    pub id: i64,
    pub at: i64,
    pub kind: EntryKind,
    pub user: Option<UserId>,
    pub name: String,
    pub address: String,
    /// Who did it, if that was someone else.
    pub by: Option<String>,
    /// The name of the class that it was done in.
    pub class: Option<String>,
    /// A former name, a title or an id.
    pub detail: Option<String>,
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

/// Something that a person's pages have fetched, and that has changed since.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stale {
    Me,
    Inbox,
    /// Their classes, or who is in one.
    Classes,
    Homework,
    /// For a teacher: a teaching board, or the answers to its question.
    Teaching,
    Friends,
}
