//! The tables that a class's teachers have opened or paused.

use qishe_table::{ClassId, TableId, UserId};
use sqlx::any::AnyRow;
use sqlx::{Row, query, query_scalar};

use crate::columns::{flag, parse, parse_optional};
use crate::statement::{Value, insert};
use crate::{Error, Store};

#[derive(Debug)]
pub struct ClassTable {
    pub id: TableId,
    pub persons: [Option<UserId>; 2],
    pub paired_at: i64,
    pub is_over: bool,
    pub is_held: bool,
}

impl Store {
    /// When the class's last round was paired, or 0.
    pub async fn last_round(&self, class: ClassId) -> Result<i64, Error> {
        let last = query_scalar(
            "SELECT COALESCE(MAX(paired_at), 0) FROM class_tables WHERE class_id = $1",
        );
        Ok(last.bind(class.as_str()).fetch_one(&self.readers).await?)
    }

    /// Those that are unfinished or were paired from `since` on, the oldest first.
    pub async fn class_tables(&self, class: ClassId, since: i64) -> Result<Vec<ClassTable>, Error> {
        let rows = query(
            "SELECT id, person0, person1, paired_at, is_over, is_held * (1 - is_over) AS is_held
             FROM class_tables JOIN tables ON id = table_id
             WHERE class_id = $1 AND (is_over = 0 OR paired_at >= $2) ORDER BY opened_at, id",
        );
        let table = |row: &AnyRow| {
            Ok(ClassTable {
                id: parse(row.try_get("id")?)?,
                persons: [
                    parse_optional(row.try_get("person0")?)?,
                    parse_optional(row.try_get("person1")?)?,
                ],
                paired_at: row.try_get("paired_at")?,
                is_over: flag(row, "is_over")?,
                is_held: flag(row, "is_held")?,
            })
        };
        rows.bind(class.as_str())
            .bind(since)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(table)
            .collect()
    }

    /// Notes tables that are about to be opened or held. One that is known keeps its round.
    pub async fn note_class_tables(
        &self,
        class: ClassId,
        tables: &[TableId],
        paired_at: i64,
        is_held: bool,
    ) -> Result<(), Error> {
        let row = |table: &TableId| -> [Value; 4] {
            [
                class.as_str().into(),
                table.as_str().into(),
                paired_at.into(),
                i64::from(is_held).into(),
            ]
        };
        let into = "class_tables (class_id, table_id, paired_at, is_held)";
        let or_update = "ON CONFLICT (class_id, table_id) DO UPDATE SET is_held = excluded.is_held";
        let mut transaction = self.writer.begin().await?;
        insert(into, tables.iter().map(row).collect(), or_update, &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn note_released(&self, class: ClassId, table: TableId) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        for statement in [
            "UPDATE class_tables SET is_held = 0 WHERE class_id = $1 AND table_id = $2",
            "DELETE FROM class_tables WHERE class_id = $1 AND table_id = $2 AND paired_at = 0",
        ] {
            query(statement)
                .bind(class.as_str())
                .bind(table.as_str())
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }
}
