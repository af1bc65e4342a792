//! A line on a terminal that tells how far some work has come.

use std::io::{self, IsTerminal, Write};

/// Replaces what was last shown. An empty `text` clears the line.
pub(crate) fn show(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{text:<60}\r");
    }
}
