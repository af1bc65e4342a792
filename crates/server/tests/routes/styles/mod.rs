//! Styles: at tables, learned from games, and passed on.

pub(crate) mod consent;
mod learning;
mod seats;
