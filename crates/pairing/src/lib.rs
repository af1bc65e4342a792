//! Who plays whom in a tournament, and who is ahead.
//!
//! An [`Event`] is plain data: entrants, and rounds with their results. [`Crosstable::new`] checks
//! it, and [`swiss`], [`knockout`], [`standings`] and [`trf`] work from the crosstable. Nothing is
//! kept between calls, so to correct a result or take back a round, change the event and ask again.
//! A [`round_robin`] needs only the starting numbers, and an [`arena`] has games but no rounds.
//!
//! The same input always gives the same answer: there is no clock here, and no random number.

pub mod arena;
mod crosstable;
mod event;
pub mod knockout;
mod matching;
mod points;
mod result;
pub mod round_robin;
pub mod standings;
pub mod swiss;
pub mod trf;

pub use crosstable::{Cell, Crosstable, Invalid, Row};
pub use event::{Board, Bye, Entrant, Event, Games, Number, Round};
pub use points::{NotPoints, Points, Scoring};
pub use result::{Game, GameResult, Outcome, Side};

/// The most entrants in one event.
pub const MOST_ENTRANTS: usize = 2000;
/// The most rounds in one event.
pub const MOST_ROUNDS: usize = 99;
