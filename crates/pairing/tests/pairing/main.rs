#![allow(clippy::unwrap_used)]

mod arena;
mod events;
mod judge;
mod knockout;
mod reference;
mod round_robin;
mod simulation;
mod standings;
mod swiss;
mod trf;
