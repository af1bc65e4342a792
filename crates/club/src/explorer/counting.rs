//! Keeps the library's counts up to date, behind the changes and out of the way of the moves.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use qishe_store::Error;
use qishe_study::explorer;
use tokio::time::{Instant, sleep, timeout};

use crate::explorer::Explorer;

/// Unless someone is waiting for them, changes gather for so long and are counted together.
const GATHER_FOR: Duration = Duration::from_secs(10);

/// After a round it rests for so many times as long, so a busier machine gets longer rests.
const RESTS: u32 = 2;

impl Explorer {
    pub(crate) async fn keep_counts(self: Arc<Self>) {
        loop {
            let _ = timeout(GATHER_FOR, self.wanted.notified()).await;
            match self.store.unless_cut_short(pin!(self.count_all())).await {
                Ok(()) => continue,
                // Another node is counting, and is left to it.
                Err(Error::Conflict) => {}
                Err(error) => tracing::warn!(%error, "the explorer's counts are behind"),
            }
            sleep(GATHER_FOR).await;
        }
    }

    async fn count_all(&self) -> Result<(), Error> {
        loop {
            let began = Instant::now();
            if self.store.is_out() || !self.store.count_some(explorer::steps).await? {
                return Ok(());
            }
            sleep(began.elapsed() * RESTS).await;
        }
    }
}
