//! FIDE's Tournament Report File, with the additions that pairing programs read.

mod player_line;
mod problem;
mod read;
mod settings;
mod write;

pub use problem::{Problem, ReadError};
pub use read::read;
pub use write::write;

use crate::swiss::Options;
use crate::{Event, Round};

/// The largest file that is read, in bytes.
pub const LARGEST_FILE: usize = 8 << 20;

/// What a file says: all that [`swiss::pair`](crate::swiss::pair) asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub name: String,
    pub event: Event,
    pub options: Options,
    /// The byes that were asked for in the next round.
    pub next: Round,
}
