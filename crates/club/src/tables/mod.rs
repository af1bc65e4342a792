//! Live tables. One task owns each, and everything reaches it as a request through the bus.

mod answers;
mod arrivals;
mod audience;
mod bulletin;
mod company;
mod listing;
mod live;
mod numbering;
mod opening;
mod outage;
mod people;
mod players;
mod presence;
mod proxy;
mod request;
mod stopwatch;
mod task;
mod tenure;
mod view;
mod visit;

use std::sync::Arc;

use qishe_table::{Command, Happening, TableId, UserId};

pub use arrivals::Arrival;
pub(crate) use arrivals::Arrivals;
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
        Ok(Snapshot::new(self.view(table, Request::Look { viewer, is_shown: true }).await?, viewer))
    }

    /// The same for a request about something else at the table, whose answer does not show it.
    pub(crate) async fn look_for(
        &self,
        table: TableId,
        viewer: Option<UserId>,
    ) -> Result<Snapshot, Error> {
        Ok(Snapshot::new(
            self.view(table, Request::Look { viewer, is_shown: false }).await?,
            viewer,
        ))
    }

    /// Answers once the command's events are on disk.
    pub async fn command(
        &self,
        arrival: &Arrival,
        user: UserId,
        command: Command,
    ) -> Result<Snapshot, Error> {
        let waited = arrival.at.elapsed();
        let request = Request::Command { user, command, lag_ms: 0, waited, wants_view: true };
        Ok(Snapshot::new(self.view(arrival.table, request).await?, Some(user)))
    }

    /// The same, for a sender who needs no snapshot. `lag_ms` is the round trip to them, which
    /// only the server may measure.
    pub(crate) async fn obey(
        &self,
        arrival: Arrival,
        user: UserId,
        command: Command,
        lag_ms: u64,
    ) -> Result<(), Error> {
        let waited = arrival.at.elapsed();
        let request = Request::Command { user, command, lag_ms, waited, wants_view: false };
        self.ask(arrival.table, request).await.map(drop)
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
}
