//! The task that owns the UDP socket, and joins a link to the table of each game that it begins.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use qishe_protocols::udp::{Heard, Link, Message};
use qishe_table::{Ending, Holder, SystemCommand, TableId, UserId};
use tokio::net::UdpSocket;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};

use super::game::Game;
use super::{Stored, reports};
use crate::Error;
use crate::bus::{Subscriber, Subscription};
use crate::direct::Direct;
use crate::direct::wire::{DirectSetup, DirectState, ReportKind};
use crate::tables::TableNews;

const TICK: Duration = Duration::from_millis(25);
const TRY_STORAGE_AGAIN_AFTER: Duration = Duration::from_secs(1);

/// How long a Qishe is given to acknowledge our last message before the port is closed.
const LAST_WORD_MS: u64 = 5_000;

/// More than any message, so that one which is cut short is never taken for another.
const DATAGRAM_BYTES: usize = 2_048;

/// How much is kept for a person who has yet to take our side.
const MOST_WAITING: usize = 32;

pub(super) enum Order {
    /// Press Start. The computer plays at `level`, or else the `host` does.
    Call {
        host: Option<UserId>,
        level: Option<u8>,
    },
    Sit(UserId),
    Stop,
}

/// Each sender is dropped once its order has been carried out.
pub(super) type Orders = mpsc::Receiver<(Order, oneshot::Sender<()>)>;

pub(super) struct Connection {
    direct: Arc<Direct>,
    socket: UdpSocket,
    peer: SocketAddr,
    setup: DirectSetup,
    host: Option<UserId>,
    link: Link,
    game: Option<Game>,
    table_news: Subscriber<TableNews>,
    subscription: Option<Subscription<TableId, TableNews>>,
    is_behind_table: bool,
    /// What the table has yet to be told, each with the datagram that it came in.
    heard: VecDeque<(Heard, Vec<u8>)>,
    stored: Option<Stored>,
    started: Instant,
    closes_by: Option<u64>,
}

impl Connection {
    pub(super) fn new(
        direct: Arc<Direct>,
        socket: UdpSocket,
        peer: SocketAddr,
        setup: DirectSetup,
    ) -> Connection {
        Connection {
            link: Link::new(setup.dialect, setup.encoding, rand::random()),
            table_news: Subscriber::new(),
            direct,
            socket,
            peer,
            setup,
            subscription: None,
            host: None,
            game: None,
            is_behind_table: false,
            heard: VecDeque::new(),
            stored: None,
            started: Instant::now(),
            closes_by: None,
        }
    }

    pub(super) async fn resume(&mut self, stored: Stored) -> Result<(), Error> {
        self.follow(Game::load(&self.direct, stored.bookmark.clone()).await?);
        self.link.resume(stored.conversation.clone());
        (self.host, self.stored) = (stored.host, Some(stored));
        self.direct.view.send_modify(|view| view.resumed = true);
        self.show();
        Ok(())
    }

