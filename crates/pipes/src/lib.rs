//! Engines on standard streams, and their files, for the club and the lab alike. It needs threads
//! and no runtime.
//!
//! Internal to Qishe: this interface may change in any release.

mod lines;
pub mod outside;
pub mod own;
pub mod tablebase;
