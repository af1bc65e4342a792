//! What the tests of the routes and of the command share: a client that calls a club as a script
//! would, and panics at whatever it does not expect.

#![allow(clippy::unwrap_used)]

pub mod classes;
mod client;
pub mod database;
pub mod library;
mod people;
pub mod scripts;
mod socket;
pub mod study;
pub mod styles;
pub mod tables;
pub mod tournaments;
pub mod uploads;

use std::time::Duration;

pub use client::{Client, Reply, column};
pub use people::{Caller, NOBODY, PASSWORD, login};
pub use socket::Socket;

const PATIENCE: Duration = Duration::from_secs(60);
