//! Keeps tournaments going: opens their tables, passes on what arbiters have said, and takes in
//! results. Each pass starts from the logs, so whatever a kill cut short is done by the next.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use qishe_table::{Directions, SystemCommand, Table, TableId};
use qishe_tournament::{Circumstances, Tournament, advance};
use tokio::time::{Instant, sleep};

use super::admission::require_fit;
use super::live::Live;
use super::{Tournaments, just_now};
use crate::Error;
use crate::workers::compute;

const PASS_EVERY: Duration = Duration::from_millis(500);
/// Directions from two nodes may cross, and a table that was handed over is loaded by them.
const REPEATED_AFTER: Duration = Duration::from_secs(10);
/// Enough to share commits, and few enough to leave room for moves.
const TABLES_AT_ONCE: usize = 128;
/// A pass ends after so many steps, since rounds of forfeits could follow each other without pause.
const MOST_STEPS: usize = 8;

/// What each table was last told from this node, and when.
pub(super) type Sent = HashMap<TableId, (Directions, Instant)>;

impl Tournaments {
    pub(crate) async fn keep_running(self: Arc<Self>) {
        loop {
            let is_ours = self.cluster.is_first() && !self.store.is_out();
            let due = if is_ours { self.store.tournaments_due().await.ok() } else { None };
            for id in due.into_iter().flatten() {
                let (room, live) = (self.clone(), self.live(id).await);
                if live.sent.try_lock().is_ok() {
                    tokio::spawn(async move { room.drive(&live, true).await });
                }
            }
            sleep(PASS_EVERY).await;
        }
    }

    /// Does all that is due. An arena waits for a pass that `is_regular`, and not after a command.
    pub(super) async fn drive(&self, live: &Live, is_regular: bool) {
        if let Err(error) = self.pass(live, is_regular).await {
            tracing::debug!(%error, tournament = %live.id, "a pass is left for the next");
        }
    }

    async fn pass(&self, live: &Live, is_regular: bool) -> Result<(), Error> {
        let state = self.current(live).await?;
        // An arena pairs better among all who have come free since its last regular pass.
        let is_idle = state.due_at().is_none_or(|at| at > just_now().now_ms);
        if is_idle || (!is_regular && state.plan().system.is_arena()) {
            return Ok(());
        }
        let mut sent = live.sent.lock().await;
        let mut ended = Arc::new(self.tend_tables(&*self.current(live).await?, &mut sent).await?);
        for _ in 0..MOST_STEPS {
            let step = |state: Arc<Tournament>| {
                let ended = ended.clone();
                async move {
                    let now = self.circumstances(live, &state).await?;
                    compute(move || Ok(advance(&state, &ended, &now))).await
                }
            };
            if !self.change(live, step).await? {
                break;
            }
            ended = Arc::new(self.tend_tables(&*self.current(live).await?, &mut sent).await?);
        }
        Ok(())
    }

    pub(super) async fn circumstances(
        &self,
        live: &Live,
        it: &Tournament,
    ) -> Result<Circumstances, Error> {
        let (mut now, directory) = (just_now(), self.accounts.directory());
        let people = self.people(live, it).await?;
        let unfit = people.values().filter(|user| require_fit(user, it, &directory).is_err());
        now.unfit.extend(unfit.map(|user| user.id));
        let online = self.accounts.online.lock();
        now.away.extend(it.active_users().filter(|&user| online.get(user).is_none()));
        Ok(now)
    }

    /// Opens and directs the tables, and returns those whose games are over.
    async fn tend_tables(
        &self,
        it: &Tournament,
        sent: &mut Sent,
    ) -> Result<Vec<(TableId, Table)>, Error> {
        let open: HashMap<TableId, Directions> = it.open_tables().collect();
        let are_over = self.store.are_over(&open.keys().copied().collect::<Vec<_>>()).await?;
        sent.retain(|table, (told, at)| {
            open.get(table) == Some(told) && at.elapsed() < REPEATED_AFTER
        });
        let (over, running): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|(id, _)| are_over.get(id) == Some(&true));

        let untold: Vec<_> =
            running.into_iter().filter(|(table, _)| !sent.contains_key(table)).collect();
        let telling = stream::iter(untold).map(|(table, directions)| {
            self.direct(it, table, directions, are_over.contains_key(&table))
        });
        // One table's failure must not hold up the others.
        let told: Vec<_> = telling.buffer_unordered(TABLES_AT_ONCE).collect().await;
        sent.extend(
            told.into_iter().flatten().map(|(table, told)| (table, (told, Instant::now()))),
        );

        let reading = stream::iter(over).map(|(table, _)| self.replay(table));
        let ended: Vec<_> = reading.buffered(2).collect().await;
        Ok(ended.into_iter().flatten().flatten().collect())
    }

    async fn direct(
        &self,
        it: &Tournament,
        table: TableId,
        directions: Directions,
        is_opened: bool,
    ) -> Result<(TableId, Directions), Error> {
        if !is_opened {
            self.tables.open_paired_table(table, it.opening(table)?).await?;
        }
        self.tables.report_at(table, SystemCommand::Directed(directions)).await?;
        Ok((table, directions))
    }

    pub(super) async fn replay(&self, table: TableId) -> Result<Option<(TableId, Table)>, Error> {
        let log = self.store.log(table).await?;
        Ok(log.and_then(|log| Some((table, Table::replay(&log.events)?))))
    }
}
