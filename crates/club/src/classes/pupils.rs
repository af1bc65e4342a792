//! What is done to one pupil.

use qishe_store::{Pupil, User};
use qishe_table::{ClassId, UserId};

use super::joining::require_fit;
use super::{Charge, Classes, require_room};
use crate::accounts::wire::{EntryKind, LoginCard};
use crate::accounts::{Caller, names};
use crate::{ClubCode, Error};

/// A new card lets whoever holds it into the account, so no teacher gets one for an account that
/// its owner brought, or that has been given powers since.
pub(super) fn is_managed(pupil: &Pupil, by: &User) -> bool {
    pupil.user.id != by.id && (by.is_admin || (pupil.is_managed && !pupil.user.is_admin))
}

fn managed(pupil: Pupil, charge: &Charge<'_>) -> Result<User, ClubCode> {
    if is_managed(&pupil, charge.act.by) { Ok(pupil.user) } else { Err(ClubCode::NotManaged) }
}

impl Classes {
    /// A card for a pupil who is in another teacher's class too would show that class.
    fn managed_alone(&self, pupil: Pupil, charge: &Charge<'_>) -> Result<User, ClubCode> {
        let (user, directory) = (managed(pupil, charge)?, self.accounts.directory());
        let is_theirs = |&class| directory.runs(charge.act.by.id, class);
        directory
            .classes_of(user.id)
            .iter()
            .all(is_theirs)
            .then_some(user)
            .ok_or(ClubCode::NotManaged)
    }

    pub(super) async fn rename_pupil(
        &self,
        charge: &Charge<'_>,
        id: UserId,
        name: &str,
    ) -> Result<(), Error> {
        let user = managed(self.pupil(charge.class.id, id).await?, charge)?;
        if name == user.name {
            return Ok(());
        }
        self.accounts.set_name(charge.act, &user, &names::chosen(name)?).await
    }

    /// Each pupil is logged out everywhere.
    pub async fn new_cards(
        &self,
        caller: &Caller,
        class: ClassId,
        ids: &[UserId],
    ) -> Result<Vec<LoginCard>, Error> {
        let (charge, mut pupils) =
            (self.charge(caller, class).await?, self.store.pupils(class).await?);
        require_room(ids.len())?;
        pupils.retain(|it| ids.contains(&it.user.id));
        if !ids.iter().all(|id| pupils.iter().any(|it| it.user.id == *id)) {
            return Err(ClubCode::NoSuchPerson.into());
        }
        let users = pupils
            .into_iter()
            .map(|it| self.managed_alone(it, &charge))
            .collect::<Result<Vec<_>, _>>()?;
        let (_alone, mut cards) = (self.enrolling.lock().await, Vec::new());
        for user in users {
            cards.push(LoginCard {
                class: Some(class),
                ..self.accounts.new_card(charge.act, &user).await?
            });
            self.tables.keep_from_tables(user.id, false).await?;
        }
        Ok(cards)
    }

    /// Returns the pupil, unless they had left already.
    pub(super) async fn move_pupil(
        &self,
        from: &Charge<'_>,
        id: UserId,
        to: Option<&Charge<'_>>,
        stays: bool,
    ) -> Result<Option<UserId>, Error> {
        let directory = self.accounts.directory();
        if !directory.attends(id, from.class.id)
            || to.is_some_and(|to| to.class.id == from.class.id)
        {
            return Ok(None);
        }
        let user = self.accounts.person(id).await?;
        let joined = to.filter(|to| !directory.attends(id, to.class.id));
        if let Some(to) = joined {
            to.require_current()?;
            require_room(to.class.pupils as usize + 1)?;
            if !to.act.by.is_admin {
                self.require_no_strangers_card(id, to.class.id).await?;
            }
        }
        if !stays {
            self.release_tables(from.class.id, Some(id)).await?;
        }
        self.store.move_pupil(id, from.class.id, to.map(|it| it.class.id), stays).await?;
        if let Some(to) = joined {
            self.accounts.note_act(to.act, EntryKind::JoinedClass, &user, None).await;
        }
        if !stays {
            self.accounts.note_act(from.act, EntryKind::LeftClass, &user, None).await;
        }
        self.pupil_changed(id).await.map(|()| Some(id))
    }

    /// Not while they are in another teacher's class too.
    pub(super) async fn erase(&self, charge: &Charge<'_>, id: UserId) -> Result<(), Error> {
        let directory = self.accounts.directory();
        let is_erased = self.store.user(id).await?.is_some_and(|it| it.is_deleted);
        if is_erased && directory.attends(id, charge.class.id) {
            return Ok(());
        }
        self.managed_alone(self.pupil(charge.class.id, id).await?, charge)?;
        self.deletions.delete_other(charge.act, id).await
    }

    /// Makes someone a pupil of `class` alone, or with none an ordinary member again. Whoever calls
    /// this has checked that the caller is an admin.
    pub async fn set_class(
        &self,
        admin: &Caller,
        id: UserId,
        class: Option<ClassId>,
    ) -> Result<(), Error> {
        let user = self.accounts.someone_else(admin.known()?.id, id).await?;
        let before = self.accounts.directory().classes_of(id).to_vec();
        if let Some(class) = class {
            self.charge(admin, class).await?.require_current()?;
            require_fit(&user)?;
        }
        let left: Vec<_> = before.iter().copied().filter(|&it| Some(it) != class).collect();
        for &old in &left {
            self.release_tables(old, Some(id)).await?;
        }
        self.store.set_class(id, class).await?;
        let joined = class.filter(|it| !before.contains(it)).map(|it| (it, EntryKind::JoinedClass));
        for (class, kind) in left.into_iter().map(|it| (it, EntryKind::LeftClass)).chain(joined) {
            self.accounts.note_act(admin.act(Some(class))?, kind, &user, None).await;
            self.announce(class, &[id]).await?;
        }
        self.pupil_changed(id).await
    }
}
