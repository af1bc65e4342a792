//! One club on several equal nodes. The database says who runs each table, and NATS carries what
//! the nodes tell each other. Any message may be lost, and none holds the only copy of anything.
//!
//! Rooms bring their own messages, on a [`Channel`] or a [`Query`]. In a club of one, those have
//! nobody at the other end.

mod channel;
mod link;
mod membership;
mod nats;
mod query;
mod reconnection;
mod waiters;

use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use parking_lot::Mutex;
use qishe_store::{Grant, Lease, NodeId, NodeLock, Store};
use tokio::sync::watch;
use tokio::time::Instant;

pub(crate) use channel::Channel;
use link::Link;
pub(crate) use link::To;
use membership::Greeting;
pub use nats::{BadNats, Nats};
pub(crate) use query::Query;
pub(crate) use reconnection::Reconnection;
pub(crate) use waiters::{Waiter, Waiters};

use crate::facts::Facts;
use crate::{ClubCode, Error};

/// The version of every message between nodes. Nodes that differ in it cannot run together, so it
/// must also rise with a migration or a stored event that an older node could not work with.
const PROTOCOL: i64 = 8;

/// A node that has been without NATS for this long sends its people to find another.
const CUT_OFF_AFTER: Duration = Duration::from_secs(10);

const TAKEOVER_LOGGED_EVERY: Duration = Duration::from_secs(60);

/// This process, for [`Store::open_as`]. Only one that `has_nats` can share a club.
pub fn new_node(has_nats: bool) -> qishe_store::Node {
    qishe_store::Node { id: NodeId(rand::random()), protocol: has_nats.then_some(PROTOCOL) }
}

#[derive(Debug, thiserror::Error)]
pub enum CannotOpen {
    #[error(transparent)]
    Store(#[from] qishe_store::Error),
    #[error("cannot start the computer's threads: {0}")]
    Threads(#[from] std::io::Error),
    #[error(transparent)]
    Nats(#[from] BadNats),
}

pub struct Cluster {
    store: Arc<Store>,
    /// Set if other nodes may be serving the same club.
    pub(crate) node: Option<Node>,
    pub(crate) reconnections: Facts<Reconnection>,
    /// The nodes that have been gone so long that what they told us is to be forgotten.
    pub(crate) departures: Facts<NodeId>,
    greetings: Channel<Greeting>,
    barrier: Query<(), ()>,
}

/// This process, as one of several.
pub(crate) struct Node {
    link: Link,
    pub(crate) lease: Lease,
    pub(crate) leaving: watch::Sender<bool>,
    /// The other nodes that are leaving.
    leavers: Mutex<Vec<NodeId>>,
    /// When each other node was last known to be running.
    last_alive: Mutex<HashMap<NodeId, Instant>>,
    /// When the log last said that a table was taken from each other node.
    takeovers_logged: Mutex<HashMap<NodeId, Instant>>,
}

impl Node {
    pub(crate) fn id(&self) -> NodeId {
        self.link.node
    }

    pub(crate) fn is_leaving(&self) -> bool {
        *self.leaving.borrow()
    }

    /// Logs a takeover, once for all the tables that a node has left behind.
    pub(crate) fn note_grant(&self, grant: &Grant) {
        let Some(gone) = grant.taken_from else { return };
        let mut logged = self.takeovers_logged.lock();
        logged.retain(|_, at| at.elapsed() < TAKEOVER_LOGGED_EVERY);
        logged.entry(gone).or_insert_with(|| {
            tracing::warn!(node = %gone, "taking on the tables of a node that has gone");
            Instant::now()
        });
    }
}

impl Cluster {
    /// Each has a `name` of its own.
    pub(crate) fn channel<M>(&self, name: &'static str) -> Channel<M> {
        Channel::new(self.node.as_ref(), name)
    }

    pub(crate) fn query<Q, A>(&self, name: &'static str) -> Query<Q, A> {
        Query::new(self.node.as_ref(), name)
    }

    /// How many nodes serve the club.
    pub fn nodes(&self) -> usize {
        1 + self.node.as_ref().map_or(0, |node| node.lease.others().len())
    }

    /// Whether this is the one node to do what every node finds to be due.
    pub(crate) fn is_first(&self) -> bool {
        self.node.as_ref().is_none_or(|node| node.lease.others().iter().all(|&it| node.id() < it))
    }

    /// Keeps other nodes from doing the same thing until it is dropped. A club of one needs none.
    pub(crate) async fn lock(
        &self,
        name: impl FnOnce() -> String,
    ) -> Result<Option<NodeLock>, Error> {
        self.lock_through(&self.store, name).await
    }

    /// The same, on a connection of `store`.
    pub(crate) async fn lock_through(
        &self,
        store: &Store,
        name: impl FnOnce() -> String,
    ) -> Result<Option<NodeLock>, Error> {
        match self.node {
            Some(_) => Ok(Some(store.lock(&name()).await?)),
            None => Ok(None),
        }
    }

    /// Waits for all that the other nodes have sent so far.
    pub(crate) async fn catch_up(&self) {
        self.barrier.ask_all(()).await;
    }

    pub(crate) fn require_in_touch(&self) -> Result<(), Error> {
        match self.node.as_ref().and_then(|node| node.link.cut_for()) {
            Some(cut_for) if cut_for >= CUT_OFF_AFTER => {
                Err(ClubCode::Unavailable.because("this node is cut off from the rest of the club"))
            }
            _ => Ok(()),
        }
    }
}
