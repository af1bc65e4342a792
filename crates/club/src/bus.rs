//! Publishing to the connections on this node. Each room has a bus of its own, and a connection has
//! one mailbox for them all, so that it hears of things in the order in which they happened.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::hash::Hash;
use std::sync::Arc;
use std::task::{Poll, Waker};
use std::time::Duration;

use foldhash::HashMap;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::time::sleep;

/// A subscriber that falls this far behind is dropped, so that it can never delay a table.
const SUBSCRIBER_BACKLOG: usize = 256;

const TOLD_SLOWLY_AT_ONCE: usize = 20;
const PAUSE_FOR_EACH: Duration = Duration::from_micros(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct SubscriberId(u64);

/// One connection's mailbox, for any number of topics on any number of buses.
pub(crate) struct Subscriber<T> {
    pub(crate) id: SubscriberId,
    mailbox: Arc<Mutex<Mailbox<T>>>,
}

/// A channel would take more than a kilobyte of each connection, and a move would touch much of it.
struct Mailbox<T> {
    messages: VecDeque<T>,
    has_fallen_behind: bool,
    reader: Option<Waker>,
}

trait Deliver<M>: Send + Sync {
    fn deliver(&self, message: M);
}

impl<M, T: From<M> + Send> Deliver<M> for Mutex<Mailbox<T>> {
    fn deliver(&self, message: M) {
        let mut mailbox = self.lock();
        mailbox.has_fallen_behind |= mailbox.messages.len() == SUBSCRIBER_BACKLOG;
        if !mailbox.has_fallen_behind {
            mailbox.messages.push_back(message.into());
        }
        let reader = mailbox.reader.take();
        drop(mailbox);
        reader.into_iter().for_each(Waker::wake);
    }
}

impl<T> Subscriber<T> {
    pub(crate) fn new() -> Subscriber<T> {
        let mailbox = Mailbox { messages: VecDeque::new(), has_fallen_behind: false, reader: None };
        Subscriber { id: SubscriberId(rand::random()), mailbox: Arc::new(mailbox.into()) }
    }

    /// The next message, or `None` once this subscriber has been dropped for falling behind.
    pub(crate) async fn next(&mut self) -> Option<T> {
        poll_fn(|context| {
            let mut mailbox = self.mailbox.lock();
            if mailbox.messages.is_empty() && !mailbox.has_fallen_behind {
                mailbox.reader = Some(context.waker().clone());
                return Poll::Pending;
            }
            Poll::Ready(mailbox.messages.pop_front())
        })
        .await
    }

    /// A message that has already arrived.
    pub(crate) fn waiting(&mut self) -> Option<T> {
        self.mailbox.lock().messages.pop_front()
    }
}

type Topics<K, M> = HashMap<K, HashMap<SubscriberId, Arc<dyn Deliver<M>>>>;

/// Carries messages of type `M`, each to the subscribers of a topic of type `K`.
pub(crate) struct Bus<K, M>(Arc<Mutex<Topics<K, M>>>);

/// Lasts until it is dropped. A subscriber has at most one to each topic.
pub(crate) struct Subscription<K: Copy + Eq + Hash, M> {
    topics: Arc<Mutex<Topics<K, M>>>,
    pub(crate) topic: K,
    id: SubscriberId,
}

impl<K, M> Default for Bus<K, M> {
    fn default() -> Self {
        Bus(Arc::default())
    }
}

impl<K: Copy + Eq + Hash, M: Clone> Bus<K, M> {
    pub(crate) fn subscribe<T>(&self, topic: K, subscriber: &Subscriber<T>) -> Subscription<K, M>
    where
        T: From<M> + Send + 'static,
    {
        self.0.lock().entry(topic).or_default().insert(subscriber.id, subscriber.mailbox.clone());
        Subscription { topics: self.0.clone(), topic, id: subscriber.id }
    }

    /// Those that have subscribers.
    pub(crate) fn topics(&self) -> Vec<K> {
        self.0.lock().keys().copied().collect()
    }

    pub(crate) fn publish(&self, topic: K, message: &M) {
        for subscriber in self.0.lock().get(&topic).into_iter().flat_map(HashMap::values) {
            subscriber.deliver(message.clone());
        }
    }

    /// For what can wait. A crowd is told a few at a time, so that no move queues behind it.
    pub(crate) async fn publish_slowly(&self, topic: K, message: &M) {
        let subscribers: Vec<_> =
            self.0.lock().get(&topic).into_iter().flat_map(HashMap::values).cloned().collect();
        for some in subscribers.chunks(TOLD_SLOWLY_AT_ONCE) {
            some.iter().for_each(|subscriber| subscriber.deliver(message.clone()));
            sleep(PAUSE_FOR_EACH * some.len() as u32).await;
        }
    }
}

impl<K: Copy + Eq + Hash, M> Drop for Subscription<K, M> {
    fn drop(&mut self) {
        let mut topics = self.topics.lock();
        let subscribers = topics.get_mut(&self.topic);
        if subscribers.is_some_and(|all| all.remove(&self.id).is_some() && all.is_empty()) {
            topics.remove(&self.topic);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Bus, SUBSCRIBER_BACKLOG, Subscriber};

    #[tokio::test]
    async fn a_slow_reader_is_dropped_and_the_others_miss_nothing() {
        let bus = Bus::<(), usize>::default();
        let [mut slow, mut quick] = [(); 2].map(|()| Subscriber::<usize>::new());
        let _subscriptions = [bus.subscribe((), &slow), bus.subscribe((), &quick)];
        for message in 0..2 * SUBSCRIBER_BACKLOG {
            bus.publish((), &message);
            assert_eq!(quick.waiting(), Some(message));
        }
        assert_eq!(std::iter::from_fn(|| slow.waiting()).count(), SUBSCRIBER_BACKLOG);
        assert!(slow.next().await.is_none());
    }

    #[test]
    fn one_mailbox_keeps_the_order_of_several_buses_and_a_topic_goes_with_its_last_subscriber() {
        let (small, large) = (Bus::<char, u8>::default(), Bus::<(), u32>::default());
        let mut reader = Subscriber::<u64>::new();
        let (first, _second) = (small.subscribe('a', &reader), large.subscribe((), &reader));
        large.publish((), &1);
        small.publish('a', &2);
        small.publish('b', &3);
        drop(first);
        small.publish('a', &4);
        large.publish((), &5);
        assert_eq!(std::iter::from_fn(|| reader.waiting()).collect::<Vec<_>>(), [1, 2, 5]);
        assert!(small.topics().is_empty());
    }
}
