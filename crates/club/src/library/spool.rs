//! The files of one upload, kept end to end in a nameless temporary file until they are read.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::{ControlFlow, Range};

use qishe_records::{Imported, Limits, Problem, Reader};
use qishe_rules::GameKind;
use qishe_table::UserId;

use super::MIB;
use crate::library::Library;
use crate::quotas::kept_for_play;
use crate::shares::{Caps, Share};
use crate::{ClubCode, Error};

const MOST_FILES: usize = 200_000;
const NAME_CHARACTERS: usize = 200;
const BUFFERED_BYTES: usize = 64 * 1024;

/// What a file's entry takes in memory besides its name.
const ENTRY_BYTES: usize = 64;

pub(super) const SPOOLED_BYTES: Caps =
    Caps { person: 1_280 * MIB, address: 1_280 * MIB, guests: 2_048 * MIB, all: 4_096 * MIB };

pub struct Spool {
    /// Each file's name, and its place in `file`.
    files: Vec<(String, Range<u64>)>,
    file: File,
    unwritten: Vec<u8>,
    bytes: u64,
    most_bytes: u64,
    on_disk: Share,
    in_memory: Share,
}

pub(super) fn cannot_import(error: io::Error) -> Error {
    tracing::error!(%error, "an upload could not be kept");
    ClubCode::Unavailable.into()
}

/// The temporary folder is often on the club's own disk. A small upload is gone again too soon to
/// matter.
fn require_space(bytes: u64) -> Result<(), Error> {
    let is_low = |disk: fs4::FsStats| disk.available_space() < kept_for_play(disk.total_space());
    match bytes > MIB && fs4::statvfs(std::env::temp_dir()).is_ok_and(is_low) {
        true => Err(ClubCode::NoSpace.because("the club has no space for so large an upload")),
        false => Ok(()),
    }
}

impl Library {
    pub(crate) fn spool(&self, user: UserId, most_bytes: u64) -> Result<Spool, Error> {
        let who = self.accounts.claimant(user);
        let (on_disk, in_memory) = (self.spooled.take(who, 1)?, self.lanes.buffer(who, 1)?);
        let (file, (files, unwritten)) =
            (tempfile::tempfile().map_err(cannot_import)?, Default::default());
        Ok(Spool { files, file, unwritten, bytes: 0, most_bytes, on_disk, in_memory })
    }
}

impl Spool {
    /// The most that may be sent, and that a zip may unpack to.
    pub fn most_bytes(&self) -> u64 {
        self.most_bytes
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Pasted text has an empty name.
    pub fn begin_file(&mut self, name: &str) -> Result<(), Error> {
        if self.files.len() >= MOST_FILES {
            return Err(
                ClubCode::TooLarge.because(format!("an upload has at most {MOST_FILES} files"))
            );
        }
        let excess = name.chars().count().saturating_sub(NAME_CHARACTERS);
        let name: String = name.chars().skip(excess).collect();
        self.in_memory.grow((name.len() + ENTRY_BYTES) as u64)?;
        self.files.push((name, self.bytes..self.bytes));
        Ok(())
    }

    /// Adds to the file that was begun last.
    pub async fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.bytes += bytes.len() as u64;
        if let Some((_, place)) = self.files.last_mut() {
            place.end = self.bytes;
        }
        self.unwritten.extend(bytes);
        if self.unwritten.len() >= BUFFERED_BYTES {
            self.flush().await?;
        }
        Ok(())
    }

    pub async fn flush(&mut self) -> Result<(), Error> {
        require_space(self.bytes)?;
        self.on_disk.grow(self.unwritten.len() as u64)?;
        let mut spool = self.file.try_clone().map_err(cannot_import)?;
        let bytes = std::mem::take(&mut self.unwritten);
        let written = tokio::task::spawn_blocking(move || spool.write_all(&bytes));
        written.await.map_err(|_| ClubCode::Busy)?.map_err(cannot_import)
    }

    /// Calls `each` with every game, or why it cannot be read, the name of the file that was
    /// sent, and how many bytes have been read. It blocks, and stops at the first error.
    pub(crate) fn read<E>(
        &self,
        game: Option<GameKind>,
        mut each: impl FnMut(Result<Imported, Problem>, &str, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut limits = Limits::default();
        limits.unpacked_bytes = self.most_bytes;
        let (mut reader, mut done) = (Reader::new().with_game(game).with_limits(limits), 0);
        for (name, part) in self.files() {
            let (length, read, mut outcome) = (part.length(), Cell::new(0), Ok(()));
            let _ = reader.read(name, Counted { source: part, read: &read }, |game| {
                outcome = each(game, name, done + read.get().min(length));
                if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            outcome?;
            done += length;
        }
        Ok(())
    }

    /// The name of the first file, or of its folder.
    pub(crate) fn title(&self) -> String {
        let first = self.files().next().map_or("", |(name, _)| name);
        match first.split_once('/') {
            Some((folder, _)) => folder.to_owned(),
            None if self.files.len() > 1 => format!("{first}, …"),
            None => first.to_owned(),
        }
    }

    /// The files in the order in which to read them, without those that systems leave in folders.
    fn files(&self) -> impl Iterator<Item = (&str, Part<'_>)> {
        let is_litter = |part: &str| part.starts_with("._") || matches!(part, ".DS_Store" | ".git");
        let mut files: Vec<_> = self.files.iter().collect();
        files.retain(|(name, _)| !name.split('/').any(is_litter));
        files.sort_by_cached_key(|(name, _)| !Reader::reads_first(name));
        files.into_iter().map(|(name, place)| {
            (name.as_str(), Part { spool: &self.file, place: place.clone(), at: 0 })
        })
    }
}

/// One file within the spool.
struct Part<'a> {
    spool: &'a File,
    place: Range<u64>,
    at: u64,
}

impl Part<'_> {
    fn length(&self) -> u64 {
        self.place.end - self.place.start
    }
}

impl Read for Part<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.length().saturating_sub(self.at);
        if left == 0 {
            return Ok(0);
        }
        self.spool.seek(SeekFrom::Start(self.place.start + self.at))?;
        let count = self.spool.take(left).read(buffer)?;
        self.at += count as u64;
        Ok(count)
    }
}

impl Seek for Part<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::End(by) => self.length().checked_add_signed(by),
            SeekFrom::Current(by) => self.at.checked_add_signed(by),
        };
        self.at = at.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}

/// Counts the bytes read, which is a fair measure of progress in a zip too.
struct Counted<'a, S> {
    source: S,
    read: &'a Cell<u64>,
}

impl<S: Read> Read for Counted<'_, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&count| self.read.update(|read| read + count as u64))
    }
}

impl<S: Seek> Seek for Counted<'_, S> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.source.seek(to)
    }
}
