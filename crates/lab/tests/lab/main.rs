//! The lab's real binary.

#![allow(clippy::unwrap_used)]

mod gomoku;
mod matches;
mod othello;
mod styles;
mod xiangqi;
