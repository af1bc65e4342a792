//! A live table while nothing can be stored. It shows as paused, with its clocks as of its last
//! move, and none of that is written: there is nowhere to write it.

use std::time::Duration;

use qishe_table::{Seat, Status};
use tokio::time::Instant;

use super::live::LiveTable;
use crate::{ClubCode, Error};

impl LiveTable {
    pub(super) async fn follow_store(&mut self) -> Result<(), Error> {
        match (self.is_stalled, self.tables.play_store.is_out() || self.is_hold_stale()) {
            (false, true) => self.stall(),
            (true, false) => Box::pin(self.recover()).await,
            _ => Ok(()),
        }
    }

    /// Waits out an `error` that comes of an outage, and passes on any other.
    pub(super) async fn survive(&mut self, error: Error) -> Result<(), Error> {
        let store = &self.tables.play_store;
        if let Some(lease) = store.lease().filter(|_| !store.is_out()) {
            lease.refresh().await;
        }
        if store.is_out() || self.is_hold_stale() { self.stall() } else { Err(error) }
    }

    fn stall(&mut self) -> Result<(), Error> {
        (self.is_stalled, self.waiting_clock) = (true, None);
        self.publish()
    }

    /// The log is read again, since a commit that seemed to fail may stand after all. Play goes on
    /// by itself, unless that would start the clock of someone who has not waited.
    async fn recover(&mut self) -> Result<(), Error> {
        let log = self.tables.play_store.log(self.id).await?.ok_or(ClubCode::NoSuchTable)?;
        let now = Instant::now();
        let has_gone = Seat::BOTH.iter().any(|&seat| self.presence.is_gone(&self.table, seat, now));
        let must_wait = has_gone
            && self.table.terms().time.is_timed()
            && self.table.status() == Status::Playing;
        (self.is_stalled, self.waiting_clock) = (false, None);
        self.take_up(&log, Duration::ZERO, must_wait).await
    }
}
