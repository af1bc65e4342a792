//! The real binary: its command line, its files, and what outlasts a kill.

#![allow(clippy::unwrap_used)]

mod backups;
mod club;
#[cfg(unix)]
mod cluster;
mod commands;
mod config;
mod console;
mod convert;
mod damage;
mod dates;
mod direct;
mod engine;
#[cfg(target_os = "linux")]
mod full_disk;
mod https;
mod monitoring;
mod nboard;
#[cfg(target_os = "linux")]
mod outage;
mod outside;
mod pages;
mod pair;
mod pocket;
mod privacy;
mod released;
mod restarts;
mod review;
mod scripts;
mod solve_othello;
mod starting;
mod style;
mod tablebase;
mod upgrades;
