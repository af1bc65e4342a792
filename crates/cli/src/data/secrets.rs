//! A folder of keys inside the data folder, which only its owner can read and no backup holds.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::DataFolder;
use super::files::{PendingFile, make_private_folder};

#[derive(Clone)]
pub(crate) struct Secrets(PathBuf);

impl DataFolder {
    pub(crate) fn secrets(&self, inside: &Path) -> Secrets {
        Secrets(self.0.join(inside))
    }
}

impl Secrets {
    /// `None` if there is no such file.
    pub(crate) fn read(&self, name: &str) -> anyhow::Result<Option<Vec<u8>>> {
        let file = self.0.join(name);
        match fs::read(&file) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).with_context(|| format!("cannot read {}", file.display())),
        }
    }

    /// Replaces the file in one step.
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let file = self.0.join(name);
        let written = make_private_folder(&self.0).and_then(|()| {
            let mut pending = PendingFile::new_in(&self.0)?;
            pending.0.write_all(bytes)?;
            pending.persist(&file, &self.0)
        });
        written.with_context(|| format!("cannot write {}", file.display()))
    }
}
