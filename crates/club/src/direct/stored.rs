//! A game under way, as it is kept for after a restart.

use qishe_protocols::udp::{Conversation, Dialect, Encoding};
use qishe_table::UserId;
use serde::{Deserialize, Serialize};

use super::game::Bookmark;
use crate::direct::wire::DirectSetup;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Stored {
    pub(super) setup: StoredSetup,
    pub(super) host: Option<UserId>,
    pub(super) bookmark: Bookmark,
    pub(super) conversation: Conversation,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredSetup {
    peer: String,
    listen: String,
    dialect: Option<Dialect>,
    encoding: Encoding,
    level: Option<u8>,
}

impl From<DirectSetup> for StoredSetup {
    fn from(DirectSetup { peer, listen, dialect, encoding, level }: DirectSetup) -> StoredSetup {
        StoredSetup { peer, listen, dialect, encoding, level }
    }
}

impl From<StoredSetup> for DirectSetup {
    fn from(StoredSetup { peer, listen, dialect, encoding, level }: StoredSetup) -> DirectSetup {
        DirectSetup { peer, listen, dialect, encoding, level }
    }
}

impl Stored {
    /// The number is the version of the stored form.
    pub(super) const NAME: &str = "direct.1";
}

#[cfg(test)]
mod tests {
    use super::Stored;

    const VERSION_1: &str = concat!(
        r#"{"setup":{"peer":"127.0.0.1:3003","listen":"127.0.0.1:3004","dialect":"seven_field","#,
        r#""encoding":"utf8","level":5},"host":"b6nrmc9vth31p8","#,
        r#""bookmark":{"table":"3hvm5ar1rbqwn3","seq":6,"draws_offered":[1]},"#,
        r#""conversation":{"side":"first","is_over":false,"dialect":null,"tickets":[7,9],"#,
        r#""acknowledged":2,"unacknowledged":[],"received":1,"taken_bare":[]}}"#,
    );

    #[test]
    fn a_game_stored_in_version_1_loses_nothing() {
        let stored: Stored = serde_json::from_str(VERSION_1).unwrap();
        assert_eq!(Stored::NAME, "direct.1");
        assert_eq!(serde_json::to_string(&stored).unwrap(), VERSION_1);
    }
}
