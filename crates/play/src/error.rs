//! Why a new table or a line of play is refused.

use qishe_records::EditError;
use qishe_rules::{BadPosition, BadVariant};
use qishe_table::{BadTerms, Refusal};

use crate::judge::MOST_MOVES;

#[derive(Debug, thiserror::Error)]
pub enum BadRequest {
    #[error(transparent)]
    Variant(#[from] BadVariant),
    #[error(transparent)]
    Position(#[from] BadPosition),
    #[error(transparent)]
    Terms(#[from] BadTerms),
    #[error(transparent)]
    Record(#[from] EditError),
    /// Fields that are out of range, or do not go together.
    #[error("{0}")]
    Fields(String),
    #[error("{message}")]
    Refused { message: String, refusal: Refusal },
    #[error("a line has at most {MOST_MOVES} plies")]
    TooLong,
    #[error("a guest cannot play a rated game")]
    RatedGuest,
    /// Someone else's private style is refused in the same words as one that never was.
    #[error("the club has no style {:?} that you may use", .0.chars().take(64).collect::<String>())]
    NoSuchStyle(String),
}
