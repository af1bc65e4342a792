//! Ids that the program makes for itself, and that nobody can guess.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use thiserror::Error;

/// Five bits a character, without the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 14;

#[derive(Debug, Error)]
#[error("an id has {LENGTH} digits and lower-case letters")]
pub struct BadId;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, utoipa::ToSchema)]
        #[schema(value_type = String)]
        pub struct $name([u8; LENGTH]);

        impl $name {
            pub fn from_random(bytes: [u8; LENGTH]) -> $name {
                $name(bytes.map(|byte| ALPHABET[usize::from(byte % 32)]))
            }

            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).expect("the alphabet is ASCII")
            }
        }

        impl FromStr for $name {
            type Err = BadId;

            fn from_str(text: &str) -> Result<$name, BadId> {
                let bytes: [u8; LENGTH] = text.as_bytes().try_into().map_err(|_| BadId)?;
                bytes.iter().all(|byte| ALPHABET.contains(byte)).then_some($name(bytes)).ok_or(BadId)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    };
}

id! {
    /// Names a table. Whoever knows it can watch.
    TableId
}

id! {
    /// Names a record in the library. Whoever knows it can read the record.
    RecordId
}

impl From<TableId> for RecordId {
    /// The record of a game that was played here has its table's id.
    fn from(table: TableId) -> RecordId {
        RecordId(table.0)
    }
}

id! {
    /// Names a person, guest or member. It is public, and grants nothing.
    UserId
}

id! {
    /// Names a class of pupils.
    ClassId
}

id! {
    /// Names a tournament. Whoever knows it can watch, unless it is a class's.
    TournamentId
}

id! {
    /// Names a puzzle that someone has made. Whoever knows it can try the puzzle.
    PuzzleId
}

id! {
    /// Names a set of those.
    PuzzleSetId
}

id! {
    /// Names a collection of records.
    CollectionId
}

id! {
    /// Names a piece of homework.
    HomeworkId
}

id! {
    /// Names a page of a teaching board.
    PageId
}
