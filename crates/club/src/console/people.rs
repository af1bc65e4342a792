//! Finding people, keeping order, and changing their accounts.

use qishe_store::{Sanction, User, now_ms};
use qishe_table::UserId;

use super::keys;
use crate::accounts::{Caller, names};
use crate::wire::{Dossier, EntryKind, LoginCard, Measure};
use crate::{Club, Error};

const KICKED_FOR_MS: i64 = 5 * 60_000;

impl Club {
    pub async fn find_people(&self, search: &str) -> Result<Vec<Dossier>, Error> {
        let found = self.store.find_users(&names::search_key(search)).await?;
        Ok(found.iter().map(|user| self.dossier(user)).collect())
    }

    pub(crate) fn dossier(&self, user: &User) -> Dossier {
        let online = self.hall.online.lock();
        let attendee = online.get(user.id);
        Dossier {
            person: user.into(),
            address: attendee.map(|it| it.address.to_string()),
            online_since: attendee.map(|it| it.since),
            muted: user.is_muted(),
            kicked: user.barred_until > now_ms() && !user.is_banned(),
            banned: user.is_banned(),
            classes: self.directory().classes_of(user.id).to_vec(),
        }
    }

    /// An admin takes no measure against themselves, and so cannot lock the club's last admin out.
    pub async fn take_measure(
        &self,
        admin: &Caller,
        id: UserId,
        measure: Measure,
    ) -> Result<Dossier, Error> {
        let user = self.someone_else(admin.known()?.id, id).await?;
        let after = |minutes: u32| now_ms() + i64::from(minutes) * 60_000;
        let (sanction, until, kind) = match measure {
            Measure::Mute { minutes } => {
                (Sanction::Mute, minutes.map_or(User::FOR_EVER, after), EntryKind::Muted)
            }
            Measure::Unmute => (Sanction::Mute, 0, EntryKind::Unmuted),
            Measure::Kick => {
                (Sanction::Bar, user.barred_until.max(now_ms() + KICKED_FOR_MS), EntryKind::Kicked)
            }
            Measure::Ban => (Sanction::Bar, User::FOR_EVER, EntryKind::Banned),
            Measure::Readmit => (Sanction::Bar, 0, EntryKind::Readmitted),
        };
        self.store.sanction(id, sanction, until).await?;
        self.account_changed(id).await?;
        if matches!(measure, Measure::Kick | Measure::Ban) {
            self.keep_from_tables(id, until == User::FOR_EVER).await?;
        }
        self.note(kind, &user, admin.address).await;
        Ok(self.dossier(&self.person(id).await?))
    }

    pub async fn reset_password(&self, admin: &Caller, id: UserId) -> Result<LoginCard, Error> {
        let user = self.someone_else(admin.known()?.id, id).await?;
        let password = keys::new_password(&self.store, &self.passwords, &user).await?;
        self.account_changed(id).await?;
        self.keep_from_tables(id, false).await?;
        self.note(EntryKind::PasswordReset, &user, admin.address).await;
        Ok(LoginCard { name: user.name, password: Some(password), class: None, error: None })
    }

    pub async fn rename_person(&self, admin: &Caller, id: UserId, name: &str) -> Result<(), Error> {
        if name == self.someone_else(admin.known()?.id, id).await?.name {
            return Ok(());
        }
        let name = names::chosen(name)?;
        self.store.rename(id, &name, None).await?;
        self.write_entry(EntryKind::Renamed, Some(id), name, admin.address).await;
        self.account_changed(id).await
    }

    /// Asking twice is no fault, since the first answer may have been lost.
    pub async fn delete_other(&self, admin: &Caller, id: UserId) -> Result<(), Error> {
        if self.store.user(id).await?.is_some_and(|user| user.is_deleted) {
            return Ok(());
        }
        self.someone_else(admin.known()?.id, id).await?;
        self.keep_from_tables(id, true).await?;
        self.delete_person(id, admin.address).await
    }
}
