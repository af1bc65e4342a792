//! Writing many records. It goes in small transactions, one at a time in the whole club, so a
//! move that queues for the database waits for one of them at most.

use std::collections::HashMap;

use qishe_table::{RecordId, UserId};
use sqlx::{Row, query};

use super::search::found_by;
use super::{Filing, Origin, delete_noting, require_owner};
use crate::columns::parse;
use crate::statement::Bindings;
use crate::{Error, Store};

const BYTES_DELETED_AT_ONCE: i64 = 256 * 1024;

/// What became of one imported game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelved {
    Stored(RecordId),
    /// This record, which the importer's searches find, is the same game.
    Duplicate(RecordId),
    NoRoom,
}

impl Store {
    /// The most that [`Store::import_records`] should be given at once.
    pub const RECORDS_IN_A_BATCH: usize = 50;

    /// Stores the games that `owner` cannot find already, and takes their size from `room`. It
    /// stops at the first that does not fit.
    pub async fn import_records(
        &self,
        owner: UserId,
        filings: Vec<Filing>,
        room: &mut u64,
    ) -> Result<Vec<Shelved>, Error> {
        if filings.is_empty() {
            return Ok(Vec::new());
        }
        let mut known = self.renamed_twins(owner, &filings).await?;
        let _turn = self.bulk_turn.lock().await;
        known.extend(self.twins(owner, &filings).await?);
        let (mut new, mut fates) = (Vec::new(), Vec::new());
        for filing in filings {
            if let Some(&twin) = known.get(&filing.known_by.fingerprint) {
                fates.push(Shelved::Duplicate(twin));
            } else if let Some(left) = room.checked_sub(filing.bytes()) {
                *room = left;
                known.insert(filing.known_by.fingerprint.clone(), filing.label.id);
                fates.push(Shelved::Stored(filing.label.id));
                new.push(filing);
            } else {
                fates.push(Shelved::NoRoom);
                break;
            }
        }
        if !new.is_empty() {
            let mut transaction = self.writer.begin().await?;
            require_owner(Some(owner), &mut transaction).await?;
            Filing::insert_all(new, &mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(fates)
    }

    /// Other people's private records do not count, or an import would reveal them.
    async fn twins(
        &self,
        owner: UserId,
        filings: &[Filing],
    ) -> Result<HashMap<String, RecordId>, Error> {
        let mut bindings = Bindings::default();
        let wanted =
            bindings.add_row(filings.iter().map(|it| it.known_by.fingerprint.as_str().into()));
        let found = found_by(Some(owner), &mut bindings);
        let sql = format!(
            "SELECT fingerprint, id FROM records WHERE fingerprint IN {wanted} AND {found}"
        );
        let rows = bindings.query(sql).fetch_all(&self.readers).await?;
        rows.iter()
            .map(|row| Ok((row.try_get(0)?, parse(&row.try_get::<String, _>(1)?)?)))
            .collect()
    }

    /// Deletes the records of `owner` that came one way.
    pub async fn delete_records_of(&self, owner: UserId, origin: Origin) -> Result<(), Error> {
        loop {
            let _turn = self.bulk_turn.lock().await;
            let delete = query(
                "DELETE FROM records WHERE id IN (SELECT id FROM (
                     SELECT id, SUM(bytes) OVER (ORDER BY id) - bytes AS earlier_bytes FROM
                         (SELECT id, bytes FROM records WHERE owner = $1 AND kind = $2 LIMIT $3) AS few
                 ) AS summed WHERE earlier_bytes < $4)
                 RETURNING added, id",
            );
            let delete = delete
                .bind(owner.as_str())
                .bind(origin.name())
                .bind(Store::RECORDS_IN_A_BATCH as i64)
                .bind(BYTES_DELETED_AT_ONCE);
            let mut transaction = self.writer.begin().await?;
            let deleted = delete_noting(delete, &mut transaction).await?;
            transaction.commit().await?;
            self.rewind_log_if_cramped().await;
            if deleted == 0 {
                return Ok(());
            }
        }
    }
}
