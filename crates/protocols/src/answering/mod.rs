//! The engine's side of each game's protocol: the board's commands, and the replies.

pub mod gomoku;
pub mod othello;
pub mod xiangqi;
