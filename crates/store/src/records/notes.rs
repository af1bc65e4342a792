//! The notes that say which records have changed since they were counted, or indexed. Each is written
//! in the transaction that makes its change, so none is lost, and none is seen too early.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use crate::statement::{Bindings, Value, insert};
use crate::{Error, Label, unique_micros};

/// Bounds the work that a change makes when one game has been imported in very many versions.
const MOST_DUPLICATES_NOTED: usize = 500;

/// The counts and the index each work through notes of their own.
#[derive(Clone, Copy)]
pub(super) enum Backlog {
    Counts,
    Index,
}

impl Backlog {
    fn table(self) -> &'static str {
        ["uncounted", "unindexed"][self as usize]
    }
}

pub(crate) struct Note {
    /// When the record was added. Records of an age share a volume, so notes are taken by this.
    pub(super) added: i64,
    pub(super) record: String,
    /// Tells a record's notes apart: its first revision, and after that a time.
    pub(super) revision: i64,
}

impl From<&Label> for Note {
    fn from(label: &Label) -> Note {
        Note { added: label.added, record: label.id.to_string(), revision: label.revision.into() }
    }
}

pub(crate) async fn leave(notes: Vec<Note>, connection: &mut AnyConnection) -> Result<(), Error> {
    let row = |note: &Note| [note.added.into(), note.record.as_str().into(), note.revision.into()];
    for backlog in [Backlog::Counts, Backlog::Index] {
        insert(backlog.table(), notes.iter().map(row).collect(), "", connection).await?;
    }
    Ok(())
}

/// Of the imported records with one fingerprint only one is counted, so a change to any record may
/// change which.
pub(crate) async fn note_duplicates(
    fingerprints: Vec<String>,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    for some in fingerprints.chunks(MOST_DUPLICATES_NOTED) {
        let mut bindings = Bindings::default();
        let now = bindings.add(unique_micros());
        let prints = bindings.add_row(some.iter().map(|print| print.as_str().into()));
        let sql = format!(
            "INSERT INTO uncounted SELECT added, id, {now} FROM records
             WHERE fingerprint IN {prints} AND kind || '' = 'imported' LIMIT {MOST_DUPLICATES_NOTED}"
        );
        bindings.query(sql).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Each row has a record's `added`, `id` and `fingerprint`.
async fn note_rows(rows: Vec<AnyRow>, connection: &mut AnyConnection) -> Result<(), Error> {
    let (mut notes, mut fingerprints, revision) = (Vec::new(), Vec::new(), unique_micros());
    for row in rows {
        notes.push(Note { added: row.try_get(0)?, record: row.try_get(1)?, revision });
        fingerprints.push(row.try_get(2)?);
    }
    leave(notes, connection).await?;
    note_duplicates(fingerprints, connection).await
}

pub(crate) async fn note_with_duplicates(
    ids: &[String],
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    if ids.is_empty() {
        return Ok(());
    }
    let mut bindings = Bindings::default();
    let ids = bindings.add_row(ids.iter().map(|id| id.as_str().into()));
    let select = format!("SELECT added, id, fingerprint FROM records WHERE id IN {ids}");
    let rows = bindings.query(select).fetch_all(&mut *connection).await?;
    note_rows(rows, connection).await
}

/// Deletes the records that meet `condition`, and returns how many there were.
pub(crate) async fn delete_noting(
    condition: &str,
    bindings: Bindings,
    transaction: &mut AnyConnection,
) -> Result<usize, Error> {
    let delete = format!("DELETE FROM records WHERE {condition} RETURNING added, id, fingerprint");
    let rows = bindings.query(delete).fetch_all(&mut *transaction).await?;
    let deleted = rows.len();
    note_rows(rows, transaction).await.map(|()| deleted)
}

/// Removes just these notes, newest first, and none that was left since they were read.
pub(super) async fn remove(
    backlog: Backlog,
    notes: &[Note],
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let (Some(newest), Some(oldest)) = (notes.first(), notes.last()) else { return Ok(()) };
    let mut bindings = Bindings::default();
    let (oldest, newest) = (bindings.add(oldest.added), bindings.add(newest.added));
    let row = |note: &Note| [Value::from(note.record.as_str()), note.revision.into()];
    let rows = bindings.add_rows(notes.iter().map(row));
    let sql = format!(
        "DELETE FROM {}
         WHERE added BETWEEN {oldest} AND {newest} AND (record, revision) IN (VALUES {rows})",
        backlog.table()
    );
    bindings.query(sql).persistent(false).execute(connection).await?;
    Ok(())
}
