//! Checking the text that people send, and writing what they are sent.

pub use qishe_wire::json;
pub(crate) use qishe_wire::{read_stored, within};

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
