//! One connected client: what it has asked to hear, and what it may. The transport is the server's.

use std::sync::Arc;
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use futures_util::future::join_all;
use governor::DefaultDirectRateLimiter;
use qishe_store::Room;
use qishe_table::{Command, TableId, UserId};
use tokio::time::Instant;

use crate::bus::{Message, Subscriber, Topic};
use crate::chat::Said;
use crate::hall::HallPage;
use crate::limits::{Limits, too_fast};
use crate::shares::Share;
use crate::tables::{Arrival, Visit, Visitor};
use crate::wire::{ClientMessage, RoomName, ServerMessage, Stale, json};
use crate::{Caller, Club, ClubCode, Error, ErrorCode};

const MOST_TABLES_WATCHED: usize = 128;

/// Only the whole of a game of hundreds of moves is longer than this.
const LONG_MESSAGE_BYTES: usize = 48 * 1024;

/// `qishe admin` revokes tokens from another process, which cannot tell this one.
const IDENTIFY_EVERY: Duration = Duration::from_secs(60);

/// What to send, each a [`ServerMessage`] as JSON, or why the client must now go.
type Outgoing = Result<Vec<String>, Error>;

/// Something that has come for a client, to be passed to [`Client::deliver`].
pub struct Delivery(Option<Message>);

pub struct Client {
    club: Club,
    caller: Caller,
    identified: Instant,
    blocked: HashSet<UserId>,
    subscriber: Subscriber,
    visits: HashMap<TableId, Visit>,
    hall_page: Option<HallPage>,
    _share: Share,
    rate: DefaultDirectRateLimiter,
}

fn table_id(text: &str) -> Result<TableId, Error> {
    text.parse().map_err(|_| ClubCode::NoSuchTable.into())
}

