//! Making a class, and accounts from a roster.
//!
//! The answer holds the only copy of the passwords, and may be lost. So the same request always
//! means the same class, and gives new passwords to those of its pupils who have not logged in.

use std::collections::HashSet;

use qishe_table::{ClassId, UserId};

use super::wire::{MadeClass, NewClass};
use super::{Charge, Classes, checked_name, require_room};
use crate::accounts::wire::{EntryKind, LoginCard};
use crate::accounts::{Caller, Passwords, names};
use crate::{ClubCode, Error};
use qishe_wire::derived;

/// Of one teacher, not counting those that are archived.
const MOST_CLASSES: usize = 100;
/// What an account is reckoned to add to the database.
const ACCOUNT_BYTES: usize = 2_048;

/// A roster that is being worked through.
struct Enrolment<'a> {
    classes: &'a Classes,
    charge: Charge<'a>,
    /// The keys of the names so far. A second card for one of them would spoil the first.
    done: HashSet<String>,
}

impl Enrolment<'_> {
    async fn card_for(&mut self, name: &str) -> Result<LoginCard, Error> {
        let (Classes { store, accounts, quotas, .. }, Charge { class, act, .. }) =
            (self.classes, &mut self.charge);
        let name = names::chosen(name)?;
        if !self.done.insert(name.key.clone()) {
            return Err(ClubCode::NameTaken.into());
        }
        if let Some(id) = store.new_pupil(class.id, &name).await? {
            return accounts.new_card(*act, &accounts.person(id).await?).await;
        }
        require_room(class.pupils as usize + 1)?;
        quotas.spend_growth(accounts.claimant(act.by.id), ACCOUNT_BYTES)?;
        let (id, password) = (UserId::from_random(rand::random()), Passwords::invent());
        store.add_pupil(class.id, id, &name, &accounts.passwords.hash(&password).await?).await?;
        class.pupils += 1;
        accounts.note_act(*act, EntryKind::Registered, &accounts.person(id).await?, None).await;
        Ok(LoginCard {
            id: Some(id),
            name: name.shown,
            password: Some(password),
            class: None,
            error: None,
        })
    }
}

impl Classes {
    pub async fn make(
        &self,
        caller: &Caller,
        NewClass { name, pupils }: NewClass,
    ) -> Result<MadeClass, Error> {
        let (user, name) = (caller.known()?, checked_name(&name)?);
        if !user.is_teacher && !user.is_admin {
            return Err(ClubCode::TeachersOnly.into());
        }
        require_room(pupils.len())?;
        let current =
            self.store.classes_of(user.id).await?.into_iter().filter(|it| !it.is_archived);
        if !user.is_admin && current.count() >= MOST_CLASSES {
            let why = format!("a teacher has {MOST_CLASSES} classes at most; archive one first");
            return Err(ClubCode::ClassFull.because(why));
        }
        let mut attempt = 0;
        // A class that has been renamed, archived or given up since is not the one that is meant.
        let id = loop {
            let id =
                ClassId::from_random(derived(&(&self.club_id, user.id, &name, &pupils, attempt)));
            self.quotas.spend_growth(self.accounts.claimant(user.id), ACCOUNT_BYTES)?;
            if self.store.add_class(id, &name, user.id).await? {
                self.accounts
                    .note_act(caller.act(Some(id))?, EntryKind::ClassMade, user, None)
                    .await;
            }
            self.accounts.classes_changed().await?;
            let is_same =
                self.store.class(id).await?.is_some_and(|it| it.name == name && !it.is_archived);
            if is_same && self.accounts.directory().runs(user.id, id) {
                break id;
            }
            attempt += 1;
        };
        Ok(MadeClass { id, pupils: self.enrol(caller, id, pupils).await? })
    }

    /// Gives a card to each name that can have one, and says why for each that cannot.
    pub async fn enrol(
        &self,
        caller: &Caller,
        class: ClassId,
        names: Vec<String>,
    ) -> Result<Vec<LoginCard>, Error> {
        self.charge(caller, class).await?.require_current()?;
        require_room(names.len())?;
        // A repeat that overtook the first try would be answered with passwords that the first replaces.
        let _alone = self.enrolling.lock().await;
        let _lock = self.cluster.lock(|| format!("roster {class}")).await?;
        let charge = self.charge(caller, class).await?;
        let (mut enrolment, mut cards) =
            (Enrolment { classes: self, charge, done: HashSet::new() }, Vec::new());
        for name in names {
            cards.push(match enrolment.card_for(&name).await {
                Ok(card) => LoginCard { class: Some(class), ..card },
                Err(error) => {
                    LoginCard { id: None, name, password: None, class: None, error: Some(error) }
                }
            });
        }
        self.announce(class, &[]).await.map(|()| cards)
    }
}
