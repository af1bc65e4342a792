//! Which node runs each table. Every claim takes a new epoch, and an append must name the latest.

use std::time::Duration;

use qishe_table::TableId;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{Lease, NodeId, unless_away};
use crate::columns::{parse, parse_optional};
use crate::{Error, Store};

/// This node's right to append to one table's log.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    pub table: TableId,
    pub node: NodeId,
    pub epoch: i64,
    /// The [`Lease::term`] in which it was taken. In any other it must be claimed again.
    pub term: u64,
}

/// A hold, and how the table was left.
#[derive(Clone, Copy, Debug)]
pub struct Grant {
    pub hold: Hold,
    /// Its number in the hall.
    pub number: Option<u32>,
    /// Whether any node, this one included, held it until now.
    pub was_held: bool,
    /// The other node that held it, if that went without handing it over.
    pub taken_from: Option<NodeId>,
    /// How long ago the node that last ran it went.
    pub untended: Duration,
    /// How long the clock had run since the last event, if the table was handed over.
    pub running: Duration,
}

#[derive(Debug)]
pub enum Claim {
    Granted(Grant),
    HeldBy(NodeId),
    /// It could be taken, but was not to be.
    Free,
    NoSuchTable,
}

/// A table whose node has gone.
pub struct Orphan {
    pub table: TableId,
    pub untended: Duration,
}

fn duration(ms: i64) -> Duration {
    Duration::from_millis(ms.try_into().unwrap_or_default())
}

type HolderRow = (Option<i64>, Option<String>, Option<i64>, Option<i64>, Option<i64>);

impl Store {
    /// Finds who runs `table`. If nobody does and it `may_take` it, this node then does.
    pub async fn claim(&self, table: TableId, may_take: bool) -> Result<Claim, Error> {
        let lease = self.lease().ok_or(Error::Closed)?;
        let claiming = async {
            loop {
                if let Some(claim) = self.try_claim(lease, table, may_take).await? {
                    return Ok(claim);
                }
            }
        };
        unless_away(Some(lease), claiming).await
    }

    /// `None` if another node's claim came between.
    async fn try_claim(
        &self,
        lease: &Lease,
        table: TableId,
        may_take: bool,
    ) -> Result<Option<Claim>, Error> {
        let (node, term, may_judge) = (lease.node(), lease.term(), lease.may_judge_others());
        let row: Option<HolderRow> = query_as(
            "SELECT number, node, epoch, running_ms,
                 CAST(EXTRACT(EPOCH FROM clock_timestamp() - expires_at) * 1000 AS BIGINT)
             FROM tables LEFT JOIN holds ON table_id = tables.id
                 LEFT JOIN nodes ON nodes.id = COALESCE(node, owner) AND protocol IS NOT NULL
             WHERE tables.id = $1",
        )
        .bind(table.as_str())
        .fetch_optional(&self.readers)
        .await?;
        let Some((number, holder, epoch, running_ms, lapsed_ms)) = row else {
            return Ok(Some(Claim::NoSuchTable));
        };
        let is_dead = may_judge && lapsed_ms.is_none_or(|ms| ms > 0);
        let other = parse_optional::<NodeId>(holder)?;
        let other = other.filter(|&holder| holder != node && running_ms.is_none());
        if let Some(holder) = other.filter(|_| !is_dead) {
            return Ok(Some(Claim::HeldBy(holder)));
        }
        let Some(term) = term.filter(|_| may_take) else { return Ok(Some(Claim::Free)) };

        // This waits for any append that has passed its check, so the log is read after that.
        let taken = match epoch {
            None => query_scalar(
                "INSERT INTO holds VALUES ($1, $2, nextval('epochs'))
                 ON CONFLICT DO NOTHING RETURNING epoch",
            ),
            Some(_) => query_scalar(
                "UPDATE holds SET node = $2, epoch = nextval('epochs'), running_ms = NULL
                 WHERE table_id = $1 AND epoch = $3 RETURNING epoch",
            ),
        };
        let taken = taken.bind(table.as_str()).bind(node.to_string());
        let taken = epoch.into_iter().fold(taken, |taken, epoch| taken.bind(epoch));
        Ok(taken.fetch_optional(&self.writer).await?.map(|new_epoch| {
            Claim::Granted(Grant {
                hold: Hold { table, node, epoch: new_epoch, term },
                number: number.map(|number| number as u32),
                was_held: epoch.is_some(),
                taken_from: other,
                untended: lapsed_ms.map_or(Duration::MAX, duration),
                running: duration(running_ms.unwrap_or_default()),
            })
        }))
    }

    /// Lets any node take the table at once, and go on from a clock that has run for `running`.
    pub async fn hand_over(&self, hold: Hold, running: Duration) -> Result<(), Error> {
        let update = query("UPDATE holds SET running_ms = $3 WHERE table_id = $1 AND epoch = $2")
            .bind(hold.table.as_str())
            .bind(hold.epoch)
            .bind(running.as_millis() as i64);
        unless_away(self.lease(), async { Ok(update.execute(&self.writer).await.map(drop)?) }).await
    }

    /// For a table that needs no node until it is next asked for.
    pub async fn release(&self, hold: Hold) -> Result<(), Error> {
        let delete = query("DELETE FROM holds WHERE table_id = $1 AND epoch = $2");
        let delete = delete.bind(hold.table.as_str()).bind(hold.epoch);
        unless_away(self.lease(), async { Ok(delete.execute(&self.writer).await.map(drop)?) }).await
    }

    /// There are none while this node's own lease is too fresh for it to judge the others'.
    pub async fn orphans(&self) -> Result<Vec<Orphan>, Error> {
        if !self.lease().is_some_and(Lease::may_judge_others) {
            return Ok(Vec::new());
        }
        let select = query_as::<_, (String, i64)>(
            "SELECT table_id, CAST(EXTRACT(EPOCH FROM now() - expires_at) * 1000 AS BIGINT)
             FROM nodes JOIN holds ON node = id WHERE expires_at < now()",
        );
        let rows = unless_away(self.lease(), async { Ok(select.fetch_all(&self.readers).await?) });
        let orphan = |(table, ms): &(String, i64)| {
            Ok(Orphan { table: parse(table)?, untended: duration(*ms) })
        };
        rows.await?.iter().map(orphan).collect()
    }
}

impl Hold {
    /// [`Error::Conflict`] unless all of `holds` stand. They then do until the transaction ends.
    pub(crate) async fn require_all(
        holds: &[Hold],
        transaction: &mut AnyConnection,
    ) -> Result<(), Error> {
        let Some(first) = holds.first() else { return Ok(()) };
        let list = |of: fn(&Hold) -> String| holds.iter().map(of).collect::<Vec<_>>().join(" ");
        let standing = query(
            "SELECT 1 FROM holds
             JOIN unnest(string_to_array($2, ' '), CAST(string_to_array($3, ' ') AS BIGINT[]))
                 AS named (table_id, epoch) USING (table_id, epoch)
             WHERE node = $1 AND running_ms IS NULL FOR SHARE OF holds",
        )
        .bind(first.node.to_string())
        .bind(list(|hold| hold.table.to_string()))
        .bind(list(|hold| hold.epoch.to_string()));
        let count = standing.execute(transaction).await?.rows_affected();
        if count == holds.len() as u64 { Ok(()) } else { Err(Error::Conflict) }
    }
}
