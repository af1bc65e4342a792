//! The rules of Xiangqi, Gomoku/Renju and Othello: positions, legal moves, outcomes and notation.
//!
//! Each game's `Position` implements [`Game`]. A [`Line`] is one game played from a start under a
//! rule, and [`AnyLine`] is the same for callers that learn the game only at run time.
//!
//! What is documented here stays supported. Hidden items and the crate's features are internal to
//! Qishe. Give each `match` on an enum that is marked `non_exhaustive` a wildcard arm, even in a
//! build with `qishe-records`, where the compiler does not ask for one on games, colours or rules.

#![warn(missing_docs)]

mod any_line;
mod by_game;
mod cells;
mod error;
mod game;
mod key;
mod latest;
mod line;
mod name;
mod outcome;
mod side;
mod variant;
mod view;

pub mod gomoku;
pub mod othello;
pub mod xiangqi;

pub use any_line::AnyLine;
pub use by_game::ByGame;
pub use cells::Cells;
pub use error::{BadPosition, BadVariant, Illegal, MoveError};
pub use game::{Game, GameKind, perft};
pub use key::Canonical;
pub use latest::Latest;
pub use line::Line;
pub use outcome::{Outcome, Reason};
pub use side::{BySide, Colour, Side};
pub use variant::Variant;
pub use view::{Board, Forbidden, LegalMove, Marks, Notation, Ply, Verdict, View, Warning};
