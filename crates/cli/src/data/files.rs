//! Making and removing files so that a crash leaves nothing half done, and nothing out of sight.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::Path;

use tempfile::Builder;

const UNFINISHED: &str = ".unfinished-";

/// It will hold private messages and password hashes.
pub(super) fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Makes its changes of name durable, on the systems and disks that have a way to.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

pub(super) fn remove_if_there(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Removes what killed commands left in `folder`: whatever has a name that begins with a prefix.
pub(super) fn sweep(folder: &Path, prefixes: &[&str]) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}

/// How the name begins that a [`PendingFile`] of `file` has just before it takes that file's place.
pub(super) fn unfinished_name(file: &Path) -> OsString {
    let mut name = file.file_name().unwrap_or_default().to_owned();
    name.push(UNFINISHED);
    name
}

/// A private file that has no name until it is complete, so that it goes with a killed process.
pub(super) struct PendingFile(pub(super) File);

impl PendingFile {
    pub(super) fn new_in(folder: &Path) -> io::Result<PendingFile> {
        let file = tempfile::tempfile_in(folder)?;
        // A disk that keeps no permissions refuses, and is no less private for that.
        #[cfg(unix)]
        let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600));
        Ok(PendingFile(file))
    }

    /// Replaces `file`, which is in `folder`, in one step.
    pub(super) fn persist(mut self, file: &Path, folder: &Path) -> io::Result<()> {
        let (mut builder, prefix) = (Builder::new(), unfinished_name(file));
        builder.prefix(&prefix);
        #[cfg(target_os = "linux")]
        {
            self.0.sync_all()?;
            if let Ok(named) = builder.make_in(folder, |name| self.link(name)) {
                named.persist(file).map_err(|failed| failed.error)?;
                sync_folder(folder);
                return Ok(());
            }
        }
        let mut named = builder.tempfile_in(folder)?;
        self.0.rewind()?;
        io::copy(&mut self.0, named.as_file_mut())?;
        named.as_file().sync_all()?;
        named.persist(file)?;
        sync_folder(folder);
        Ok(())
    }

    /// Only Linux can name an open file, and not on every disk.
    #[cfg(target_os = "linux")]
    fn link(&self, name: &Path) -> io::Result<()> {
        use rustix::fs::{AtFlags, CWD, linkat};
        let open = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&self.0));
        Ok(linkat(CWD, open, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}
