//! Where an arriving message finds the task that is waiting for it.

use std::hash::Hash;

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub(crate) struct Waiters<K, T>(Mutex<HashMap<K, UnboundedSender<T>>>);

/// Open until it is dropped.
pub(crate) struct Waiter<'a, K: Copy + Eq + Hash, T> {
    all: &'a Waiters<K, T>,
    key: K,
    contents: UnboundedReceiver<T>,
}

impl<K, T> Default for Waiters<K, T> {
    fn default() -> Self {
        Waiters(Mutex::default())
    }
}

impl<K: Copy + Eq + Hash, T> Waiters<K, T> {
    pub(crate) fn open(&self, key: K) -> Waiter<'_, K, T> {
        let (sender, contents) = unbounded_channel();
        self.0.lock().insert(key, sender);
        Waiter { all: self, key, contents }
    }

    /// Does nothing if nobody is waiting.
    pub(crate) fn put(&self, key: K, item: T) {
        if let Some(waiter) = self.0.lock().get(&key) {
            let _ = waiter.send(item);
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.0.lock().len()
    }
}

impl<K: Copy + Eq + Hash, T> Waiter<'_, K, T> {
    /// Safe to cancel.
    pub(crate) async fn next(&mut self) -> T {
        match self.contents.recv().await {
            Some(item) => item,
            None => std::future::pending().await,
        }
    }
}

impl<K: Copy + Eq + Hash, T> Drop for Waiter<'_, K, T> {
    /// The key may by now be another's, who is still waiting.
    fn drop(&mut self) {
        self.contents.close();
        let mut all = self.all.0.lock();
        if all.get(&self.key).is_some_and(UnboundedSender::is_closed) {
            all.remove(&self.key);
        }
    }
}
