//! One connected client: what it has asked to hear, and what it may. The transport is the server's.

use std::sync::Arc;
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use futures_util::future::join_all;
use governor::DefaultDirectRateLimiter;
use qishe_store::Room;
use qishe_table::{ClassId, Command, TableId, UserId};
use tokio::time::Instant;

use super::ClubNews;
use super::visit::Visit;
use crate::accounts::Caller;
use crate::accounts::wire::Stale;
use crate::bus::{Subscriber, Subscription};
use crate::chat::wire::RoomName;
use crate::chat::{Said, Topic};
use crate::hall::{HallNews, HallPage};
use crate::limits::Limits;
use crate::shares::{Lane, Share};
use crate::sockets::Sockets;
use crate::sockets::wire::{ClientMessage, ServerMessage};
use crate::tables::{Arrival, NewSeat, TableNews, Visitor};
use crate::teaching::BoardNews;
use crate::text::json;
use crate::{ClubCode, Error, ErrorCode};
use qishe_wire::too_fast;

pub(super) const MOST_TABLES_WATCHED: usize = 128;

/// Only the whole of a game of hundreds of moves is longer than this.
const LONG_MESSAGE_BYTES: usize = 48 * 1024;

/// `qishe admin` revokes tokens from another process, which cannot tell this one.
const IDENTIFY_EVERY: Duration = Duration::from_secs(60);

/// What to send, each a [`ServerMessage`] as JSON, or why the client must now go.
type Outgoing = Result<Vec<String>, Error>;

/// Something that has come for a client, to be passed to [`Client::deliver`].
pub struct Delivery(pub(super) Option<News>);

/// A message from any of the buses that a client follows.
#[derive(derive_more::From)]
pub(super) enum News {
    Club(ClubNews),
    Account(Stale),
    Table(TableNews),
    Hall(Arc<HallNews>),
    Chat(Arc<Said>),
    Seat(NewSeat),
    Board(Arc<BoardNews>),
}

pub struct Client {
    pub(super) sockets: Arc<Sockets>,
    pub(super) caller: Caller,
    identified: Instant,
    blocked: HashSet<UserId>,
    pub(super) subscriber: Subscriber<News>,
    pub(super) visits: HashMap<TableId, Visit>,
    hall_page: Option<Subscription<HallPage, Arc<HallNews>>>,
    hall_chat: Option<Subscription<Topic, Arc<Said>>>,
    pub(super) board: Option<Subscription<ClassId, Arc<BoardNews>>>,
    rate: DefaultDirectRateLimiter,
    _club: Subscription<(), ClubNews>,
    _account: Option<Subscription<UserId, Stale>>,
    _private_chat: Option<Subscription<Topic, Arc<Said>>>,
    _share: Share,
}

fn table_id(text: &str) -> Result<TableId, Error> {
    text.parse().map_err(|_| ClubCode::NoSuchTable.into())
}

impl Client {
    /// For a caller who has just been admitted.
    pub async fn connect(sockets: Arc<Sockets>, caller: Caller) -> Result<Client, Error> {
        sockets.cluster.require_in_touch()?;
        let (user, subscriber) = (caller.id(), Subscriber::new());
        let reader = user.filter(|_| caller.scopes().is_none());
        let mut client = Client {
            _share: sockets.lanes.watches.take(caller.claimant(), 1)?,
            _club: sockets.everyone.subscribe((), &subscriber),
            _account: user.map(|user| sockets.accounts.bus.subscribe(user, &subscriber)),
            _private_chat: reader
                .map(|it| sockets.chat.bus.subscribe(Topic::User(it), &subscriber)),
            identified: Instant::now(),
            blocked: HashSet::default(),
            visits: HashMap::default(),
            hall_page: None,
            hall_chat: None,
            board: None,
            rate: Limits::for_socket(),
            sockets,
            caller,
            subscriber,
        };
        if let Some(user) = user {
            client.sockets.accounts.online.lock().socket_opened(user);
        }
        client.identify().await?;
        Ok(client)
    }

