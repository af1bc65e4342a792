//! Changing a name or a password.

use qishe_store::{Name, User};

use super::{Act, Caller, names, recovery};
use crate::accounts::Accounts;
use crate::accounts::wire::{EntryKind, LoginCard, NewPassword};
use crate::{ClubCode, Error};

impl Accounts {
    /// A name is shown to everyone, so someone who is muted cannot speak through it.
    pub async fn rename(&self, caller: &Caller, name: &str) -> Result<(), Error> {
        let user = caller.known()?;
        if user.is_muted() {
            return Err(ClubCode::Muted.into());
        }
        if name == user.name {
            return Ok(());
        }
        let name = names::chosen_for(user, name)?;
        self.limits.renames.spend(user.id)?;
        self.set_name(caller.act(None)?, user, &name).await
    }

    pub(crate) async fn set_name(
        &self,
        act: Act<'_>,
        user: &User,
        name: &Name,
    ) -> Result<(), Error> {
        self.store.rename(user.id, name, None).await?;
        self.note_act(act, EntryKind::Renamed, &self.person(user.id).await?, Some(&user.name))
            .await;
        self.account_changed(user.id).await
    }

    /// Logs them out everywhere.
    pub(crate) async fn new_card(&self, act: Act<'_>, user: &User) -> Result<LoginCard, Error> {
        let password = recovery::new_password(&self.store, &self.passwords, user).await?;
        self.account_changed(user.id).await?;
        self.note_act(act, EntryKind::PasswordReset, user, None).await;
        Ok(LoginCard {
            id: Some(user.id),
            name: user.name.clone(),
            password: Some(password),
            class: None,
            error: None,
        })
    }

    /// Logs out everywhere else.
    pub async fn change_password(
        &self,
        caller: &Caller,
        change: &NewPassword,
    ) -> Result<(), Error> {
        let user = caller.known()?;
        if !user.is_member() {
            return Err(ClubCode::MembersOnly.into());
        }
        self.check_password(user, &change.old, caller.address).await?;
        let hash = self.passwords.hash(&change.new).await?;
        self.store.set_password(user.id, &hash, Some(&caller.token_hash)).await?;
        self.account_changed(user.id).await
    }
}
