//! Writing many records. It goes in small transactions, one at a time in the whole club, so a
//! move that queues for the database waits for one of them at most.

use qishe_table::{RecordId, UserId};
use sqlx::{AnyConnection, Row, query_scalar};

use super::duplicates::{Duplicate, Duplicates};
use super::{Annotations, Filing, Origin, delete_noting, notes, require_owner};
use crate::statement::Bindings;
use crate::{Error, Store};

const BYTES_AT_ONCE: i64 = 256 * 1024;

/// A game from a file.
pub struct Incoming {
    pub filing: Filing,
    /// What the file itself says of it.
    pub annotations: Annotations,
}

/// What became of one imported game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportOutcome {
    Stored(RecordId),
    /// It adds nothing to this record, which the importer's searches find.
    Duplicate(RecordId),
    /// It was to be listed, and this private record of the importer's was listed in its place.
    Listed(RecordId),
    NoRoom,
}

/// A query for the ids of as many rows of `table` as one transaction should take.
pub(super) fn a_batch_of(table: &str, condition: &str) -> String {
    format!(
        "SELECT id FROM (
             SELECT id, SUM(bytes) OVER (ORDER BY id) - bytes AS earlier_bytes FROM
                 (SELECT id, bytes FROM {table} WHERE {condition} LIMIT {}) AS few
         ) AS summed WHERE earlier_bytes < {BYTES_AT_ONCE}",
        Store::RECORDS_IN_A_BATCH
    )
}

impl Store {
    /// The most that [`Store::import_records`] should be given at once.
    pub const RECORDS_IN_A_BATCH: usize = 50;

    /// Stores the games that add anything to what `owner` can find already, and takes their size
    /// from `room`. It stops at the first that does not fit.
    pub async fn import_records(
        &self,
        owner: UserId,
        games: Vec<Incoming>,
        room: &mut u64,
    ) -> Result<Vec<ImportOutcome>, Error> {
        if games.is_empty() {
            return Ok(Vec::new());
        }
        let mut duplicates = Duplicates::default();
        duplicates.read(self, self.renamed_duplicates(owner, &games).await?).await?;
        duplicates.read(self, self.duplicates(owner, &games).await?).await?;
        let _turn = self.bulk_turn.lock().await;
        // Another import may have had a turn meanwhile.
        duplicates.read(self, self.duplicates(owner, &games).await?).await?;

        let (mut new, mut listed, mut fates) = (Vec::new(), Vec::new(), Vec::new());
        for game in games {
            let duplicates = duplicates.of(&game);
            if let Some(duplicate) =
                duplicates.iter_mut().find(|duplicate| duplicate.can_be_listed_for(&game))
            {
                duplicate.label.is_shared = true;
                fates.push(ImportOutcome::Listed(duplicate.label.id));
                listed.push((duplicate.label.id, duplicate.label.revision));
            } else if let Some(duplicate) =
                duplicates.iter().find(|duplicate| duplicate.makes_needless(&game))
            {
                fates.push(ImportOutcome::Duplicate(duplicate.label.id));
            } else if let Some(left) = room.checked_sub(game.filing.bytes()) {
                *room = left;
                let Incoming { mut filing, annotations } = game;
                filing.set_copy_of(duplicates.iter().find_map(Duplicate::played_game));
                fates.push(ImportOutcome::Stored(filing.label.id));
                duplicates.push(Duplicate { label: filing.label.clone(), annotations });
                new.push(filing);
            } else {
                fates.push(ImportOutcome::NoRoom);
                break;
            }
        }
        if !new.is_empty() || !listed.is_empty() {
            let mut transaction = self.writer.begin().await?;
            require_owner(Some(owner), &mut transaction).await?;
            list(listed, &mut transaction).await?;
            Filing::insert_all(new, &mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(fates)
    }

    /// Lists or unlists those of `records` that `owner` owns.
    pub async fn set_listed(
        &self,
        owner: UserId,
        records: &[RecordId],
        is_listed: bool,
    ) -> Result<(), Error> {
        for some in records.chunks(Store::RECORDS_IN_A_BATCH) {
            let mut bindings = Bindings::default();
            let (owner, listed) =
                (bindings.add(owner.as_str()), bindings.add(i64::from(is_listed)));
            let ids = bindings.add_row(some.iter().map(|id| id.as_str().into()));
            let update = format!(
                "UPDATE records SET is_shared = {listed}, revision = revision + 1
                 WHERE id IN {ids} AND owner || '' = {owner} AND is_shared <> {listed} RETURNING id"
            );
            let _turn = self.bulk_turn.lock().await;
            let mut transaction = self.writer.begin().await?;
            let rows = bindings.query(update).fetch_all(&mut *transaction).await?;
            let changed =
                rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<String>, _>>()?;
            notes::note_with_duplicates(&changed, &mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(())
    }

    /// Deletes for good the records of `owner` that came one way.
    pub async fn delete_records_of(&self, owner: UserId, origin: Origin) -> Result<(), Error> {
        loop {
            let mut bindings = Bindings::default();
            let (owner, kind) = (bindings.add(owner.as_str()), bindings.add(origin.name()));
            let batch = a_batch_of("records", &format!("owner = {owner} AND kind = {kind}"));
            let _turn = self.bulk_turn.lock().await;
            let mut transaction = self.writer.begin().await?;
            let deleted =
                delete_noting(&format!("id IN ({batch})"), bindings, &mut transaction).await?;
            transaction.commit().await?;
            self.rewind_log_if_disk_is_low().await;
            if deleted == 0 {
                return Ok(());
            }
        }
    }
}

/// Lists each record that is still at the revision that was compared.
async fn list(records: Vec<(RecordId, u32)>, transaction: &mut AnyConnection) -> Result<(), Error> {
    let mut listed = Vec::new();
    for (id, revision) in records {
        let update = query_scalar::<_, String>(
            "UPDATE records SET is_shared = 1, revision = revision + 1
             WHERE id = $1 AND revision = $2 RETURNING id",
        );
        let update = update.bind(id.as_str()).bind(i64::from(revision));
        listed.extend(update.fetch_optional(&mut *transaction).await?);
    }
    notes::note_with_duplicates(&listed, transaction).await
}
