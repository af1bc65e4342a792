//! Finding out that a database is damaged: before it is opened, in the background, or by meeting it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection, query_scalar};
use tokio::time::{Instant, sleep};

use crate::connect::log_of;
use crate::{Database, Error, Store};

/// A larger file's pages are checked once the club is open, so that no start waits for them.
const MOST_BYTES_CHECKED_AT_ONCE: u64 = 32 << 20;
const MEASURED_EVERY: Duration = Duration::from_secs(1);
const CHECKED_EVERY: Duration = Duration::from_secs(24 * 60 * 60);
const STEPS_BETWEEN_POLLS: i32 = 1_000;

const MAGIC: &[u8] = b"SQLite format 3\0";
const HEADER_BYTES: u64 = 100;

/// The first damage that was met. A process has one database, and an error does not say which
/// connection it came from.
static MET: OnceLock<String> = OnceLock::new();

/// What is wrong with SQLite's file. Each reads on from the file's name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Damage {
    #[error("is missing")]
    Missing,
    #[error("is empty")]
    Empty,
    #[error("is not a database")]
    Foreign,
    #[error("is cut short, at {0} bytes")]
    CutShort(u64),
    #[error("is damaged: {0}")]
    Pages(String),
}

fn note(cause: impl ToString) {
    MET.get_or_init(|| cause.to_string());
}

/// Takes note of an error by which either database reports damage.
pub(crate) fn note_if_damage(error: &sqlx::Error) {
    if let Some(cause) = reported_damage(error) {
        note(cause);
    }
}

fn reported_damage(error: &sqlx::Error) -> Option<&str> {
    const CORRUPT: u8 = 11;
    const NOT_A_DATABASE: u8 = 26;
    let error = error.as_database_error()?;
    let code = error.code()?;
    let is_damage = match error.try_downcast_ref::<sqlx::sqlite::SqliteError>() {
        // The low byte is the kind of error.
        Some(_) => matches!(code.parse::<u32>().ok()? as u8, CORRUPT | NOT_A_DATABASE),
        None => matches!(&*code, "XX001" | "XX002"),
    };
    is_damage.then(|| error.message())
}

impl Store {
    /// Whether damage has been met since the start.
    pub fn is_damaged(&self) -> bool {
        MET.get().is_some()
    }
}

impl Database {
    /// What shows without reading the pages. SQLite would take an emptied file for a new one, and
    /// delete its log.
    ///
    /// This process must have no connection open: closing the file would give up their locks.
    pub async fn damage_at_a_glance(&self) -> Result<Option<Damage>, Error> {
        let Database::Sqlite(path) = self else { return Ok(None) };
        match measure(path).map_err(sqlx::Error::from)? {
            // A checkpoint that was interrupted leaves the rest of the file in the log.
            Some(Damage::CutShort(bytes)) if bytes >= HEADER_BYTES && size(&log_of(path)) > 0 => {
                Ok(self.damage_in_pages().await?.map(|_| Damage::CutShort(bytes)))
            }
            found => Ok(found),
        }
    }

    /// Whether [`Database::damage_in_pages`] takes a moment at most.
    pub fn is_small(&self) -> bool {
        matches!(self, Database::Sqlite(path) if size(path) <= MOST_BYTES_CHECKED_AT_ONCE)
    }

    /// Reads every page, and changes nothing. Dropping the future stops the reading.
    pub async fn damage_in_pages(&self) -> Result<Option<Damage>, Error> {
        let (Database::Sqlite(_), Some(options)) = (self, self.options_to_look()?) else {
            return Ok(None);
        };
        let mut connection =
            SqliteConnectOptions::from_url(&options.database_url)?.connect().await?;
        let verdict = quick_check(&mut connection).await;
        connection.close().await?;
        match verdict {
            Ok(verdict) if verdict == "ok" => Ok(None),
            Ok(verdict) => Ok(verdict.lines().last().map(|fault| Damage::Pages(fault.into()))),
            Err(error) => match reported_damage(&error) {
                Some(fault) => Ok(Some(Damage::Pages(fault.into()))),
                None => Err(error.into()),
            },
        }
    }

    /// Runs beside an open store until damage is met, by a request or by its own checks, and then
    /// logs it.
    pub async fn watch_for_damage(self) {
        let mut check_at = Instant::now();
        if self.is_small() {
            check_at += CHECKED_EVERY;
        }
        while MET.get().is_none() {
            if matches!(&self, Database::Sqlite(path) if size(path) < HEADER_BYTES) {
                note("its file has been emptied or removed");
            } else if check_at <= Instant::now() {
                match self.damage_in_pages().await {
                    Ok(damage) => damage.into_iter().for_each(|it| note(format!("its file {it}"))),
                    Err(error) => tracing::warn!(%error, "the database's pages were not checked"),
                }
                check_at = Instant::now() + CHECKED_EVERY;
            } else {
                sleep(MEASURED_EVERY).await;
            }
        }
        let cause = MET.get();
        tracing::error!(cause, "the database is damaged: stop the club, and restore a backup");
    }
}

async fn quick_check(connection: &mut SqliteConnection) -> sqlx::Result<String> {
    let wanted = Arc::new(());
    let watched = Arc::downgrade(&wanted);
    let is_wanted = move || watched.strong_count() > 0;
    connection.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_POLLS, is_wanted);
    query_scalar("PRAGMA quick_check(1)").fetch_one(connection).await
}

fn size(file: &Path) -> u64 {
    file.metadata().map_or(0, |it| it.len())
}

/// Compares the file's length with what its header says.
fn measure(path: &Path) -> io::Result<Option<Damage>> {
    if !path.try_exists()? {
        return Ok(Some(Damage::Missing));
    }
    let mut header = Vec::new();
    File::open(path)?.take(HEADER_BYTES).read_to_end(&mut header)?;
    let bytes = path.metadata()?.len();
    let number = |at: std::ops::Range<usize>| {
        header[at].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    };
    let promised = || match (number(16..18), number(28..32)) {
        (1, pages) => pages << 16,
        (page_bytes, pages) => pages * page_bytes,
    };
    Ok(if header.is_empty() {
        Some(Damage::Empty)
    } else if header.iter().zip(MAGIC).any(|(found, due)| found != due) {
        Some(Damage::Foreign)
    } else if (header.len() as u64) < HEADER_BYTES || bytes < promised() {
        Some(Damage::CutShort(bytes))
    } else {
        None
    })
}
