//! The NBoard protocol, version 2, from the engine's side.

mod command;
mod game;
mod reply;

pub use command::{Command, Setting};
pub use game::TimedGame;
pub use reply::Reply;
