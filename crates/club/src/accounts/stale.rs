//! Telling people's pages that something which they have fetched has changed.

use std::sync::Arc;
use std::time::Duration;

use qishe_table::{ClassId, UserId};
use tokio::time::sleep;

use super::wire::Stale;
use super::{Accounts, Message};
use crate::cluster::To;

const GATHER_FOR: Duration = Duration::from_millis(100);

impl Accounts {
    /// Has these people's pages, on every node, fetch something again.
    pub(crate) fn mark_stale(&self, users: impl IntoIterator<Item = UserId>, what: Stale) {
        let users = Vec::from_iter(users);
        users.iter().for_each(|&user| self.bus.publish(user, &what));
        self.channel.send(To::All, &Message::Stale(users, what));
    }

    pub(crate) fn inbox_changed(&self, user: UserId) {
        self.mark_stale([user], Stale::Inbox);
    }

    /// The same for a class's pupils and all who run it.
    pub(crate) fn mark_stale_in(&self, class: ClassId, what: Stale) {
        let directory = self.directory();
        self.mark_stale(directory.pupils_of(class).chain(directory.staff_of(class)), what);
    }

    /// For what a whole class does at once, which would overflow its teachers' mailboxes.
    pub(crate) fn mark_stale_soon(
        self: &Arc<Self>,
        users: impl IntoIterator<Item = UserId>,
        what: Stale,
    ) {
        let mut pending = self.pending.lock();
        let users: Vec<_> =
            users.into_iter().filter(|&user| pending.insert((user, what))).collect();
        if !users.is_empty() {
            let accounts = self.clone();
            tokio::spawn(async move {
                sleep(GATHER_FOR).await;
                accounts.pending.lock().retain(|it| it.1 != what || !users.contains(&it.0));
                accounts.mark_stale(users, what);
            });
        }
    }
}
