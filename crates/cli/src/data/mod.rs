//! The folder that holds a club, and the lock that keeps it to one server.

mod backups;
mod files;
mod home;
mod integrity;
mod secrets;

use std::env;
use std::fmt::Display;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use qishe_store::{Database, Schema, Store};

use files::make_private_folder;
pub(crate) use home::Home;
pub(crate) use secrets::Secrets;

use crate::language::pick;

const DATABASE: &str = "club.db";
const WAL: &str = "club.db-wal";
const CONFIG: &str = "qishe.toml";
const LOCK: &str = "lock";
const SPARE_FOLDERS: u32 = 8;

pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    pub(crate) fn new(chosen: Option<PathBuf>) -> anyhow::Result<DataFolder> {
        let path = chosen.or_else(usual_folder);
        let path = path.context("you have no home folder: name one with --data DIR")?;
        Ok(DataFolder(std::path::absolute(path).context("cannot use the data folder")?))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// Makes the folder if need be, and takes it until the file is closed or the process ends.
    pub(crate) fn lock(&self) -> anyhow::Result<File> {
        self.try_lock(pick("another Qishe is using it", "另一个棋社程序正在使用它"))
    }

    fn try_lock(&self, if_taken: &str) -> anyhow::Result<File> {
        // Appending, since Windows may refuse to truncate a file that another process has locked.
        let open =
            |()| File::options().create(true).read(true).append(true).open(self.0.join(LOCK));
        let lock = make_private_folder(&self.0).and_then(|()| self.mark_if_new()).and_then(open);
        let lock = lock.map_err(|cause| {
            self.unusable(format!("{}: {cause}", pick("it cannot be written to", "无法写入")))
        })?;
        match lock.try_lock() {
            Ok(()) => {
                self.sweep();
                Ok(lock)
            }
            Err(TryLockError::WouldBlock) => Err(self.unusable(if_taken)),
            Err(TryLockError::Error(cause)) => Err(self.unusable(cause)),
        }
    }

    /// Takes the `chosen` folder. With none chosen it takes the usual one or, while another Qishe
    /// has that, a spare inside it.
    pub(crate) fn lock_any(chosen: Option<PathBuf>) -> anyhow::Result<(DataFolder, File)> {
        let spares = if chosen.is_some() { 0 } else { SPARE_FOLDERS };
        let first = DataFolder::new(chosen)?;
        let spare = |number| DataFolder(first.0.join(format!("spare-{number}")));
        match first.lock() {
            Ok(lock) => Ok((first, lock)),
            Err(error) => (1..=spares)
                .map(spare)
                .find_map(|spare| spare.lock().ok().map(|lock| (spare, lock)))
                .ok_or(error),
        }
    }

    async fn schema_of_club(&self) -> anyhow::Result<Schema> {
        match self.sound_schema().await? {
            Schema::Absent => Err(self.unusable("it holds no club")),
            schema => Ok(schema),
        }
    }

    /// For the holder of the lock. An older club is copied, and then brought up to date.
    pub(crate) async fn open_store(&self) -> anyhow::Result<Store> {
        let (schema, database) = (self.sound_schema().await?, self.database());
        if schema != Schema::Absent && database.is_small() {
            self.require_sound_pages().await?;
        }
        if let Schema::Older(version) = schema {
            let file = self.0.join(format!("before-upgrade-from-schema-{version}.qishe"));
            let copy = file.display();
            let failed =
                || format!("the club is not upgraded, since it cannot be copied to {copy}");
            self.back_up(&file).await.with_context(failed)?;
            tracing::warn!(%copy, "upgrading the data, of which a copy has been kept");
        }
        let store = Store::open(&database).await.map_err(|cause| self.unusable(cause))?;
        self.mark_as_founded().map_err(|cause| self.unusable(cause))?;
        Ok(store)
    }

    /// For a command that works beside the server, and so must not migrate under an older one.
    async fn share_store(&self) -> anyhow::Result<Store> {
        let _lock = match self.schema_of_club().await? {
            Schema::Current => None,
            _ => Some(self.try_lock("an older Qishe is running it: use that one, or stop it")?),
        };
        self.open_store().await
    }

    fn has(&self, name: &str) -> bool {
        self.0.join(name).symlink_metadata().is_ok()
    }

    pub(crate) fn unusable(&self, cause: impl Display) -> anyhow::Error {
        let folder = self.0.display();
        pick(
            anyhow!("cannot use the data folder {folder}: {cause} (--data DIR chooses another)"),
            anyhow!("无法使用数据目录 {folder}：{cause}（可以用 --data 目录 换一个）"),
        )
    }

    pub(crate) fn config_file(&self) -> PathBuf {
        self.0.join(CONFIG)
    }

    fn database(&self) -> Database {
        Database::Sqlite(self.0.join(DATABASE))
    }
}

/// Where this system keeps a person's data.
fn usual_folder() -> Option<PathBuf> {
    let named = |variable| env::var_os(variable).map(PathBuf::from).filter(|it| it.is_absolute());
    let at_home = |folder| Some(env::home_dir()?.join(folder));
    let data = match env::consts::OS {
        "windows" => named("LOCALAPPDATA").or_else(|| at_home(r"AppData\Local")),
        "macos" => at_home("Library/Application Support"),
        _ => named("XDG_DATA_HOME").or_else(|| at_home(".local/share")),
    };
    Some(data?.join("qishe"))
}
