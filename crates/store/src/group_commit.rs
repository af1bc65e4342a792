//! One writer that commits the frequent writes together, so that they share one sync to disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use sqlx::{AnyPool, query};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use crate::nodes::unless_away;
use crate::recent::Recent;
use crate::{Append, BoardAnswer, Entry, Error, Hold, Lease, Line, Receipt, Room, Store};

const MOST_WRITES_IN_A_COMMIT: usize = 1_024;

/// After a commit of a few writes more are surely coming. A commit costs as much as many moves, so
/// the next waits a moment for them, unless it has enough.
const CROWD: usize = 3;
const ENOUGH_WRITES: usize = 32;
const GATHER_FOR: Duration = Duration::from_millis(5);

const PROBE_EVERY: Duration = Duration::from_secs(1);

/// An outage is over when this much can be written, so that a few free bytes do not end it.
const PROBE_BYTES: usize = 256 * 1024;

pub(crate) enum Write {
    Events(Box<Append>, Option<Hold>),
    Line(Room, Line, Option<Receipt>),
    Journal(Entry),
    Answer(BoardAnswer),
    Receipt(Receipt),
}

type Waiting = (Write, oneshot::Sender<Result<(), Error>>);

#[derive(Clone)]
pub(crate) struct Queue {
    /// Unbounded, because each table and each request waits for one write before it makes another.
    writes: mpsc::UnboundedSender<Waiting>,
    is_out: Arc<AtomicBool>,
    pub(crate) pool: AnyPool,
}

impl Queue {
    pub(crate) fn start(pool: AnyPool, recent: Recent, lease: Option<Lease>) -> Queue {
        let (writes, queue) = mpsc::unbounded_channel();
        let is_out = Arc::<AtomicBool>::default();
        tokio::spawn(
            Writer { pool: pool.clone(), recent, queue, is_out: is_out.clone(), lease }.run(),
        );
        Queue { writes, is_out, pool }
    }

    pub(crate) async fn commit(&self, write: Write) -> Result<(), Error> {
        let (reply, committed) = oneshot::channel();
        self.writes.send((write, reply)).map_err(|_| Error::Closed)?;
        committed.await.map_err(|_| Error::Closed)?
    }
}

impl Store {
    /// Whether no game can go on, as on a full disk or without a lease. The store notices by itself
    /// when that is over.
    pub fn is_out(&self) -> bool {
        self.batches.is_out.load(Relaxed) || self.lease().is_some_and(|it| it.term().is_none())
    }
}

struct Writer {
    pool: AnyPool,
    recent: Recent,
    queue: mpsc::UnboundedReceiver<Waiting>,
    is_out: Arc<AtomicBool>,
    lease: Option<Lease>,
}

impl Writer {
    async fn run(mut self) {
        let mut batch = Vec::new();
        while self.queue.recv_many(&mut batch, MOST_WRITES_IN_A_COMMIT).await > 0 {
            let (began, is_crowd) = (Instant::now(), batch.len() >= CROWD);
            metrics::histogram!("qishe_commit_writes").record(batch.len() as f64);
            self.settle(std::mem::take(&mut batch)).await;
            metrics::histogram!("qishe_commit_seconds").record(began.elapsed());
            if self.is_out.load(Relaxed) && self.sit_out().await.is_none() {
                return;
            }
            if is_crowd && self.queue.len() < ENOUGH_WRITES {
                sleep_until(began + GATHER_FOR).await;
            }
        }
    }

    /// A batch that fails is halved until the write to blame stands alone, so that one table's
    /// conflict is that table's result alone.
    async fn settle(&mut self, batch: Vec<Waiting>) {
        let (mut parts, lease) = (vec![batch], self.lease.clone());
        while let Some(mut part) = parts.pop() {
            let result = match unless_away(lease.as_ref(), self.commit(&part)).await {
                Err(error) if error.is_deadlock() => {
                    parts.push(part);
                    continue;
                }
                Err(Error::Outage) => Err(Error::Outage),
                Err(Error::Database(cause)) if self.probe().await.is_err() => {
                    if !self.pool.is_closed() {
                        tracing::error!(%cause, "nothing can be stored, so play is paused");
                    }
                    self.is_out.store(true, Relaxed);
                    part.extend(parts.drain(..).flatten());
                    Err(Error::Outage)
                }
                Err(_) if part.len() > 1 => {
                    parts.extend([part.split_off(part.len() / 2), part]);
                    continue;
                }
                result => result,
            };
            for (_, reply) in part {
                let _ = reply.send(result.clone());
            }
        }
    }

    /// Each kind of write takes a few statements, however many there are of it.
    async fn commit(&mut self, batch: &[Waiting]) -> Result<(), Error> {
        let (mut appends, mut lines, mut entries) = (Vec::new(), Vec::new(), Vec::new());
        let (mut holds, mut first_receipts, mut receipts) = (Vec::new(), Vec::new(), Vec::new());
        let mut answers = Vec::new();
        for (write, _) in batch {
            match write {
                Write::Events(append, hold) => {
                    appends.push(&**append);
                    holds.extend(*hold);
                }
                Write::Line(room, line, receipt) => {
                    lines.push((*room, line));
                    first_receipts.extend(receipt);
                }
                Write::Journal(entry) => entries.push(entry),
                Write::Answer(answer) => answers.push(answer),
                Write::Receipt(receipt) => receipts.push(receipt),
            }
        }
        let mut transaction = self.pool.begin().await?;
        Hold::require_all(&holds, &mut transaction).await?;
        let written = self.recent.write(&appends, &mut transaction).await?;
        Line::write_all(&lines, &mut transaction).await?;
        Entry::write_all(&entries, &mut transaction).await?;
        BoardAnswer::write_all(&answers, &mut transaction).await?;
        // A line whose request has been answered already, by another node, must not be doubled.
        if Receipt::write_all(&first_receipts, &mut transaction).await? < first_receipts.len() {
            return Err(Error::Conflict);
        }
        Receipt::write_all(&receipts, &mut transaction).await?;
        transaction.commit().await?;
        self.recent.note(written);
        Ok(())
    }

    /// Refuses every write until a probe succeeds. `None` if the store is closed first.
    async fn sit_out(&mut self) -> Option<()> {
        let mut next_probe = Instant::now() + PROBE_EVERY;
        while !self.pool.is_closed() {
            tokio::select! {
                waiting = self.queue.recv() => drop(waiting?.1.send(Err(Error::Outage))),
                () = sleep_until(next_probe) => {
                    if self.probe().await.is_ok() {
                        tracing::warn!("the store takes writes again, and play goes on");
                        self.is_out.store(false, Relaxed);
                        return Some(());
                    }
                    next_probe = Instant::now() + PROBE_EVERY;
                }
            }
        }
        None
    }

    async fn probe(&self) -> Result<(), Error> {
        unless_away(self.lease.as_ref(), async { Ok(self.write_and_forget().await?) }).await
    }

    async fn write_and_forget(&self) -> sqlx::Result<()> {
        let forget = || query("DELETE FROM settings WHERE name = 'probe'").execute(&self.pool);
        forget().await?;
        query("INSERT INTO settings (name, value) VALUES ('probe', $1) ON CONFLICT DO NOTHING")
            .bind("0".repeat(PROBE_BYTES))
            .execute(&self.pool)
            .await?;
        forget().await.map(drop)
    }
}
