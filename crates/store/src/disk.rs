//! The disk under an SQLite club: how much of it is left, and a file that holds some in reserve.
//!
//! On a full disk the reserve is given up, so that the club can start and its admin can log in and
//! delete things. What they leave of it is then taken back.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use fs4::FileExt;
use sqlx::{query, query_as};

use crate::{Database, Error, Store};

const RESERVE: &str = "reserve";
const RESERVE_BYTES: u64 = 32 << 20;

/// A small disk gives no more than one part in so many.
const RESERVE_DIVISOR: u64 = 8;

/// Room for the write-ahead log at its usual largest. The reserve never takes this.
const WORKING_BYTES: u64 = 6 << 20;

/// With less than this free, the disk counts as full.
const FULL_BYTES: u64 = 2 << 20;

#[derive(Clone)]
pub(crate) struct Disk {
    folder: PathBuf,
}

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pub disk: u64,
    /// On the disk, and inside the database where things have been deleted.
    pub free: u64,
    /// By the database.
    pub used: u64,
}

impl Disk {
    pub(crate) fn under(database: &Database) -> Option<Disk> {
        let Database::Sqlite(file) = database else { return None };
        Some(Disk { folder: std::path::absolute(file).ok()?.parent()?.to_owned() })
    }

    fn has_less_free_than(&self, bytes: u64) -> bool {
        fs4::available_space(&self.folder).is_ok_and(|free| free < bytes)
    }

    pub(crate) fn release_reserve_if_full(&self) {
        if self.has_less_free_than(FULL_BYTES) {
            let _ = fs::remove_file(self.folder.join(RESERVE));
        }
    }

    fn fill_reserve(&self) -> io::Result<()> {
        let (disk, path) = (fs4::statvfs(&self.folder)?, self.folder.join(RESERVE));
        let held = path.metadata().map_or(0, |file| file.len());
        let spare = disk.available_space().saturating_sub(WORKING_BYTES);
        let wanted = RESERVE_BYTES.min(disk.total_space() / RESERVE_DIVISOR).min(held + spare);
        if wanted > held {
            File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(path)?
                .allocate(wanted)?;
        }
        Ok(())
    }
}

impl Store {
    /// For the admin, who must be able to write even on a full disk.
    pub fn release_reserve_if_full(&self) {
        self.disk.as_ref().inspect(|disk| disk.release_reserve_if_full());
    }

    /// Deleting writes too. This lets the write-ahead log begin again instead of growing.
    pub(crate) async fn rewind_log_if_disk_is_low(&self) {
        if self.disk.as_ref().is_some_and(|disk| disk.has_less_free_than(2 * WORKING_BYTES)) {
            let _ = query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.writer).await;
        }
    }

    /// Takes as much of the reserve as the disk can spare. It may block.
    pub fn fill_reserve(&self) -> io::Result<()> {
        self.disk.as_ref().map_or(Ok(()), Disk::fill_reserve)
    }

    /// `None` where it cannot be known, as on PostgreSQL.
    pub async fn space(&self) -> Result<Option<Space>, Error> {
        let Some(Ok(disk)) = self.disk.as_ref().map(|disk| fs4::statvfs(&disk.folder)) else {
            return Ok(None);
        };
        let (size, unused): (i64, i64) = query_as(
            "SELECT page_count * page_size, freelist_count * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        )
        .fetch_one(&self.readers)
        .await?;
        let free = disk.available_space() + unused as u64;
        Ok(Some(Space { disk: disk.total_space(), free, used: (size - unused) as u64 }))
    }
}
