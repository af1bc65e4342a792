//! The move that a given computer opponent would play: a level, alone or in a learned [`Style`].
//! Hand a [`Job`] to [`think`].
//!
//! Internal to Qishe: this interface may change in any release.

mod balanced;
mod choice;
mod fifths;
pub mod human;
mod job;
mod level;
mod opponent;
mod outlook;
mod style;

pub use balanced::balanced_start;
pub use job::{Answer, BadJob, Job, Task, think};
pub use level::LEVELS;
pub use outlook::Outlook;
pub use style::{
    BadStyle, CannotLearn, Card, Citation, Decision, Departure, Example, FEWEST_GAMES, Fit, Kind,
    Measure, Opening, Practice, Precedent, Roster, Style, Trait, gallery, gallery_file, learn,
    likeness,
};
