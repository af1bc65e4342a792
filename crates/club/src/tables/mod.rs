//! Live tables. One task owns each, and everything reaches it as a request in its mailbox.

mod announcements;
mod answers;
mod arrivals;
mod audience;
mod broadcast;
mod capacity;
mod challenges;
mod computers;
mod index;
mod listing;
mod live;
mod mailboxes;
mod numbering;
mod opening;
mod outage;
mod ownership;
mod people;
mod players;
mod presence;
mod proxy;
mod remote;
mod replica;
mod request;
mod stopwatch;
mod task;
pub mod wire;
mod written;

use std::slice;
use std::sync::Arc;

use parking_lot::Mutex;
use qishe_play::{Snapshot, TableView};
use qishe_protocols::udp::Absence;
use qishe_store::{Listed, Store};
use qishe_table::{ClassId, Command, SystemCommand, TableId, UserId};

pub(crate) use announcements::TableNotice;
pub use arrivals::Arrival;
pub(crate) use broadcast::{Broadcast, TableNews};
pub(crate) use index::{Changes, TABLES_ON_A_PAGE, TableIndex, page_of};
pub(crate) use opening::{GAME_BYTES, derived_id};
pub(crate) use people::NewSeat;
pub(crate) use players::{rating_change, rating_view};
pub(crate) use presence::Visitor;
pub(crate) use request::Request;

use crate::Error;
use crate::accounts::wire::EntryKind;
use crate::accounts::{Accounts, Caller};
use crate::bus::Bus;
use crate::catalog::Catalog;
use crate::cluster::{Channel, Cluster, Waiters};
use crate::facts::Facts;
use crate::limits::Limits;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::shares::Lanes;
use crate::workers::Workers;

const LOADED_AT_ONCE: usize = 16;

pub struct Tables {
    store: Arc<Store>,
    /// For the tables' own tasks.
    play_store: Arc<Store>,
    cluster: Arc<Cluster>,
    lanes: Arc<Lanes>,
    limits: Arc<Limits>,
    quotas: Arc<Quotas>,
    workers: Arc<Workers>,
    accounts: Arc<Accounts>,
    catalog: Arc<Catalog>,
    /// Names this run of the program, by which a table can tell that it was interrupted.
    process: String,
    mailboxes: mailboxes::Mailboxes,
    arrivals: arrivals::Arrivals,
    capacity: capacity::Capacity,
    pub(crate) index: Mutex<TableIndex>,
    /// To the connections that watch each table.
    pub(crate) bus: Bus<TableId, TableNews>,
    /// To the streams of each person.
    pub(crate) new_seats: Bus<UserId, NewSeat>,
    seats_elsewhere: Channel<UserId>,
    pub(crate) notices: Facts<(TableId, TableNotice)>,
    /// The direct game whose other program is not there, and why.
    absent_peer: Mutex<Option<(TableId, Absence)>>,
    channel: Channel<remote::Message>,
    /// Those of this node's tasks that stand in for a table on another.
    proxies: Waiters<TableId, proxy::ProxyEvent>,
    replica: Mutex<replica::Replica>,
}

