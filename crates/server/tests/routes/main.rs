//! The routes and the socket, called over loopback in a club that runs inside the test.

#![allow(clippy::unwrap_used)]

mod accounts;
mod chat;
mod classes;
mod club;
mod collections;
mod computer;
mod crowds;
mod devices;
mod exhibitions;
mod explorer;
mod fair_play;
mod friends;
mod hall;
mod imports;
mod library;
mod logins;
mod notes;
mod permissions;
mod privacy;
mod puzzles;
mod ratings;
mod refusals;
mod repertoire;
mod scripts;
mod search;
mod shares;
mod socket;
mod study;
mod styles;
mod tables;
mod tournaments;
mod updates;
