//! Qishe on a device with no club in reach. It answers the pages' requests as a club would, with
//! the same rules, engines and records, and is built as a WebAssembly module.
//!
//! It keeps nothing between calls. Each [`Call`] brings the time, a seed, and the stored documents
//! that it has asked for, and each [`Reply`] says what is to be stored before it is shown.
//!
//! Internal to Qishe: this interface may change in any release.

mod call;
#[cfg(not(target_family = "wasm"))]
pub mod files;
mod lessons;
mod outbox;
mod progress;
mod puzzles;
mod records;
mod routes;
mod runs;
mod storage;
mod study;
mod tables;

pub use call::{Call, Host, Reply, answer, answer_json};
