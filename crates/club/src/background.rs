//! Work that follows behind the changes to the library, out of the way of the moves.

use std::pin::pin;
use std::time::Duration;

use qishe_store::{Error, Store, unique_micros};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};

const RETRY_AFTER: Duration = Duration::from_secs(10);

pub(crate) struct Backlog {
    pub(crate) name: &'static str,
    /// Unless someone is waiting for them, changes gather for so long.
    pub(crate) gather_for: Duration,
    /// After a step it rests for so many times as long, so a busier machine gets longer rests.
    pub(crate) rests: u32,
}

impl Backlog {
    /// `step` is told when its round began, in microseconds, and returns whether it found work.
    pub(crate) async fn work_off<F: Future<Output = Result<bool, Error>>>(
        &self,
        store: &Store,
        wanted: &Notify,
        step: impl Fn(i64) -> F,
    ) {
        loop {
            let _ = timeout(self.gather_for, wanted.notified()).await;
            match store.unless_cut_short(pin!(self.round(store, &step))).await {
                Ok(()) => continue,
                // Another node is at it, and is left to it.
                Err(Error::Conflict) => {}
                Err(error) => tracing::warn!(%error, "the {} fell behind", self.name),
            }
            sleep(RETRY_AFTER).await;
        }
    }

    async fn round<F: Future<Output = Result<bool, Error>>>(
        &self,
        store: &Store,
        step: &impl Fn(i64) -> F,
    ) -> Result<(), Error> {
        let round_began = unique_micros();
        loop {
            let began = Instant::now();
            if store.is_out() || !step(round_began).await? {
                return Ok(());
            }
            sleep(began.elapsed() * self.rests).await;
        }
    }
}
