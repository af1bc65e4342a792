//! GGF, the format of the Generic Game Server and NBoard.

use qishe_rules::{Side, Variant};

use super::draft::{Draft, Written};
use super::properties::{Token, find};
use crate::board::Board;
use crate::layout::{GGF_ENDINGS, GGF_TAGS};
use crate::problem::Fault;
use crate::tree::ROOT;
use crate::{Cause, GameResult, date};

pub(super) fn is_ggf(tokens: &[Token]) -> bool {
    let is_named =
        |game: &str| ["othello", "reversi"].iter().any(|it| it.eq_ignore_ascii_case(game));
    find(tokens, "GM").map_or_else(|| find(tokens, "BO").is_some(), is_named)
}

pub(super) fn draft(tokens: &[Token]) -> Result<Draft<'_>, Fault> {
    let kind = find(tokens, "TY").unwrap_or("8");
    let board = find(tokens, "BO");
    let sized = board.unwrap_or(kind).trim_start_matches(char::is_alphabetic);
    let (size, squares) = sized.split_at(sized.bytes().take_while(u8::is_ascii_digit).count());
    if size != "8" {
        return Err(Cause::Unsupported.about(&format!("{size}×{size} board")));
    }
    let mut draft = Draft::new(Board::new(Variant::Othello, board.map(|_| squares))?);

    for (name, tag) in GGF_TAGS {
        let value = find(tokens, name).unwrap_or_default();
        // Eight digits are a date without separators; Unix times have had more since 1973.
        let unix = value.parse().ok().filter(|_| tag == "Date" && value.len() > 8);
        draft.tags.add(tag, unix.map(date::from_unix).as_deref().unwrap_or(value));
    }
    let result = find(tokens, "RE").unwrap_or_default();
    let (lead, ending) = result.split_once(':').unwrap_or((result, ""));
    let termination = GGF_ENDINGS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(ending));
    draft.tags.add("Termination", termination.map_or("", |(_, name)| name));
    if let Some(lead) = lead.parse::<f64>().ok().filter(|lead| lead.is_finite()) {
        let is_disc_count = lead % 2.0 == 0.0 && lead.abs() <= 64.0 && find(tokens, "KM").is_none();
        let score = format!("{}-{}", 32.0 + lead / 2.0, 32.0 - lead / 2.0);
        let counted = is_disc_count && termination.is_none();
        draft
            .tags
            .add("Result", if counted { &score } else { GameResult::from_lead(lead).as_str() });
    }

    let mut at = ROOT;
    for token in tokens {
        let Token::Property(name, value) = token else { continue };
        let side = match name.as_str() {
            "B" => Side::First,
            "W" => Side::Second,
            _ => continue,
        };
        let written = Written::Text(value.split('/').next().unwrap_or_default().trim());
        at = draft.push_by(at, written, Some(side))?;
    }
    Ok(draft)
}
