//! The way to each table's task.

use foldhash::HashMap;
use parking_lot::Mutex;
use qishe_table::TableId;
use tokio::sync::mpsc;

use super::request::Envelope;
use crate::ClubCode;

const BACKLOG: usize = 16_384;

/// Boxed, because an idle channel keeps room for dozens.
pub(super) type Mailbox = mpsc::Receiver<Box<Envelope>>;

#[derive(Default)]
pub(super) struct Mailboxes(Mutex<HashMap<TableId, mpsc::Sender<Box<Envelope>>>>);

impl Mailboxes {
    /// Queues `envelope`. If nothing runs the table, returns its new mailbox for the caller to run.
    pub(super) fn send(
        &self,
        table: TableId,
        envelope: Box<Envelope>,
    ) -> Result<Option<Mailbox>, ClubCode> {
        let mut tables = self.0.lock();
        if let Some(mailbox) = tables.get(&table).filter(|mailbox| !mailbox.is_closed()) {
            return mailbox.try_send(envelope).map(|()| None).map_err(|_| ClubCode::Busy);
        }
        let (sender, mailbox) = mpsc::channel(BACKLOG);
        sender.try_send(envelope).map_err(|_| ClubCode::Busy)?;
        tables.insert(table, sender);
        Ok(Some(mailbox))
    }

    /// Gives up a table, unless more has arrived for it.
    pub(super) fn release(&self, table: TableId, mailbox: &Mailbox) -> bool {
        let mut tables = self.0.lock();
        let is_idle = mailbox.is_empty();
        if is_idle {
            tables.remove(&table);
        }
        is_idle
    }
}
