//! Somebody else's engine, run as a process and trusted with nothing: every wait has an end, every
//! move is judged, and no process outlives its [`Engine`].

mod engine;
mod fault;
mod group;
mod process;
mod stopwatch;

pub use engine::{Engine, Played, Program, Timeouts};
pub use fault::{Fault, FaultKind, NoMove};
