//! Xiangqi. Red is [`Side::First`](crate::Side::First), moves are ICCS, and positions are FEN.
//!
//! ```
//! use qishe_rules::{Line, xiangqi};
//!
//! let mut line = Line::<xiangqi::Position>::default();
//! assert_eq!(line.try_play_text("炮二平五")?.to_string(), "h2e2");
//! assert_eq!(line.try_play_text("H8+7")?.to_string(), "h9g7");
//! # Ok::<(), qishe_rules::MoveError>(())
//! ```

mod chase;
mod ending;
mod fen;
mod movement;
mod no_capture;
mod notation;
mod piece;
mod position;
mod repetition;
mod rule;
mod square;

#[doc(hidden)]
pub use no_capture::{MOST_COUNTED_CHECKS, QUIET_PLIES_TO_DRAW};
pub use piece::{Piece, Role};
pub use position::Position;
pub use rule::Rule;
pub use square::{Move, Square};
