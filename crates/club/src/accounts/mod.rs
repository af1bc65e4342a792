//! Who people are, and whether they may come in. A guest is a user without a password.

mod changes;
mod deletion;
mod entry;
pub(crate) mod names;
mod passwords;
pub(crate) mod tokens;

use std::net::IpAddr;

use qishe_store::{User, now_ms};
use qishe_table::UserId;

pub(crate) use passwords::Passwords;

use crate::bus::{Message, Topic};
use crate::cluster::Question;
use crate::wire::{Account, Person};
use crate::{Club, ClubCode, Error};

/// Whoever is behind a request, before it is known whether they may do anything.
#[derive(Clone)]
pub struct Caller {
    pub user: Option<User>,
    pub address: IpAddr,
    token_hash: Vec<u8>,
}

impl Caller {
    pub fn id(&self) -> Option<UserId> {
        self.user.as_ref().map(|user| user.id)
    }

    pub fn known(&self) -> Result<&User, Error> {
        Ok(self.user.as_ref().ok_or(ClubCode::Unauthorized)?)
    }

    /// A browser's tabs share one cookie, so each says whom it is showing.
    pub fn require_to_be(&self, shown: UserId) -> Result<(), ClubCode> {
        if self.id() == Some(shown) { Ok(()) } else { Err(ClubCode::LoginEnded) }
    }
}

impl From<&User> for Person {
    fn from(user: &User) -> Person {
        Person {
            id: user.id,
            name: user.name.clone(),
            member: user.is_member(),
            admin: user.is_admin,
        }
    }
}

pub(crate) fn require_not_barred(user: &User) -> Result<(), ClubCode> {
    match user.barred_until > now_ms() {
        true if user.is_banned() => Err(ClubCode::Banned),
        true => Err(ClubCode::Kicked),
        false => Ok(()),
    }
}

impl Club {
    /// A token that is unknown, or from another club, counts as none.
    pub async fn identify(&self, token: Option<&str>, address: IpAddr) -> Result<Caller, Error> {
        let token_hash = token.map(tokens::hash).unwrap_or_default();
        self.identify_again(&Caller { user: None, address, token_hash }).await
    }

    pub(crate) async fn identify_again(&self, caller: &Caller) -> Result<Caller, Error> {
        let user = match caller.token_hash.is_empty() {
            true => None,
            false => self.store.user_with_token(&caller.token_hash).await?,
        };
        if let Some(user) = &user {
            self.check_directory(user).await?;
        }
        Ok(Caller { user, ..caller.clone() })
    }

    /// Lets the caller in, which counts as being online, or says why not.
    pub async fn admit(&self, caller: &Caller, to_write: bool) -> Result<(), Error> {
        self.require_welcome(caller.user.as_ref())?;
        if let Some(user) = &caller.user {
            if to_write {
                self.limits.writes.spend(user.id)?;
            }
            if to_write && user.is_admin {
                self.store.release_reserve_if_full();
            }
            self.greet(user, caller.address).await;
        }
        Ok(())
    }

    pub fn require_welcome(&self, user: Option<&User>) -> Result<(), ClubCode> {
        user.map_or(Ok(()), require_not_barred)?;
        let belongs = user.is_some_and(|user| user.is_member() || user.is_admin);
        if belongs || self.settings.read().open_to_guests {
            Ok(())
        } else {
            Err(ClubCode::ClosedToGuests)
        }
    }

    /// The caller's own account, and why they are kept out if they are.
    pub async fn account(
        &self,
        caller: &Caller,
    ) -> Result<(Option<Account>, Option<ClubCode>), Error> {
        let kept_out = self.require_welcome(caller.user.as_ref()).err();
        let Some(user) = &caller.user else { return Ok((None, kept_out)) };
        if kept_out.is_none() {
            self.greet(user, caller.address).await;
        }
        let (blocked, directory) = (self.store.blocked_by(user.id).await?, self.directory());
        let blocked = blocked.iter().filter(|it| directory.sees(Some(user.id), it.id));
        let blocked = blocked.map(Person::from).collect();
        let muted_until = user.is_muted().then_some(user.muted_until);
        let only_admin = self.is_only_admin(user).await?;
        Ok((Some(Account { person: user.into(), muted_until, blocked, only_admin }), kept_out))
    }

    /// Someone whose account has not been deleted.
    pub(crate) async fn person(&self, id: UserId) -> Result<User, Error> {
        let user = self.store.user(id).await?.filter(|user| !user.is_deleted);
        Ok(user.ok_or(ClubCode::NoSuchPerson)?)
    }

    /// Has the person's sockets, their tables and the hall look at the account again.
    pub(crate) async fn account_changed(&self, id: UserId) -> Result<(), Error> {
        self.refresh_tables_of(id);
        let (followed, _) =
            tokio::join!(self.follow_account(id), self.canvass(Question::Account(id)));
        followed
    }

    /// Each node's own part of that.
    pub(crate) async fn follow_account(&self, id: UserId) -> Result<(), Error> {
        self.bus.publish_here(Topic::User(id), &Message::AccountChanged);
        if let Some(user) = self.store.user(id).await? {
            self.hall.online.lock().update(&user);
            self.check_directory(&user).await?;
        }
        Ok(())
    }
}
