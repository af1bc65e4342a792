//! The manual is a package so that the app's build finds it, in a checkout or from a registry.
//!
//! This crate is internal to Qishe: its interface may change in any release.

/// Holds a folder for each language. It is there only while Qishe is being built.
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
