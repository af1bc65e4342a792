//! Gomoku and Renju. Black is [`Side::First`](crate::Side::First), a point is written `h8` with
//! row 1 at the bottom, and a position `SIZE:BLACK:WHITE:SIDE`.
//!
//! ```
//! use qishe_rules::gomoku::{Foul, Goal, Position};
//! use qishe_rules::Game;
//!
//! let position = Position::read("15:f8,g8,h6,h7:a1,a2,a3,o15:b", Goal::Renju.into())?;
//! assert_eq!(position.foul("h8".parse()?), Some(Foul::DoubleThree));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ending;
mod foul;
mod point;
mod position;
mod row;
mod rule;
mod symmetry;
mod text;

pub(crate) use ending::claimable_foul;
pub use foul::Foul;
pub use point::{Move, Point};
pub use position::Position;
pub use rule::{Fouls, Goal, Rule};
