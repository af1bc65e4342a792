//! A round of counting: it takes some notes, and makes the counts agree with their records.
//!
//! All is read and worked out before the database is held. If another node stores a round
//! meanwhile, this one is thrown away; if a record changes meanwhile, that has left a new note.

use std::collections::{BTreeMap, HashMap, HashSet};

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_as};
use tokio::task::spawn_blocking;

use super::page::{MOST_GAMES, Page};
use super::trace::{HAS_COUNTED_DUPLICATE, StepsOf, Trace};
use crate::records::notes::{self, Backlog, Note};
use crate::statement::{Bindings, Value, insert};
use crate::{Card, Error, Filed, Store};

const RECORDS_IN_A_VOLUME: i64 = 2_048;
const NOTES_IN_A_ROUND: i64 = 256;
const BYTES_IN_A_ROUND: i64 = 1 << 20;
const VOLUMES_IN_A_ROUND: usize = 2;

const _: () = assert!(RECORDS_IN_A_VOLUME + NOTES_IN_A_ROUND <= MOST_GAMES as i64);

/// A record that has notes.
#[derive(Default)]
struct Change {
    /// Its volume, and what it put there.
    counted: Option<(u32, Trace)>,
    /// `None` if it is gone, or a duplicate is counted in its place.
    now: Option<Filed>,
}

#[derive(Default)]
struct Round {
    admitted: i64,
    pages: BTreeMap<i64, Page>,
    traces: Vec<[Value; 3]>,
    untraced: Vec<Value>,
}

impl Round {
    fn of(changes: HashMap<String, Change>, admitted: i64, steps_of: StepsOf) -> Round {
        let mut round = Round { admitted, ..Round::default() };
        for (record, Change { counted, now }) in changes {
            let new = now.and_then(|filed| Trace::of(&filed, steps_of));
            let (volume, old) = counted.unzip();
            if old == new {
                continue;
            }
            round.admitted += i64::from(old.is_none());
            let volume = volume.unwrap_or((admitted / RECORDS_IN_A_VOLUME) as u32);
            old.inspect(|old| round.count(old, volume, -1));
            match new.inspect(|new| round.count(new, volume, 1)) {
                Some(new) => {
                    let trace = Value::Bytes(new.to_bytes());
                    round.traces.push([record.into(), i64::from(volume).into(), trace]);
                }
                None => round.untraced.push(record.into()),
            }
        }
        round
    }

    fn count(&mut self, trace: &Trace, volume: u32, games: i32) {
        for step in trace.filed_steps() {
            self.pages.entry(Page::id(step, volume)).or_default().add(step, trace.result, games);
        }
    }
}

/// The rows of the pages that have counts after `changes`, and the ids of those that have none.
fn rewrite(
    changes: BTreeMap<i64, Page>,
    stored: &[AnyRow],
) -> Result<(Vec<[Value; 2]>, Vec<Value>), Error> {
    let stored = stored.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?)));
    let stored: HashMap<i64, &[u8]> = stored.collect::<Result<_, Error>>()?;
    let (mut rows, mut emptied) = (Vec::new(), Vec::new());
    for (id, page) in changes {
        match page.onto(stored.get(&id).copied().unwrap_or_default()) {
            counts if counts.is_empty() => emptied.push(id.into()),
            counts => rows.push([id.into(), Value::Bytes(counts)]),
        }
    }
    Ok((rows, emptied))
}

/// Runs `{statement} IN ({keys})`.
async fn among(
    statement: &str,
    keys: Vec<Value>,
    connection: &mut AnyConnection,
) -> Result<Vec<AnyRow>, Error> {
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let mut bindings = Bindings::default();
    let sql = format!("{statement} IN {}", bindings.add_row(keys));
    Ok(bindings.query(sql).persistent(false).fetch_all(connection).await?)
}

