//! Undo and redo. An edit puts what it replaces on its record's undo stack, whole.

use qishe_table::RecordId;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_scalar};

use super::{Card, Filed, Filing, Label};
use crate::columns::optional_text;
use crate::{Error, Store, unique_micros};

/// What one person keeps, over all their records. Their latest version is kept whatever its size.
const MOST_VERSIONS: i64 = 200;
const MOST_BYTES: i64 = 8 << 20;

/// What an edit can change, and no other column follows from.
const CONTENT: &str =
    "first_user, second_user, first_level, second_level, first_style, second_style, body";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    Undo,
    Redo,
}

impl Stack {
    fn name(self) -> &'static str {
        ["undo", "redo"][self as usize]
    }

    fn other(self) -> Stack {
        [Stack::Redo, Stack::Undo][self as usize]
    }
}

/// What a new revision is to its record's versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revision {
    Edit,
    /// An edit for whose earlier version there is no room. Nothing before it can be undone either.
    FinalEdit,
    /// It is the version on top of this stack.
    Popped(Stack),
    /// Only the label has changed.
    Relabelled,
}

/// `label` is that of the revision which is about to replace the stored one.
async fn push(stack: Stack, label: &Label, transaction: &mut AnyConnection) -> Result<(), Error> {
    let insert = query(AssertSqlSafe(format!(
        "INSERT INTO record_versions (record_id, revision, stack, owner, replaced, bytes, {CONTENT})
         SELECT id, revision, $3, owner, $4, bytes, {CONTENT} FROM records
         WHERE id = $1 AND revision = $2 ON CONFLICT DO NOTHING"
    )));
    let insert = insert.bind(label.id.as_str()).bind(i64::from(label.revision) - 1);
    insert.bind(stack.name()).bind(unique_micros()).execute(&mut *transaction).await?;
    let trim = query(
        "DELETE FROM record_versions WHERE owner = $1 AND replaced IN (SELECT replaced FROM (
             SELECT replaced, ROW_NUMBER() OVER (ORDER BY replaced DESC) AS place,
                 SUM(bytes) OVER (ORDER BY replaced DESC) AS all_bytes
             FROM record_versions WHERE owner = $1
         ) AS ranked WHERE place > $2 OR (place > 1 AND all_bytes > $3))",
    );
    let trim = trim.bind(optional_text(label.owner)).bind(MOST_VERSIONS).bind(MOST_BYTES);
    Ok(trim.execute(transaction).await.map(drop)?)
}

async fn clear(stack: Stack, id: RecordId, transaction: &mut AnyConnection) -> Result<(), Error> {
    let delete = query("DELETE FROM record_versions WHERE record_id = $1 AND stack = $2");
    Ok(delete.bind(id.as_str()).bind(stack.name()).execute(transaction).await.map(drop)?)
}

async fn pop(stack: Stack, id: RecordId, transaction: &mut AnyConnection) -> Result<(), Error> {
    let delete = query(
        "DELETE FROM record_versions WHERE record_id = $1 AND revision =
             (SELECT MAX(revision) FROM record_versions WHERE record_id = $1 AND stack = $2)",
    );
    Ok(delete.bind(id.as_str()).bind(stack.name()).execute(transaction).await.map(drop)?)
}

impl Store {
    /// [`Error::Conflict`], and no change, unless the stored revision is the one before this.
    pub async fn revise_record(&self, filing: Filing, revision: Revision) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        let label = &filing.label;
        match revision {
            Revision::Edit => {
                clear(Stack::Redo, label.id, &mut transaction).await?;
                push(Stack::Undo, label, &mut transaction).await?;
            }
            Revision::FinalEdit => {
                clear(Stack::Redo, label.id, &mut transaction).await?;
                clear(Stack::Undo, label.id, &mut transaction).await?;
            }
            Revision::Popped(stack) => {
                pop(stack, label.id, &mut transaction).await?;
                push(stack.other(), label, &mut transaction).await?;
            }
            Revision::Relabelled => {}
        }
        filing.replace(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The text and the players of the version on top of `stack`. The rest of its card is today's.
    pub async fn version(&self, id: RecordId, stack: Stack) -> Result<Option<Filed>, Error> {
        let sql = format!(
            "SELECT {}, body FROM (
                 SELECT {CONTENT} FROM record_versions WHERE record_id = $1 AND stack = $2
                 ORDER BY revision DESC LIMIT 1
             ) AS earlier, (
                 SELECT id, kind, owner, copy_of, is_shared, added, revision, game, result,
                     termination, day, title, event, plies,
                     CAST(NULL AS TEXT) AS first_name, CAST(NULL AS TEXT) AS second_name
                 FROM records WHERE id = $1
             ) AS present",
            Card::COLUMNS
        );
        let select = query(AssertSqlSafe(sql)).bind(id.as_str()).bind(stack.name());
        let row = select.fetch_optional(&self.readers).await?;
        row.map(|row| Ok(Filed { card: Card::read(&row)?, body: row.try_get("body")? })).transpose()
    }

    /// Those of a record's stacks that have a version.
    pub async fn stacks_of(&self, id: RecordId) -> Result<Vec<Stack>, Error> {
        let select = query_scalar::<_, String>(
            "SELECT DISTINCT stack FROM record_versions WHERE record_id = $1",
        );
        let names = select.bind(id.as_str()).fetch_all(&self.readers).await?;
        let is_named = |stack: &Stack| names.iter().any(|name| name == stack.name());
        Ok([Stack::Undo, Stack::Redo].into_iter().filter(is_named).collect())
    }

    /// One at a time, since each may be megabytes.
    pub(super) async fn forget_versions_before(&self, micros: i64) -> Result<(), Error> {
        loop {
            let delete = query(
                "DELETE FROM record_versions WHERE replaced < $1
                     AND replaced = (SELECT MIN(replaced) FROM record_versions)",
            );
            let _turn = self.bulk_turn.lock().await;
            if delete.bind(micros).execute(&self.writer).await?.rows_affected() == 0 {
                return Ok(());
            }
        }
    }
}
