//! One connection's stay at one table.

use std::sync::Arc;
use std::time::Duration;

use qishe_table::TableId;
use tokio::time::timeout;

use super::{Bulletin, Request, Visitor};
use crate::wire::{ServerMessage, Snapshot, json};
use crate::{Club, Error, Share};

const BRIEFLY: Duration = Duration::from_secs(2);

/// While this lives and is renewed, its person counts as present at the table.
pub(crate) struct Visit {
    club: Club,
    table: TableId,
    visitor: Visitor,
    seen_seq: u32,
    /// Whether what they were last shown may be out of date, even at the same `seq`.
    is_in_doubt: bool,
    _share: Share,
}

impl Visit {
    /// A visit counts from its first [`Visit::renew`].
    pub(crate) fn new(club: Club, table: TableId, visitor: Visitor, _share: Share) -> Visit {
        Visit { club, table, visitor, seen_seq: 0, is_in_doubt: false, _share }
    }

    pub(crate) fn seen_seq(&self) -> u32 {
        self.seen_seq
    }

    /// Says that the visitor is still here, and returns a snapshot if they have missed anything.
    pub(crate) async fn renew(&mut self) -> Result<Option<String>, Error> {
        let (visitor, seen_seq) = (self.visitor, if self.is_in_doubt { 0 } else { self.seen_seq });
        let view = self.club.ask(self.table, Request::Attend { visitor, seen_seq }).await?;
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
    pub(crate) async fn renew_briefly(&mut self) -> Option<String> {
        let renewed = timeout(BRIEFLY, self.renew()).await.ok().and_then(Result::ok);
        self.is_in_doubt |= renewed.is_none();
        renewed.flatten()
    }

    /// Has the next renewal bring a snapshot.
    pub(crate) fn doubt(&mut self) {
        self.is_in_doubt = true;
    }

    pub(crate) fn hold(&self, square: Option<String>) {
        if let Some(user) = self.visitor.user {
            let _ = self.club.post(self.table, Request::Hold { user, square });
        }
    }

    /// The visitor's message out of `bulletin`, unless they have already seen a later one. If it
    /// has none that they can use, the next renewal brings a snapshot.
    pub(crate) fn read(&mut self, bulletin: &Bulletin) -> Option<String> {
        let Visitor { user, takes_updates, .. } = self.visitor;
        if bulletin.seq < self.seen_seq {
            return None;
        }
        let update = takes_updates.then(|| bulletin.update_for(user, self.seen_seq)).flatten();
        let message = update.or_else(|| bulletin.snapshot_for(user))?;
        self.seen_seq = bulletin.seq;
        Some(message)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if self.seen_seq > 0 {
            let _ = self.club.post(self.table, Request::Leave { visitor: self.visitor.id });
        }
    }
}
