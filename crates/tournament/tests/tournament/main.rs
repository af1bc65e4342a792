//! A tournament's rules, as commands and what they lead to.
#![allow(clippy::unwrap_used)]

mod entries;
mod laws;
mod online;
mod rounds;
mod scene;
