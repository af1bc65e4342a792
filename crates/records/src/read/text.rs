//! A file of any encoding and line ends, as a stream of UTF-8 with LF, decoded a block at a time.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, Encoding};

use super::encoding;
use crate::Cause;

pub(super) const BLOCK: usize = 64 << 10;

/// The detector is shown the file from its first block that is not ASCII, until it has seen
/// [`BLOCK`] bytes that are not, or this many in all.
const MOST_DETECTED: usize = 4 << 20;

pub(super) struct Text<'a> {
    source: &'a mut dyn Read,
    ended: bool,
    /// `None` while all has been ASCII.
    decoder: Option<Decoder>,
    after_cr: bool,
    block: String,
    at: usize,
    game_bytes: u64,
    game_limit: u64,
}

impl<'a> Text<'a> {
    /// `None` if the file's first bytes, `head`, are not text.
    pub(super) fn new(head: &[u8], source: &'a mut dyn Read, game_limit: u64) -> Option<Text<'a>> {
        let marked = Encoding::for_bom(head).map(|(encoding, _)| encoding);
        let padding = head.iter().rev().take_while(|&&byte| byte == 0).count();
        let zeros = head.iter().filter(|&&byte| byte == 0).count() - padding;
        // Binary files have other control characters too, which text with a stray zero has not.
        let is_binary =
            zeros > 0 && (zeros * 50 > head.len() || head.iter().any(|byte| (1..8).contains(byte)));
        (marked.is_some() || !is_binary).then(|| Text {
            source,
            ended: false,
            decoder: marked.map(Encoding::new_decoder),
            after_cr: false,
            block: String::new(),
            at: 0,
            game_bytes: 0,
            game_limit,
        })
    }

    /// The text that comes next, without consuming it. Empty only at the end.
    pub(super) fn head(&mut self) -> io::Result<&str> {
        if self.game_bytes > self.game_limit {
            return Err(io::Error::other(Cause::TooLarge { limit: self.game_limit }));
        }
        while self.at == self.block.len() && !self.ended {
            self.decode_block()?;
        }
        Ok(self.block.get(self.at..).unwrap_or_default())
    }

    /// Appends the text up to and including `end` to `piece`. False when there is no more.
    pub(super) fn through(&mut self, end: char, piece: &mut String) -> io::Result<bool> {
        self.through_at_most(end, piece, usize::MAX)
    }

    /// The same, but it also stops when `piece` has about `most` bytes.
    pub(super) fn through_at_most(
        &mut self,
        end: char,
        piece: &mut String,
        most: usize,
    ) -> io::Result<bool> {
        let before = piece.len();
        loop {
            let head = self.head()?;
            let head = &head[..head.floor_char_boundary(BLOCK)];
            let found = head.find(end);
            let length = found.map_or(head.len(), |at| at + end.len_utf8());
            piece.push_str(&head[..length]);
            self.consume(length);
            if found.is_some() || length == 0 || piece.len() >= most {
                return Ok(piece.len() > before);
            }
        }
    }

    /// Puts the next line in `line`. False when there is no more.
    pub(super) fn line(&mut self, line: &mut String) -> io::Result<bool> {
        line.clear();
        self.through('\n', line)
    }

    /// Starts counting toward the limit on one game's size again.
    pub(super) fn next_game(&mut self) {
        self.game_bytes = 0;
    }

    /// Returns how many of the new bytes are not ASCII.
    fn read_block(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        let before = bytes.len();
        self.ended = self.source.take(BLOCK as u64).read_to_end(bytes)? < BLOCK;
        Ok(bytes[before..].iter().filter(|byte| !byte.is_ascii()).count())
    }

    fn decode_block(&mut self) -> io::Result<()> {
        let mut bytes = Vec::with_capacity(BLOCK / 8);
        let mut not_ascii = self.read_block(&mut bytes)?;
        if self.decoder.is_none() && not_ascii > 0 {
            while !self.ended && not_ascii < BLOCK && bytes.len() < MOST_DETECTED {
                not_ascii += self.read_block(&mut bytes)?;
            }
            self.decoder = Some(encoding::detect(&bytes, self.ended).new_decoder());
        }
        let mut decoded = String::with_capacity(bytes.len() * 3 + 16);
        match &mut self.decoder {
            Some(decoder) => _ = decoder.decode_to_string(&bytes, &mut decoded, self.ended),
            None => decoded.push_str(&String::from_utf8_lossy(&bytes)),
        }
        self.block.clear();
        self.at = 0;
        for c in decoded.chars() {
            match c {
                '\n' if self.after_cr => {}
                '\r' => self.block.push('\n'),
                '\0' | '\x1A' | '\u{FEFF}' => self.block.push(' '),
                _ => self.block.push(c),
            }
            self.after_cr = c == '\r';
        }
        Ok(())
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.head()?;
        Ok(&self.block.as_bytes()[self.at..])
    }

    fn consume(&mut self, count: usize) {
        self.at += count;
        self.game_bytes += count as u64;
    }
}
