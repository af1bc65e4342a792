//! Every node has a card for every loaded table: its own, and a copy of each other node's.

use std::sync::Arc;
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use qishe_store::{Hold, NodeId};
use qishe_table::{TableId, Terms};
use serde::{Deserialize, Serialize};
use tokio::time::sleep;

use super::proxy::ProxyEvent;
use super::{TableNews, remote};
use crate::cluster::To;
use crate::tables::Tables;
use crate::tables::wire::TableCard;

const PLIES_SHARED_EVERY: Duration = Duration::from_millis(200);
const CARDS_IN_A_MESSAGE: usize = 200;
const PLIES_IN_A_MESSAGE: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Cards(Vec<SharedCard>),
    Plies(Vec<(TableId, u32)>),
    Unloaded {
        table: TableId,
        epoch: i64,
    },
    /// All of the sender's cards come between this and [`Message::ListEnded`].
    ListBegun,
    ListEnded,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SharedCard {
    epoch: i64,
    card: TableCard,
    terms: Terms,
}

/// Where a card came from.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Source {
    node: NodeId,
    epoch: i64,
    number: Option<u32>,
}

/// Locked before the index.
#[derive(Default)]
pub(super) struct Replica {
    sources: HashMap<TableId, Source>,
    unshared_plies: HashMap<TableId, u32>,
    /// What a node that is sending its whole list had before, and has not yet sent again.
    unconfirmed: HashMap<NodeId, HashSet<TableId>>,
}

impl Replica {
    fn tables_of(&self, node: NodeId) -> impl Iterator<Item = TableId> {
        self.sources.iter().filter(move |(_, it)| it.node == node).map(|(&table, _)| table)
    }

    /// Whether a node is known to have claimed the table since `epoch`.
    pub(super) fn has_later(&self, table: TableId, epoch: i64) -> bool {
        self.sources.get(&table).is_some_and(|source| source.epoch > epoch)
    }

    /// The node that last showed the table's card.
    pub(super) fn last_owner(&self, table: TableId) -> Option<NodeId> {
        self.sources.get(&table).map(|source| source.node)
    }
}

impl Tables {
    pub(crate) fn own_tables(&self) -> Vec<TableId> {
        let replica = self.replica.lock();
        self.cluster.node.iter().flat_map(|node| replica.tables_of(node.id())).collect()
    }

    fn tell_others(&self, message: Message) {
        self.channel.send(To::All, &remote::Message::Replica(message));
    }

    /// Shows one of this node's tables in the hall.
    pub(super) fn show_card(&self, hold: Option<Hold>, card: TableCard, terms: &Terms) {
        let Some(Hold { table, node, epoch, .. }) = hold else {
            self.index.lock().put_card(card, terms);
            return;
        };
        let mut replica = self.replica.lock();
        if replica.has_later(table, epoch) {
            return;
        }
        let (mut index, plies) = (self.index.lock(), card.plies);
        let is_same_card = index.put_card(card, terms);
        let source = Source { node, epoch, number: index.number_of(table) };
        if replica.sources.insert(table, source) == Some(source) && is_same_card {
            replica.unshared_plies.extend(source.number.map(|_| (table, plies)));
        } else if let Some((card, terms)) = index.card(table).cloned() {
            replica.unshared_plies.remove(&table);
            self.tell_others(Message::Cards(vec![SharedCard { epoch, card, terms }]));
        }
    }

    pub(super) fn withdraw_card(&self, table: TableId, hold: Option<Hold>) {
        let Some(Hold { node, epoch, .. }) = hold else {
            return self.index.lock().remove_card(table);
        };
        self.hear_of_cards(node, Message::Unloaded { table, epoch });
        self.tell_others(Message::Unloaded { table, epoch });
    }

    pub(super) fn hear_of_cards(&self, node: NodeId, message: Message) {
        let replica = &mut *self.replica.lock();
        match message {
            Message::Cards(cards) => {
                cards.into_iter().for_each(|it| self.copy_card(replica, node, it))
            }
            Message::Plies(plies) => self.index.lock().put_plies(&plies),
            Message::Unloaded { table, epoch } if replica.has_later(table, epoch) => {}
            Message::Unloaded { table, .. } => self.forget_card(replica, table),
            Message::ListBegun => {
                drop(replica.unconfirmed.insert(node, replica.tables_of(node).collect()))
            }
            Message::ListEnded => {
                for table in replica.unconfirmed.remove(&node).unwrap_or_default() {
                    if replica.last_owner(table) == Some(node) {
                        self.forget_card(replica, table);
                    }
                }
            }
        }
    }

    fn copy_card(&self, replica: &mut Replica, node: NodeId, shared: SharedCard) {
        let (table, SharedCard { epoch, card, terms }) = (shared.card.id, shared);
        if replica.has_later(table, epoch) {
            return;
        }
        replica.unconfirmed.get_mut(&node).map(|tables| tables.remove(&table));
        let before = replica.sources.insert(table, Source { node, epoch, number: card.number });
        let mut index = self.index.lock();
        index.impose_number(table, card.game, card.number);
        index.put_card(card, &terms);
        if before.is_some_and(|before| before.epoch < epoch) {
            self.proxies.put(table, ProxyEvent::RunBy(node));
            self.bus.publish(table, &TableNews::Reloaded(table));
        }
    }

    fn forget_card(&self, replica: &mut Replica, table: TableId) {
        replica.sources.remove(&table);
        let mut index = self.index.lock();
        index.free_number(table);
        index.remove_card(table);
    }

    /// A node that has gone is one whose list is empty.
    pub(super) fn forget_node(&self, node: NodeId) {
        self.hear_of_cards(node, Message::ListBegun);
        self.hear_of_cards(node, Message::ListEnded);
    }

    /// To all the other nodes, so that it stays in order with the cards that follow.
    pub(super) fn share_all_cards(&self) {
        let (Some(node), replica) = (&self.cluster.node, self.replica.lock()) else { return };
        let shared = |table| {
            let (card, terms) = self.index.lock().card(table).cloned()?;
            Some(SharedCard { epoch: replica.sources.get(&table)?.epoch, card, terms })
        };
        let cards: Vec<_> = replica.tables_of(node.id()).filter_map(shared).collect();
        self.tell_others(Message::ListBegun);
        for some in cards.chunks(CARDS_IN_A_MESSAGE) {
            self.tell_others(Message::Cards(some.to_vec()));
        }
        self.tell_others(Message::ListEnded);
    }

    pub(crate) async fn share_plies(self: Arc<Self>) {
        while self.cluster.node.is_some() {
            sleep(PLIES_SHARED_EVERY).await;
            let mut replica = self.replica.lock();
            for some in
                replica.unshared_plies.drain().collect::<Vec<_>>().chunks(PLIES_IN_A_MESSAGE)
            {
                self.tell_others(Message::Plies(some.to_vec()));
            }
        }
    }
}
