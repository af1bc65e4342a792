//! Reading a backup into a database.

use std::io::Read;

use serde_json::Value;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Connection, Executor, query};

use super::file::{Heading, Item, Reader, Row};
use super::{BackupError, Contents, TABLES};
use crate::{Database, migrations, nodes, today};

/// SQLite looks each placeholder up among those before it, so longer statements are slower.
const CELLS_A_STATEMENT: usize = 300;

impl Database {
    /// Fills a database that holds no club, in one transaction: the schema as the backup knew it,
    /// then its rows, then the migrations that have come since.
    pub async fn restore(&self, from: impl Read) -> Result<Contents, BackupError> {
        Ok(self.restore_over(from, false).await?.0)
    }

    /// The same, but a club that is in PostgreSQL already `may_be_moved` to a schema of its own,
    /// whose name is then returned.
    pub async fn restore_over(
        &self,
        from: impl Read,
        may_be_moved: bool,
    ) -> Result<(Contents, Option<String>), BackupError> {
        let reader = Reader::open(from)?;
        let mut connection = self.connect_to_fill().await?;
        let restored = fill(&mut connection, reader, may_be_moved).await;
        connection.close().await?;
        restored
    }
}

async fn put_aside(transaction: &mut AnyConnection) -> Result<String, BackupError> {
    nodes::remove_all_nodes(transaction).await?;
    let (stem, mut number) = (format!("replaced_{}", today().replace('-', "_")), 1);
    let aside = loop {
        let name = format!("{stem}_{number}");
        let taken = query("SELECT 1 FROM pg_namespace WHERE nspname = $1").bind(name.clone());
        match taken.fetch_optional(&mut *transaction).await? {
            Some(_) => number += 1,
            None => break name,
        }
    };
    let ours = TABLES.iter().chain(&["_sqlx_migrations"]);
    let moves = ours.map(|table| format!("ALTER TABLE IF EXISTS {table} SET SCHEMA {aside};"));
    let sql = format!("CREATE SCHEMA {aside}; {}", moves.collect::<String>());
    transaction.execute(AssertSqlSafe(sql)).await?;
    Ok(aside)
}

async fn fill(
    connection: &mut AnyConnection,
    mut reader: Reader<impl Read>,
    may_be_moved: bool,
) -> Result<(Contents, Option<String>), BackupError> {
    let mut transaction = connection.begin().await?;
    let tables = migrations::table_names(&mut transaction).await?;
    let aside = match tables.iter().any(|name| name == "_sqlx_migrations") {
        false => None,
        true if may_be_moved => Some(put_aside(&mut transaction).await?),
        true => return Err(BackupError::Occupied),
    };
    migrations::run_to(reader.schema, &mut transaction).await?;
    let (mut table, mut rows, mut contents) = (Heading::default(), Vec::new(), Contents::default());
    while let Some(item) = reader.next()? {
        match item {
            Item::Table(next) => {
                insert(&table, &mut rows, &mut transaction).await?;
                table = next;
            }
            Item::Row(row) => {
                contents.count_row_of(&table.name);
                rows.push(row);
                if rows.len() * table.columns.len() >= CELLS_A_STATEMENT {
                    insert(&table, &mut rows, &mut transaction).await?;
                }
            }
        }
    }
    insert(&table, &mut rows, &mut transaction).await?;
    migrations::run_to(migrations::LATEST, &mut transaction).await?;
    transaction.commit().await?;
    Ok((contents, aside))
}

/// Empties `rows`. A null is spelt out, since PostgreSQL would want to know a bound one's type.
async fn insert(
    Heading { name, columns }: &Heading,
    rows: &mut Vec<Row>,
    connection: &mut AnyConnection,
) -> Result<(), BackupError> {
    if rows.is_empty() {
        return Ok(());
    }
    let mut bound = 0;
    let mut placeholder = |cell: &Value| {
        bound += usize::from(!cell.is_null());
        if cell.is_null() { "NULL".to_owned() } else { format!("${bound}") }
    };
    let tuple = |row: &Row| row.iter().map(&mut placeholder).collect::<Vec<_>>().join(", ");
    let values = rows.iter().map(tuple).collect::<Vec<_>>().join("), (");
    let sql = format!(r#"INSERT INTO {name} ("{}") VALUES ({values})"#, columns.join(r#"", ""#));
    let statement = rows.drain(..).flatten().try_fold(query(AssertSqlSafe(sql)), bind);
    statement.ok_or(BackupError::Damaged)?.execute(connection).await?;
    Ok(())
}

fn bind(query: Query<'_, Any, AnyArguments>, cell: Value) -> Option<Query<'_, Any, AnyArguments>> {
    Some(match cell {
        Value::Null => query,
        Value::String(text) => query.bind(text),
        Value::Number(number) => query.bind(number.as_i64()?),
        _ => match cell["real"].as_str() {
            Some(real) => query.bind(real.parse::<f64>().ok()?),
            None => query.bind(hex::decode(cell["hex"].as_str()?).ok()?),
        },
    })
}
