//! The task that stands in for a table which another node runs. It passes requests on in order,
//! follows the table from node to node, and takes it if nobody has it.

use std::collections::VecDeque;
use std::time::Duration;

use qishe_store::{Claim, Grant, NodeId};
use qishe_table::TableId;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep_until};

use super::mailboxes::Mailbox;
use super::remote::Message;
use super::request::{Envelope, Reply};
use crate::cluster::{Node, To, Waiter};
use crate::tables::Tables;
use crate::{ClubCode, Error};

/// Longer than a takeover, so that a request which arrives during one is answered after it.
const PATIENCE: Duration = Duration::from_secs(11);

/// A request that has had no answer for this long may have been lost.
const OVERDUE_AFTER: Duration = Duration::from_millis(1_500);

const LOOK_EVERY: Duration = Duration::from_millis(400);
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(20);

/// Longer than a socket's heartbeat.
const IDLE_AFTER: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize)]
pub(super) enum Outcome {
    Answered(Reply),
    /// Nothing was done: the table is not on that node.
    NotHere,
}

pub(super) enum ProxyEvent {
    Outcome { from: NodeId, ticket: u64, outcome: Outcome },
    RunBy(NodeId),
}

struct Pending {
    ticket: u64,
    envelope: Box<Envelope>,
    sent: Option<(NodeId, Instant)>,
}

impl Pending {
    fn is_overdue(&self) -> bool {
        self.sent.is_some_and(|(_, at)| at.elapsed() >= OVERDUE_AFTER)
    }

    /// Whether it may have been carried out, and must not be again.
    fn is_committed(&self) -> bool {
        self.sent.is_some() && !self.envelope.request.is_repeatable()
    }
}

pub(super) struct Proxy<'a> {
    tables: &'a Tables,
    node: &'a Node,
    table: TableId,
    events: Waiter<'a, TableId, ProxyEvent>,
    pending: VecDeque<Pending>,
    owner: Option<NodeId>,
    next_look: Instant,
}

