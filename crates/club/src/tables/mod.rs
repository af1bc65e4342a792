//! Live tables. One task owns each, and everything reaches it as a request through the bus.

mod answers;
mod audience;
mod bulletin;
mod company;
mod listing;
mod live;
mod numbering;
mod opening;
mod outage;
mod players;
mod presence;
mod proxy;
mod request;
mod task;
mod tenure;
mod view;
mod visit;

use std::sync::Arc;

use qishe_table::{Command, Happening, TableId, UserId};

pub(crate) use bulletin::Bulletin;
pub(crate) use presence::Visitor;
pub(crate) use proxy::{Outcome, Tidings};
pub(crate) use request::{Envelope, Request};
pub(crate) use visit::Visit;

use crate::wire::{Snapshot, TableView};
use crate::{Club, Error};

const LOADED_AT_ONCE: usize = 16;

impl Club {
    /// The table as `viewer` sees it. Looking counts as being there.
    pub async fn look(&self, table: TableId, viewer: Option<UserId>) -> Result<Snapshot, Error> {
        Ok(Snapshot::new(self.view(table, Request::Look { viewer }).await?, viewer))
    }

    /// Answers once the command's events are on disk.
    pub async fn command(
        &self,
        table: TableId,
        user: UserId,
        command: Command,
    ) -> Result<Snapshot, Error> {
        let request = Request::Command { user, command, lag_ms: 0, wants_view: true };
        Ok(Snapshot::new(self.view(table, request).await?, Some(user)))
    }

    /// The same, for a sender who needs no snapshot. `lag_ms` is the round trip to them, which
    /// only the server may measure.
    pub(crate) async fn obey(
        &self,
        table: TableId,
        user: UserId,
        command: Command,
        lag_ms: u64,
    ) -> Result<(), Error> {
        self.ask(table, Request::Command { user, command, lag_ms, wants_view: false })
            .await
            .map(drop)
    }

    /// Calls the game void, on the admin's word.
    pub async fn close_table(&self, table: TableId) -> Result<(), Error> {
        self.report_at(table, Happening::Closed).await
    }

    pub(crate) async fn report_at(&self, table: TableId, what: Happening) -> Result<(), Error> {
        self.ask(table, Request::Report(what)).await.map(drop)
    }

    /// Has it read and publish again what its log does not hold.
    pub(crate) fn refresh_table(&self, table: TableId) {
        let _ = self.post(table, Request::Refresh);
    }

    pub(crate) async fn command_of_peer(
        &self,
        table: TableId,
        command: Command,
    ) -> Result<(), Error> {
        self.ask(table, Request::PeerCommand(command)).await.map(drop)
    }

    /// A look that does not count as being there.
    pub(crate) async fn peek(&self, table: TableId) -> Result<Arc<TableView>, Error> {
        self.view(table, Request::Peek).await
    }

    /// A few at a time, so that people who are asking for their own tables come first.
    pub(crate) async fn load_tables(self, tables: Vec<TableId>) {
        for some in tables.chunks(LOADED_AT_ONCE) {
            let posted = some.iter().filter_map(|&table| self.post(table, Request::Wake).ok());
            for loaded in posted.collect::<Vec<_>>() {
                let _ = loaded.await;
            }
        }
    }

    /// Has the loaded tables at which `user` sits read their name again.
    pub(crate) fn refresh_tables_of(&self, user: UserId) {
        let floor = self.hall.floor.lock();
        for card in
            floor.cards().filter(|card| card.seats.iter().any(|seat| seat.user == Some(user)))
        {
            let _ = self.post(card.id, Request::Refresh);
        }
    }

    /// At each of the person's unfinished tables, sends the first of `commands` that it takes.
    pub(crate) async fn leave_tables(
        &self,
        user: UserId,
        commands: &[Command],
    ) -> Result<(), Error> {
        for table in self.store.unfinished_tables(user).await? {
            for command in commands {
                if self.obey(table.id, user, command.clone(), 0).await.is_ok() {
                    break;
                }
            }
        }
        for (table, _) in self.store.challenges_to(user).await? {
            let _ = self.obey(table, user, Command::Abort, 0).await;
        }
        Ok(())
    }

    /// The games that `user` has still to finish, newest first.
    pub async fn unfinished(&self, user: UserId) -> Result<Vec<Snapshot>, Error> {
        let mut snapshots = Vec::new();
        for table in self.store.unfinished_tables(user).await? {
            let view = self.peek(table.id).await;
            snapshots.extend(view.ok().filter(|view| view.state.result.is_none()));
        }
        Ok(snapshots.into_iter().map(|view| Snapshot::new(view, Some(user))).collect())
    }
}
