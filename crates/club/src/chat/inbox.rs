//! What is waiting for one person, and whom they will not hear from.

use qishe_store::Room;
use qishe_table::UserId;

use crate::Error;
use crate::chat::Chat;
use crate::chat::wire::{ConversationView, Inbox, LiveLesson};

impl Chat {
    pub async fn inbox(&self, user: UserId) -> Result<Inbox, Error> {
        let directory = self.accounts.directory();
        let meets = |other| directory.meets(Some(user), other);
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
        let classes =
            if directory.is_pupil(user) { self.store.classes_of(user).await? } else { Vec::new() };
        let lessons = classes.into_iter().filter(|it| it.is_live && directory.attends(user, it.id));
        Ok(Inbox {
            lessons: lessons.map(|it| LiveLesson { class: it.id, name: it.name }).collect(),
            challenges: self.tables.challenges_to(user).await?,
            calls: self.tables.calls_to(user).await?,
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
        self.accounts.inbox_changed(user);
        Ok(())
    }

    pub async fn set_blocked(
        &self,
        user: UserId,
        other: UserId,
        blocked: bool,
    ) -> Result<(), Error> {
        self.accounts.someone_else(user, other).await?;
        self.store.set_blocked(user, other, blocked).await?;
        if blocked {
            self.friends.remove(user, other).await?;
            self.tables.part(user, other).await?;
        }
        self.accounts.inbox_changed(user);
        self.accounts.account_changed(user).await
    }
}