impl Tables {
    /// With `most_games` running on each node, new ones are refused.
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        catalog: Arc<Catalog>,
        listed: &[Listed],
        most_games: usize,
    ) -> Arc<Tables> {
        let Services { store, play_store, cluster, lanes, limits, quotas, workers, .. } =
            services.clone();
        let alone = || hex::encode(rand::random::<[u8; 8]>());
        let tables = Arc::new(Tables {
            process: store.lease().map_or_else(alone, |lease| lease.node().to_string()),
            mailboxes: Default::default(),
            arrivals: Default::default(),
            capacity: capacity::Capacity::new(most_games),
            index: TableIndex::new(listed).into(),
            bus: Bus::default(),
            new_seats: Bus::default(),
            seats_elsewhere: cluster.channel("new seats"),
            notices: Facts::default(),
            absent_peer: Mutex::default(),
            channel: cluster.channel("tables"),
            proxies: Waiters::default(),
            replica: Mutex::default(),
            store,
            play_store,
            cluster,
            lanes,
            limits,
            quotas,
            workers,
            accounts,
            catalog,
        });
        tables.accounts.changes.listen(&tables, Tables::refresh_tables_of);
        tables.channel.listen(&tables, Tables::hear);
        tables.seats_elsewhere.listen(&tables, |it, _, user| it.new_seats.publish(user, &NewSeat));
        tables.cluster.reconnections.listen(&tables, |tables, _| tables.share_all_cards());
        tables.cluster.departures.listen(&tables, |tables, node| tables.forget_node(node));
        tables
    }

    /// The table as `viewer` sees it. Looking counts as being there.
    pub async fn look(
        self: &Arc<Self>,
        table: TableId,
        viewer: Option<UserId>,
    ) -> Result<Snapshot, Error> {
        Ok(Snapshot::new(self.view(table, Request::Look { viewer, is_shown: true }).await?, viewer))
    }

    /// The same for a request about something else at the table, whose answer does not show it.
    pub(crate) async fn look_for(
        self: &Arc<Self>,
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
        self: &Arc<Self>,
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
    pub(crate) async fn execute(
        self: &Arc<Self>,
        arrival: Arrival,
        user: UserId,
        command: Command,
        lag_ms: u64,
    ) -> Result<(), Error> {
        let waited = arrival.at.elapsed();
        let request = Request::Command { user, command, lag_ms, waited, wants_view: false };
        self.ask(arrival.table, request).await.map(drop)
    }

    /// Calls the game void, on the word of an admin or of a teacher of `class`.
    pub async fn close_table(
        self: &Arc<Self>,
        caller: &Caller,
        class: Option<ClassId>,
        table: TableId,
    ) -> Result<(), Error> {
        let (act, state) = (caller.act(class)?, &self.peek(table).await?.state);
        if state.result.is_some() {
            return Ok(());
        }
        self.report_at(table, SystemCommand::Closed).await?;
        let seated: Vec<_> = state.seats.iter().filter_map(|seat| seat.user).collect();
        for player in self
            .store
            .users(if seated.is_empty() { slice::from_ref(&act.by.id) } else { &seated })
            .await?
        {
            self.accounts
                .note_act(act, EntryKind::TableClosed, &player, Some(table.as_str()))
                .await;
        }
        Ok(())
    }

    pub(crate) async fn report_at(
        self: &Arc<Self>,
        table: TableId,
        what: SystemCommand,
    ) -> Result<(), Error> {
        self.ask(table, Request::Report(what)).await.map(drop)
    }

    pub(crate) fn set_peer_absence(self: &Arc<Self>, table: TableId, absence: Option<Absence>) {
        let now = absence.map(|absence| (table, absence));
        if std::mem::replace(&mut *self.absent_peer.lock(), now) != now {
            let _ = self.post(table, Request::Refresh);
        }
    }

    pub(crate) async fn command_of_peer(
        self: &Arc<Self>,
        table: TableId,
        command: Command,
    ) -> Result<(), Error> {
        self.ask(table, Request::PeerCommand(command)).await.map(drop)
    }

    /// A look that does not count as being there.
    pub(crate) async fn peek(self: &Arc<Self>, table: TableId) -> Result<Arc<TableView>, Error> {
        self.view(table, Request::Peek).await
    }

    /// The same, with a running game as it stood so long ago.
    pub(crate) async fn peek_behind(
        self: &Arc<Self>,
        table: TableId,
        delay_ms: u64,
    ) -> Result<Arc<TableView>, Error> {
        self.view(table, Request::PeekBehind { delay_ms }).await
    }

    /// A few at a time, so that people who are asking for their own tables come first.
    pub(crate) async fn load_tables(self: Arc<Self>, tables: Vec<TableId>) {
        for some in tables.chunks(LOADED_AT_ONCE) {
            let posted = some.iter().filter_map(|&table| self.post(table, Request::Wake).ok());
            for loaded in posted.collect::<Vec<_>>() {
                let _ = loaded.await;
            }
        }
    }
}
