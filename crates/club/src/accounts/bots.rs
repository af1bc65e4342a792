//! Becoming a bot.

use super::wire::{EntryKind, Person};
use super::{Accounts, Caller};
use crate::{ClubCode, Error};

impl Accounts {
    /// It cannot be undone. Asking twice is no fault, since the first answer may have been lost.
    pub async fn become_bot(&self, caller: &Caller) -> Result<Person, Error> {
        let user = caller.known()?;
        if !user.is_member() {
            return Err(ClubCode::MembersOnly.into());
        }
        let is_new = !user.is_admin && !user.is_pupil && self.store.make_bot(user.id).await?;
        let user = self.person(user.id).await?;
        if is_new {
            self.note(EntryKind::Renamed, &user, caller.address).await;
            self.account_changed(user.id).await?;
        }
        if user.is_bot { Ok((&user).into()) } else { Err(ClubCode::CannotBeBot.into()) }
    }
}
