//! Reading: finds what a file is from its content, and hands it to that format's parser.

mod algebraic;
mod archive;
mod c5;
mod cbf;
mod cbl2;
mod ccbridge;
mod dhtmlxq;
mod draft;
mod encoding;
mod games;
mod ggf;
mod json;
mod judge;
mod moves;
mod othello_json;
mod pfc;
mod properties;
mod psq;
mod renlib;
mod rif;
mod sgf;
mod text;
mod unsupported;
mod wthor;
mod xml;
mod xqf;
mod yixin;

use std::io::{Cursor, Read, Seek};
use std::ops::ControlFlow;

use qishe_rules::GameKind;

use self::games::{Games, LimitedReader, Sink, Stop};
use self::text::{BLOCK, Text};
use crate::{Cause, Problem, Record};

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The game.
    pub record: Record,
    /// The file that it came from, as in [`Problem::file`].
    pub file: String,
    /// Its number in that file, from 1.
    pub game: usize,
    /// What was dropped or repaired.
    pub warnings: Vec<Problem>,
}

impl Imported {
    /// Makes its file's name the title of a record that has no title, players or event.
    pub fn name_after_file(&mut self) {
        let tags = ["Title", "Red", "Black", "White", "Event"];
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        if tags.iter().any(|tag| self.record.tag(tag).is_some()) || matches!(stem, "" | "-") {
            return;
        }
        let number = if self.game > 1 { format!(" ({})", self.game) } else { String::new() };
        // A record that is at a limit goes without.
        let _ = self.record.try_set_tag("Title", &format!("{stem}{number}"));
    }
}

/// How much a [`Reader`] takes before it refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The bytes of one file. 1 GiB by default.
    pub file_bytes: u64,
    /// The bytes that one zip unpacks to, with the zips inside it. 1 GiB by default.
    pub unpacked_bytes: u64,
    /// The bytes of one game. 32 MiB by default.
    pub game_bytes: u64,
    /// How many zips may lie one inside another. 3 by default.
    pub nesting: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { file_bytes: 1 << 30, unpacked_bytes: 1 << 30, game_bytes: 32 << 20, nesting: 3 }
    }
}

/// Reads files in any supported format and encoding, a game at a time.
///
/// One reader serves a set of files, and remembers WTHOR's name files for the games that follow.
#[derive(Debug, Default)]
pub struct Reader {
    game: Option<GameKind>,
    limits: Limits,
    names: wthor::Names,
}

impl Reader {
    /// A reader that finds the game from the content, with the default limits.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Reads bare moves as this game's, and refuses records of the others.
    pub fn with_game(self, game: Option<GameKind>) -> Reader {
        Reader { game, ..self }
    }

    /// Sets the limits.
    pub fn with_limits(self, limits: Limits) -> Reader {
        Reader { limits, ..self }
    }

    /// Whether a file of this name should be read before the others of its set.
    pub fn reads_first(name: &str) -> bool {
        matches!(extension(name).as_str(), "jou" | "trn")
    }

