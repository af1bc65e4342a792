//! The connections for every write that is not part of a group commit.
//!
//! SQLite has one, which group commit shares. These writes queue among themselves before they ask
//! for it, so however many there are, a move waits for one of them at most.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryFutureExt, TryStreamExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::{Any, AnyConnection, AnyPool, Either, Execute, Executor, SqlStr};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

#[derive(Clone, Debug)]
pub(crate) struct Writer {
    pub(crate) pool: AnyPool,
    queue: Arc<Semaphore>,
}

pub(crate) struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    _permit: OwnedSemaphorePermit,
}

impl Writer {
    pub(crate) fn new(pool: AnyPool) -> Writer {
        let queue = Semaphore::new(pool.options().get_max_connections() as usize).into();
        Writer { pool, queue }
    }

    pub(crate) async fn begin(&self) -> sqlx::Result<Transaction> {
        let _permit = self.permit().await?;
        Ok(Transaction { inner: self.pool.begin().await?, _permit })
    }

    async fn permit(&self) -> sqlx::Result<OwnedSemaphorePermit> {
        self.queue.clone().acquire_owned().await.map_err(|_| sqlx::Error::PoolClosed)
    }
}

impl Transaction {
    pub(crate) async fn commit(self) -> sqlx::Result<()> {
        self.inner.commit().await
    }
}

impl Deref for Transaction {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.inner
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }
}

impl<'w> Executor<'w> for &'w Writer {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'w: 'e,
    {
        let fetch = async move {
            let _permit = self.permit().await?;
            let results: Vec<_> = self.pool.fetch_many(query).try_collect().await?;
            Ok(stream::iter(results).map(Ok))
        };
        fetch.try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'w: 'e,
    {
        Box::pin(async move {
            let _permit = self.permit().await?;
            self.pool.fetch_optional(query).await
        })
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'w: 'e,
    {
        self.pool.prepare_with(sql, parameters)
    }
}
