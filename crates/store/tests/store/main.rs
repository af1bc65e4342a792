//! The store against both real databases.

#![allow(clippy::unwrap_used)]

mod backups;
mod bin;
mod bots;
mod chat;
mod classes;
mod counts;
mod databases;
mod friends;
mod index;
mod migrations;
mod nodes;
mod people;
mod puzzles;
mod ratings;
mod records;
mod study;
mod tables;