    /// Handles what the client sent, which may have been unreadable.
    pub async fn receive(
        &mut self,
        message: Result<ClientMessage, Error>,
        lag_ms: u64,
    ) -> Outgoing {
        self.rate.check().map_err(|_| too_fast("messages on this socket"))?;
        let refused = |table, error| vec![json(&ServerMessage::Refused { table, error })];
        let message = match message {
            Ok(message) => message,
            Err(error) => return Ok(refused(None, error)),
        };
        let arrival = match &message {
            ClientMessage::Command { table, .. } => table.parse().ok(),
            _ => None,
        };
        let arrival = arrival.map(|table| self.sockets.tables.note_arrival(table));
        let mut outgoing = self.catch_up().await?;
        match message {
            ClientMessage::Watch { table, updates } => {
                match Box::pin(self.watch(&table, updates)).await {
                    Ok(snapshot) => outgoing.extend(snapshot),
                    Err(error) => outgoing.extend(refused(Some(table), error)),
                }
            }
            ClientMessage::Unwatch { table } => {
                drop(table_id(&table).map(|table| self.visits.remove(&table)))
            }
            ClientMessage::Command { id, command, .. } => {
                let error = self.command(arrival, command, lag_ms).await.err();
                outgoing.extend(self.catch_up().await?);
                outgoing.push(json(&ServerMessage::Reply { id, error }));
            }
            ClientMessage::Hold { table, square } => {
                if let Some(visit) = self.visits.get(&table) {
                    visit.hold(square);
                }
            }
            ClientMessage::EnterHall { .. } | ClientMessage::Follow { .. }
                if self.caller.scopes().is_some() =>
            {
                outgoing.extend(refused(None, ClubCode::MissingScope.into()));
            }
            ClientMessage::EnterHall { page } => {
                let subscribe = || self.sockets.chat.bus.subscribe(Topic::Hall, &self.subscriber);
                self.hall_chat.get_or_insert_with(subscribe);
                outgoing.push(self.show_hall(page));
            }
            ClientMessage::LeaveHall => (self.hall_page, self.hall_chat) = (None, None),
            ClientMessage::Follow { class } => match Box::pin(self.follow(class)).await {
                Ok(board) => outgoing.extend(board),
                Err(error) => outgoing.extend(refused(None, error)),
            },
            ClientMessage::Answer { id, question, mv } => {
                let error = Box::pin(self.answer(question, mv)).await.err();
                outgoing.push(json(&ServerMessage::Reply { id, error }));
            }
            ClientMessage::Expect { user } => self.caller.require_to_be(user)?,
        }
        Ok(outgoing)
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Delivery {
        Delivery(self.subscriber.next().await)
    }

    pub async fn deliver(&mut self, Delivery(message): Delivery) -> Outgoing {
        let behind = || ClubCode::Busy.because("this socket has fallen too far behind");
        let outgoing = match message.ok_or_else(behind)? {
            News::Table(news) => self.hear_of_table(news).await,
            News::Hall(_) if self.sockets.accounts.closed_to(self.caller.id()).hall => None,
            News::Board(news) => self.hear_of_board(&news),
            News::Hall(news) => (self.hall_page() == Some(news.page)).then(|| {
                let write = || json(&ServerMessage::Hall { hall: news.update.clone() });
                news.written.get_or_init(write).clone()
            }),
            News::Chat(said) => self.hear(&said).as_ref().map(json),
            News::Seat(NewSeat) => None,
            News::Account(what) => {
                if matches!(what, Stale::Me) {
                    Box::pin(self.identify()).await?;
                }
                Some(json(&ServerMessage::Stale { what }))
            }
            News::Club(ClubNews::ClassesChanged) => {
                self.hall_page().map(|page| self.show_hall(page.number))
            }
            News::Club(ClubNews::Missed) => return Box::pin(self.look_again()).await,
            News::Club(ClubNews::Closing) => {
                return Err(ClubCode::Unavailable.because("the club is stopping"));
            }
            News::Club(ClubNews::SettingsChanged) => {
                self.sockets.accounts.require_welcome(self.caller.user.as_ref())?;
                let stale = |what| json(&ServerMessage::Stale { what });
                return Ok(vec![stale(Stale::Me), stale(Stale::Inbox)]);
            }
        };
        if let Some(long) = outgoing.as_ref().filter(|text| text.len() > LONG_MESSAGE_BYTES) {
            self.sockets
                .limits
                .long_messages
                .spend_bytes(self.caller.claimant().origin, long.len())?;
        }
        Ok(outgoing.into_iter().collect())
    }

    async fn hear_of_table(&mut self, news: TableNews) -> Option<String> {
        match news {
            TableNews::Changed(it)
                if it.audience.includes(self.caller.id(), &self.sockets.accounts) =>
            {
                self.visits.get_mut(&it.table)?.read(&it)
            }
            TableNews::Changed(hidden) => {
                self.visits.remove(&hidden.table);
                let (table, error) = (Some(hidden.table.to_string()), ClubCode::NoSuchTable.into());
                Some(json(&ServerMessage::Refused { table, error }))
            }
            TableNews::Held(held) => (self.visits.contains_key(&held.table))
                .then(|| json(&ServerMessage::Held(Arc::unwrap_or_clone(held)))),
            TableNews::Reloaded(table) => {
                let visit = self.visits.get_mut(&table)?;
                visit.doubt();
                Box::pin(visit.renew_briefly()).await
            }
        }
    }

    /// Tells each table that the client is still there, and the client what it has missed.
    pub async fn heartbeat(&mut self) -> Outgoing {
        self.sockets.cluster.require_in_touch()?;
        if self.identified.elapsed() >= IDENTIFY_EVERY {
            Box::pin(self.identify_if_possible()).await?;
        }
        let mut outgoing = self.renew_visits().await;
        let tables = self.visits.iter().map(|(&table, visit)| (table, visit.seen_seq())).collect();
        outgoing.push(json(&ServerMessage::Heartbeat { tables }));
        Ok(outgoing)
    }

    async fn renew_visits(&mut self) -> Vec<String> {
        let renewals = self.visits.values_mut().map(Visit::renew_briefly);
        join_all(renewals).await.into_iter().flatten().collect()
    }

    async fn look_again(&mut self) -> Outgoing {
        self.identify_if_possible().await?;
        self.visits.values_mut().for_each(Visit::doubt);
        let mut outgoing = self.renew_visits().await;
        outgoing.extend(self.follow(self.followed()).await.ok().flatten());
        let fetched =
            [Stale::Inbox, Stale::Classes, Stale::Homework, Stale::Teaching, Stale::Friends];
        outgoing.extend(fetched.map(|what| json(&ServerMessage::Stale { what })));
        Ok(outgoing)
    }

    async fn identify_if_possible(&mut self) -> Result<(), Error> {
        match self.identify().await {
            Err(Error { code: ErrorCode::Club(ClubCode::Unavailable), .. }) => Ok(()),
            identified => identified,
        }
    }

    /// Delivers what has already come, so that a ban is seen before a command, and a command's
    /// snapshot before its reply.
    async fn catch_up(&mut self) -> Outgoing {
        let mut outgoing = Vec::new();
        while let Some(message) = self.subscriber.waiting() {
            outgoing.extend(self.deliver(Delivery(Some(message))).await?);
        }
        Ok(outgoing)
    }

    async fn identify(&mut self) -> Result<(), Error> {
        if self.caller.user.is_some() {
            let caller = self.sockets.accounts.identify_again(&self.caller, Lane::Play).await?;
            let blocked = self.sockets.play_store.blocked_by(caller.known()?.id).await?;
            self.blocked = blocked.into_iter().map(|user| user.id).collect();
            (self.caller, self.identified) = (caller, Instant::now());
        }
        Ok(self.sockets.accounts.require_welcome(self.caller.user.as_ref())?)
    }

    fn hear(&self, said @ Said { room, line, .. }: &Said) -> Option<ServerMessage> {
        let is_blocked =
            line.notice.is_none() && line.user.is_some_and(|it| self.blocked.contains(&it));
        let room = match *room {
            Room::Hall => RoomName::Hall,
            // A line may be waiting from a table that this client has just been refused.
            Room::Table(table) => {
                self.visits.contains_key(&table).then_some(RoomName::Table { table })?
            }
            Room::Private(one, other) => {
                RoomName::Private { with: if self.caller.id() == Some(one) { other } else { one } }
            }
        };
        (!is_blocked && self.sockets.chat.reaches(said, self.caller.id()))
            .then(|| ServerMessage::Chat { room, line: line.clone() })
    }

    /// Follows that page of the hall, and returns the whole of it.
    fn show_hall(&mut self, number: u32) -> String {
        let (hall, viewer) = (&self.sockets.hall, self.caller.id());
        // The last one ends first, since it may be to the same page.
        self.hall_page = None;
        self.hall_page = Some(hall.bus.subscribe(hall.topic(number, viewer), &self.subscriber));
        json(&ServerMessage::Hall { hall: hall.page(number, viewer) })
    }

    fn hall_page(&self) -> Option<HallPage> {
        self.hall_page.as_ref().map(|subscription| subscription.topic)
    }

    pub(super) async fn watch(
        &mut self,
        table: &str,
        takes_updates: bool,
    ) -> Result<Option<String>, Error> {
        let table = table_id(table)?;
        self.visits.remove(&table);
        if self.visits.len() >= MOST_TABLES_WATCHED {
            return Err(ClubCode::TooManyTables.because("this socket watches too many tables"));
        }
        let who = self.caller.claimant();
        let share = self.sockets.lanes.watches.take(who, 1)?;
        let (id, user) = (self.subscriber.id, self.caller.id());
        let visitor = Visitor { id, user, takes_updates, node: None };
        let mut visit = Visit::new(&self.sockets, table, visitor, &self.subscriber, share);
        let snapshot = self.sockets.lanes.in_turn(who, visit.renew()).await?;
        self.visits.insert(table, visit);
        Ok(snapshot)
    }

    async fn command(
        &self,
        arrival: Option<Arrival>,
        command: Command,
        lag_ms: u64,
    ) -> Result<(), Error> {
        let user = self.caller.known()?.id;
        self.sockets.limits.writes.spend(user)?;
        let executing = self.sockets.tables.execute(
            arrival.ok_or(ClubCode::NoSuchTable)?,
            user,
            command,
            lag_ms,
        );
        self.sockets.lanes.in_turn(self.caller.claimant(), executing).await
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(user) = self.caller.id() {
            self.sockets.accounts.online.lock().socket_closed(user);
        }
    }
}
