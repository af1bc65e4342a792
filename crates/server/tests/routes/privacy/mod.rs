//! Pupils are private.

mod classes;
mod law;
