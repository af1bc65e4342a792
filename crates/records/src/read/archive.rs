//! Zips, and zips inside them, within the limits on nesting and unpacked size.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use zip::ZipArchive;
use zip::result::ZipError;

use super::games::{Games, LimitedReader, Stop};
use super::text::BLOCK;
use super::{Limits, Reader, cbl2, encoding, head};
use crate::Cause;
use crate::problem::Fault;

/// What an entry counts for at least, so that a zip of countless empty files meets the limit too.
const LEAST_ENTRY_BYTES: u64 = 512;

pub(super) fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06")
}

/// The bytes left in `source`, if it can seek.
pub(super) fn length(source: &mut impl Seek) -> io::Result<Option<u64>> {
    let Ok(start) = source.stream_position() else { return Ok(None) };
    let Ok(end) = source.seek(SeekFrom::End(0)) else { return Ok(None) };
    source.seek(SeekFrom::Start(start))?;
    Ok(Some(end.saturating_sub(start)))
}

pub(super) trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// What is left of the limits while one file is unpacked.
pub(super) struct Unpacking {
    limits: Limits,
    bytes_left: u64,
    depth: u32,
}

impl Unpacking {
    pub(super) fn new(limits: Limits) -> Unpacking {
        Unpacking { limits, bytes_left: limits.unpacked_bytes, depth: 0 }
    }

    /// Reads a file that cannot seek, and may be a zip.
    pub(super) fn file(
        &mut self,
        reader: &mut Reader,
        mut head: Vec<u8>,
        rest: &mut dyn Read,
        games: &mut Games,
    ) -> Result<(), Stop> {
        if !is_zip(&head) {
            self.charge(cbl2::unpacked_bytes(&head).unwrap_or(0))?;
            return reader.parse(&head, rest, games);
        }
        if self.depth < self.limits.nesting {
            rest.read_to_end(&mut head)?;
        }
        self.unzip(reader, &mut Cursor::new(head), games)
    }

    pub(super) fn unzip(
        &mut self,
        reader: &mut Reader,
        source: &mut dyn Seekable,
        games: &mut Games,
    ) -> Result<(), Stop> {
        if self.depth >= self.limits.nesting {
            return Err(Cause::NestedTooDeep { limit: self.limits.nesting }.into());
        }
        let mut archive = ZipArchive::new(io::BufReader::new(source)).map_err(fault)?;
        let entries = self.entries(&archive)?;
        games.served = !entries.is_empty();
        self.depth += 1;
        let mut flows = entries.into_iter().map(|(index, name)| {
            reader.report(&format!("{}/{name}", games.file()), games.sink, |reader, games| {
                let entry = archive.by_index(index).map_err(fault)?;
                // The stated size was what the limit was checked against, so it must hold.
                let stated = entry.size();
                let mut entry = LimitedReader::new(entry, stated, Cause::Malformed);
                self.file(reader, head(&mut entry)?, &mut entry, games)
            })
        });
        let asked_to_stop = flows.any(|flow| flow.is_break());
        self.depth -= 1;
        if asked_to_stop { Err(Stop::Asked) } else { Ok(()) }
    }

    /// The files to read, in order. Their sizes are charged before any of them is unpacked.
    fn entries(
        &mut self,
        archive: &ZipArchive<impl Seekable>,
    ) -> Result<Vec<(usize, String)>, Fault> {
        let mut entries = Vec::new();
        // Names are UTF-8, or else in the code page of the zip's maker.
        let mut legacy_names = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(fault)?;
            self.charge(entry.size().max(LEAST_ENTRY_BYTES))?;
            let name = entry.name_raw();
            if str::from_utf8(name).is_err() && legacy_names.len() < BLOCK {
                legacy_names.extend([name, b"\n"].concat());
            }
            entries.extend((!entry.is_dir()).then(|| (index, name.to_vec())));
        }
        let legacy = encoding::detect(&legacy_names, true);
        let decode = |name| {
            String::from_utf8(name)
                .unwrap_or_else(|name| legacy.decode_without_bom_handling(name.as_bytes()).0.into())
        };
        let mut entries: Vec<_> =
            entries.into_iter().map(|(at, name)| (at, decode(name))).collect();
        let is_hidden =
            |part: &str| part.starts_with("._") || matches!(part, "__MACOSX" | ".DS_Store");
        entries.retain(|(_, name)| !name.split('/').any(is_hidden));
        entries.sort_by_key(|(_, name)| !Reader::reads_first(name));
        Ok(entries)
    }

    fn charge(&mut self, bytes: u64) -> Result<(), Cause> {
        let limit = self.limits.unpacked_bytes;
        let left = self.bytes_left.checked_sub(bytes);
        self.bytes_left = left.ok_or(Cause::UnpacksTooLarge { limit })?;
        Ok(())
    }
}

fn fault(error: ZipError) -> Fault {
    match error {
        ZipError::Io(error) => error.into(),
        ZipError::InvalidArchive(_) => Cause::Malformed.about(&error.to_string()),
        _ => Cause::Unsupported.about(&error.to_string()),
    }
}
