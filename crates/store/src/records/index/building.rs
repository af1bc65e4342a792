//! Writes one volume anew, in small transactions. Only the last makes it live, so a search never
//! meets half of one, and the next builder sweeps up after one that was killed.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, query, query_as, query_scalar};
use tokio::task::spawn_blocking;

use super::Describe;
use super::page::SLOTS;
use super::volume::{CATALOGUE, page_id, pages_of};
use crate::records::notes::{self, Backlog, Note};
use crate::statement::{Bindings, Value, insert};
use crate::{Card, Error, Filed, Store, unique_micros};

const BYTES_IN_A_VOLUME: i64 = 4 << 20;
const PAGES_AT_ONCE: usize = 64;
const NOTES_AT_ONCE: usize = 256;

/// The records that the new volume is to have.
struct Span {
    first: i64,
    last: i64,
    is_full: bool,
    /// The id of the volume that it replaces, and where that ends.
    old: Option<(i64, i64)>,
}

/// Holds the index for a transaction, unless another node has begun a volume since `draft`.
async fn hold(draft: i64, transaction: &mut AnyConnection) -> Result<(), Error> {
    let hold = query("UPDATE indexing SET draft = $1 WHERE draft = $1").bind(draft);
    let is_held = hold.execute(transaction).await?.rows_affected() == 1;
    if is_held { Ok(()) } else { Err(Error::Conflict) }
}

