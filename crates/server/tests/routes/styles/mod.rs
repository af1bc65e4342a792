//! Styles: at tables, learned from games, and passed on.

pub(crate) mod consent;
mod games;
mod learning;
mod seats;
