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
        let has_role = user.is_admin || user.is_teacher || user.is_pupil;
        let (is_new, old_name) = (!has_role && self.store.make_bot(user.id).await?, &user.name);
        let user = self.person(user.id).await?;
        if is_new {
            self.note_act(caller.act(None)?, EntryKind::Renamed, &user, Some(old_name)).await;
            self.account_changed(user.id).await?;
        }
        if user.is_bot { Ok((&user).into()) } else { Err(ClubCode::CannotBeBot.into()) }
    }
}
