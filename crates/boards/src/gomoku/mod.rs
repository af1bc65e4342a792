//! A board to search on, which knows what a stone would make at every point.

pub mod board;
pub mod cell;
pub mod lane;
#[cfg(test)]
mod laws;
#[cfg(any(test, feature = "random-games"))]
pub mod random_games;
pub mod shape;
pub mod tactics;
