//! People and their accounts, as clients see them.

use qishe_table::UserId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Settings;
use crate::ClubCode;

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
}

/// What people know about themselves.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Account {
    #[serde(flatten)]
    pub person: Person,
    pub muted_until: Option<i64>,
    pub blocked: Vec<Person>,
    pub only_admin: bool,
}

/// A token that was made for a script. The token itself is shown only then.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TokenView {
    pub id: String,
    pub label: String,
    pub at: i64,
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
    pub engines: Vec<super::EngineCard>,
    pub version: String,
    /// Where other machines can reach the club.
    pub lan_addresses: Vec<String>,
    pub loopback_only: bool,
}
