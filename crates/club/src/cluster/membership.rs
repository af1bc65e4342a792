//! Joining the other nodes, noticing that one has gone, and leaving.

use std::sync::Arc;
use std::time::Duration;

use qishe_store::{NodeId, Store};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep, timeout};

use super::link::Incoming;
use super::nats::ConnectionEvent;
use super::{BadNats, Channel, Cluster, Link, Nats, Node, Query, Reconnection, To};
use crate::cluster::CannotOpen;

/// Together they outlast the lease of a node that has just died.
const TRIES_TO_JOIN: usize = 5;

/// By now a dead node's people have come back through another, and its tables have been taken on.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(15);
const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(Serialize, Deserialize)]
pub(super) enum Greeting {
    /// The sender has joined, or has been out of touch for so long.
    Hello {
        missed: Duration,
    },
    /// The sender takes no more tables.
    Leaving,
    Goodbye,
}

/// What arrives waits here until the rooms have been built.
pub(crate) struct Joining {
    nats: Arc<Nats>,
    incoming: Incoming,
    events: Option<UnboundedReceiver<ConnectionEvent>>,
}

impl Cluster {
    pub(crate) async fn connect(
        store: Arc<Store>,
        nats: Option<Nats>,
    ) -> Result<(Arc<Cluster>, Option<Joining>), CannotOpen> {
        let (mut node, mut joining) = (None, None);
        if let Some(mut nats) = nats {
            let lease =
                store.lease().cloned().ok_or_else(|| nats.unusable("nodes need PostgreSQL"))?;
            let (events, nats) = (nats.events.take(), Arc::new(nats));
            let (link, incoming) =
                Link::open(nats.clone(), store.realm().await?, lease.node()).await?;
            let (leaving, leavers, last_alive, takeovers_logged) = Default::default();
            node = Some(Node { link, lease, leaving, leavers, last_alive, takeovers_logged });
            joining = Some(Joining { nats, incoming, events });
        }
        let cluster = Arc::new(Cluster {
            greetings: Channel::new(node.as_ref(), "greetings"),
            barrier: Query::new(node.as_ref(), "barrier"),
            reconnections: Default::default(),
            departures: Default::default(),
            store,
            node,
        });
        cluster.greetings.listen(&cluster, |cluster, from, it| cluster.hear_greeting(from, it));
        cluster.barrier.answer_with(&cluster, |_, ()| async {});
        Ok((cluster, joining))
    }

    /// Once this returns, the other nodes know of this one, and it has their part of the hall.
    pub(crate) async fn join(self: &Arc<Self>, joining: Joining) -> Result<(), BadNats> {
        let Joining { nats, incoming, events } = joining;
        tokio::spawn(self.clone().read_messages(incoming));
        events.map(|events| tokio::spawn(self.clone().watch_connection(events)));
        for _ in 0..TRIES_TO_JOIN {
            self.say_hello(Duration::ZERO);
            if !self.barrier.ask_all(()).await.is_empty() || self.nodes() == 1 {
                tokio::spawn(self.clone().watch_departures());
                return Ok(());
            }
        }
        Err(nats.unusable("the club's other nodes are not on it: give them all the same"))
    }

    async fn read_messages(self: Arc<Self>, mut incoming: Incoming) {
        let Some(node) = &self.node else { return };
        while let Some((from, message)) = incoming.next().await {
            node.last_alive.lock().extend((from != node.id()).then(|| (from, Instant::now())));
            node.link.deliver(from, &message);
        }
    }

    fn hear_greeting(&self, from: NodeId, greeting: Greeting) {
        let Some(Node { lease, leavers, .. }) = &self.node else { return };
        match greeting {
            Greeting::Hello { missed } => {
                self.reconnections.publish(Reconnection { with: To::Node(from), missed });
            }
            // Or nodes that stop together would offer each other their tables until they gave up.
            Greeting::Leaving => {
                let mut leavers = leavers.lock();
                leavers.retain(|&earlier| lease.knows(earlier));
                leavers.push(from);
            }
            Greeting::Goodbye => {
                let lease = lease.clone();
                tokio::spawn(async move { lease.refresh().await });
            }
        }
    }

    async fn watch_departures(self: Arc<Self>) {
        let Some(Node { lease, last_alive, .. }) = &self.node else { return };
        loop {
            sleep(LOOK_EVERY).await;
            last_alive.lock().extend(lease.others().into_iter().map(|node| (node, Instant::now())));
            let gone: Vec<_> =
                last_alive.lock().extract_if(|_, at| at.elapsed() >= FORGOTTEN_AFTER).collect();
            gone.into_iter().for_each(|(node, _)| self.departures.publish(node));
        }
    }

    pub(crate) fn begin_leaving(&self) {
        self.node.as_ref().map(|node| node.leaving.send_replace(true));
        self.greetings.send(To::All, &Greeting::Leaving);
    }

    /// For after the lease has been given up.
    pub(crate) async fn say_goodbye(&self) {
        if let Some(node) = &self.node
            && self.greetings.send(To::All, &Greeting::Goodbye)
        {
            let _ = timeout(Duration::from_secs(1), node.link.flush()).await;
        }
    }
}

impl Node {
    /// A node to pass a table to.
    pub(crate) fn successor(&self) -> Option<NodeId> {
        let mut others = self.lease.others();
        others.retain(|node| !self.leavers.lock().contains(node));
        (!others.is_empty()).then(|| others[rand::random_range(..others.len())])
    }
}
