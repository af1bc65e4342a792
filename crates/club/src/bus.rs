//! The seam between the club's parts: send to a table, and subscribe to a topic.
//!
//! Within a process all travels by channels. What is published reaches the other nodes too, if
//! there are any, and a table on another node has a proxy behind its mailbox.

use std::sync::Arc;
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use parking_lot::Mutex;
use qishe_table::{TableId, UserId};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::sleep;

use crate::ClubCode;
use crate::chat::Said;
use crate::cluster::{Letter, Link, To};
use crate::hall::HallPage;
use crate::tables::{Bulletin, Envelope};
use crate::wire::Held;

const TABLE_BACKLOG: usize = 16_384;

/// A subscriber that falls this far behind is dropped, so that it can never delay a table.
const SUBSCRIBER_BACKLOG: usize = 256;

const TOLD_GENTLY_AT_ONCE: usize = 20;
const GENTLE_PAUSE_FOR_EACH: Duration = Duration::from_micros(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Topic {
    /// Everyone who is connected.
    Club,
    /// The hall's chat.
    Hall,
    HallPage(HallPage),
    Table(TableId),
    User(UserId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Message {
    Table(Arc<Bulletin>),
    Held(Arc<Held>),
    /// A page of the hall, and the message about it, written out.
    Hall(HallPage, Arc<String>),
    Said(Arc<Said>),
    InboxChanged,
    AccountChanged,
    SettingsChanged,
    /// Someone who is online may be seen by others than before, or see others.
    ClassesChanged,
    /// The table has been loaded afresh, perhaps by another node, and does not know who is there.
    Reloaded(TableId),
    /// Any other message may have been lost.
    Missed,
    Closing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct SubscriberId(u64);

/// Boxed, because an idle channel keeps room for dozens.
pub(crate) type Mailbox = mpsc::Receiver<Box<Envelope>>;

#[derive(Default)]
pub(crate) struct Bus {
    tables: Mutex<HashMap<TableId, mpsc::Sender<Box<Envelope>>>>,
    listeners: Mutex<Listeners>,
    link: Option<Link>,
}

#[derive(Default)]
struct Listeners {
    mailboxes: HashMap<SubscriberId, mpsc::Sender<Message>>,
    topics: HashMap<Topic, HashSet<SubscriberId>>,
}

impl Bus {
    pub(crate) fn new(link: Option<Link>) -> Bus {
        Bus { link, ..Bus::default() }
    }

    /// Queues `envelope`. If nothing runs the table, returns its new mailbox for the caller to run.
    pub(crate) fn send(
        &self,
        table: TableId,
        envelope: Box<Envelope>,
    ) -> Result<Option<Mailbox>, ClubCode> {
        let mut tables = self.tables.lock();
        if let Some(mailbox) = tables.get(&table).filter(|mailbox| !mailbox.is_closed()) {
            return mailbox.try_send(envelope).map(|()| None).map_err(|_| ClubCode::Busy);
        }
        let (sender, mailbox) = mpsc::channel(TABLE_BACKLOG);
        sender.try_send(envelope).map_err(|_| ClubCode::Busy)?;
        tables.insert(table, sender);
        Ok(Some(mailbox))
    }

    /// Gives up a table, unless more has arrived for it.
    pub(crate) fn release(&self, table: TableId, mailbox: &Mailbox) -> bool {
        let mut tables = self.tables.lock();
        let is_idle = mailbox.is_empty();
        if is_idle {
            tables.remove(&table);
        }
        is_idle
    }

    /// The pages of the hall that are being followed.
    pub(crate) fn hall_pages(&self) -> Vec<HallPage> {
        let listeners = self.listeners.lock();
        let pages = listeners.topics.keys().filter_map(|topic| match *topic {
            Topic::HallPage(page) => Some(page),
            _ => None,
        });
        pages.collect()
    }

    pub(crate) fn publish(&self, topic: Topic, message: &Message) {
        self.publish_on(std::iter::once(To::All), topic, message);
    }

    /// Publishes here, and on the other `nodes`.
    pub(crate) fn publish_on(
        &self,
        nodes: impl Iterator<Item = To>,
        topic: Topic,
        message: &Message,
    ) {
        self.publish_here(topic, message);
        if let Some(link) = &self.link {
            for to in nodes {
                link.send(to, &Letter::Published(topic, message.clone()));
            }
        }
    }

    pub(crate) fn publish_here(&self, topic: Topic, message: &Message) {
        let Listeners { mailboxes, topics } = &mut *self.listeners.lock();
        deliver(message, topics.get(&topic).into_iter().flatten(), mailboxes);
    }

    /// For what can wait, on this node alone. A crowd is told a few at a time, so that no move queues behind it.
    pub(crate) async fn publish_gently(&self, topic: Topic, message: &Message) {
        let ids: Vec<_> =
            self.listeners.lock().topics.get(&topic).into_iter().flatten().copied().collect();
        for some in ids.chunks(TOLD_GENTLY_AT_ONCE) {
            deliver(message, some.iter(), &mut self.listeners.lock().mailboxes);
            sleep(GENTLE_PAUSE_FOR_EACH * some.len() as u32).await;
        }
    }
}

fn deliver<'a>(
    message: &Message,
    to: impl Iterator<Item = &'a SubscriberId>,
    mailboxes: &mut HashMap<SubscriberId, mpsc::Sender<Message>>,
) {
    for id in to {
        if mailboxes.get(id).is_some_and(|mailbox| mailbox.try_send(message.clone()).is_err()) {
            mailboxes.remove(id);
        }
    }
}

/// One connection's mailbox, for any number of topics.
pub(crate) struct Subscriber {
    pub(crate) id: SubscriberId,
    bus: Arc<Bus>,
    mailbox: mpsc::Receiver<Message>,
    topics: HashSet<Topic>,
}

impl Subscriber {
    pub(crate) fn new(bus: Arc<Bus>) -> Subscriber {
        let id = SubscriberId(rand::random());
        let (sender, mailbox) = mpsc::channel(SUBSCRIBER_BACKLOG);
        bus.listeners.lock().mailboxes.insert(id, sender);
        Subscriber { id, bus, mailbox, topics: HashSet::default() }
    }

    pub(crate) fn subscribe(&mut self, topic: Topic) {
        self.topics.insert(topic);
        self.bus.listeners.lock().topics.entry(topic).or_default().insert(self.id);
    }

    pub(crate) fn unsubscribe(&mut self, topic: Topic) {
        self.topics.remove(&topic);
        let topics = &mut self.bus.listeners.lock().topics;
        if topics.get_mut(&topic).is_some_and(|ids| ids.remove(&self.id) && ids.is_empty()) {
            topics.remove(&topic);
        }
    }

    /// The next message, or `None` once this subscriber has been dropped for falling behind.
    pub(crate) async fn next(&mut self) -> Option<Message> {
        self.mailbox.recv().await
    }

    /// A message that has already arrived.
    pub(crate) fn waiting(&mut self) -> Option<Message> {
        self.mailbox.try_recv().ok()
    }
}

impl Drop for Subscriber {
    fn drop(&mut self) {
        for topic in std::mem::take(&mut self.topics) {
            self.unsubscribe(topic);
        }
        self.bus.listeners.lock().mailboxes.remove(&self.id);
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, Bus, Message, SUBSCRIBER_BACKLOG, Subscriber, Topic};

    #[tokio::test]
    async fn a_slow_reader_is_dropped_and_the_others_miss_nothing() {
        let bus = Arc::new(Bus::default());
        let [mut slow, mut quick] = [(); 2].map(|()| Subscriber::new(bus.clone()));
        slow.subscribe(Topic::Hall);
        quick.subscribe(Topic::Hall);
        for _ in 0..2 * SUBSCRIBER_BACKLOG {
            bus.publish(Topic::Hall, &Message::InboxChanged);
            assert!(quick.waiting().is_some());
        }
        assert_eq!(std::iter::from_fn(|| slow.waiting()).count(), SUBSCRIBER_BACKLOG);
        assert!(slow.next().await.is_none());
    }
}
