//! UCCI and UCI from the engine's side. Their commands never clash, so one reader takes both, and
//! the board's greeting chooses the [`Dialect`] of the replies.

mod command;
mod go;
mod reply;

pub use command::Command;
pub use go::Go;
pub use reply::{Choices, Dialect, Finding, OptionOffer, Verdict};
