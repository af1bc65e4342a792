//! The admin's log of who came, who went, who failed to get in, and what admins and teachers did.

use qishe_table::{ClassId, UserId};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query};

use crate::columns::{containing, optional_text, parse_optional};
use crate::group_commit::Write;
use crate::statement::{Value, insert};
use crate::time::DAY_MS;
use crate::{Error, Name, Store, now_ms};

const ENTRIES_IN_A_PAGE: i64 = 100;
const KEPT_MS: i64 = 180 * DAY_MS;

#[derive(Clone, Debug)]
pub struct Entry {
    /// From [`unique_micros`](crate::unique_micros).
    pub id: i64,
    pub kind: String,
    pub user: Option<UserId>,
    /// As it was then, or as it was typed.
    pub name: Name,
    pub address: String,
    /// Who did it, if that was not `user`.
    pub actor: Option<UserId>,
    pub class: Option<ClassId>,
    /// A former name, a title or an id.
    pub detail: Option<String>,
}

/// An entry, with the names that its actor and its class have now.
#[derive(Debug)]
pub struct FoundEntry {
    pub entry: Entry,
    pub actor_name: Option<String>,
    pub class_name: Option<String>,
}

#[derive(Default)]
pub struct JournalSearch {
    /// Part of an address, or of the key of a name that the person had then, or that they
    /// or the actor have now.
    pub part: String,
    pub kind: Option<String>,
    pub before: Option<i64>,
}

impl Entry {
    pub(crate) async fn write_all(
        entries: &[&Entry],
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let rows = entries.iter().map(|entry| {
            [
                entry.id.into(),
                entry.kind.as_str().into(),
                Value::Text(optional_text(entry.user)),
                entry.name.shown.as_str().into(),
                entry.name.key.as_str().into(),
                entry.address.as_str().into(),
                Value::Text(optional_text(entry.actor)),
                Value::Text(optional_text(entry.class)),
                Value::Text(entry.detail.clone()),
            ]
        });
        let into =
            "journal (id, kind, user_id, name, name_key, address, actor_id, class_id, detail)";
        insert(into, rows.collect(), "", connection).await.map(drop)
    }
}

fn found(row: &AnyRow) -> Result<FoundEntry, Error> {
    let entry = Entry {
        id: row.try_get("id")?,
        kind: row.try_get("kind")?,
        user: parse_optional(row.try_get("user_id")?)?,
        name: Name { shown: row.try_get("name")?, key: row.try_get("name_key")? },
        address: row.try_get("address")?,
        actor: parse_optional(row.try_get("actor_id")?)?,
        class: parse_optional(row.try_get("class_id")?)?,
        detail: row.try_get("detail")?,
    };
    Ok(FoundEntry {
        entry,
        actor_name: row.try_get("actor_name")?,
        class_name: row.try_get("class_name")?,
    })
}

impl Store {
    pub async fn add_entry(&self, entry: Entry) -> Result<(), Error> {
        self.batches.commit(Write::Journal(entry)).await
    }

    /// A page of entries, newest first.
    pub async fn journal(&self, search: &JournalSearch) -> Result<Vec<FoundEntry>, Error> {
        let rows = query(
            "WITH named AS (SELECT id FROM users WHERE name_key LIKE $3 ESCAPE '!')
             SELECT journal.*, (SELECT name FROM users WHERE id = actor_id) AS actor_name,
                 (SELECT name FROM classes WHERE id = class_id) AS class_name
             FROM journal
             WHERE id < $1 AND kind = COALESCE($2, kind)
               AND (name_key LIKE $3 ESCAPE '!' OR address LIKE $3 ESCAPE '!'
                    OR user_id IN (SELECT id FROM named) OR actor_id IN (SELECT id FROM named))
             ORDER BY id DESC LIMIT $4",
        )
        .bind(search.before.unwrap_or(i64::MAX))
        .bind(&search.kind)
        .bind(containing(&search.part))
        .bind(ENTRIES_IN_A_PAGE)
        .fetch_all(&self.readers)
        .await?;
        rows.iter().map(found).collect()
    }

    pub async fn forget_old_entries(&self) -> Result<(), Error> {
        let forget = query("DELETE FROM journal WHERE id < $1").bind((now_ms() - KEPT_MS) * 1000);
        forget.execute(&self.writer).await?;
        Ok(())
    }
}
