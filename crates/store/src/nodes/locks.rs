//! Short locks that all nodes respect. Each ends by itself, so a node that dies blocks nobody long.

use std::time::Duration;

use qishe_rules::GameKind;
use sqlx::{AnyPool, query, query_scalar};
use tokio::time::sleep;

use super::unless_away;
use crate::{Error, Store};

const TRIED_EVERY: Duration = Duration::from_millis(10);

/// Held until it is dropped, and for five seconds at most.
pub struct NodeLock {
    pool: AnyPool,
    name: String,
    /// Tells this lock from a later one of the same name.
    expires_at: String,
}

impl Store {
    /// Waits until no node has the lock of this name, and takes it.
    pub async fn lock(&self, name: &str) -> Result<NodeLock, Error> {
        loop {
            match self.try_lock(name).await? {
                Some(lock) => return Ok(lock),
                None => sleep(TRIED_EVERY).await,
            }
        }
    }

    async fn try_lock(&self, name: &str) -> Result<Option<NodeLock>, Error> {
        let take = query_scalar(
            "INSERT INTO turns VALUES ($1, clock_timestamp() + INTERVAL '5 seconds')
             ON CONFLICT (name) DO UPDATE SET expires_at = excluded.expires_at
                 WHERE turns.expires_at < clock_timestamp()
             RETURNING CAST(expires_at AS TEXT)",
        );
        let taking = async { Ok(take.bind(name).fetch_optional(&self.writer).await?) };
        let lock =
            |expires_at| NodeLock { pool: self.writer.pool.clone(), name: name.into(), expires_at };
        Ok(unless_away(self.lease(), taking).await?.map(lock))
    }

    /// Keeps other nodes off a free number in the hall, while a heading that has it is written.
    pub async fn reserve_number(
        &self,
        game: GameKind,
        number: u32,
    ) -> Result<Option<NodeLock>, Error> {
        let Some(lock) = self.try_lock(&format!("number {game} {number}")).await? else {
            return Ok(None);
        };
        let taken = query("SELECT 1 FROM tables WHERE number = $1 AND game = $2");
        let taken = taken.bind(i64::from(number)).bind(game.name());
        Ok(taken.fetch_optional(&self.readers).await?.is_none().then_some(lock))
    }
}

impl Drop for NodeLock {
    fn drop(&mut self) {
        let end = query("DELETE FROM turns WHERE name = $1 AND CAST(expires_at AS TEXT) = $2")
            .bind(self.name.clone())
            .bind(self.expires_at.clone());
        let pool = self.pool.clone();
        tokio::spawn(async move { end.execute(&pool).await });
    }
}
