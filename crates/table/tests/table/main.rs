//! The table's rules, each as a short scene.

#![allow(clippy::unwrap_used)]

mod clocks;
mod directing;
mod endings;
mod handicaps;
mod log;
mod offers;
mod openings;
mod pauses;
mod preludes;
mod renju;
mod scene;
mod seating;
mod tournaments;
mod turns;
