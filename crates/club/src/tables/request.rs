//! What can be sent to a table, and what comes back.

use std::sync::Arc;
use std::time::Duration;

use qishe_play::TableView;
use qishe_store::NodeId;
use qishe_table::{Command, SystemCommand, TableId, UserId};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::proxy::Outcome;
use super::remote::Message;
use super::{Visitor, task};
use crate::bus::SubscriberId;
use crate::cluster::To;
use crate::tables::Tables;
use crate::{ClubCode, Error};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    Look {
        viewer: Option<UserId>,
        /// Whether the viewer is to be sent the table, and will so know that play has begun.
        is_shown: bool,
    },
    /// A look from a list, which does not count as being there.
    Peek,
    PeekBehind {
        delay_ms: u64,
    },
    /// A player's name may have changed.
    Refresh,
    /// Only loads the table.
    Wake,
    Report(SystemCommand),
    /// From the other program in a direct game.
    PeerCommand(Command),
    Hold {
        user: UserId,
        square: Option<String>,
    },
    Command {
        user: UserId,
        command: Command,
        lag_ms: u64,
        /// From its arrival at the club until it was sent to the table.
        waited: Duration,
        wants_view: bool,
    },
    /// A connection is watching, and has seen `seen_seq`. It repeats this for as long as it is.
    Attend {
        visitor: Visitor,
        seen_seq: u32,
    },
    Leave {
        visitor: SubscriberId,
    },
}

impl Request {
    pub(super) fn is_a_look(&self) -> bool {
        matches!(self, Request::Look { .. } | Request::Peek | Request::Attend { .. })
    }

    /// Whether it does no more if it arrives twice, and so may be sent again after a silence.
    pub(super) fn is_repeatable(&self) -> bool {
        use Request::{Attend, Hold, Leave, Look, Peek, PeekBehind, Refresh, Report, Wake};
        match self {
            Request::Command { command, .. } => {
                matches!(command, Command::Move { .. } | Command::Ready)
            }
            Look { .. } | Peek | PeekBehind { .. } | Refresh | Wake => true,
            Report(
                SystemCommand::Closed
                | SystemCommand::Directed(_)
                | SystemCommand::KeptOut
                | SystemCommand::Blocked(..),
            ) => true,
            Hold { .. } | Attend { .. } | Leave { .. } => true,
            _ => false,
        }
    }
}

/// The table as it now stands, unless the request shows that the sender has no need of it.
pub(crate) type Reply = Result<Option<Arc<TableView>>, Error>;

pub(crate) struct Envelope {
    pub(super) request: Request,
    /// Clocks are read as of this, so that a wait in the mailbox costs nobody.
    pub(super) received: Instant,
    pub(super) reply: ReplyTo,
}

/// Dropping it answers `unavailable`.
pub(super) enum ReplyTo {
    Here(oneshot::Sender<Reply>),
    Node(Box<Asker>),
}

pub(super) struct Asker {
    tables: Arc<Tables>,
    node: NodeId,
    table: TableId,
    ticket: u64,
    /// Sent when this is dropped.
    outcome: Option<Outcome>,
}

impl ReplyTo {
    pub(super) fn send(self, reply: Reply) {
        match self {
            ReplyTo::Here(sender) => drop(sender.send(reply)),
            ReplyTo::Node(mut asker) => asker.outcome = Some(Outcome::Answered(reply)),
        }
    }

    /// Tells another node to look for the table elsewhere.
    pub(super) fn decline(self) {
        if let ReplyTo::Node(mut asker) = self {
            asker.outcome = Some(Outcome::NotHere);
        }
    }

    pub(super) fn is_to_another_node(&self) -> bool {
        matches!(self, ReplyTo::Node(_))
    }
}

impl Drop for Asker {
    fn drop(&mut self) {
        let unavailable = || Outcome::Answered(Err(ClubCode::Unavailable.into()));
        let (table, ticket) = (self.table, self.ticket);
        let outcome = self.outcome.take().unwrap_or_else(unavailable);
        self.tables.channel.send(To::Node(self.node), &Message::Outcome { table, ticket, outcome });
    }
}

impl Tables {
    /// Sends `request`, and starts the table's task if it is not running.
    pub(crate) fn post(
        self: &Arc<Self>,
        table: TableId,
        request: Request,
    ) -> Result<oneshot::Receiver<Reply>, Error> {
        let (reply, answer) = oneshot::channel();
        self.deliver(table, request, ReplyTo::Here(reply)).map(|()| answer)
    }

    /// The same, for another node.
    pub(super) fn post_for(
        self: &Arc<Self>,
        node: NodeId,
        ticket: u64,
        table: TableId,
        mut request: Request,
    ) {
        if let Request::Attend { visitor, .. } = &mut request {
            visitor.node = Some(node);
        }
        let asker = Asker { tables: self.clone(), node, table, ticket, outcome: None };
        let _ = self.deliver(table, request, ReplyTo::Node(asker.into()));
    }

    fn deliver(
        self: &Arc<Self>,
        table: TableId,
        request: Request,
        reply: ReplyTo,
    ) -> Result<(), Error> {
        let envelope = Box::new(Envelope { request, received: Instant::now(), reply });
        if let Some(mailbox) = self.mailboxes.send(table, envelope)? {
            self.lanes.play.spawn(task::run(self.clone(), table, mailbox));
        }
        Ok(())
    }

    pub(crate) async fn ask(self: &Arc<Self>, table: TableId, request: Request) -> Reply {
        self.post(table, request)?.await.map_err(|_| ClubCode::Unavailable)?
    }

    pub(super) async fn view(
        self: &Arc<Self>,
        table: TableId,
        request: Request,
    ) -> Result<Arc<TableView>, Error> {
        self.ask(table, request).await?.ok_or_else(|| ClubCode::Unavailable.into())
    }
}
