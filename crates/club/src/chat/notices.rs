//! System lines.

use std::sync::Arc;

use qishe_store::{Line, Room, unique_micros};
use qishe_table::{TableId, UserId};

use crate::Error;
use crate::chat::Chat;
use crate::chat::wire::Notice;
use crate::tables::TableNotice;

impl Chat {
    pub(super) fn announce(self: &Arc<Self>, (table, notice): (TableId, TableNotice)) {
        let (notice, about) = match notice {
            TableNotice::Arrived(user) => (Notice::Arrived, Some(user)),
            TableNotice::Left(user) => (Notice::Left, Some(user)),
            TableNotice::Begun => (Notice::Colours, None),
            TableNotice::Ended => (Notice::Result, None),
        };
        self.post_notice(Room::Table(table), notice, about, "");
    }

    async fn name_of(&self, user: UserId) -> Result<String, Error> {
        let online = self.accounts.online.lock().get(user).map(|it| it.person.name.clone());
        match online {
            Some(name) => Ok(name),
            None => Ok(self.accounts.person(user).await?.name),
        }
    }

    /// Adds a system line in the background, so that no table waits for it. Its place among the
    /// other lines is fixed now.
    pub(crate) fn post_notice(
        self: &Arc<Self>,
        room: Room,
        notice: Notice,
        about: Option<UserId>,
        text: &str,
    ) {
        let (chat, id, text) = (self.clone(), unique_micros(), text.to_owned());
        tokio::spawn(async move {
            let author = match about {
                Some(user) => Some((user, chat.name_of(user).await?)),
                None => None,
            };
            let line =
                Line { id, author, text, notice: Some(notice.name().to_owned()), is_aside: false };
            chat.add_line(room, line, Vec::new(), None).await
        });
    }
}
