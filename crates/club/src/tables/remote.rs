//! Tables among several nodes: what the nodes say about them, taking on those of a node that has
//! died, and handing them over.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use qishe_store::{NodeId, Orphan};
use qishe_table::TableId;
use serde::{Deserialize, Serialize};
use tokio::time::{sleep, timeout};

use super::proxy::{Outcome, ProxyEvent};
use super::{Request, TableNews, replica};
use crate::cluster::Node;
use crate::tables::Tables;

const LOOK_FOR_ORPHANS_EVERY: Duration = Duration::from_millis(500);

/// Each orphan is first left to the node that its id points to.
const ANYONES_AFTER: Duration = Duration::from_secs(2);

const HAND_OVER_WITHIN: Duration = Duration::from_secs(20);

/// For requests that were on their way here to be sent back.
const LINGER: Duration = Duration::from_millis(200);

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    /// To the node that runs `table`.
    Request {
        table: TableId,
        ticket: u64,
        request: Request,
    },
    Outcome {
        table: TableId,
        ticket: u64,
        outcome: Outcome,
    },
    News(TableId, TableNews),
    Replica(replica::Message),
}

fn is_to_adopt(node: &Node, orphan: &Orphan, others: &[NodeId]) -> bool {
    let place = others.partition_point(|&other| other < node.id());
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(orphan.table);
    hash as usize % (others.len() + 1) == place || orphan.untended >= ANYONES_AFTER
}

impl Tables {
    pub(super) fn hear(self: &Arc<Self>, from: NodeId, message: Message) {
        match message {
            Message::Request { table, ticket, request } => {
                self.post_for(from, ticket, table, request)
            }
            Message::Outcome { table, ticket, outcome } => {
                self.proxies.put(table, ProxyEvent::Outcome { from, ticket, outcome });
            }
            Message::News(table, news) => self.bus.publish(table, &news),
            Message::Replica(message) => self.hear_of_cards(from, message),
        }
    }

    pub(crate) async fn adopt_orphans(self: Arc<Self>) {
        while let Some(node) = self.cluster.node.as_ref().filter(|node| !node.is_leaving()) {
            let (orphans, others) = (self.store.orphans().await, node.lease.others());
            let ours = orphans.iter().flatten().filter(|it| is_to_adopt(node, it, &others));
            let tables: Vec<_> = ours.map(|orphan| orphan.table).collect();
            if !tables.is_empty() {
                tracing::info!(tables = tables.len(), "loading tables that no node runs");
                self.clone().load_tables(tables).await;
            }
            sleep(LOOK_FOR_ORPHANS_EVERY).await;
        }
    }

    /// A table that is woken while its node is leaving lets go, and passes the call on to another.
    pub(crate) async fn hand_over(self: &Arc<Self>) {
        if self.cluster.node.as_ref().is_some_and(|node| node.lease.term().is_some()) {
            let tables = self.own_tables();
            tracing::info!(tables = tables.len(), "handing over");
            let _ = timeout(HAND_OVER_WITHIN, self.clone().load_tables(tables)).await;
            self.cluster.catch_up().await;
            sleep(LINGER).await;
        }
    }
}
