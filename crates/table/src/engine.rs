//! What a table knows of an outside engine: its name, and the ways in which it fails.

use std::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use thiserror::Error;

const LONGEST: usize = 24;

/// The name that the admin gave an engine. A table stores nothing else of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct EngineName(ArrayString<{ LONGEST * size_of::<char>() }>);

#[derive(Debug, Error)]
#[error("an engine's name has 1 to {LONGEST} characters, and no space at either end")]
pub struct BadEngineName;

impl TryFrom<String> for EngineName {
    type Error = BadEngineName;

    fn try_from(text: String) -> Result<EngineName, BadEngineName> {
        let is_plain = text.trim() == text && !text.contains(char::is_control);
        let fits = (1..=LONGEST).contains(&text.chars().count());
        let name = ArrayString::from(&text).ok().filter(|_| is_plain && fits);
        name.map(EngineName).ok_or(BadEngineName)
    }
}

impl From<EngineName> for String {
    fn from(name: EngineName) -> String {
        name.to_string()
    }
}

impl fmt::Display for EngineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Why an outside engine made no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub enum EngineFault {
    /// It ended, or could not be started.
    #[serde(rename = "engine_crashed")]
    Crashed,
    #[serde(rename = "engine_hung")]
    Hung,
    #[serde(rename = "engine_illegal_move")]
    IllegalMove,
    /// It does not take its options, or this board or rule.
    #[serde(rename = "engine_refused")]
    Refused,
    /// The club no longer has it.
    #[serde(rename = "engine_removed")]
    Removed,
}