impl Store {
    /// Indexes the oldest record that has changed, with the rest of its volume, if it was added
    /// `before` then. Returns whether it was. [`Error::Conflict`] if another node takes over.
    pub async fn index_some(&self, before: i64, describe: Describe) -> Result<bool, Error> {
        if self.oldest_unindexed().await?.is_none_or(|added| added >= before) {
            return Ok(false);
        }
        let draft = unique_micros();
        let begin = query(
            "INSERT INTO indexing VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET draft = excluded.draft",
        );
        begin.bind(draft).execute(&self.writer).await?;

        // The notes are read first, so that a change which the volume lacks keeps its note.
        let select = query_as::<_, (i64, String, i64)>(
            "SELECT added, record, revision FROM unindexed ORDER BY added LIMIT $1",
        );
        let notes = select.bind(2 * SLOTS as i64).fetch_all(&self.readers).await?;
        let Some((oldest, newest)) = notes.first().zip(notes.last()) else { return Ok(false) };
        let span = self.span_around(oldest.0, newest.0).await?;
        let records = self.records_in(&span).await?;
        let count = records.len() as i64;
        let pages = spawn_blocking(move || pages_of(&records, describe));
        let pages = pages.await.map_err(Error::damaged)?;

        let row = [draft, 0, span.first, span.last, count, span.is_full.into()].map(Value::from);
        let mut transaction = self.writer.begin().await?;
        hold(draft, &mut transaction).await?;
        insert("index_volumes", vec![row], "", &mut transaction).await?;
        transaction.commit().await?;
        self.write_pages(draft, pages).await?;
        self.make_live(draft, &span).await?;
        self.sweep(draft).await?;

        let done = notes.into_iter().rev().filter(|note| note.0 <= span.last);
        let done = done.map(|(added, record, revision)| Note { added, record, revision });
        for some in Vec::from_iter(done).chunks(NOTES_AT_ONCE) {
            let _turn = self.bulk_turn.lock().await;
            let mut transaction = self.writer.begin().await?;
            notes::remove(Backlog::Index, some, &mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(true)
    }

    async fn oldest_unindexed(&self) -> Result<Option<i64>, Error> {
        let oldest = query_scalar("SELECT added FROM unindexed ORDER BY added LIMIT 1");
        Ok(oldest.fetch_optional(&self.readers).await?)
    }

    /// That of the volume which holds `oldest` or has room for it, or else of a new one.
    async fn span_around(&self, oldest: i64, newest: i64) -> Result<Span, Error> {
        let earlier = query_as::<_, (i64, i64, i64, i64)>(
            "SELECT id, first_added, last_added, is_full FROM index_volumes
             WHERE is_live = 1 AND first_added <= $1 ORDER BY first_added DESC LIMIT 1",
        );
        let earlier = earlier.bind(oldest).fetch_optional(&self.readers).await?;
        let old = earlier.filter(|&(_, _, last, is_full)| oldest <= last || is_full == 0);
        let later = query_scalar::<_, i64>(
            "SELECT first_added FROM index_volumes
             WHERE is_live = 1 AND first_added > $1 ORDER BY first_added LIMIT 1",
        );
        let later = later.bind(oldest).fetch_optional(&self.readers).await?.unwrap_or(i64::MAX);
        let first = old.map_or(oldest, |it| it.1);
        let last = old.map_or(newest, |it| it.2.max(newest)).min(later - 1);
        let mut span = Span { first, last, is_full: false, old: old.map(|it| (it.0, it.2)) };

        let sizes = query_as::<_, (i64, i64)>(
            "SELECT added, bytes FROM records WHERE added BETWEEN $1 AND $2 ORDER BY added LIMIT $3",
        );
        let sizes = sizes.bind(first).bind(last).bind(SLOTS as i64 + 1);
        let mut all_bytes = 0;
        for (slot, (added, bytes)) in sizes.fetch_all(&self.readers).await?.into_iter().enumerate()
        {
            if (slot == SLOTS || all_bytes >= BYTES_IN_A_VOLUME) && added > first {
                (span.last, span.is_full) = (added - 1, true);
                break;
            }
            all_bytes += bytes;
        }
        Ok(span)
    }

    /// [`Error::Conflict`] if so many have arrived since the span was measured that they do not fit.
    async fn records_in(&self, span: &Span) -> Result<Vec<Filed>, Error> {
        let mut bindings = Bindings::default();
        let (first, last) = (bindings.add(span.first), bindings.add(span.last));
        let sql = format!(
            "SELECT {}, body FROM records WHERE added BETWEEN {first} AND {last}",
            Card::COLUMNS
        );
        let rows = bindings.query(sql).persistent(false).fetch_all(&self.readers).await?;
        if rows.len() > SLOTS {
            return Err(Error::Conflict);
        }
        rows.iter().map(Filed::read).collect()
    }

    async fn write_pages(&self, draft: i64, pages: BTreeMap<u64, Vec<u8>>) -> Result<(), Error> {
        let mut pages = pages.into_iter();
        while pages.len() > 0 {
            let some = pages.by_ref().take(PAGES_AT_ONCE);
            let rows: Vec<_> =
                some.map(|(bucket, page)| [page_id(bucket, draft).into(), page.into()]).collect();
            let _turn = self.bulk_turn.lock().await;
            let mut transaction = self.writer.begin().await?;
            hold(draft, &mut transaction).await?;
            insert("index_pages", rows, "", &mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(())
    }

    async fn make_live(&self, draft: i64, span: &Span) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        hold(draft, &mut transaction).await?;
        let publish = query("UPDATE index_volumes SET is_live = 1 WHERE id = $1 AND records > 0");
        publish.bind(draft).execute(&mut *transaction).await?;
        if let Some((old, old_last)) = span.old {
            let retire = query("UPDATE index_volumes SET is_live = 0 WHERE id = $1");
            retire.bind(old).execute(&mut *transaction).await?;
            let crowded_out = query(
                "INSERT INTO unindexed SELECT added, id, $1 FROM records WHERE added > $2 AND added <= $3",
            );
            crowded_out
                .bind(draft)
                .bind(span.last)
                .bind(old_last)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Deletes the volumes that are not live.
    async fn sweep(&self, draft: i64) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        // Only while the index is held can none of them be another node's draft.
        hold(draft, &mut transaction).await?;
        let dead = query_scalar::<_, i64>("SELECT id FROM index_volumes WHERE is_live = 0");
        let dead = dead.fetch_all(&mut *transaction).await?;
        transaction.commit().await?;
        for &volume in &dead {
            let pages = (0..=CATALOGUE).map(|bucket| page_id(bucket, volume)).collect::<Vec<_>>();
            self.delete_where_in("DELETE FROM index_pages WHERE id", pages).await?;
        }
        self.delete_where_in("DELETE FROM index_volumes WHERE id", dead).await
    }
}
