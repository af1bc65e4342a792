//! The quick way to disk for moves.
//!
//! A row of `events` changes a page of the index that no other table shares, so a commit of a
//! hundred moves would write a hundred pages. Instead they share one row of `recent_events`. Each
//! table's are also kept in memory, and are filed in `events` together: after a while, or with the
//! table's next change of heading. Filing an event twice does no harm.

use std::collections::VecDeque;
use std::fmt::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use qishe_table::TableId;
use sqlx::{AnyConnection, AnyPool, query, query_as};
use tokio::time::Instant;

use crate::columns::parse;
use crate::event_rows::EventRow;
use crate::{Append, Error};

const FILED_AFTER: Duration = Duration::from_secs(30);
const MOST_FILED_IN_A_COMMIT: usize = 32;
const ROWS_DELETED_TOGETHER: i64 = 50;

/// The end of one table's log.
struct Tail {
    unfiled: Vec<EventRow>,
    /// The last `seq`, if this process wrote it.
    head: Option<u32>,
    /// No earlier row of `recent_events` holds any of `unfiled`.
    first_row: i64,
}

#[derive(Clone, Default)]
pub(crate) struct Tails(Arc<Mutex<HashMap<TableId, Tail>>>);

impl Tails {
    fn lock(&self) -> MutexGuard<'_, HashMap<TableId, Tail>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// To be read before `events`, which may by then hold some of them.
    pub(crate) fn unfiled(&self, table: TableId) -> Vec<EventRow> {
        self.lock().get(&table).map(|tail| tail.unfiled.clone()).unwrap_or_default()
    }
}

/// The writer's own account of `recent_events`.
pub(crate) struct Recent {
    pub(crate) tails: Tails,
    /// Each tail with its first row and the time to file it, oldest first. Some are filed already.
    due: VecDeque<(TableId, i64, Instant)>,
    next_row: i64,
    deleted_before: i64,
}

/// What a commit is to change in [`Recent`], once it is known to stand.
pub(crate) struct Written {
    filed: HashSet<TableId>,
    no_longer_due: usize,
    heads: Vec<(TableId, u32)>,
    unfiled: Vec<EventRow>,
    deleted_before: i64,
}

impl Recent {
    pub(crate) async fn load(pool: &AnyPool) -> Result<Recent, Error> {
        let rows: Vec<(i64, String)> =
            query_as("SELECT id, lines FROM recent_events ORDER BY id").fetch_all(pool).await?;
        let (tails, due) = Default::default();
        let mut recent = Recent { tails, due, next_row: 1, deleted_before: 0 };
        for (id, lines) in rows {
            recent.next_row = id;
            let events = lines.lines().map(read_line).collect::<Result<_, _>>()?;
            recent.add_row(events, &[], Instant::now());
        }
        Ok(recent)
    }

    pub(crate) async fn write(
        &self,
        appends: &[&Append],
        connection: &mut AnyConnection,
    ) -> Result<Written, Error> {
        // Only SQLite is sure to have no other writer, whose events the heads would not show.
        let (quick, slow) = self.sort(appends, connection.backend_name() == "SQLite");
        let now = Instant::now();
        let due = self.due.iter().take(MOST_FILED_IN_A_COMMIT).take_while(|it| it.2 <= now);
        let no_longer_due = due.clone().count();
        let mut filed: HashSet<TableId> = slow.iter().map(|append| append.table).collect();
        let filed_rows: Vec<EventRow> = {
            let tails = self.tails.lock();
            let is_current = |table, row| tails.get(&table).is_some_and(|it| it.first_row == row);
            filed.extend(due.filter(|it| is_current(it.0, it.1)).map(|it| it.0));
            filed.iter().filter_map(|it| tails.get(it)).flat_map(|it| it.unfiled.clone()).collect()
        };
        EventRow::insert_new(filed_rows, connection).await?;
        Append::write_all(&slow, connection).await?;

        let unfiled = Append::rows(&quick)?;
        if !unfiled.is_empty() {
            // The id of a commit that seemed to fail is used again, which makes sure that it did.
            query(
                "INSERT INTO recent_events (id, lines) VALUES ($1, $2)
                 ON CONFLICT (id) DO UPDATE SET lines = excluded.lines",
            )
            .bind(self.next_row)
            .bind(write_lines(&unfiled))
            .execute(&mut *connection)
            .await?;
        }
        let needed_from = self.due.get(no_longer_due).map_or(self.next_row, |it| it.1);
        let mut deleted_before = self.deleted_before;
        if needed_from >= deleted_before + ROWS_DELETED_TOGETHER {
            let delete = query("DELETE FROM recent_events WHERE id < $1").bind(needed_from);
            delete.execute(connection).await?;
            deleted_before = needed_from;
        }
        let heads = appends.iter().map(|it| (it.table, it.after_seq + it.events.len() as u32));
        Ok(Written { filed, no_longer_due, heads: heads.collect(), unfiled, deleted_before })
    }

    /// An append may go the quick way if it has only events, and surely follows the last one.
    fn sort<'a>(
        &self,
        appends: &[&'a Append],
        may_be_quick: bool,
    ) -> (Vec<&'a Append>, Vec<&'a Append>) {
        let tables: HashSet<TableId> = appends.iter().map(|append| append.table).collect();
        let (may_be_quick, tails) =
            (may_be_quick && tables.len() == appends.len(), self.tails.lock());
        appends.iter().partition(|append| {
            may_be_quick
                && append.heading.is_none()
                && append.finished.is_none()
                && tails.get(&append.table).is_some_and(|it| it.head == Some(append.after_seq))
        })
    }

    pub(crate) fn note(&mut self, written: Written) {
        for table in &written.filed {
            self.tails.lock().remove(table);
        }
        self.due.drain(..written.no_longer_due);
        self.deleted_before = written.deleted_before;
        self.add_row(written.unfiled, &written.heads, Instant::now() + FILED_AFTER);
    }

    fn add_row(&mut self, events: Vec<EventRow>, heads: &[(TableId, u32)], filed_at: Instant) {
        let (first_row, mut tails) = (self.next_row, self.tails.lock());
        self.next_row += i64::from(!events.is_empty());
        let changes = heads.iter().map(|&(table, head)| (table, Some(head), None));
        for (table, head, event) in
            changes.chain(events.into_iter().map(|it| (it.table, None, Some(it))))
        {
            let tail = tails.entry(table).or_insert_with(|| {
                self.due.push_back((table, first_row, filed_at));
                Tail { unfiled: Vec::new(), head: None, first_row }
            });
            tail.head = head.or(tail.head);
            tail.unfiled.extend(event);
        }
    }
}

fn write_lines(events: &[EventRow]) -> String {
    events.iter().fold(String::new(), |mut lines, EventRow { table, seq, version, body }| {
        let _ = writeln!(lines, "{table} {seq} {version} {body}");
        lines
    })
}

fn read_line(line: &str) -> Result<EventRow, Error> {
    let [table, seq, version, body] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
        return Err(Error::damaged("a recent event is cut short"));
    };
    Ok(EventRow {
        table: parse(table)?,
        seq: parse(seq)?,
        version: parse(version)?,
        body: body.into(),
    })
}
