//! Tournaments.

mod online;
mod people;
mod ratings;
mod real_boards;
