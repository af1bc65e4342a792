//! The settings, as the console and every page see them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
    /// Whether any member may create a tournament, and not only an admin.
    pub members_organise: bool,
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
            members_organise: true,
        }
    }
}
