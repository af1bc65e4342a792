//! Finding people, keeping order, and changing their accounts.

use qishe_store::{Sanction, User, now_ms};
use qishe_table::UserId;

use crate::Error;
use crate::accounts::wire::{EntryKind, LoginCard, PersonDetails};
use crate::accounts::{Caller, names};
use crate::console::Console;
use crate::console::wire::Measure;

const KICKED_FOR_MS: i64 = 5 * 60_000;

impl Console {
    pub async fn find_people(&self, search: &str) -> Result<Vec<PersonDetails>, Error> {
        let found = self.store.find_users(&names::search_key(search)).await?;
        Ok(found.iter().map(|user| self.accounts.details(user)).collect())
    }

    /// An admin takes no measure against themselves, and so cannot lock the club's last admin out.
    pub async fn take_measure(
        &self,
        admin: &Caller,
        id: UserId,
        measure: Measure,
    ) -> Result<PersonDetails, Error> {
        let user = self.accounts.someone_else(admin.known()?.id, id).await?;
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
        self.accounts.account_changed(id).await?;
        if matches!(measure, Measure::Kick | Measure::Ban) {
            self.tables.keep_from_tables(id, until == User::FOR_EVER).await?;
        }
        self.accounts.note_act(admin.act(None)?, kind, &user, None).await;
        Ok(self.accounts.details(&self.accounts.person(id).await?))
    }

    /// Only another admin can do it, so one is always left.
    pub async fn demote(&self, admin: &Caller, id: UserId) -> Result<(), Error> {
        let by = admin.known()?.id;
        let user = self.accounts.someone_else(by, id).await?;
        if self.store.demote(id, by).await? {
            self.accounts.note_act(admin.act(None)?, EntryKind::Demoted, &user, None).await;
        }
        self.accounts.account_changed(id).await
    }

    pub async fn reset_password(&self, admin: &Caller, id: UserId) -> Result<LoginCard, Error> {
        let user = self.accounts.someone_else(admin.known()?.id, id).await?;
        let card = self.accounts.new_card(admin.act(None)?, &user).await?;
        self.tables.keep_from_tables(id, false).await.map(|()| card)
    }

    pub async fn rename_person(&self, admin: &Caller, id: UserId, name: &str) -> Result<(), Error> {
        let user = self.accounts.someone_else(admin.known()?.id, id).await?;
        if name == user.name {
            return Ok(());
        }
        self.accounts.set_name(admin.act(None)?, &user, &names::chosen_for(&user, name)?).await
    }

    /// Asking twice is no fault, since the first answer may have been lost.
    pub async fn delete_other(&self, admin: &Caller, id: UserId) -> Result<(), Error> {
        if self.store.user(id).await?.is_some_and(|user| user.is_deleted) {
            return Ok(());
        }
        self.accounts.someone_else(admin.known()?.id, id).await?;
        self.deletions.delete_other(admin.act(None)?, id).await
    }
}
