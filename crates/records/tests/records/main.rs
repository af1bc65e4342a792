//! The crate's tests, in one binary.

#![allow(clippy::unwrap_used)]

mod commentary;
mod editing;
mod formats;
mod limits;
mod reading;
mod reference;
mod round_trips;
