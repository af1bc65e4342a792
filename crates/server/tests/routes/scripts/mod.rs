//! What `/api/v1` offers to scripts and bots, beyond play at a table.

mod bots;
mod challenges;
mod people;
mod records;
mod scopes;
