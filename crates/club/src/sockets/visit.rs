//! One connection's stay at one table.

use std::sync::Arc;
use std::time::Duration;

use qishe_play::Snapshot;
use qishe_table::TableId;
use tokio::time::timeout;

use super::client::News;
use crate::Error;
use crate::bus::{Subscriber, Subscription};
use crate::chat::{Said, Topic};
use crate::shares::Share;
use crate::sockets::Sockets;
use crate::sockets::wire::ServerMessage;
use crate::tables::{Broadcast, Request, TableNews, Tables, Visitor};
use crate::text::json;

const BRIEFLY: Duration = Duration::from_secs(2);

/// While this lives and is renewed, its person counts as present at the table.
pub(super) struct Visit {
    tables: Arc<Tables>,
    table: TableId,
    visitor: Visitor,
    seen_seq: u32,
    /// Whether what they were last shown may be out of date, even at the same `seq`.
    is_in_doubt: bool,
    _share: Share,
    _news: Subscription<TableId, TableNews>,
    _chat: Subscription<Topic, Arc<Said>>,
}

impl Visit {
    /// A visit counts from its first [`Visit::renew`]. It subscribes now, so that nothing falls
    /// between the snapshot and the stream.
    pub(super) fn new(
        sockets: &Sockets,
        table: TableId,
        visitor: Visitor,
        subscriber: &Subscriber<News>,
        _share: Share,
    ) -> Visit {
        let _news = sockets.tables.bus.subscribe(table, subscriber);
        let _chat = sockets.chat.bus.subscribe(Topic::Table(table), subscriber);
        let tables = sockets.tables.clone();
        Visit { tables, table, visitor, seen_seq: 0, is_in_doubt: false, _share, _news, _chat }
    }

    pub(super) fn seen_seq(&self) -> u32 {
        self.seen_seq
    }

    /// Says that the visitor is still here, and returns a snapshot if they have missed anything.
    pub(super) async fn renew(&mut self) -> Result<Option<String>, Error> {
        let (visitor, seen_seq) = (self.visitor, if self.is_in_doubt { 0 } else { self.seen_seq });
        let view = self.tables.ask(self.table, Request::Attend { visitor, seen_seq }).await?;
        self.is_in_doubt = false;
        Ok(view.map(|mut view| {
            self.seen_seq = view.state.seq;
            if visitor.takes_updates
                && (view.state.mover().is_none() || view.state.mover() != visitor.user)
            {
                Arc::make_mut(&mut view).board.legal.clear();
            }
            json(&ServerMessage::Snapshot { snapshot: Snapshot::new(view, visitor.user) })
        }))
    }

    /// The same for a socket that has more to do than wait for a table whose node is away.
    pub(super) async fn renew_briefly(&mut self) -> Option<String> {
        let renewed = timeout(BRIEFLY, self.renew()).await.ok().and_then(Result::ok);
        self.is_in_doubt |= renewed.is_none();
        renewed.flatten()
    }

    /// Has the next renewal bring a snapshot.
    pub(super) fn doubt(&mut self) {
        self.is_in_doubt = true;
    }

    pub(super) fn hold(&self, square: Option<String>) {
        if let Some(user) = self.visitor.user {
            let _ = self.tables.post(self.table, Request::Hold { user, square });
        }
    }

    /// The visitor's message out of `broadcast`, unless they have already seen a later one. If it
    /// has none that they can use, the next renewal brings a snapshot.
    pub(super) fn read(&mut self, broadcast: &Broadcast) -> Option<String> {
        if broadcast.seq < self.seen_seq {
            return None;
        }
        let message = broadcast.message_for(self.visitor, self.seen_seq)?;
        self.seen_seq = broadcast.seq;
        Some(message)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if self.seen_seq > 0 {
            let _ = self.tables.post(self.table, Request::Leave { visitor: self.visitor.id });
        }
    }
}
