//! Backups as files: written whole or not at all, and restored without losing what was there.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use qishe_store::{BackupError, Contents, Database, check_backup, club_of_backup};
use tempfile::{Builder, NamedTempFile, TempPath};

use super::files::{
    PendingFile, make_private_folder, remove_if_there, sweep, sync_folder, unfinished_name,
};
use super::{CONFIG, DATABASE, DataFolder, LOCK, WAL};

/// The files that hold a club: after a crash, its latest moves are only in the second.
const CLUB_FILES: [&str; 2] = [DATABASE, WAL];
const WAL_INDEX: &str = "club.db-shm";

/// SQLite fills only a file that has a name. This one is in plain sight.
const UNFINISHED_RESTORE: &str = "unfinished-restore-";

/// What the first release's killed commands left behind.
const HIDDEN_BACKUP: &str = ".qishe-backup-";
const HIDDEN_RESTORE: &str = ".restoring-";

pub(crate) struct Restored {
    pub(crate) contents: Contents,
    /// Where the club that was replaced now is.
    pub(crate) old_club: Option<String>,
}

/// The file that `path` leads to, and its folder.
fn resolved(path: &Path) -> io::Result<(PathBuf, PathBuf)> {
    let file = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = fs::canonicalize(file.parent().unwrap_or(&file))?;
    Ok((file, folder))
}

/// Replaces an earlier backup of the same club, and nothing else. Only its owner can read the file.
pub(super) async fn write_backup(database: &Database, file: &Path) -> anyhow::Result<Contents> {
    let (file, folder) = resolved(file)?;
    if let Ok(there) = fs::metadata(&file) {
        ensure!(there.is_file(), "it is not a file: give a name for the backup");
        if there.len() > 0 {
            require_replaceable(database, &file).await?;
        }
    }
    sweep(&folder, &[&unfinished_name(&file).to_string_lossy(), HIDDEN_BACKUP]);
    let draft = PendingFile::new_in(&folder)?;
    let contents = database.back_up(&draft.0).await?;
    draft.persist(&file, &folder)?;
    Ok(contents)
}

async fn require_replaceable(database: &Database, file: &Path) -> anyhow::Result<()> {
    let why_not = match club_of_backup(File::open(file)?) {
        Ok(club) if club != database.club_id().await? => "is another club's backup".to_owned(),
        // A damaged page can lose rows without an error.
        Ok(_) => match database.damage_in_pages().await? {
            Some(damage) => format!("may be the last good copy of a database that {damage}"),
            None => return Ok(()),
        },
        Err(BackupError::Foreign) => "is not a Qishe backup".to_owned(),
        Err(cause) => format!("may be another club's backup ({cause})"),
    };
    bail!("that file {why_not}, so it is left as it is")
}

pub(super) fn checked_backup(file: &Path) -> anyhow::Result<File> {
    let mut backup = File::open(file)?;
    check_backup(&backup)?;
    backup.rewind()?;
    Ok(backup)
}

impl DataFolder {
    pub(super) async fn back_up(&self, file: &Path) -> anyhow::Result<Contents> {
        let (file, folder) = resolved(file)?;
        let is_here = folder == fs::canonicalize(&self.0)?;
        let mut ours = CLUB_FILES.into_iter().chain([WAL_INDEX, LOCK, CONFIG]);
        ensure!(!is_here || !ours.any(|name| file.ends_with(name)), "the club needs that name");
        write_backup(&self.database(), &file).await
    }

    /// The folder is not touched until the whole file has been checked, nor its club until the new
    /// one is on disk.
    pub(super) async fn restore(&self, file: &Path, may_replace: bool) -> anyhow::Result<Restored> {
        let backup = checked_backup(file)?;
        let _lock = self.lock()?;
        let old_files: Vec<_> = CLUB_FILES.into_iter().filter(|it| self.has(it)).collect();
        if !old_files.is_empty() && !may_replace {
            let folder = self.0.display();
            bail!(
                "{folder} already holds a club (--replace puts it aside; --data DIR chooses another folder)"
            );
        }
        let scratch = Builder::new().prefix(UNFINISHED_RESTORE).tempdir_in(&self.0)?;
        let draft = NamedTempFile::with_prefix_in(DATABASE, &scratch)?.into_temp_path();
        let contents = Database::Sqlite(draft.to_path_buf()).restore(backup).await?;

        let old_club = (!old_files.is_empty()).then(|| self.keep_aside(&old_files)).transpose();
        let old_club = old_club.context("the old club cannot be put aside")?;
        self.install(draft).with_context(|| match &old_club {
            Some(kept) => format!("the old club is safe in {}, but", kept.display()),
            None => "the new club cannot be moved into place".to_owned(),
        })?;
        Ok(Restored { contents, old_club: old_club.map(|kept| kept.display().to_string()) })
    }

    /// For the holder of the lock.
    pub(super) fn sweep(&self) {
        sweep(&self.0, &[UNFINISHED_RESTORE, HIDDEN_RESTORE, HIDDEN_BACKUP]);
    }

    /// Links instead of moving, so that no crash can part a database from its log.
    fn keep_aside(&self, names: &[&str]) -> io::Result<PathBuf> {
        let (today, mut number) = (qishe_store::today(), 1);
        while self.has(&format!("replaced-{today}-{number}")) {
            number += 1;
        }
        let aside = self.0.join(format!("replaced-{today}-{number}"));
        make_private_folder(&aside)?;
        for name in names {
            let (from, to) = (self.0.join(name), aside.join(name));
            fs::hard_link(&from, &to).or_else(|_| {
                fs::copy(&from, &to)?;
                File::options().write(true).open(&to)?.sync_all()
            })?;
        }
        sync_folder(&aside);
        sync_folder(&self.0);
        Ok(aside)
    }

    /// The old log must be gone first, or SQLite would apply it to the new database.
    fn install(&self, database: TempPath) -> io::Result<()> {
        for name in CLUB_FILES.into_iter().chain([WAL_INDEX]) {
            remove_if_there(&self.0.join(name))?;
        }
        sync_folder(&self.0);
        database.persist(self.0.join(DATABASE))?;
        sync_folder(&self.0);
        self.mark_as_founded()
    }
}
