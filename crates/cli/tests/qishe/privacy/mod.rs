//! What is deleted is gone from the files, and an older club's pupils become private.

mod deletion;
mod upgrade;
