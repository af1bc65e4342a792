//! Where a club is kept: in a data folder, or in a PostgreSQL database.

use std::fmt::{self, Display};
use std::fs::File;
use std::path::Path;

use anyhow::{Context, anyhow};
use qishe_store::{BackupError, Contents, Database, Node, Schema, Store};

use super::DataFolder;
use super::backups::{Restored, checked_backup, write_backup};

pub(crate) enum Home {
    Folder(DataFolder),
    /// With its URL as it may be shown.
    Postgres(Database, String),
}

impl Display for Home {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Home::Folder(folder) => folder.path().display().fmt(f),
            Home::Postgres(_, shown) => shown.fmt(f),
        }
    }
}

impl Home {
    pub(crate) fn postgres(url: &str) -> anyhow::Result<Home> {
        let database = Database::Postgres(url.to_owned());
        let shown = database.shown().context("cannot use --database")?;
        Ok(Home::Postgres(database, shown))
    }

    /// A folder is this process's alone until the file is closed. A database gives it a lease.
    pub(crate) async fn open_to_serve(&self, node: Node) -> anyhow::Result<(Store, Option<File>)> {
        match self {
            Home::Folder(folder) => {
                let lock = folder.lock()?;
                Ok((folder.open_store().await?, Some(lock)))
            }
            Home::Postgres(database, _) => {
                let store = Store::open_as(database, node).await;
                Ok((store.map_err(|cause| self.unusable(cause))?, None))
            }
        }
    }

    /// Makes a club in a folder that is empty or not there. Returns whether it has.
    pub(crate) async fn found_if_empty(&self) -> anyhow::Result<bool> {
        let Home::Folder(folder) = self else { return Ok(false) };
        if folder.path().read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Ok(false);
        }
        let _lock = folder.lock()?;
        folder.open_store().await?.close().await;
        Ok(true)
    }

    pub(crate) fn database(&self) -> Database {
        match self {
            Home::Folder(folder) => folder.database(),
            Home::Postgres(database, _) => database.clone(),
        }
    }

    /// For a command that works beside the server, and so must not migrate under an older one.
    pub(crate) async fn share_store(&self) -> anyhow::Result<Store> {
        match self {
            Home::Folder(folder) => folder.share_store().await,
            Home::Postgres(database, _) => match self.schema_of_club(database).await? {
                Schema::Current => Store::open(database).await.map_err(|why| self.unusable(why)),
                _ => Err(self.unusable("it is an older Qishe's: serve it with this one first")),
            },
        }
    }

    pub(crate) async fn require_club(&self) -> anyhow::Result<()> {
        match self {
            Home::Folder(folder) => folder.schema_of_club().await.map(drop),
            Home::Postgres(database, _) => self.schema_of_club(database).await.map(drop),
        }
    }

    async fn schema_of_club(&self, database: &Database) -> anyhow::Result<Schema> {
        match database.schema().await.map_err(|cause| self.unusable(cause))? {
            Schema::Absent => Err(self.unusable("it holds no club")),
            schema => Ok(schema),
        }
    }

    pub(crate) async fn back_up(&self, file: &Path) -> anyhow::Result<Contents> {
        match self {
            Home::Folder(folder) => folder.back_up(file).await,
            Home::Postgres(database, _) => write_backup(database, file).await,
        }
    }

    pub(crate) async fn restore(&self, file: &Path, may_replace: bool) -> anyhow::Result<Restored> {
        let database = match self {
            Home::Folder(folder) => return folder.restore(file, may_replace).await,
            Home::Postgres(database, _) => database,
        };
        match database.restore_over(checked_backup(file)?, may_replace).await {
            Ok((contents, aside)) => {
                Ok(Restored { contents, old_club: aside.map(|name| format!("the schema {name}")) })
            }
            Err(BackupError::Occupied) => {
                Err(anyhow!("{self} already holds a club (--replace puts it aside)"))
            }
            Err(BackupError::Store(cause)) => Err(self.unusable(cause)),
            Err(other) => Err(other.into()),
        }
    }

    pub(crate) fn unusable(&self, cause: impl Display) -> anyhow::Error {
        match self {
            Home::Folder(folder) => folder.unusable(cause),
            Home::Postgres(..) => anyhow!("cannot use the database {self}: {cause}"),
        }
    }
}