    pub(super) async fn run(mut self, mut orders: Orders) {
        let (mut ticks, mut buffer) = (interval(TICK), [0; DATAGRAM_BYTES]);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while !self.closes_by.is_some_and(|by| self.now() >= by || self.has_said_all()) {
            let mut _done = None;
            tokio::select! {
                Some((order, done)) = orders.recv() => {
                    self.execute(order);
                    _done = Some(done);
                }
                // Windows reports a closed port at the peer as an error here.
                received = self.socket.recv_from(&mut buffer) => if let Ok((length, from)) = received {
                    self.receive(&buffer[..length], from);
                },
                news = self.table_news.next() => match news {
                    Some(_) => self.is_behind_table = true,
                    None => self.subscribe(),
                },
                _ = ticks.tick() => {
                    let begun = self.link.tick(self.now());
                    self.heard.extend(begun.map(|heard| (heard, Vec::new())));
                }
            }
            match self.work().await {
                Ok(()) => self.send().await,
                Err(_) => sleep(TRY_STORAGE_AGAIN_AFTER).await,
            }
            self.show();
        }
        drop(self.socket);
        self.direct.view.send_modify(|view| view.state = DirectState::Closed);
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn has_said_all(&self) -> bool {
        !self.link.is_playing() && self.link.is_settled(self.now())
    }

    fn execute(&mut self, order: Order) {
        match order {
            Order::Call { host, level } => {
                (self.host, self.setup.level) = (host, level);
                self.link.call(self.now());
            }
            Order::Sit(user) => self.host = self.host.or(Some(user)),
            Order::Stop => self.closes_by = Some(self.now() + LAST_WORD_MS),
        }
    }

    /// The old programs send each datagram from a new port, so only the address can be checked.
    fn receive(&mut self, datagram: &[u8], from: SocketAddr) {
        let received = match from.ip() == self.peer.ip() {
            true if self.heard.len() >= MOST_WAITING => Err(ReportKind::NoGame),
            true => self.link.receive(datagram, self.now()).map_err(ReportKind::from),
            false => Err(ReportKind::Stranger),
        };
        match received {
            Ok(heard) => self.heard.extend(heard.map(|heard| (heard, datagram.to_vec()))),
            Err(kind) => self.report(kind, from, datagram),
        }
    }

    /// Brings the table, the link and the store into step. Only then may anything be sent, so that
    /// nothing is acknowledged that a crash could lose.
    async fn work(&mut self) -> Result<(), Error> {
        self.catch_up().await?;
        while let Some(((heard, datagram), player)) = self.heard.front().cloned().zip(self.player())
        {
            if let Err(kind) = self.pass_on(heard, player).await? {
                self.report(kind, self.peer, &datagram);
            }
            self.heard.pop_front();
            self.is_behind_table = true;
            self.catch_up().await?;
        }
        if self.closes_by.is_some() {
            self.hang_up().await?;
        }
        self.store().await
    }

    fn player(&self) -> Option<Holder> {
        self.setup.level.map(Holder::computer).or(self.host.map(Holder::Person))
    }

    fn running_game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_over())
    }

    async fn pass_on(
        &mut self,
        heard: Heard,
        player: Holder,
    ) -> Result<Result<(), ReportKind>, Error> {
        let now = self.now();
        match (heard, &mut self.game) {
            (Heard::Begun(side), earlier) => {
                if let Some(earlier) = earlier {
                    earlier.report(SystemCommand::Concluded(Ending::Aborted)).await?;
                }
                // A game started from the terminal for the computer is nobody's.
                let by = self.host.unwrap_or_else(|| UserId::from_random(rand::random()));
                let game = Game::open(&self.direct, by, (player, side), self.link.carries_offers());
                let game = game.await?;
                if let Some(earlier) = &self.game {
                    // The new game stands, whether or not the last one's table can point to it.
                    let _ = earlier.report(SystemCommand::SequelOpened(game.bookmark.table)).await;
                }
                self.follow(game);
                Ok(Ok(()))
            }
            (Heard::Said(message), Some(game)) => {
                let reception = game.hear(message, &mut self.link, now).await?;
                Ok(reception.map(|()| self.link.took(message)))
            }
            (Heard::Said(_), None) => Ok(Err(ReportKind::NoGame)),
        }
    }

    async fn hang_up(&mut self) -> Result<(), Error> {
        if let Some(game) = self.running_game() {
            game.abandon().await?;
            self.is_behind_table = true;
            self.catch_up().await?;
        }
        // A game that nobody here came to has no table to say this for it.
        self.link.say(Message::Quit, self.now());
        self.link.hang_up();
        Ok(())
    }

    fn follow(&mut self, game: Game) {
        self.game = Some(game);
        self.subscribe();
    }

    fn subscribe(&mut self) {
        self.table_news = Subscriber::new();
        if let Some(game) = &self.game {
            self.subscription =
                Some(self.direct.tables.bus.subscribe(game.bookmark.table, &self.table_news));
            self.is_behind_table = true;
        }
    }

    async fn catch_up(&mut self) -> Result<(), Error> {
        let now = self.now();
        if let Some(game) = self.game.as_mut().filter(|game| !game.is_over())
            && (self.is_behind_table || game.lacks_offers_of(&self.link))
        {
            game.catch_up(&mut self.link, now).await?;
        }
        self.is_behind_table = false;
        Ok(())
    }

    async fn store(&mut self) -> Result<(), Error> {
        let stored = self.running_game().zip(self.link.conversation()).map(|(game, it)| Stored {
            setup: self.setup.clone().into(),
            host: self.host,
            bookmark: game.bookmark.clone(),
            conversation: it.clone(),
        });
        if stored != self.stored {
            self.direct.store.set_setting(Stored::NAME, &stored).await?;
            self.stored = stored;
        }
        Ok(())
    }

    /// The one place from which anything is sent, and only ever to the address that was typed.
    async fn send(&mut self) {
        for datagram in self.link.take_outgoing() {
            if let Err(cause) = self.socket.send_to(&datagram, self.peer).await {
                self.report(ReportKind::Unsent, self.peer, cause.kind().to_string().as_bytes());
            }
        }
    }

    fn report(&self, kind: ReportKind, other: SocketAddr, datagram: &[u8]) {
        let view = &self.direct.view;
        view.send_modify(|view| reports::add(&mut view.reports, kind, other.ip(), datagram));
    }

    fn show(&self) {
        let absence = self.link.absence(self.now());
        self.direct.view.send_if_modified(|view| {
            let before = view.clone();
            view.state = match (self.link.is_playing(), self.link.is_calling()) {
                (true, _) => DirectState::Playing,
                (false, true) => DirectState::Calling,
                (false, false) => DirectState::Listening,
            };
            view.setup = Some(self.setup.clone());
            view.table = self.game.as_ref().map(|game| game.bookmark.table);
            view.seq = self.game.as_ref().map_or(0, |game| game.bookmark.seq);
            view.with_qishe = self.link.is_with_qishe();
            view.dialect = (!view.with_qishe).then(|| self.link.dialect());
            view.needs_player = self.player().is_none();
            view.absence = absence;
            *view != before
        });
        if let Some(game) = &self.game {
            self.direct.tables.set_peer_absence(game.bookmark.table, absence);
        }
    }
}
