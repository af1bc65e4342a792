//! The list of running nodes: joining it, staying on it, and who else is there.

use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor, query, query_scalar};
use tokio::time::{Instant, sleep};

use super::{Node, NodeId};
use crate::columns::parse;
use crate::{Error, migrations};

pub(super) const LEASE: Duration = Duration::from_secs(5);

/// Held while a node joins or a backup is restored. The number spells "qishe".
const LOCK_MEMBERSHIP: &str = "SELECT 1 FROM pg_advisory_xact_lock(487101261925)";

const DELETE_EXPIRED: &str = "DELETE FROM turns WHERE expires_at < now() - INTERVAL '1 hour';
    DELETE FROM nodes WHERE expires_at < now() - INTERVAL '1 hour'
        AND NOT EXISTS (SELECT 1 FROM holds WHERE node = nodes.id)";

/// The protocols of the nodes whose leases stand, or `None` if no node has ever run here.
async fn protocols_in_use(
    except: &str,
    connection: &mut AnyConnection,
) -> Result<Option<Vec<Option<i64>>>, Error> {
    if !migrations::table_names(connection).await?.iter().any(|name| name == "nodes") {
        return Ok(None);
    }
    let sql = "SELECT protocol FROM nodes WHERE expires_at > clock_timestamp() AND id != $1";
    Ok(Some(query_scalar(sql).bind(except).fetch_all(connection).await?))
}

/// Gives `node` a lease, unless others are running with which it cannot share the club.
pub(super) async fn join(node: Node, connection: &mut AnyConnection) -> Result<(), Error> {
    let mut transaction = connection.begin().await?;
    transaction.execute(LOCK_MEMBERSHIP).await?;
    let id = node.id.to_string();
    match protocols_in_use(&id, &mut transaction).await? {
        None => transaction.execute(include_str!("tables.sql")).await.map(drop)?,
        Some(others) => others.into_iter().try_for_each(|other| match (other, node.protocol) {
            (Some(theirs), Some(ours)) if theirs == ours => Ok(()),
            (Some(_), Some(_)) => Err(Error::OtherProtocol),
            _ => Err(Error::NotAlone),
        })?,
    }
    if node.protocol.is_none() {
        transaction.execute("DELETE FROM holds").await?;
    }
    query(
        "INSERT INTO nodes VALUES ($1, $2, clock_timestamp() + $3 * INTERVAL '1 millisecond')
         ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at",
    )
    .bind(id)
    .bind(node.protocol)
    .bind(LEASE.as_millis() as i64)
    .execute(&mut *transaction)
    .await?;
    transaction.execute(DELETE_EXPIRED).await?;
    Ok(transaction.commit().await?)
}

/// Makes the lease of `node` end after `lasting`. False if it has ended already.
pub(super) async fn extend(
    node: NodeId,
    lasting: Duration,
    connection: &mut AnyConnection,
) -> Result<bool, Error> {
    let update = query(
        "UPDATE nodes SET expires_at = clock_timestamp() + $2 * INTERVAL '1 millisecond'
         WHERE id = $1 AND expires_at > clock_timestamp()",
    );
    let update = update.bind(node.to_string()).bind(lasting.as_millis() as i64);
    Ok(update.execute(connection).await?.rows_affected() > 0)
}

/// The other nodes whose leases stand.
pub(super) async fn others(
    node: NodeId,
    connection: &mut AnyConnection,
) -> Result<Vec<NodeId>, Error> {
    let sql = "SELECT id FROM nodes WHERE expires_at > clock_timestamp() AND id != $1";
    let ids: Vec<String> = query_scalar(sql).bind(node.to_string()).fetch_all(connection).await?;
    ids.iter().map(|id| parse(id)).collect()
}

/// Tells a node that is running from one that has just been killed, by outlasting its lease.
pub(super) struct LeaseWait(Instant);

impl LeaseWait {
    pub(super) fn begin() -> LeaseWait {
        LeaseWait(Instant::now() + LEASE + Duration::from_secs(1))
    }

    /// Waits a moment, unless any lease that stood at the beginning must have lapsed by now.
    pub(super) async fn goes_on(&self) -> bool {
        let is_early = Instant::now() < self.0;
        if is_early {
            sleep(Duration::from_millis(200)).await;
        }
        is_early
    }
}

/// Within a transaction, which no node can then join until it ends. Refuses while any is running.
pub(crate) async fn remove_all_nodes(transaction: &mut AnyConnection) -> Result<(), Error> {
    let wait = LeaseWait::begin();
    transaction.execute(LOCK_MEMBERSHIP).await?;
    while let Some(running) = protocols_in_use("", transaction).await? {
        if running.is_empty() {
            transaction.execute("DROP TABLE nodes, holds, turns, realm").await?;
        } else if !wait.goes_on().await {
            return Err(Error::InUse);
        }
    }
    Ok(())
}
