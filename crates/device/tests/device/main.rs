//! A device with no club in reach.

#![allow(clippy::unwrap_used)]

mod learning;
mod module;
mod records;
mod stored;
mod tables;
