//! What a player can learn from a position or a game. It has no runtime, files or clock.
//!
//! Internal to Qishe: this interface may change in any release.

mod analysis;
mod analyst;
mod best_line;
pub mod explorer;
mod fortress;
mod games;
mod odds;
mod proof;
pub mod repertoire;
mod review;
pub mod search;
mod variation;
mod worth;

pub use analysis::{Analysis, Inquiry, after_pass, analyse, glance, hint, stage};
pub use analyst::{Adviser, Analyst};
pub use odds::{Curve, Odds, OddsModel};
pub use review::{
    Grade, Hindsight, Language, MoveReview, Review, Reviewer, Threat, Why, WinKind, accuracy,
    annotate, judge_attempt,
};
pub use variation::{LineStep, Variation};
pub use worth::{PerfectResult, Worth};
