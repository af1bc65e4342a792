//! The real binary, driven as a script would drive it.

#![allow(clippy::unwrap_used)]

mod accounts;
mod backups;
mod chat;
mod club;
#[cfg(unix)]
mod cluster;
mod commands;
mod computer;
mod config;
mod console;
mod convert;
mod crowds;
mod damage;
mod dates;
mod direct;
mod engine;
mod exhibitions;
mod explorer;
mod fair_play;
#[cfg(target_os = "linux")]
mod full_disk;
mod hall;
mod imports;
mod library;
mod logins;
mod monitoring;
mod nboard;
#[cfg(target_os = "linux")]
mod notes;
mod outage;
mod outside;
mod pages;
mod permissions;
mod privacy;
mod ratings;
mod refusals;
mod released;
mod restarts;
mod review;
mod shares;
mod socket;
mod solve_othello;
mod starting;
mod study;
mod styles;
mod tables;
mod updates;
mod upgrades;
mod uploads;
