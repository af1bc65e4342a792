//! Puzzles and lessons: those that ship, how one is made of a position, and how a try is judged.
//! It has no runtime, files or clock, and every search is bounded by nodes.
//!
//! Internal to Qishe: this interface may change in any release.

mod attempt;
mod books;
mod catalogue;
mod compose;
mod games;
mod judge;
pub mod lessons;
mod marked;
mod puzzle;
mod run;
mod solver;
mod spacing;

pub use attempt::{Attempt, Hint, Mark};
pub use books::{BOOKS, Book, Source};
pub use catalogue::{CLASSICS, Catalogue, Entry, MINED, STAGES, pack};
pub use compose::{Composer, LONGEST_LINE};
pub use judge::{BadTry, Consequence, Ruling};
pub use marked::Marked;
pub use puzzle::{Goal, Other, Puzzle, Standing};
pub use run::Run;
pub use solver::Solver;
pub use spacing::{Due, days_until_due};
