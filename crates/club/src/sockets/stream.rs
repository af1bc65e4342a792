//! A client that asks for nothing, and is sent all of its person's challenges and games.
//!
//! News only says when to look. What is sent follows from the store, so lost news delays and never
//! loses an event.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use qishe_play::Snapshot;
use qishe_table::{TableId, UserId};
use tokio::time::{Instant, sleep_until};

use super::client::{Client, Delivery, MOST_TABLES_WATCHED, News};
use super::wire::ServerMessage;
use super::{ClubNews, Sockets};
use crate::Error;
use crate::accounts::Caller;
use crate::bus::Subscription;
use crate::shares::{Caps, Share};
use crate::tables::NewSeat;
use crate::text::json;

/// Each asks the store whenever its person's games change.
pub(super) const STREAMS: Caps = Caps { person: 8, address: 256, guests: 1_024, all: 4_096 };

const HEARTBEAT: Duration = Duration::from_secs(5);
const LOOK_AT_LEAST_EVERY: Duration = Duration::from_secs(30);

/// Long enough for the offer of a rematch.
const FOLLOWED_AFTER_ITS_END: Duration = Duration::from_secs(60);

pub struct Stream {
    client: Client,
    sockets: Arc<Sockets>,
    user: UserId,
    /// Those of which it has been told.
    challenges: HashSet<TableId>,
    /// The watched tables that are no longer among its person's games, and since when.
    ended: HashMap<TableId, Instant>,
    unsent: VecDeque<String>,
    next_look: Instant,
    next_beat: Instant,
    is_dismissed: bool,
    _seats: Subscription<UserId, NewSeat>,
    _share: Share,
}

impl Stream {
    /// For a caller who has just been admitted.
    pub async fn open(sockets: Arc<Sockets>, caller: Caller) -> Result<Stream, Error> {
        let (user, _share) = (caller.known()?.id, sockets.streams.take(caller.claimant(), 1)?);
        let (client, now) = (Client::connect(sockets.clone(), caller).await?, Instant::now());
        Ok(Stream {
            _seats: sockets.tables.new_seats.subscribe(user, &client.subscriber),
            challenges: HashSet::default(),
            ended: HashMap::default(),
            unsent: VecDeque::new(),
            next_look: now,
            next_beat: now,
            is_dismissed: false,
            client,
            sockets,
            user,
            _share,
        })
    }

    /// A [`ServerMessage`] as JSON, or `None` after the last.
    pub async fn next(&mut self) -> Option<String> {
        while self.unsent.is_empty() && !self.is_dismissed {
            if let Err(error) = self.wait().await {
                self.tell(&ServerMessage::Dismissed { error });
                self.is_dismissed = true;
            }
        }
        self.unsent.pop_front()
    }

    fn tell(&mut self, message: &ServerMessage) {
        self.unsent.push_back(json(message));
    }

    async fn wait(&mut self) -> Result<(), Error> {
        tokio::select! {
            biased;
            () = sleep_until(self.next_beat) => {
                self.unsent.extend(self.client.heartbeat().await?);
                self.next_beat = Instant::now() + HEARTBEAT;
            }
            // Before a look, so that a burst of news costs one.
            delivery = self.client.next() => self.hear(delivery).await?,
            () = sleep_until(self.next_look) => {
                let is_done = self.follow_challenges().await.and(self.follow_games().await).is_ok();
                self.next_look = Instant::now() + if is_done { LOOK_AT_LEAST_EVERY } else { HEARTBEAT };
            }
        }
        Ok(())
    }

    async fn hear(&mut self, delivery: Delivery) -> Result<(), Error> {
        let is_for_pages = matches!(delivery.0, Some(News::Account(_)));
        if is_for_pages || matches!(delivery.0, Some(News::Seat(_) | News::Club(ClubNews::Missed)))
        {
            self.next_look = self.next_look.min(Instant::now());
        }
        let messages = self.client.deliver(delivery).await?;
        self.unsent.extend(messages.into_iter().filter(|_| !is_for_pages));
        Ok(())
    }

    async fn follow_challenges(&mut self) -> Result<(), Error> {
        let waiting = self.sockets.tables.tables_waiting_for(self.user).await?;
        let ended: Vec<_> = self.challenges.extract_if(|it| !waiting.contains(it)).collect();
        ended.into_iter().for_each(|table| self.tell(&ServerMessage::ChallengeEnded { table }));
        for table in waiting.into_iter().rev() {
            if !self.challenges.contains(&table)
                && let Ok(view) = self.sockets.tables.peek(table).await
            {
                self.challenges.insert(table);
                self.tell(&ServerMessage::Challenge {
                    snapshot: Snapshot::new(view, Some(self.user)),
                });
            }
        }
        Ok(())
    }

    async fn follow_games(&mut self) -> Result<(), Error> {
        let games = self.sockets.play_store.unfinished_tables(self.user).await?;
        let games: Vec<TableId> = games.into_iter().rev().map(|game| game.id).collect();
        self.leave_ended(&games);
        let mut followed = Ok(());
        for table in games {
            if !self.client.visits.contains_key(&table) {
                // One table's failure must not hide the others.
                match self.client.watch(table.as_str(), false).await {
                    Ok(snapshot) => self.unsent.extend(snapshot),
                    Err(error) => followed = Err(error),
                }
            }
        }
        followed
    }

    /// The oldest go early if the unfinished `games` need their places.
    fn leave_ended(&mut self, games: &[TableId]) {
        let (now, before) = (Instant::now(), std::mem::take(&mut self.ended));
        let ended = self.client.visits.keys().filter(|table| !games.contains(table));
        let mut ended: Vec<_> =
            ended.map(|&it| (it, before.get(&it).map_or(now, |&at| at))).collect();
        ended.sort_by_key(|&(_, at)| now - at);
        for (table, at) in ended {
            let has_room = games.len() + self.ended.len() < MOST_TABLES_WATCHED;
            if has_room && now - at < FOLLOWED_AFTER_ITS_END {
                self.ended.insert(table, at);
            } else {
                self.client.visits.remove(&table);
            }
        }
    }
}
