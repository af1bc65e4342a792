//! A database can go away without closing its connections, and a statement on one then waits for
//! ever. The lease's renewals notice that, and all else follows them.

use std::pin::Pin;
use std::time::Duration;

use sqlx::Connection;
use sqlx::any::AnyPoolOptions;
use tokio::time::sleep;

use super::Lease;
use crate::{Error, Store};

/// For work to fail by itself, and tidy up, before it is dropped.
const LAST_CHANCE: Duration = Duration::from_secs(1);

/// For a statement: gives up on `work` as soon as the database is known to be away.
pub(crate) async fn unless_away<T>(
    lease: Option<&Lease>,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let Some(lease) = lease else { return work.await };
    tokio::select! {
        biased;
        () = lease.until_away() => Err(Error::Outage),
        done = work => done,
    }
}

impl Store {
    /// For anything that may use the database: gives up on `work` if that goes away meanwhile.
    pub async fn unless_cut_short<T, E: From<Error>>(
        &self,
        work: Pin<&mut impl Future<Output = Result<T, E>>>,
    ) -> Result<T, E> {
        let Some(lease) = self.lease().filter(|lease| !lease.is_away()) else { return work.await };
        let outage = Box::pin(async {
            lease.until_away().await;
            sleep(LAST_CHANCE).await;
        });
        tokio::select! {
            biased;
            done = work => done,
            () = outage => Err(Error::Outage.into()),
        }
    }
}

/// Has `pool` close a connection from before the database was last away, without asking it anything.
pub(crate) fn closing_stale(pool: AnyPoolOptions, lease: Option<&Lease>) -> AnyPoolOptions {
    let Some((taking, returning)) = lease.cloned().zip(lease.cloned()) else { return pool };
    pool.test_before_acquire(false)
        .before_acquire(move |connection, about| {
            let is_trusted = taking.has_been_in_reach_for(about.age);
            Box::pin(async move {
                if is_trusted { connection.ping().await.map(|()| true) } else { Ok(false) }
            })
        })
        .after_release(move |_, about| {
            Box::pin(std::future::ready(Ok(returning.has_been_in_reach_for(about.age))))
        })
}
