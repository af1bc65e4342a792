//! The ways in: as a guest, by registering, by logging in, and with the admin's link.

use std::net::IpAddr;
use std::sync::Arc;

use qishe_store::{Name, Sanction, User};
use qishe_table::UserId;

use super::{Caller, Message, names, require_not_barred, tokens};
use crate::accounts::Accounts;
use crate::accounts::wire::{Credentials, EntryKind, Login};
use crate::cluster::To;
use crate::shares::Claimant;
use crate::{ClubCode, Error, ErrorCode};

/// With their token and their entries in the journal.
const GUEST_BYTES: usize = 1_024;

impl Accounts {
    pub async fn admit_guest(&self, caller: &Caller) -> Result<Credentials, Error> {
        caller.user.as_ref().map_or(Ok(()), require_not_barred)?;
        self.require_welcome(None)?;
        self.quotas.spend_growth(Claimant::at(caller.address), GUEST_BYTES)?;
        let guest = self.add_guest(caller.address).await?;
        self.carry_mute(caller, &guest).await?;
        self.let_in(&guest, caller.address).await
    }

    async fn add_guest(&self, address: IpAddr) -> Result<User, Error> {
        self.limits.newcomers.spend(address)?;
        // A number that is taken is tried again with one more digit.
        for digits in 4..=12 {
            let number = rand::random_range(10_u64.pow(digits - 1)..10_u64.pow(digits));
            match self.add_user(&names::as_given(&format!("Guest {number}")), None).await {
                Err(Error { code: ErrorCode::Club(ClubCode::NameTaken), .. }) => {}
                added => return added,
            }
        }
        Err(ClubCode::Busy.into())
    }

    async fn add_user(&self, name: &Name, password_hash: Option<&str>) -> Result<User, Error> {
        let id = UserId::from_random(rand::random());
        self.store.add_user(id, name, password_hash).await?;
        self.person(id).await
    }

    /// A new identity does not end a mute.
    async fn carry_mute(&self, caller: &Caller, to: &User) -> Result<(), Error> {
        if let Some(muted) = caller.user.as_ref().filter(|user| user.is_muted()) {
            self.store.sanction(to.id, Sanction::Mute, muted.muted_until).await?;
        }
        Ok(())
    }

    async fn let_in(&self, user: &User, address: IpAddr) -> Result<Credentials, Error> {
        let credentials = tokens::issue(&self.store, user, None, None).await?;
        self.note_online(user, address).await;
        Ok(credentials)
    }

    /// A guest who registers stays the same user, and so keeps their games.
    pub async fn register(&self, caller: &Caller, login: &Login) -> Result<Credentials, Error> {
        caller.user.as_ref().map_or(Ok(()), require_not_barred)?;
        let guest = caller.user.as_ref().filter(|user| !user.is_member());
        if !self.settings.current().open_to_members && !guest.is_some_and(|guest| guest.is_admin) {
            return Err(ClubCode::ClosedToNewMembers.into());
        }
        let name = match guest {
            Some(guest) if guest.name == login.name => names::as_given(&guest.name),
            _ if caller.user.as_ref().is_some_and(User::is_muted) => {
                return Err(ClubCode::Muted.into());
            }
            _ => names::chosen(&login.name)?,
        };
        match guest {
            Some(guest) => self.limits.writes.spend(guest.id)?,
            None => self.limits.newcomers.spend(caller.address)?,
        }
        let hash = self.passwords.hash(&login.password).await?;
        let member = match guest {
            Some(guest) => {
                self.store.rename(guest.id, &name, Some(&hash)).await?;
                self.account_changed(guest.id).await?;
                self.person(guest.id).await?
            }
            None => self.add_user(&name, Some(&hash)).await?,
        };
        self.note(EntryKind::Registered, &member, caller.address).await;
        self.let_in(&member, caller.address).await
    }

    pub async fn log_in(&self, address: IpAddr, login: &Login) -> Result<Credentials, Error> {
        let name = names::as_given(&login.name);
        let member = self.store.user_named(&name.key).await?.filter(User::is_member);
        let refusal = match &member {
            None => ClubCode::WrongPassword.into(),
            Some(member) => {
                let checked = self.check_password(member, &login.password, address).await;
                match checked.and_then(|()| Ok(require_not_barred(member)?)) {
                    Ok(()) => {
                        self.limits.sessions.spend(member.id)?;
                        if member.is_admin {
                            self.store.release_reserve_if_full();
                        }
                        self.note(EntryKind::Login, member, address).await;
                        // From now on a roster gives them no new password.
                        if member.is_pupil {
                            self.store.note_pupils_login(member.id).await?;
                        }
                        self.check_directory(member).await?;
                        return self.let_in(member, address).await;
                    }
                    Err(refusal) => refusal,
                }
            }
        };
        // These cost nothing to make, so the journal needs a limit of its own against them.
        if member.is_none() || refusal.code == ErrorCode::Club(ClubCode::TooManyLogins) {
            self.limits.futile_logins.spend(address)?;
        }
        self.write_entry(EntryKind::FailedLogin, member.map(|it| it.id), name, address).await;
        Err(refusal)
    }

    pub(crate) async fn check_password(
        &self,
        member: &User,
        password: &str,
        address: IpAddr,
    ) -> Result<(), Error> {
        self.limits.try_login(member, address).await?;
        let hash = member.password_hash.clone().unwrap_or_default();
        let was_right = self.passwords.verify(password, hash).await?;
        self.channel
            .send(To::All, &Message::LoginTried { user: member.id, from: address, was_right });
        if !was_right {
            return Err(ClubCode::WrongPassword.into());
        }
        self.limits.forgive_logins(member, address).await;
        Ok(())
    }

    /// More nodes must not mean more guesses.
    pub(crate) async fn count_login_elsewhere(
        self: Arc<Self>,
        user: UserId,
        from: IpAddr,
        was_right: bool,
    ) {
        match self.person(user).await {
            Ok(member) if was_right => self.limits.forgive_logins(&member, from).await,
            Ok(member) => drop(self.limits.try_login(&member, from).await),
            Err(_) => {}
        }
    }

    /// Makes the caller an admin, as a new guest if need be, however the club is closed.
    pub async fn claim_club(&self, caller: &Caller, code: &str) -> Result<Credentials, Error> {
        let code = tokens::hash(code.trim());
        if !self.store.is_admin_code(&code).await? {
            return Err(ClubCode::BadAdminCode.into());
        }
        self.store.release_reserve_if_full();
        let user = match &caller.user {
            Some(user) => user.clone(),
            None => self.add_guest(caller.address).await?,
        };
        if !self.store.redeem_admin_code(&code, user.id).await? {
            return Err(ClubCode::BadAdminCode.into());
        }
        self.account_changed(user.id).await?;
        self.note(EntryKind::BecameAdmin, &user, caller.address).await;
        self.let_in(&self.person(user.id).await?, caller.address).await
    }
}
