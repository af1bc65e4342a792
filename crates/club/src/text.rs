//! Checking the text that people send, and writing what they are sent.

use serde::de::DeserializeOwned;

use crate::error::unreadable;
use crate::{ClubCode, Error};

/// `text` without the space around it, unless it is empty, too long, or not text.
pub(crate) fn checked_text(text: &str, longest: usize) -> Result<String, Error> {
    let text = text.trim();
    if text.chars().count() > longest {
        Err(ClubCode::TooLong.because(format!("that is longer than {longest} characters")))
    } else if text.is_empty() || text.chars().any(|c| c.is_control() && !c.is_whitespace()) {
        Err(ClubCode::BadText.into())
    } else {
        Ok(text.to_owned())
    }
}

/// The same for text that may be left blank.
pub(crate) fn checked_or_empty(text: &str, longest: usize) -> Result<String, Error> {
    if text.trim().is_empty() { Ok(String::new()) } else { checked_text(text, longest) }
}

pub(crate) fn within(text: &str, characters: usize) -> Result<&str, Error> {
    let refuse = || ClubCode::TooLong.because(format!("the limit is {characters} characters"));
    Some(text).filter(|text| text.chars().count() <= characters).ok_or_else(refuse)
}

/// The JSON of a row, if its `version` is the `known` one.
pub(crate) fn read_stored<T: DeserializeOwned>(
    what: &str,
    (version, known): (u32, u32),
    body: &str,
) -> Result<T, Error> {
    match version == known {
        true => serde_json::from_str(body).map_err(|cause| unreadable(what, cause)),
        false => Err(unreadable(what, format!("its version, {version}, is unknown"))),
    }
}

/// For the club's own types, which only a fault in their definition could keep from being written.
/// Most messages fit the room that it begins with.
pub fn json(value: &impl serde::Serialize) -> String {
    let mut text = Vec::with_capacity(1024);
    serde_json::to_writer(&mut text, value).expect("the type has a JSON form");
    String::from_utf8(text).expect("JSON is UTF-8")
}
