//! Statements whose shape is known only at run time. sqlx's own builder writes `?` for `Any`.

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, query};

use crate::{Error, Store};

const MOST_ROWS: usize = 128;

pub(crate) enum Value {
    Text(Option<String>),
    Number(Option<i64>),
    Bytes(Vec<u8>),
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(Some(text.to_owned()))
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(Some(text))
    }
}

impl From<Vec<u8>> for Value {
    fn from(bytes: Vec<u8>) -> Value {
        Value::Bytes(bytes)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Value {
        Value::Number(Some(number))
    }
}

/// The values of one statement. Only their placeholders ever enter its text.
#[derive(Default)]
pub(crate) struct Bindings(Vec<Value>);

impl Bindings {
    /// Returns the value's placeholder.
    pub(crate) fn add(&mut self, value: impl Into<Value>) -> String {
        self.0.push(value.into());
        format!("${}", self.0.len())
    }

    /// Returns `($1, $2)`.
    pub(crate) fn add_row(&mut self, values: impl IntoIterator<Item = Value>) -> String {
        let placeholders: Vec<_> = values.into_iter().map(|value| self.add(value)).collect();
        format!("({})", placeholders.join(", "))
    }

    /// Returns `($1, $2), ($3, $4)`.
    pub(crate) fn add_rows<const N: usize>(
        &mut self,
        rows: impl IntoIterator<Item = [Value; N]>,
    ) -> String {
        rows.into_iter().map(|row| self.add_row(row)).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn query(self, sql: String) -> Query<'static, Any, AnyArguments> {
        self.0.into_iter().fold(query(AssertSqlSafe(sql)), |query, value| match value {
            Value::Text(text) => query.bind(text),
            Value::Number(number) => query.bind(number),
            Value::Bytes(bytes) => query.bind(bytes),
        })
    }
}

/// Runs `INSERT INTO {into} VALUES {rows} {ending}`, and returns how many rows it affected. After
/// an error the transaction must be rolled back.
pub(crate) async fn insert<const N: usize>(
    into: &str,
    rows: Vec<[Value; N]>,
    ending: &str,
    connection: &mut AnyConnection,
) -> Result<usize, Error> {
    let (mut rows, mut affected) = (rows.into_iter(), 0);
    while rows.len() > 0 {
        // Only a few numbers of rows are used, so that the statements stay prepared.
        let count = rows.len().min(MOST_ROWS);
        let some = rows.by_ref().take(if count > 8 { count / 8 * 8 } else { count });
        let mut bindings = Bindings::default();
        let sql = if connection.backend_name() == "SQLite" {
            // It is slow to bind numbered placeholders. And without OR FAIL it copies each page
            // that the statement changes, in case that had to be undone alone.
            let values = vec![format!("({})", ["?"; N].join(",")); some.len()].join(",");
            bindings.0.extend(some.flatten());
            format!("INSERT OR FAIL INTO {into} VALUES {values} {ending}")
        } else {
            format!("INSERT INTO {into} VALUES {} {ending}", bindings.add_rows(some))
        };
        affected += bindings.query(sql).execute(&mut *connection).await?.rows_affected() as usize;
    }
    Ok(affected)
}

impl Store {
    /// Runs `{delete} IN ({keys})` a few keys at a time, behind moves.
    pub(crate) async fn delete_where_in(
        &self,
        delete: &str,
        keys: Vec<impl Into<Value>>,
    ) -> Result<(), Error> {
        let mut keys = keys.into_iter().map(Into::into).collect::<Vec<Value>>().into_iter();
        while keys.len() > 0 {
            let mut bindings = Bindings::default();
            let sql = format!("{delete} IN {}", bindings.add_row(keys.by_ref().take(MOST_ROWS)));
            let _turn = self.bulk_turn.lock().await;
            bindings.query(sql).persistent(false).execute(&self.writer).await?;
        }
        Ok(())
    }
}
