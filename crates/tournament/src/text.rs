//! Names of events, entrants and teams.

use crate::{Refusal, TournamentCode};

pub(crate) const LONGEST_NAME: usize = 40;

/// `text` on one line with single spaces, which may leave nothing.
pub(crate) fn tidy(text: &str, longest: usize) -> Result<String, Refusal> {
    let tidy = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if tidy.chars().count() > longest {
        let start: String = tidy.chars().take(longest).collect();
        let why = format!("{start:?}… is longer than {longest} characters");
        Err(TournamentCode::BadLabel.because(why))
    } else if tidy.contains(char::is_control) {
        Err(TournamentCode::BadLabel.because(format!("{tidy:?} holds a control character")))
    } else {
        Ok(tidy)
    }
}

pub(crate) fn name(text: &str, longest: usize) -> Result<String, Refusal> {
    let blank = || TournamentCode::BadLabel.because("a name is blank");
    Some(tidy(text, longest)?).filter(|name| !name.is_empty()).ok_or_else(blank)
}

pub(crate) fn team(text: Option<&str>) -> Result<Option<String>, Refusal> {
    Ok(Some(tidy(text.unwrap_or_default(), LONGEST_NAME)?).filter(|team| !team.is_empty()))
}
