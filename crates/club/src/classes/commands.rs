//! What a teacher changes about a class.

use qishe_store::{Closure, now_ms};
use qishe_table::ClassId;

use super::wire::ClassCommand;
use super::{Charge, Classes, LONGEST_LESSON_MS, checked_name};
use crate::Error;
use crate::accounts::Caller;
use crate::accounts::wire::{Closed, EntryKind};

impl Classes {
    pub async fn command(
        &self,
        caller: &Caller,
        id: ClassId,
        command: ClassCommand,
    ) -> Result<(), Error> {
        let charge = &self.charge(caller, id).await?;
        let mut concerned = Vec::new();
        match command {
            ClassCommand::Rename { name } => self.rename(charge, &name).await?,
            ClassCommand::Archive { archived } => self.archive(caller, charge, archived).await?,
            ClassCommand::Code { open } => self.set_code(charge, open).await?,
            ClassCommand::Close { closed } => self.close(charge, closed).await?,
            ClassCommand::AddTeacher { name } => self.add_teacher(charge, &name).await?,
            ClassCommand::RemoveTeacher { user } => {
                self.remove_teacher(charge, user).await?;
                concerned.push(user);
            }
            ClassCommand::Admit { users, admitted } => {
                concerned = self.admit(charge, &users, admitted).await?
            }
            ClassCommand::RenamePupil { user, name } => {
                self.rename_pupil(charge, user, &name).await?
            }
            ClassCommand::Move { user, to, stays } => {
                let to = self.charge(caller, to).await?;
                self.move_pupil(charge, user, Some(&to), stays).await?;
                self.announce(to.class.id, &[]).await?;
            }
            ClassCommand::Release { user } => {
                concerned.extend(self.move_pupil(charge, user, None, false).await?)
            }
            ClassCommand::Erase { user } => self.erase(charge, user).await?,
        }
        self.announce(id, &concerned).await
    }

    async fn rename(&self, charge: &Charge<'_>, name: &str) -> Result<(), Error> {
        let (old, name) = (&charge.class.name, checked_name(name)?);
        if name != *old {
            self.store.rename_class(charge.class.id, &name).await?;
            charge.note(EntryKind::ClassRenamed, Some(old)).await;
        }
        Ok(())
    }

    async fn archive(
        &self,
        caller: &Caller,
        charge: &Charge<'_>,
        is_archived: bool,
    ) -> Result<(), Error> {
        if is_archived != charge.class.is_archived {
            self.release_tables(charge.class.id, None).await?;
            self.tournaments.pause_class(caller, charge.class.id, false).await?;
            self.store.archive_class(charge.class.id, is_archived).await?;
            self.archivals.publish(charge.class.id);
            charge
                .note(
                    if is_archived { EntryKind::ClassArchived } else { EntryKind::ClassRestored },
                    None,
                )
                .await;
        }
        Ok(())
    }

    async fn close(
        &self,
        charge: &Charge<'_>,
        closed @ Closed { chat, hall, analysis }: Closed,
    ) -> Result<(), Error> {
        charge.require_current()?;
        if closed == charge.class.closure.into() {
            return Ok(());
        }
        let parts = [(chat, "chat"), (hall, "hall"), (analysis, "analysis")];
        let names: Vec<_> =
            parts.into_iter().filter_map(|(is_closed, name)| is_closed.then_some(name)).collect();
        let (until, kind, detail) = match names.is_empty() {
            true => (0, EntryKind::OpenedToClass, None),
            false => {
                (now_ms() + LONGEST_LESSON_MS, EntryKind::ClosedToClass, Some(names.join(" ")))
            }
        };
        self.store.set_closure(charge.class.id, Closure { chat, hall, analysis, until }).await?;
        charge.note(kind, detail.as_deref()).await;
        Ok(())
    }
}
