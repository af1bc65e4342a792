//! Opening connections, with the settings that make a commit durable.

use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};

use crate::disk::Disk;
use crate::nodes::closing_stale;
use crate::writer::Writer;
use crate::{Error, Lease, postgres};

const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON";

/// Every running game has a page of the index that its next move will change.
const SQLITE_WRITER_SETTINGS: &str = "PRAGMA cache_size = -16000";

const SQLITE_READERS: u32 = 6;
const SQLITE_READERS_FOR_PLAY: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 8;
const POSTGRES_CONNECTIONS_FOR_PLAY: u32 = 4;

#[derive(Clone)]
pub(crate) struct Connections {
    pub(crate) readers: AnyPool,
    pub(crate) writer: Writer,
}

pub(crate) struct Pools {
    pub(crate) general: Connections,
    pub(crate) play: Connections,
    /// For group commit. On PostgreSQL it is apart, so that no move waits for a connection.
    pub(crate) batches: AnyPool,
}

/// Where a club keeps its data.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    /// A `postgres://` URL.
    Postgres(String),
}

impl Database {
    /// Where it is, without any password.
    pub fn shown(&self) -> Result<String, Error> {
        match self {
            Database::Sqlite(path) => Ok(path.display().to_string()),
            Database::Postgres(url) => postgres::shown(url),
        }
    }

    /// SQLite takes one writer at a time, so its writers queue for one connection instead of
    /// polling for a lock.
    pub(crate) async fn connect(&self, lease: Option<&Lease>) -> Result<Pools, Error> {
        let options = self.options(Access::Create)?;
        let pool = |size| {
            AnyPoolOptions::new().max_connections(size).acquire_timeout(Duration::from_secs(10))
        };
        match self {
            Database::Postgres(_) => {
                let postgres = |size| {
                    let pool = closing_stale(pool(size), lease).after_connect(|connection, _| {
                        Box::pin(async {
                            connection.execute(postgres::NODE_SETTINGS).await.map(drop)
                        })
                    });
                    pool.connect_lazy_with(options.clone())
                };
                let [general, play] = [POSTGRES_CONNECTIONS, POSTGRES_CONNECTIONS_FOR_PLAY]
                    .map(postgres)
                    .map(|pool| Connections { readers: pool.clone(), writer: Writer::new(pool) });
                Ok(Pools { general, play, batches: postgres(2) })
            }
            Database::Sqlite(_) => {
                try_once(&options, SQLITE_SETTINGS).await?;
                let sqlite = |size| {
                    pool(size)
                        .idle_timeout(None)
                        .max_lifetime(None)
                        .test_before_acquire(false)
                        .after_connect(|connection, _| {
                            Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) })
                        })
                };
                let writer = sqlite(1).connect_with(options.clone()).await?;
                writer.execute(SQLITE_WRITER_SETTINGS).await?;
                // These connect later, and must not put a new file in place of one that has gone.
                let options = self.options(Access::Write)?;
                let [general, play] = [SQLITE_READERS, SQLITE_READERS_FOR_PLAY]
                    .map(|size| sqlite(size).connect_lazy_with(options.clone()))
                    .map(|readers| Connections { readers, writer: Writer::new(writer.clone()) });
                Ok(Pools { general, play, batches: writer })
            }
        }
    }

    /// A connection that leaves SQLite's files as they are, or `None` if there are none.
    pub(crate) async fn connect_to_look(&self) -> Result<Option<AnyConnection>, Error> {
        let Some(options) = self.options_to_look()? else { return Ok(None) };
        self.connect_with(&options).await.map(Some)
    }

    pub(crate) fn options_to_look(&self) -> Result<Option<AnyConnectOptions>, Error> {
        if matches!(self, Database::Sqlite(path) if !path.exists()) {
            return Ok(None);
        }
        // Even reading makes files beside the database.
        Disk::under(self).inspect(Disk::release_reserve_if_full);
        // On closing, one that may write would fold a crash's log into the database. Where there
        // is no log, one that may not would leave an empty one behind.
        let has_log = matches!(self, Database::Sqlite(path) if log_of(path).exists());
        Ok(Some(self.options(if has_log { Access::Read } else { Access::Write })?))
    }

    pub(crate) async fn connect_as_node(&self) -> Result<AnyConnection, Error> {
        postgres::connect_as_node(&self.options(Access::Write)?).await
    }

    async fn connect_with(&self, options: &AnyConnectOptions) -> Result<AnyConnection, Error> {
        match self {
            Database::Sqlite(_) => Ok(options.connect().await?),
            Database::Postgres(_) => postgres::connect(options).await,
        }
    }

    /// For one large transaction. Without a write-ahead log, SQLite writes each new page once.
    pub(crate) async fn connect_to_fill(&self) -> Result<AnyConnection, Error> {
        let options = self.options(Access::Create)?;
        let mut connection = self.connect_with(&options).await?;
        if let Database::Sqlite(_) = self {
            connection.execute("PRAGMA cache_size = -131072; PRAGMA fullfsync = ON").await?;
        }
        Ok(connection)
    }

    fn options(&self, access: Access) -> Result<AnyConnectOptions, sqlx::Error> {
        sqlx::any::install_default_drivers();
        match self {
            Database::Postgres(url) => url.parse(),
            Database::Sqlite(path) => sqlite_url(path, access).parse(),
        }
    }
}

/// What a connection may do to SQLite's file.
#[derive(Clone, Copy)]
enum Access {
    Read,
    Write,
    Create,
}

/// The URL that sqlx would write fails on a `%` in the path, and on Windows' `C:\`.
fn sqlite_url(path: &Path, access: Access) -> String {
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let mode = match access {
        Access::Read => "ro",
        Access::Write => "rw",
        Access::Create => "rwc",
    };
    format!("sqlite:{path}?mode={mode}&cache=private")
}

pub(crate) fn log_of(database: &Path) -> PathBuf {
    let mut log = database.as_os_str().to_owned();
    log.push("-wal");
    log.into()
}

/// A pool would retry a failure until it timed out, and then report only the time-out.
async fn try_once(options: &AnyConnectOptions, statement: &'static str) -> Result<(), Error> {
    let mut connection = options.connect().await?;
    connection.execute(statement).await?;
    Ok(connection.close().await?)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use sqlx::ConnectOptions;
    use sqlx::sqlite::SqliteConnectOptions;

    use super::{Access, Database};

    #[test]
    fn any_systems_path_reaches_sqlite_as_it_is() {
        for path in [r"C:\Users\张 三\club.db", r"\\?\D:\club.db", "/a/100%25/b?c#d/club.db"] {
            let any = Database::Sqlite(path.into()).options(Access::Create).unwrap();
            let sqlite = SqliteConnectOptions::from_url(&any.database_url).unwrap();
            assert_eq!(sqlite.get_filename(), Path::new(path));
        }
    }
}
