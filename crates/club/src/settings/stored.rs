//! The settings as they are stored.

use qishe_store::{Error, Store};
use serde::{Deserialize, Serialize};

use super::wire::Settings;

/// The number is the version of the stored form.
const NAME: &str = "club.1";

/// A field is never renamed, and a new one is optional.
#[derive(Serialize, Deserialize)]
struct Version1 {
    name: String,
    announcement: String,
    open_to_guests: bool,
    open_to_members: bool,
    hall_chat: bool,
    private_messages: bool,
    members_organise: Option<bool>,
}

pub(super) async fn read(store: &Store) -> Result<Settings, Error> {
    let Some(stored) = store.setting(NAME).await? else { return Ok(Settings::default()) };
    let Version1 {
        name,
        announcement,
        open_to_guests,
        open_to_members,
        hall_chat,
        private_messages,
        members_organise,
    } = stored;
    Ok(Settings {
        name,
        announcement,
        open_to_guests,
        open_to_members,
        hall_chat,
        private_messages,
        members_organise: members_organise.unwrap_or(true),
    })
}

pub(super) async fn write(store: &Store, settings: Settings) -> Result<(), Error> {
    let Settings {
        name,
        announcement,
        open_to_guests,
        open_to_members,
        hall_chat,
        private_messages,
        members_organise,
    } = settings;
    let stored = Version1 {
        name,
        announcement,
        open_to_guests,
        open_to_members,
        hall_chat,
        private_messages,
        members_organise: Some(members_organise),
    };
    store.set_setting(NAME, &stored).await
}
