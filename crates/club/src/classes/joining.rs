//! Joining a class by its code. A code gets passed on, so a teacher admits each who brings it.

use qishe_store::{Name, User, now_ms};
use qishe_table::{ClassId, UserId};

use super::wire::ClassCard;
use super::{Charge, Classes, MOST_PUPILS, require_room};
use crate::accounts::wire::{EntryKind, Stale};
use crate::accounts::{Caller, Passwords};
use crate::{ClubCode, Error};

const CODE_LASTS_MS: i64 = 7 * 24 * 60 * 60_000;

pub(super) fn require_fit(user: &User) -> Result<(), ClubCode> {
    if user.is_teacher || user.is_bot { Err(ClubCode::CannotBePupil) } else { Ok(()) }
}

impl Classes {
    pub(super) async fn set_code(&self, charge: &Charge<'_>, is_open: bool) -> Result<(), Error> {
        charge.require_current()?;
        if is_open != charge.class.code.is_some() {
            let code = is_open.then(|| (Passwords::invent(), now_ms() + CODE_LASTS_MS));
            self.store.set_class_code(charge.class.id, code).await?;
            charge
                .note(if is_open { EntryKind::CodeOpened } else { EntryKind::CodeClosed }, None)
                .await;
        }
        Ok(())
    }

    /// A code is read without regard to case, width, spaces and hyphens.
    pub async fn ask_to_join(&self, user: &User, code: &str) -> Result<ClassCard, Error> {
        if !user.is_member() {
            return Err(ClubCode::MembersOnly.into());
        }
        if user.is_admin {
            return Err(ClubCode::CannotBePupil.into());
        }
        require_fit(user)?;
        self.limits.class_codes.spend(user.id)?;
        let code = Name::key_of(code).replace('-', "");
        let class = self.store.class_with_code(&code).await?.ok_or(ClubCode::WrongClassCode)?;
        let directory = self.accounts.directory();
        if !directory.attends(user.id, class.id) {
            self.require_no_strangers_card(user.id, class.id).await?;
            require_room(self.store.applicants(class.id).await?.len() + 1)?;
            self.store.add_applicant(user.id, class.id).await?;
            self.accounts.mark_stale(directory.staff_of(class.id).chain([user.id]), Stale::Classes);
        }
        self.card(class, user.id).await
    }

    /// Whoever made a pupil's card can log in with it, and must not get into `class` that way.
    pub(super) async fn require_no_strangers_card(
        &self,
        pupil: UserId,
        class: ClassId,
    ) -> Result<(), Error> {
        let directory = self.accounts.directory();
        let has_other_teacher =
            |&old: &ClassId| directory.staff_of(old).any(|it| !directory.runs(it, class));
        if directory.classes_of(pupil).iter().any(has_other_teacher)
            && self.store.has_card(pupil).await?
        {
            return Err(ClubCode::OwnPasswordFirst.into());
        }
        Ok(())
    }

    /// Returns those of `users` who were waiting.
    pub(super) async fn admit(
        &self,
        charge: &Charge<'_>,
        users: &[UserId],
        is_admitted: bool,
    ) -> Result<Vec<UserId>, Error> {
        let mut waiting = self.store.applicants(charge.class.id).await?;
        waiting.retain(|it| users[..users.len().min(MOST_PUPILS)].contains(&it.id));
        if is_admitted {
            require_room(charge.class.pupils as usize + waiting.len())?;
        }
        for user in &waiting {
            let is_admitted = is_admitted && require_fit(user).is_ok();
            if self.store.settle_applicant(user.id, charge.class.id, is_admitted).await? {
                let kind =
                    if is_admitted { EntryKind::JoinedClass } else { EntryKind::NotAdmitted };
                self.accounts.note_act(charge.act, kind, user, None).await;
                self.pupil_changed(user.id).await?;
            }
        }
        Ok(waiting.iter().map(|it| it.id).collect())
    }

    /// For an applicant, or a pupil who brought their own account.
    pub async fn leave(&self, caller: &Caller, class: ClassId) -> Result<(), Error> {
        let user = caller.known()?;
        if self.accounts.directory().attends(user.id, class) {
            if self.pupil(class, user.id).await?.is_managed {
                return Err(ClubCode::TeachersOnly.into());
            }
            self.release_tables(class, Some(user.id)).await?;
            self.store.move_pupil(user.id, class, None, false).await?;
            self.accounts
                .note_act(caller.act(Some(class))?, EntryKind::LeftClass, user, None)
                .await;
            self.pupil_changed(user.id).await?;
        } else if !self.store.settle_applicant(user.id, class, false).await? {
            return Ok(());
        }
        self.announce(class, &[user.id]).await
    }
}
