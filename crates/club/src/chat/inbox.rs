//! What is waiting for one person, and whom they will not hear from.

use qishe_store::{Room, User};
use qishe_table::UserId;

use crate::bus::{Message, Topic};
use crate::wire::{ConversationView, Inbox, Snapshot};
use crate::{Club, ClubCode, Error};

impl Club {
    pub async fn inbox(&self, user: UserId) -> Result<Inbox, Error> {
        let (blocked, directory) = (self.store.blocked_by(user).await?, self.directory());
        let meets = |other| directory.meets(Some(user), other);
        let mut challenges = Vec::new();
        for (table, challenger) in self.store.challenges_to(user).await? {
            if meets(challenger) && blocked.iter().all(|blocked| blocked.id != challenger) {
                challenges
                    .extend(self.peek(table).await.map(|view| Snapshot::new(view, Some(user))));
            }
        }
        let is_open =
            |other| meets(other) && self.is_switched_on(Some(user), Room::Private(user, other));
        let conversations = self.store.conversations(user).await?.into_iter();
        let conversations =
            conversations.filter(|it| is_open(it.other)).map(|it| ConversationView {
                with: it.other,
                name: it.name,
                at: it.last_line / 1000,
                unread: it.unread,
            });
        Ok(Inbox {
            challenges,
            calls: self.calls_to(user).await?,
            conversations: conversations.collect(),
        })
    }

    pub async fn mark_read(
        &self,
        user: UserId,
        other: UserId,
        last_line: i64,
    ) -> Result<(), Error> {
        self.store.mark_read(user, other, last_line).await?;
        self.bus.publish(Topic::User(user), &Message::InboxChanged);
        Ok(())
    }

    pub async fn set_blocked(
        &self,
        user: UserId,
        other: UserId,
        blocked: bool,
    ) -> Result<(), Error> {
        self.someone_else(user, other).await?;
        self.store.set_blocked(user, other, blocked).await?;
        if blocked {
            self.part(user, other).await?;
        }
        self.bus.publish(Topic::User(user), &Message::InboxChanged);
        self.account_changed(user).await
    }

    /// The person whom `user` wants to write to or play, unless either blocks the other or is a
    /// pupil whom the other may not see.
    pub(crate) async fn approach(&self, user: UserId, other: UserId) -> Result<User, Error> {
        let person = self.someone_else(user, other).await?;
        if !self.directory().meets(Some(user), other) {
            return Err(ClubCode::OutsideClass.into());
        }
        match self.store.either_blocks(user, other).await? {
            true => Err(ClubCode::Blocked.into()),
            false => Ok(person),
        }
    }

    pub(crate) async fn someone_else(&self, user: UserId, other: UserId) -> Result<User, Error> {
        if user == other {
            return Err(ClubCode::BadRequest.because("you cannot do that to yourself"));
        }
        self.person_seen_by(Some(user), other).await
    }
}
