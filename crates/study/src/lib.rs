//! What a player can learn from a position or a game. It has no runtime, files or clock.
//!
//! Internal to Qishe: this interface may change in any release.

mod analysis;
mod best_line;
pub mod explorer;
mod games;
mod proof;
mod review;
mod sought;
mod variation;
mod worth;

pub use analysis::{Analysis, Inquiry, after_pass, analyse, hint};
pub use review::{
    Grade, Hindsight, Language, MoveReview, Review, Reviewer, Threat, Why, WinKind, accuracy,
    annotate, judge_attempt,
};
pub use sought::Sought;
pub use variation::{LineStep, Variation};
pub use worth::Worth;

/// Polled during every search. It may block, to let other work run, since nodes bound a search.
pub type MustStop<'a> = &'a dyn Fn() -> bool;
