//! Lines from a stream that may hold anything.

use std::io::{BufReader, Read};

/// Room for a game of ten thousand moves.
const LONGEST_LINE: usize = 64 << 10;

/// The lines of `source` that are not blank, until it ends or fails. A line ends with CR, LF or
/// both. One that is too long is cut short, and bytes that are not UTF-8 are replaced.
pub(crate) fn lines(source: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(source).bytes().map_while(Result::ok).peekable();
    let lines = std::iter::from_fn(move || {
        bytes.peek()?;
        let line = bytes.by_ref().take_while(|byte| !matches!(byte, b'\r' | b'\n'));
        let mut kept = Vec::new();
        line.for_each(|byte| kept.extend((kept.len() < LONGEST_LINE).then_some(byte)));
        Some(String::from_utf8_lossy(&kept).trim_start_matches('\u{feff}').trim().to_owned())
    });
    lines.filter(|line| !line.is_empty())
}
