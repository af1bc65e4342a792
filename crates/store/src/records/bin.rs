//! The bin, in which a deleted record waits to be brought back. It is a table of its own, so no
//! search, link or count can come upon what is in it.

use qishe_table::{RecordId, UserId};
use sqlx::{AnyConnection, Row};

use super::bulk::a_batch_of;
use super::filing::COLUMNS;
use super::{Card, Origin, delete_noting, notes};
use crate::statement::Bindings;
use crate::time::DAY_MS;
use crate::{Error, Store, unique_micros};

const CARDS_IN_A_PAGE: usize = 30;

/// Some of one person's records.
#[derive(Clone, Copy, Debug)]
pub enum Selection {
    One(RecordId),
    Imported,
    All,
}

impl Selection {
    fn condition(self, owner: UserId, bindings: &mut Bindings) -> String {
        let owner = bindings.add(owner.as_str());
        match self {
            Selection::One(id) => {
                format!("id = {} AND owner || '' = {owner}", bindings.add(id.as_str()))
            }
            Selection::Imported => {
                format!("owner = {owner} AND kind = {}", bindings.add(Origin::Imported.name()))
            }
            Selection::All => format!("owner = {owner}"),
        }
    }
}

/// What a move into or out of the bin does to a record that is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Kept,
    Ended,
}

#[derive(Clone, Copy)]
enum Direction {
    In,
    Out,
}

#[derive(Debug)]
pub struct Binned {
    pub card: Card,
    /// Microseconds since 1970.
    pub deleted: i64,
}

/// Microseconds since 1970, before which nothing that was deleted or replaced is kept.
fn oldest_kept(now_ms: i64) -> i64 {
    (now_ms - Store::UNDO_MS) * 1_000
}

fn among(ids: &[String]) -> (String, Bindings) {
    let mut bindings = Bindings::default();
    (format!("id IN {}", bindings.add_row(ids.iter().map(|id| id.as_str().into()))), bindings)
}

async fn put_in(ids: &[String], transaction: &mut AnyConnection) -> Result<(), Error> {
    let (condition, mut bindings) = among(ids);
    let now = bindings.add(unique_micros());
    // Each gets a time of its own, by which the bin is paged.
    let insert = format!(
        "INSERT INTO binned_records ({COLUMNS}, deleted)
         SELECT {COLUMNS}, {now} + ROW_NUMBER() OVER (ORDER BY added) FROM records WHERE {condition}"
    );
    bindings.query(insert).execute(&mut *transaction).await?;
    let (condition, bindings) = among(ids);
    delete_noting(&condition, bindings, transaction).await.map(drop)
}

async fn take_out(ids: &[String], transaction: &mut AnyConnection) -> Result<(), Error> {
    let insert = format!("INSERT INTO records ({COLUMNS}) SELECT {COLUMNS}");
    for verb in [insert.as_str(), "DELETE"] {
        let (condition, bindings) = among(ids);
        let sql = format!("{verb} FROM binned_records WHERE {condition}");
        bindings.query(sql).execute(&mut *transaction).await?;
    }
    notes::note_with_duplicates(ids, transaction).await
}

impl Store {
    /// How long a deletion or an edit can be undone.
    pub const UNDO_MS: i64 = 30 * DAY_MS;

    pub async fn bin_records(
        &self,
        owner: UserId,
        selection: Selection,
        listing: Listing,
    ) -> Result<(), Error> {
        self.move_records(owner, selection, listing, Direction::In).await
    }

    /// They come back under their ids, so their links work again.
    pub async fn restore_records(
        &self,
        owner: UserId,
        selection: Selection,
        listing: Listing,
    ) -> Result<(), Error> {
        self.move_records(owner, selection, listing, Direction::Out).await
    }

    async fn move_records(
        &self,
        owner: UserId,
        selection: Selection,
        listing: Listing,
        direction: Direction,
    ) -> Result<(), Error> {
        let from = match direction {
            Direction::In => "records",
            Direction::Out => "binned_records",
        };
        let unlist = if listing == Listing::Ended { ", is_shared = 0" } else { "" };
        loop {
            let mut bindings = Bindings::default();
            let batch = a_batch_of(from, &selection.condition(owner, &mut bindings));
            // This locks the rows, and refuses any edit that is under way.
            let lock = format!(
                "UPDATE {from} SET revision = revision + 1{unlist} WHERE id IN ({batch}) RETURNING id"
            );
            let _turn = self.bulk_turn.lock().await;
            let mut transaction = self.writer.begin().await?;
            let rows = bindings.query(lock).fetch_all(&mut *transaction).await?;
            let ids = rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<String>, _>>()?;
            match direction {
                _ if ids.is_empty() => return Ok(transaction.commit().await?),
                Direction::In => put_in(&ids, &mut transaction).await?,
                Direction::Out => take_out(&ids, &mut transaction).await?,
            }
            transaction.commit().await?;
            self.rewind_log_if_disk_is_low().await;
        }
    }

    /// A page of what `owner` deleted before a time, the latest first.
    pub async fn binned(&self, owner: UserId, before: Option<i64>) -> Result<Vec<Binned>, Error> {
        let mut bindings = Bindings::default();
        let (owner, before) =
            (bindings.add(owner.as_str()), bindings.add(before.unwrap_or(i64::MAX)));
        let sql = format!(
            "SELECT {}, deleted FROM binned_records WHERE owner = {owner} AND deleted < {before}
             ORDER BY deleted DESC LIMIT {CARDS_IN_A_PAGE}",
            Card::COLUMNS
        );
        let rows = bindings.query(sql).fetch_all(&self.readers).await?;
        rows.iter()
            .map(|row| Ok(Binned { card: Card::read(row)?, deleted: row.try_get("deleted")? }))
            .collect()
    }

    /// Deletes them from the bin for good.
    pub async fn purge_records(&self, owner: UserId, selection: Selection) -> Result<(), Error> {
        self.purge(|bindings| selection.condition(owner, bindings)).await
    }

    /// Deletes for good the records and versions that are older than [`Store::UNDO_MS`].
    pub async fn purge_expired(&self, now_ms: i64) -> Result<(), Error> {
        let oldest = oldest_kept(now_ms);
        self.purge(|bindings| format!("deleted < {}", bindings.add(oldest))).await?;
        self.forget_versions_before(oldest).await
    }

    async fn purge(&self, condition: impl Fn(&mut Bindings) -> String) -> Result<(), Error> {
        loop {
            let mut bindings = Bindings::default();
            let batch = a_batch_of("binned_records", &condition(&mut bindings));
            let delete =
                bindings.query(format!("DELETE FROM binned_records WHERE id IN ({batch})"));
            let _turn = self.bulk_turn.lock().await;
            if delete.execute(&self.writer).await?.rows_affected() == 0 {
                return Ok(());
            }
            self.rewind_log_if_disk_is_low().await;
        }
    }
}
