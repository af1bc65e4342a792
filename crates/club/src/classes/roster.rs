//! Making accounts from a roster.
//!
//! Its answer holds the only copy of the passwords, and may be lost. So the same roster always
//! means the same class, and gives new passwords to those of its pupils who have not logged in.

use std::collections::HashSet;

use qishe_table::{ClassId, UserId};
use sha2::{Digest, Sha256};

use super::checked_name;
use crate::accounts::wire::{EntryKind, LoginCard};
use crate::accounts::{Caller, Passwords, names};
use crate::classes::Classes;
use crate::classes::wire::Roster;
use crate::text::json;
use crate::{ClubCode, Error};

const LONGEST_ROSTER: usize = 200;

/// A roster that is being worked through.
struct Enrolment<'a> {
    classes: &'a Classes,
    admin: &'a Caller,
    class: ClassId,
    class_name: String,
    /// The keys of the names so far. A second card for one of them would spoil the first.
    done: HashSet<String>,
}

impl Enrolment<'_> {
    async fn card_for(&mut self, name: &str) -> Result<LoginCard, Error> {
        let Enrolment { classes, admin, class, .. } = *self;
        let (name, password) = (names::chosen(name)?, Passwords::invent());
        if !self.done.insert(name.key.clone()) {
            return Err(ClubCode::NameTaken.into());
        }
        let hash = classes.accounts.passwords.hash(&password).await?;
        let (id, kind) = match classes.store.new_pupil(class, &name).await? {
            Some(id) => {
                classes.store.set_password(id, &hash, &[]).await?;
                (id, EntryKind::PasswordReset)
            }
            None => {
                let id = UserId::from_random(rand::random());
                classes.store.add_pupil((class, &self.class_name), id, &name, &hash).await?;
                (id, EntryKind::Registered)
            }
        };
        let pupil = classes.accounts.person(id).await?;
        classes.accounts.note(kind, &pupil, admin.address).await;
        Ok(LoginCard {
            name: pupil.name,
            password: Some(password),
            class: Some(class),
            error: None,
        })
    }
}

impl Classes {
    /// Gives a card to each name that can have one, and says why for each that cannot.
    pub async fn enrol(&self, admin: &Caller, roster: Roster) -> Result<Vec<LoginCard>, Error> {
        if roster.names.len() > LONGEST_ROSTER {
            let why = format!("a roster has at most {LONGEST_ROSTER} names");
            return Err(ClubCode::TooLong.because(why));
        }
        let class_name = checked_name(roster.class_name.as_deref().unwrap_or_default())?;
        let class = match roster.class {
            Some(class) => self.require_class(class).await.map(|()| class)?,
            None => {
                let hash = Sha256::digest(json(&(&self.club_id, &roster.names)));
                ClassId::from_random(std::array::from_fn(|index| hash[index]))
            }
        };
        // A repeat that overtook the first try would be answered with passwords that the first replaces.
        let _alone = self.enrolling.lock().await;
        let _lock = self.cluster.lock(|| format!("roster {class}")).await?;
        let mut enrolment =
            Enrolment { classes: self, admin, class, class_name, done: HashSet::new() };
        let mut cards = Vec::new();
        for name in roster.names {
            let card = enrolment.card_for(&name).await;
            let refused =
                |error| LoginCard { name, password: None, class: None, error: Some(error) };
            cards.push(card.unwrap_or_else(refused));
        }
        self.accounts.classes_changed().await?;
        Ok(cards)
    }
}
