//! A live table on one of several nodes: taking it over, making sure that it is still ours, and
//! handing it on.

use std::time::Duration;

use qishe_store::{Claim, Grant, Hold};
use qishe_table::{Status, Table};
use tokio::time::Instant;

use super::live::LiveTable;
use crate::Error;
use crate::cluster::Cluster;

/// A game that no node has run for this long has been interrupted, and waits for its players.
const INTERRUPTED_AFTER: Duration = Duration::from_secs(30);

/// A table that was unloaded for being idle was not cut short, unless a clock says otherwise.
pub(super) fn was_interrupted(grant: &Grant, table: &Table) -> bool {
    grant.untended >= INTERRUPTED_AFTER && (grant.was_held || table.terms().time.is_timed())
}

impl LiveTable {
    /// Whether the lease has had a break since the table was claimed.
    pub(super) fn is_hold_stale(&self) -> bool {
        let held = self.hold.zip(self.tables.play_store.lease());
        held.is_some_and(|(hold, lease)| lease.term() != Some(hold.term))
    }

    /// Whether the game may have gone on elsewhere, so that not even a look can be trusted here.
    pub(super) fn is_forfeit(&self) -> bool {
        self.hold.and(self.tables.play_store.lease()).is_some_and(|lease| lease.is_forfeit())
    }

    /// False if the table is no longer this node's to run.
    pub(super) async fn keeps_hold(&mut self) -> Result<bool, Error> {
        let Some((node, hold)) = self.tables.cluster.node.as_ref().zip(self.hold) else {
            return Ok(true);
        };
        if node.is_leaving() || self.is_superseded(hold) || self.is_hold_stale() {
            let cluster = self.tables.cluster.clone();
            Box::pin(self.review_hold(&cluster, hold)).await
        } else {
            Ok(true)
        }
    }

    fn is_superseded(&self, hold: Hold) -> bool {
        self.tables.replica.lock().has_later(hold.table, hold.epoch)
    }

    async fn review_hold(&mut self, cluster: &Cluster, hold: Hold) -> Result<bool, Error> {
        let Some(node) = &cluster.node else { return Ok(true) };
        if self.is_superseded(hold) {
            return Ok(false);
        }
        if node.is_leaving() {
            self.follow_mover()?;
            let is_running = self.table.status() == Status::Playing && !self.is_stalled;
            let running = if is_running { self.moment(Instant::now()).running_ms } else { 0 };
            self.tables.play_store.hand_over(hold, Duration::from_millis(running)).await?;
            return Ok(false);
        }
        // This node may have just been woken, and know nothing yet of what has happened.
        if !self.is_stalled {
            node.lease.refresh().await;
        }
        if node.lease.term().is_none_or(|term| term == hold.term) {
            return Ok(true);
        }
        match self.tables.play_store.claim(self.id, true).await? {
            Claim::Granted(grant) => {
                node.note_grant(&grant);
                // Recovering from a stall reads the log again, in case another node has added to it.
                (self.hold, self.is_stalled) = (Some(grant.hold), true);
                self.take_number_of(&grant);
                Ok(true)
            }
            Claim::Free => Ok(true),
            Claim::HeldBy(_) | Claim::NoSuchTable => Ok(false),
        }
    }

    /// The database knows the table's number better than this node's copy of the hall.
    pub(super) fn take_number_of(&mut self, grant: &Grant) {
        let game = self.table.terms().variant.game();
        self.tables.index.lock().impose_number(self.id, game, grant.number);
        self.number = grant.number.or(self.number);
    }
}
