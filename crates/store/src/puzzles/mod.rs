//! People's tries at puzzles, their progress and their own puzzles. What the bodies say is the club's.

mod own;
mod progress;
mod ratings;
mod runs;
mod tries;

pub use own::{OwnPuzzle, OwnState, PuzzleSet, SetCounts};
pub use qishe_puzzles::{Due, Marked};
pub use ratings::RatedTry;
pub use runs::KeptRun;
pub use tries::PuzzleTry;

/// Ends an `INSERT … SELECT` whose first value is a person, so that nothing is added for one who has
/// been deleted meanwhile.
const UNLESS_DELETED: &str = "FROM users WHERE id = $1 AND name_key IS NOT NULL";
