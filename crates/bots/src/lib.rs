//! The move that a given computer opponent would play: a level, alone or in a learned [`Style`].
//! Hand a [`Job`] to [`think`].
//!
//! Internal to Qishe: this interface may change in any release.

mod balanced;
mod choice;
mod fifths;
mod full_strength;
mod instinct;
mod job;
mod level;
mod manual;
mod means;
mod opponent;
mod outlook;

pub use balanced::balanced_start;
pub use full_strength::FULL_STRENGTH;
pub use job::{Answer, BadJob, Job, Task, think, think_on};
pub use level::{LEVELS, Ladder};
pub use manual::taught_by;
pub use outlook::Outlook;
pub use qishe_styles::{
    BadStyle, CannotLearn, Card, Citation, Departure, Example, FEWEST_GAMES, Fit, Kind, Measure,
    Opening, Practice, Precedent, Roster, Style, Trait, gallery, gallery_of, learn, likeness,
};