impl Client {
    /// For a caller who has just been admitted.
    pub async fn connect(club: Club, caller: Caller) -> Result<Client, Error> {
        club.require_in_touch()?;
        let (_share, club) = (club.lanes.watches.take(caller.claimant(), 1)?, club.for_play());
        let mut subscriber = Subscriber::new(club.bus.clone());
        subscriber.subscribe(Topic::Club);
        if let Some(user) = caller.id() {
            subscriber.subscribe(Topic::User(user));
            club.hall.online.lock().socket_opened(user);
        }
        let (blocked, visits, hall_page) = Default::default();
        let (identified, rate) = (Instant::now(), Limits::for_socket());
        let mut client = Client {
            club,
            caller,
            identified,
            blocked,
            subscriber,
            visits,
            _share,
            hall_page,
            rate,
        };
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
        let arrival = arrival.map(|table| self.club.note_arrival(table));
        let mut outgoing = self.catch_up().await?;
        match message {
            ClientMessage::Watch { table, updates } => {
                match Box::pin(self.watch(&table, updates)).await {
                    Ok(snapshot) => outgoing.extend(snapshot),
                    Err(error) => outgoing.extend(refused(Some(table), error)),
                }
            }
            ClientMessage::Unwatch { table } => {
                table_id(&table).map_or((), |table| self.unwatch(table))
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
            ClientMessage::EnterHall { page } => {
                self.subscriber.subscribe(Topic::Hall);
                outgoing.push(self.show_hall(page));
            }
            ClientMessage::LeaveHall => {
                self.turn_to(None);
                self.subscriber.unsubscribe(Topic::Hall);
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
            Message::Table(bulletin)
                if !bulletin.audience.includes(self.caller.id(), &self.club) =>
            {
                self.unwatch(bulletin.table);
                let (table, error) =
                    (Some(bulletin.table.to_string()), ClubCode::NoSuchTable.into());
                Some(json(&ServerMessage::Refused { table, error }))
            }
            Message::Table(bulletin) => {
                self.visits.get_mut(&bulletin.table).and_then(|visit| visit.read(&bulletin))
            }
            Message::Held(held) => (self.visits.contains_key(&held.table))
                .then(|| json(&ServerMessage::Held(Arc::unwrap_or_clone(held)))),
            Message::Hall(page, text) => (self.hall_page == Some(page)).then(|| text.to_string()),
            Message::Said(said) => self.hear(&said).as_ref().map(json),
            Message::InboxChanged => Some(json(&ServerMessage::Stale { what: Stale::Inbox })),
            Message::AccountChanged => {
                Box::pin(self.identify()).await?;
                Some(json(&ServerMessage::Stale { what: Stale::Me }))
            }
            Message::Reloaded(table) => match self.visits.get_mut(&table) {
                Some(visit) => {
                    visit.doubt();
                    Box::pin(visit.renew_briefly()).await
                }
                None => None,
            },
            Message::ClassesChanged => self.hall_page.map(|page| self.show_hall(page.number)),
            Message::Missed => return Box::pin(self.look_again()).await,
            Message::Closing => return Err(ClubCode::Unavailable.because("the club is stopping")),
            Message::SettingsChanged => {
                self.club.require_welcome(self.caller.user.as_ref())?;
                let stale = |what| json(&ServerMessage::Stale { what });
                return Ok(vec![stale(Stale::Me), stale(Stale::Inbox)]);
            }
        };
        if let Some(long) = outgoing.as_ref().filter(|text| text.len() > LONG_MESSAGE_BYTES) {
            self.club
                .limits
                .long_messages
                .spend_bytes(self.caller.claimant().origin, long.len())?;
        }
        Ok(outgoing.into_iter().collect())
    }

    /// Tells each table that the client is still there, and the client what it has missed.
    pub async fn heartbeat(&mut self) -> Outgoing {
        self.club.require_in_touch()?;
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
        outgoing.push(json(&ServerMessage::Stale { what: Stale::Inbox }));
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
            let caller = self.club.identify_again(&self.caller).await?;
            let blocked = self.club.store.blocked_by(caller.known()?.id).await?;
            self.blocked = blocked.into_iter().map(|user| user.id).collect();
            (self.caller, self.identified) = (caller, Instant::now());
        }
        Ok(self.club.require_welcome(self.caller.user.as_ref())?)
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
        (!is_blocked && self.club.reaches(said, self.caller.id()))
            .then(|| ServerMessage::Chat { room, line: line.clone() })
    }

    /// Follows that page of the hall, and returns the whole of it.
    fn show_hall(&mut self, number: u32) -> String {
        self.turn_to(Some(self.club.hall_page(number, self.caller.id())));
        json(&ServerMessage::Hall { hall: self.club.hall(number, self.caller.id()) })
    }

    fn turn_to(&mut self, page: Option<HallPage>) {
        if let Some(last) = std::mem::replace(&mut self.hall_page, page) {
            self.subscriber.unsubscribe(Topic::HallPage(last));
        }
        if let Some(page) = page {
            self.subscriber.subscribe(Topic::HallPage(page));
        }
    }

    async fn watch(&mut self, table: &str, takes_updates: bool) -> Result<Option<String>, Error> {
        let table = table_id(table)?;
        self.unwatch(table);
        if self.visits.len() >= MOST_TABLES_WATCHED {
            return Err(ClubCode::TooManyTables.because("this socket watches too many tables"));
        }
        let who = self.caller.claimant();
        let share = self.club.lanes.watches.take(who, 1)?;
        // Subscribing comes first, so that nothing falls between the snapshot and the stream.
        self.subscriber.subscribe(Topic::Table(table));
        let (id, user) = (self.subscriber.id, self.caller.id());
        let visitor = Visitor { id, user, takes_updates, node: None };
        let mut visit = Visit::new(self.club.clone(), table, visitor, share);
        let snapshot = self.club.in_turn(who, visit.renew()).await;
        let snapshot = snapshot.inspect_err(|_| self.unwatch(table))?;
        self.visits.insert(table, visit);
        Ok(snapshot)
    }

    fn unwatch(&mut self, table: TableId) {
        self.subscriber.unsubscribe(Topic::Table(table));
        self.visits.remove(&table);
    }

    async fn command(
        &self,
        arrival: Option<Arrival>,
        command: Command,
        lag_ms: u64,
    ) -> Result<(), Error> {
        let user = self.caller.known()?.id;
        self.club.limits.writes.spend(user)?;
        let obeying = self.club.obey(arrival.ok_or(ClubCode::NoSuchTable)?, user, command, lag_ms);
        self.club.in_turn(self.caller.claimant(), obeying).await
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(user) = self.caller.id() {
            self.club.hall.online.lock().socket_closed(user);
        }
    }
}
