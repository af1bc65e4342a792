//! Clearing SQLite's files of the bytes of deleted rows.
//!
//! `secure_delete` overwrites a row where it lies. Its earlier states stay in the write-ahead log
//! until that is emptied, and a copy may stay in a page that the row has moved out of until the
//! file is rewritten. PostgreSQL's files are its own to clear.

use std::time::Duration;

use sqlx::{Executor, query, query_as, query_scalar};
use tokio::time::sleep;

use crate::{Error, Store};

/// The setting that stands while the file is due to be rewritten.
const DUE: &str = "vacuum_due";

const TRIES: usize = 40;
const BETWEEN_TRIES: Duration = Duration::from_millis(50);

impl Store {
    async fn is_sqlite(&self) -> Result<bool, Error> {
        Ok(self.readers.acquire().await?.backend_name() == "SQLite")
    }

    pub async fn note_vacuum_due(&self) -> Result<(), Error> {
        if self.is_sqlite().await? { self.set_setting(DUE, &true).await } else { Ok(()) }
    }

    /// Rewrites the file if that is due and it has at most `most_bytes`. Every write waits.
    pub async fn vacuum_if_due(&self, most_bytes: i64) -> Result<(), Error> {
        if !self.is_sqlite().await? || self.setting::<bool>(DUE).await?.is_none() {
            return Ok(());
        }
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        if query_scalar::<_, i64>(size).fetch_one(&self.readers).await? > most_bytes {
            return Ok(());
        }
        let mut writer = self.writer.pool.acquire().await?;
        let rewritten = writer.execute("VACUUM").await;
        if rewritten.is_ok() {
            query("DELETE FROM settings WHERE name = $1").bind(DUE).execute(&mut *writer).await?;
        }
        drop(writer);
        // One that failed for want of space has left the log as large as it could be.
        self.empty_log().await?;
        Ok(rewritten.map(drop)?)
    }

    /// Returns whether it could: a long read, such as a backup, keeps the log in use.
    pub async fn empty_log(&self) -> Result<bool, Error> {
        if !self.is_sqlite().await? {
            return Ok(true);
        }
        for _ in 0..TRIES {
            // SQLite would wait for the readers while it held the writer, and moves with it.
            let mut writer = self.writer.pool.acquire().await?;
            let patience: i64 = query_scalar("PRAGMA busy_timeout").fetch_one(&mut *writer).await?;
            writer.execute("PRAGMA busy_timeout = 0").await?;
            let checkpoint = query_as::<_, (i64, i64, i64)>("PRAGMA wal_checkpoint(TRUNCATE)");
            let checkpoint = checkpoint.fetch_one(&mut *writer).await;
            writer
                .execute(sqlx::AssertSqlSafe(format!("PRAGMA busy_timeout = {patience}")))
                .await?;
            drop(writer);
            if let (0, ..) = checkpoint? {
                return Ok(true);
            }
            sleep(BETWEEN_TRIES).await;
        }
        Ok(false)
    }
}
