//! What outlasts `kill -9`.

mod computers;
mod keys;
mod library;
mod people;
mod ratings;
mod study;
mod tables;