impl Store {
    /// Counts some of the records that have changed, the newest first, in one small transaction.
    /// Returns whether there were any. [`Error::Conflict`] if another node is counting too.
    pub async fn count_some(&self, steps_of: StepsOf) -> Result<bool, Error> {
        let last = query_as("SELECT round, admitted FROM counting WHERE id = 1");
        let (last, admitted) = last.fetch_optional(&self.readers).await?.unwrap_or((0_i64, 0_i64));
        let notes = self.next_notes().await?;
        if notes.is_empty() {
            return Ok(false);
        }
        let changes = self.changes(&notes).await?;
        let round = spawn_blocking(move || Round::of(changes, admitted, steps_of));
        let Round { admitted, pages, traces, untraced } = round.await.map_err(Error::damaged)?;
        let ids = pages.keys().map(|&id| id.into()).collect();
        let select = "SELECT id, counts FROM count_pages WHERE id";
        let stored = among(select, ids, &mut *self.readers.acquire().await?).await?;
        let rewritten = spawn_blocking(move || rewrite(pages, &stored));
        let (pages, emptied) = rewritten.await.map_err(Error::damaged)??;

        let _turn = self.bulk_turn.lock().await;
        let mut transaction = self.writer.begin().await?;
        let advance = query(
            "INSERT INTO counting VALUES (1, $1, $2) ON CONFLICT (id) DO UPDATE
             SET round = excluded.round, admitted = excluded.admitted
             WHERE counting.round = excluded.round - 1",
        );
        if advance.bind(last + 1).bind(admitted).execute(&mut *transaction).await?.rows_affected()
            == 0
        {
            return Err(Error::Conflict);
        }
        let or_update = "ON CONFLICT (id) DO UPDATE SET counts = excluded.counts";
        insert("count_pages", pages, or_update, &mut transaction).await?;
        among("DELETE FROM count_pages WHERE id", emptied, &mut transaction).await?;
        let or_update = "ON CONFLICT (record) DO UPDATE SET trace = excluded.trace";
        insert("traces", traces, or_update, &mut transaction).await?;
        among("DELETE FROM traces WHERE record", untraced, &mut transaction).await?;
        notes::remove(Backlog::Counts, &notes, &mut transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    async fn next_notes(&self) -> Result<Vec<Note>, Error> {
        let select = query_as::<_, (i64, String, i64, Option<i64>, Option<i64>)>(
            "SELECT added, record, revision,
                 (SELECT bytes FROM records WHERE records.id = uncounted.record),
                 (SELECT volume FROM traces WHERE traces.record = uncounted.record)
             FROM uncounted ORDER BY added DESC LIMIT $1",
        );
        let rows = select.bind(NOTES_IN_A_ROUND).fetch_all(&self.readers).await?;
        let (mut notes, mut volumes, mut all_bytes) = (Vec::new(), HashSet::new(), 0);
        for (added, record, revision, bytes, volume) in rows {
            volumes.insert(volume);
            if volumes.len() > VOLUMES_IN_A_ROUND || all_bytes >= BYTES_IN_A_ROUND {
                break;
            }
            all_bytes += bytes.unwrap_or_default();
            notes.push(Note { added, record, revision });
        }
        Ok(notes)
    }

    async fn changes(&self, notes: &[Note]) -> Result<HashMap<String, Change>, Error> {
        let ids = || notes.iter().map(|note| note.record.as_str().into()).collect();
        let mut connection = self.readers.acquire().await?;
        let mut changes = HashMap::<String, Change>::new();
        let select = "SELECT record, volume, trace FROM traces WHERE record";
        for row in among(select, ids(), &mut connection).await? {
            let counted = (row.try_get::<i64, _>(1)? as u32, Trace::read(row.try_get(2)?)?);
            changes.entry(row.try_get(0)?).or_default().counted = Some(counted);
        }
        let select = format!(
            "SELECT {}, body FROM records WHERE NOT ({HAS_COUNTED_DUPLICATE}) AND id",
            Card::COLUMNS
        );
        for row in among(&select, ids(), &mut connection).await? {
            changes.entry(row.try_get("id")?).or_default().now = Some(Filed::read(&row)?);
        }
        Ok(changes)
    }
}
