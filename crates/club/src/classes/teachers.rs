//! Who may teach, and who teaches which class.

use qishe_table::UserId;

use super::{Charge, Classes};
use crate::accounts::wire::{EntryKind, Stale};
use crate::accounts::{Caller, names};
use crate::{ClubCode, Error};

const MOST_TEACHERS: usize = 20;

impl Classes {
    /// Whoever calls this has checked that the caller is an admin.
    pub async fn set_teacher(
        &self,
        admin: &Caller,
        id: UserId,
        is_teacher: bool,
    ) -> Result<(), Error> {
        let user = self.accounts.person(id).await?;
        if is_teacher == user.is_teacher {
            return Ok(());
        }
        if is_teacher && (!user.is_member() || user.is_pupil || user.is_bot) {
            return Err(ClubCode::NotATeacher.into());
        }
        self.store.set_teacher(id, is_teacher).await?;
        let kind = if is_teacher { EntryKind::BecameTeacher } else { EntryKind::CeasedToTeach };
        self.accounts.note_act(admin.act(None)?, kind, &user, None).await;
        self.accounts.classes_changed().await?;
        self.accounts.mark_stale([id], Stale::Classes);
        self.accounts.account_changed(id).await
    }

    /// A name that is nobody's is refused in the same words as one that is no teacher's.
    pub(super) async fn add_teacher(&self, charge: &Charge<'_>, name: &str) -> Result<(), Error> {
        let named = self.store.user_named(&names::search_key(&names::as_given(name).shown)).await?;
        let teacher = named.filter(|it| it.is_teacher).ok_or(ClubCode::NotATeacher)?;
        if self.store.teachers_of(charge.class.id).await?.len() >= MOST_TEACHERS {
            return Err(ClubCode::ClassFull
                .because(format!("a class has {MOST_TEACHERS} teachers at most")));
        }
        if self.store.set_teaching(teacher.id, charge.class.id, true).await? {
            self.accounts.note_act(charge.act, EntryKind::TookClass, &teacher, None).await;
        }
        Ok(())
    }

    pub(super) async fn remove_teacher(
        &self,
        charge: &Charge<'_>,
        id: UserId,
    ) -> Result<(), Error> {
        let teachers = self.store.teachers_of(charge.class.id).await?;
        let Some(teacher) = teachers.iter().find(|it| it.id == id) else { return Ok(()) };
        if teachers.len() == 1 && !charge.act.by.is_admin {
            return Err(ClubCode::LastTeacher.into());
        }
        self.store.set_teaching(id, charge.class.id, false).await?;
        self.accounts.note_act(charge.act, EntryKind::GaveUpClass, teacher, None).await;
        Ok(())
    }
}
