//! Telling a folder whose club is yet to be made from one whose club is lost or damaged.
//!
//! The lock file outlives its holder, so a folder that has one is expected to hold a club. Until it
//! does, another file says so.

use std::fs::File;
use std::io;

use qishe_store::{Damage, Schema};

use super::files::{remove_if_there, sync_folder};
use super::{DATABASE, DataFolder, LOCK, WAL};

const NO_CLUB_YET: &str = "no-club-yet";

impl DataFolder {
    /// To be called before the lock file is made.
    pub(super) fn mark_if_new(&self) -> io::Result<()> {
        if self.is_untouched() {
            File::create(self.0.join(NO_CLUB_YET))?;
            sync_folder(&self.0);
        }
        Ok(())
    }

    /// To be called once the club is on disk.
    pub(super) fn mark_as_founded(&self) -> io::Result<()> {
        if self.has(NO_CLUB_YET) {
            remove_if_there(&self.0.join(NO_CLUB_YET))?;
            sync_folder(&self.0);
        }
        Ok(())
    }

    fn is_untouched(&self) -> bool {
        ![DATABASE, WAL, LOCK].iter().any(|name| self.has(name))
    }

    /// [`Schema::Absent`] only if there has never been a club here.
    pub(super) async fn sound_schema(&self) -> anyhow::Result<Schema> {
        let (database, is_new) = (self.database(), self.has(NO_CLUB_YET) || self.is_untouched());
        match database.damage_at_a_glance().await.map_err(|cause| self.unusable(cause))? {
            Some(Damage::Missing | Damage::Empty) if is_new => return Ok(Schema::Absent),
            Some(damage) => return Err(self.damaged(&damage)),
            None => {}
        }
        match database.schema().await {
            Ok(Schema::Absent) if !is_new => Err(self.damaged(&Damage::Empty)),
            Ok(schema) => Ok(schema),
            Err(cause) => Err(match database.damage_in_pages().await {
                Ok(Some(damage)) => self.damaged(&damage),
                _ => self.unusable(cause),
            }),
        }
    }

    pub(super) async fn require_sound_pages(&self) -> anyhow::Result<()> {
        match self.database().damage_in_pages().await.map_err(|cause| self.unusable(cause))? {
            Some(damage) => Err(self.damaged(&damage)),
            None => Ok(()),
        }
    }

    fn damaged(&self, damage: &Damage) -> anyhow::Error {
        self.unusable(format!(
            "{DATABASE} {damage}. `qishe restore FILE --replace` brings back a backup; \
             to begin a new club here, first move {DATABASE}* and {LOCK} away"
        ))
    }
}
