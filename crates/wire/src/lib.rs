//! What the pages ask of a club or of a device, and are told: the types, and as much of each answer
//! as needs no storage. It has no runtime, files or clock.
//!
//! The JSON of those types that the public routes use is a promise: add to it, never change it.
//!
//! Internal to Qishe: this interface may change in any release.

pub mod device;
mod error;
pub mod lessons;
pub mod puzzles;
pub mod records;
pub mod study;
pub mod styles;
mod text;

pub use error::{ClubCode, Error, ErrorCode, too_fast, unreadable};
pub use text::{derived, json, read_stored, within};
