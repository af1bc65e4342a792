//! The form of a backup: lines of JSON under gzip, whose checksum covers them all.
//!
//! ```text
//! {"qishe_backup":1,"schema":5,"made_at":1798192800000,"club":"9f2c"}
//! {"table":{"name":"ratings","columns":["user_id","rating","games"]}}
//! ["k3f9",{"real":"1500.25"},7]
//! {"end":{"rows":1}}
//! ```
//!
//! A cell is null, a whole number, a string, `{"real"}` or `{"hex"}`. A real is written as a string
//! so that it comes back to the last bit.

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BackupError, TABLES};
use crate::migrations::LATEST;
use crate::now_ms;

/// Every later version must begin so too, for this one to know it.
const MAGIC: &[u8] = br#"{"qishe_backup":"#;
const VERSION: i64 = 1;

/// Far beyond any row. It bounds the memory that a damaged file can take.
const LONGEST_LINE: u64 = 256 << 20;
const BUFFER: usize = 64 << 10;

pub(super) type Row = Vec<Value>;

#[derive(Serialize, Deserialize)]
struct Header {
    qishe_backup: i64,
    #[serde(default)]
    schema: i64,
    #[serde(default)]
    made_at: i64,
    /// The club's id. The first release wrote it only among the rows.
    club: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Heading {
    pub(super) name: String,
    pub(super) columns: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mark {
    Table(Heading),
    End { rows: u64 },
}

pub(super) struct Writer<W: Write> {
    lines: BufWriter<GzEncoder<W>>,
    rows: u64,
}

impl<W: Write> Writer<W> {
    pub(super) fn begin(to: W, schema: i64, club: Option<String>) -> io::Result<Writer<W>> {
        let lines = BufWriter::with_capacity(BUFFER, GzEncoder::new(to, Compression::new(2)));
        let mut writer = Writer { lines, rows: 0 };
        writer.line(&Header { qishe_backup: VERSION, schema, made_at: now_ms(), club })?;
        Ok(writer)
    }

    pub(super) fn table(&mut self, heading: Heading) -> io::Result<()> {
        self.line(&Mark::Table(heading))
    }

    pub(super) fn row(&mut self, row: &Row) -> io::Result<()> {
        self.rows += 1;
        self.line(row)
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.line(&Mark::End { rows: self.rows })?;
        self.lines.into_inner()?.finish()?.flush()
    }

    fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.lines, value)?;
        self.lines.write_all(b"\n")
    }
}

pub(super) enum Item {
    /// Its names are fit to stand in SQL.
    Table(Heading),
    /// It has a cell for each column of the last heading.
    Row(Row),
}

pub(super) struct Reader<R> {
    pub(super) schema: i64,
    pub(super) club: Option<String>,
    lines: BufReader<MultiGzDecoder<R>>,
    line: Vec<u8>,
    columns: Option<usize>,
    rows: u64,
}

/// Tells a fault of the contents from one of the disk.
fn unreadable(error: io::Error) -> BackupError {
    match error.kind() {
        ErrorKind::UnexpectedEof => BackupError::CutShort,
        ErrorKind::InvalidInput | ErrorKind::InvalidData => BackupError::Damaged,
        _ => BackupError::File(error),
    }
}

fn past_magic<R: Read>(from: R) -> Result<MultiGzDecoder<R>, BackupError> {
    let (mut text, mut magic) = (MultiGzDecoder::new(from), [0; MAGIC.len()]);
    match text.read_exact(&mut magic).map_err(unreadable) {
        Ok(()) if magic == MAGIC => Ok(text),
        Err(error @ BackupError::File(_)) => Err(error),
        Err(error) if text.header().is_some() => Err(error),
        _ => Err(BackupError::Foreign),
    }
}

impl<R: Read> Reader<R> {
    pub(super) fn open(from: R) -> Result<Reader<R>, BackupError> {
        let lines = BufReader::with_capacity(BUFFER, past_magic(from)?);
        let mut reader =
            Reader { schema: 0, club: None, lines, line: MAGIC.to_vec(), columns: None, rows: 0 };
        reader.read_rest_of_line()?;
        let Header { qishe_backup: version, schema, club, .. } = reader.parse()?;
        match (version, schema) {
            (VERSION, 1..=LATEST) => Ok(Reader { schema, club, ..reader }),
            _ if version > VERSION || schema > LATEST => Err(BackupError::Newer),
            _ => Err(BackupError::Damaged),
        }
    }

    /// Nothing that it gave can be trusted until it has given `None`: the checksum comes last.
    pub(super) fn next(&mut self) -> Result<Option<Item>, BackupError> {
        self.line.clear();
        self.read_rest_of_line()?;
        if self.line.starts_with(b"[") {
            let row: Row = self.parse()?;
            self.rows += 1;
            let fits = Some(row.len()) == self.columns;
            return if fits { Ok(Some(Item::Row(row))) } else { Err(BackupError::Damaged) };
        }
        match self.parse()? {
            Mark::Table(heading) if heading.is_sound() => {
                self.columns = Some(heading.columns.len());
                Ok(Some(Item::Table(heading)))
            }
            Mark::End { rows } if rows == self.rows && self.is_at_end()? => Ok(None),
            _ => Err(BackupError::Damaged),
        }
    }

    fn read_rest_of_line(&mut self) -> Result<(), BackupError> {
        let read = (&mut self.lines).take(LONGEST_LINE).read_until(b'\n', &mut self.line);
        if read.map_err(unreadable)? == 0 { Err(BackupError::CutShort) } else { Ok(()) }
    }

    fn is_at_end(&mut self) -> Result<bool, BackupError> {
        Ok(self.lines.fill_buf().map_err(unreadable)?.is_empty())
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, BackupError> {
        serde_json::from_slice(&self.line).map_err(|_| BackupError::Damaged)
    }
}

impl Heading {
    fn is_sound(&self) -> bool {
        let is_name = |name: &String| name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        TABLES.contains(&&*self.name)
            && !self.columns.is_empty()
            && self.columns.iter().all(is_name)
    }
}
