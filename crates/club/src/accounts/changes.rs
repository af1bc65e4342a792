//! What people can change about their own accounts.

use std::net::IpAddr;

use qishe_store::Name;
use qishe_table::UserId;

use super::{Caller, names};
use crate::accounts::Accounts;
use crate::accounts::wire::{EntryKind, NewPassword};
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
        self.set_name(user.id, &name, caller.address).await
    }

    /// `address` is that of whoever asked for it.
    pub(crate) async fn set_name(
        &self,
        id: UserId,
        name: &Name,
        address: IpAddr,
    ) -> Result<(), Error> {
        self.store.rename(id, name, None).await?;
        self.note(EntryKind::Renamed, &self.person(id).await?, address).await;
        self.account_changed(id).await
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
        self.store.set_password(user.id, &hash, &caller.token_hash).await?;
        self.account_changed(user.id).await
    }
}
