//! The running club, without HTTP: services, and the rooms that stand on them.
//!
//! The modules are listed in layers, the lowest first. Each uses only earlier layers, and a test
//! holds it to that.
//!
//! Each room keeps what it says to clients in its `wire` module, which is a part of `qishe-wire` if a
//! device says the same. The JSON of those types that the
//! public routes use is a promise: add to it, never change it.
//!
//! Internal to Qishe: this interface may change in any release.

mod background;
mod bus;
mod facts;
mod spacing;
mod text;

pub mod cluster;

pub mod shares;

mod limits;
pub mod settings;
pub mod workers;

mod quotas;

mod services;

pub mod accounts;

mod catalog;

pub mod library;
pub mod tables;

pub mod deletions;
pub mod friends;
pub mod hall;
pub mod idempotency;
pub mod lessons;
pub mod profiles;
pub mod study;

pub mod chat;
pub mod explorer;
pub mod puzzles;

pub mod console;
pub mod devices;
pub mod direct;
pub mod repertoire;
pub mod styles;
pub mod tournaments;

pub mod classes;

pub mod class_games;
pub mod homework;

pub mod teaching;

pub mod sockets;

mod club;

pub use club::{Club, Options};
pub use qishe_wire::{ClubCode, Error, ErrorCode};
pub use text::json;

#[cfg(test)]
mod layers;