impl<'a> Proxy<'a> {
    pub(super) fn new(tables: &'a Tables, node: &'a Node, table: TableId) -> Proxy<'a> {
        let (events, pending) = (tables.proxies.open(table), VecDeque::new());
        Proxy { tables, node, table, events, pending, owner: None, next_look: Instant::now() }
    }

    /// Begins with `backlog`. Returns the table's grant if it becomes this node's, and then leaves
    /// in `backlog` what is still to be done. Otherwise it ends when the table has been released.
    pub(super) async fn serve(
        mut self,
        mailbox: &mut Mailbox,
        backlog: &mut VecDeque<Box<Envelope>>,
    ) -> Option<Grant> {
        backlog.drain(..).for_each(|envelope| self.take(envelope));
        loop {
            while let Ok(envelope) = mailbox.try_recv() {
                self.take(envelope);
            }
            if self.must_look()
                && let Some(grant) = self.look().await
            {
                let undone = self.pending.into_iter().filter(|request| !request.is_committed());
                backlog.extend(undone.map(|request| request.envelope));
                return Some(grant);
            }
            self.dispatch();
            let now = Instant::now();
            let alarm = match (self.pending.is_empty(), self.owner) {
                (true, Some(_)) => now + IDLE_AFTER,
                (true, None) => now,
                (false, _) if self.next_look > now => self.next_look,
                (false, _) => now + LOOK_EVERY,
            };
            tokio::select! {
                biased;
                event = self.events.next() => self.hear(event),
                Some(envelope) = mailbox.recv() => self.take(envelope),
                () = sleep_until(alarm) => {
                    if self.pending.is_empty() && self.tables.mailboxes.release(self.table, mailbox) {
                        return None;
                    }
                }
            }
        }
    }

    fn take(&mut self, envelope: Box<Envelope>) {
        self.pending.push_back(Pending { ticket: rand::random(), envelope, sent: None });
    }

    /// Another node that asks this one believes that the table is here, or ought to be.
    fn must_look(&self) -> bool {
        let is_in_doubt = !self.owner.is_some_and(|owner| self.node.lease.knows(owner))
            || self.pending.iter().any(Pending::is_overdue);
        self.pending.iter().any(|request| request.envelope.reply.is_to_another_node())
            || (is_in_doubt && !self.pending.is_empty() && Instant::now() >= self.next_look)
    }

    /// Asks the database who runs the table.
    async fn look(&mut self) -> Option<Grant> {
        // A node that is handing over will say at once that it has not done what it was asked.
        let awaits_word = self.pending.iter().any(|it| it.is_committed() && !it.is_overdue());
        let is_leaving = self.node.is_leaving();
        let claim = self.tables.play_store.claim(self.table, !is_leaving && !awaits_word).await;
        self.next_look = Instant::now() + LOOK_EVERY;
        let mut refusal = None;
        match claim {
            Ok(Claim::Granted(grant)) => return Some(grant),
            Ok(Claim::HeldBy(node)) => self.owner = Some(node),
            Ok(Claim::Free) if is_leaving => {
                self.owner = self.node.successor();
                refusal = self.owner.is_none().then(|| ClubCode::Unavailable.into());
            }
            Ok(Claim::Free) => self.owner = None,
            Ok(Claim::NoSuchTable) => refusal = Some(ClubCode::NoSuchTable.into()),
            Err(error) => {
                // The others may still have the database, and be running the game and its clock.
                self.owner = self
                    .tables
                    .replica
                    .lock()
                    .last_owner(self.table)
                    .filter(|&it| it != self.node.id())
                    .or(self.owner);
                refusal = self.owner.is_none().then(|| Error::from(error));
            }
        }
        for request in std::mem::take(&mut self.pending) {
            match &refusal {
                Some(refusal) if !is_leaving => request.envelope.reply.send(Err(refusal.clone())),
                _ if request.envelope.reply.is_to_another_node() => {
                    request.envelope.reply.decline()
                }
                Some(_) => {}
                None => self.pending.push_back(request),
            }
        }
        None
    }

    /// Sends what is unsent or may be sent again. A request that is dropped is answered
    /// `unavailable`.
    fn dispatch(&mut self) {
        let Proxy { tables, table, owner, pending, .. } = self;
        pending.retain_mut(|request| {
            let is_misdirected = request.sent.map(|(node, _)| node) != *owner;
            if request.envelope.received.elapsed() >= PATIENCE {
                return false;
            }
            if request.is_committed() {
                return !(is_misdirected && request.is_overdue());
            }
            let is_due = is_misdirected
                || request.sent.is_some_and(|(_, at)| at.elapsed() >= OVERDUE_AFTER + LOOK_EVERY);
            if let Some(owner) = owner.filter(|_| is_due) {
                let (ticket, copy) = (request.ticket, request.envelope.request.clone());
                let message = Message::Request { table: *table, ticket, request: copy };
                if tables.channel.send(To::Node(owner), &message) {
                    request.sent = Some((owner, Instant::now()));
                }
            }
            true
        });
    }

    fn hear(&mut self, event: ProxyEvent) {
        let (from, ticket, outcome) = match event {
            ProxyEvent::RunBy(node) => return self.owner = Some(node),
            ProxyEvent::Outcome { from, ticket, outcome } => (from, ticket, outcome),
        };
        let Some(index) = self.pending.iter().position(|it| it.ticket == ticket) else { return };
        match outcome {
            Outcome::Answered(reply) => {
                if let Some(request) = self.pending.remove(index) {
                    request.envelope.reply.send(reply);
                }
            }
            Outcome::NotHere => {
                self.pending[index].sent.take_if(|(node, _)| *node == from);
                self.owner.take_if(|owner| *owner == from);
                self.next_look = self.next_look.min(Instant::now() + LOOK_AGAIN_AFTER);
            }
        }
    }
}
