//! What the tests of the routes and of the command share: a client that calls a club as a script
//! would, and panics at whatever it does not expect.

#![allow(clippy::unwrap_used)]

pub mod classes;
mod client;
pub mod database;
pub mod device;
pub mod library;
mod people;
pub mod scripts;
mod socket;
pub mod study;
pub mod styles;
pub mod tables;
pub mod tournaments;
pub mod uploads;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use client::{Client, Reply, column, escaped};
pub use people::{Caller, NOBODY, PASSWORD, login};
pub use socket::Socket;

const PATIENCE: Duration = Duration::from_secs(60);

/// A path under `../shared`. Without it the test says that it was skipped, except in CI, where it fails.
pub fn shared(part: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(part);
    if !path.exists() {
        assert!(std::env::var_os("CI").is_none(), "CI needs ../shared/{part}");
        // Written past the test harness, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/{part} is absent");
    }
    path.exists().then_some(path)
}