    /// Calls `each` with every game of a file or zip, or with the reason why it cannot be read,
    /// until `each` breaks. `name` labels the problems, and may be empty.
    ///
    /// Memory holds one game at a time. Only a zip needs to seek: where seeking fails, as on a
    /// pipe, the zip is first read into memory.
    pub fn read(
        &mut self,
        name: &str,
        mut source: impl Read + Seek,
        mut each: impl FnMut(Result<Imported, Problem>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let limit = self.limits.file_bytes;
        let mut unpacking = archive::Unpacking::new(self.limits);
        self.report(name, &mut each, |reader, games| {
            let length = archive::length(&mut source)?;
            if length.is_some_and(|length| length > limit) {
                return Err(Cause::TooLarge { limit }.into());
            }
            let mut metered = LimitedReader::new(&mut source, limit, Cause::TooLarge { limit });
            let head = head(&mut metered)?;
            if length.is_some() && archive::is_zip(&head) {
                return unpacking.unzip(reader, &mut source, games);
            }
            unpacking.file(reader, head, &mut metered, games)
        })
    }

    /// Every game of a small file or a pasted text, or the reason why it cannot be read.
    pub fn read_all(&mut self, name: &str, bytes: &[u8]) -> Vec<Result<Imported, Problem>> {
        let mut all = Vec::new();
        let _ = self.read(name, Cursor::new(bytes), |game| {
            all.push(game);
            ControlFlow::Continue(())
        });
        all
    }

    /// Runs `parse` on one file, and tells `sink` what stopped it.
    fn report(
        &mut self,
        name: &str,
        sink: Sink<'_>,
        parse: impl FnOnce(&mut Reader, &mut Games<'_>) -> Result<(), Stop>,
    ) -> ControlFlow<()> {
        let mut games = Games::new(name, self.game, sink);
        let outcome = parse(self, &mut games);
        games.finish(outcome)
    }

    /// Reads a file that is no zip.
    fn parse(&mut self, head: &[u8], rest: &mut dyn Read, games: &mut Games) -> Result<(), Stop> {
        let limit = self.limits.game_bytes;
        let mut source = head.chain(rest);
        let mut whole = || -> Result<Vec<u8>, Stop> {
            let mut bytes = Vec::new();
            LimitedReader::new(&mut source, limit, Cause::TooLarge { limit })
                .read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        if xqf::is_xqf(head) {
            games.give(xqf::read(&whole()?))
        } else if renlib::is_library(head) {
            games.give(renlib::read_library(&whole()?))
        } else if ccbridge::is_ccbridge(head) {
            ccbridge::read(&mut source, limit, games)
        } else if cbl2::unpacked_bytes(head).is_some() {
            cbl2::read(&mut source, limit, games)
        } else if wthor::is_wthor(head) {
            wthor::read(&mut source, &mut self.names, games)
        } else if renlib::is_pos(head, &extension(games.file())) {
            games.give(renlib::read_pos(head))
        } else if let Some(refusal) = unsupported::by_mark(head) {
            Err(refusal.into())
        } else {
            let mut text = Text::new(head, &mut source, limit).ok_or(Cause::NotARecord)?;
            let head = text.head()?;
            let parse = match parser_for(head) {
                Some(parser) => parser,
                None if yixin::is_saved_game(head) => yixin::read,
                None => unsupported::by_text(head).map_or(Ok(moves::read as Parser), Err)?,
            };
            parse(&mut text, games)
        }
    }
}

type Parser = fn(&mut Text, &mut Games) -> Result<(), Stop>;

/// The format whose mark comes first, since a comment further on may quote any other's.
fn parser_for(head: &str) -> Option<Parser> {
    let head = &head[..head.floor_char_boundary(BLOCK)];
    let mut previous = '\n';
    for (at, c) in head.char_indices() {
        let rest = &head[at..];
        return Some(match (previous, c) {
            (_, '(') if properties::begins(rest) => properties::read,
            (_, '[') if dhtmlxq::begins(rest) => dhtmlxq::read,
            (_, '<') if rif::begins(rest) => rif::read,
            (_, '<') if cbf::begins(rest) => cbf::read,
            (_, '<') if pfc::begins(rest) => pfc::read,
            (_, '{') if c5::begins(rest) => c5::read,
            ('\n', 'P' | 'p') if psq::begins(rest) => psq::read,
            ('\n', '{') if json::begins(rest) => json::read,
            ('\n', '[') if moves::begins(rest) => moves::read,
            ('\n', ' ' | '\t') => continue,
            _ => {
                previous = c;
                continue;
            }
        });
    }
    None
}

fn head(source: &mut dyn Read) -> std::io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(BLOCK / 8);
    source.take(BLOCK as u64).read_to_end(&mut head)?;
    Ok(head)
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}
