//! Writing a backup.

use std::io::Write;

use futures_util::TryStreamExt;
use serde_json::{Value, json};
use sqlx::any::{AnyRow, AnyTypeInfoKind as Kind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Row, ValueRef, query, query_scalar};

use super::file::{Heading, Writer};
use super::{BackupError, CLUB_ID, Contents, TABLES};
use crate::{Database, Error, migrations};

impl Database {
    /// Writes the club as it is at one instant, whatever the age of its schema. It changes
    /// nothing, and takes no lock that a running club would wait for.
    pub async fn back_up(&self, to: impl Write) -> Result<Contents, BackupError> {
        let begin = match self {
            Database::Sqlite(_) => "BEGIN",
            Database::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        let mut connection = self.connect_to_look().await?.ok_or(BackupError::NoClub)?;
        let saved = save(&mut *connection.begin_with(begin).await?, to).await;
        connection.close().await?;
        saved
    }

    /// What tells this club from others, once it has been served. Changes nothing.
    pub async fn club_id(&self) -> Result<Option<String>, BackupError> {
        let mut connection = self.connect_to_look().await?.ok_or(BackupError::NoClub)?;
        let id = club_id(&mut connection).await;
        connection.close().await?;
        Ok(id?)
    }
}

async fn club_id(connection: &mut AnyConnection) -> Result<Option<String>, Error> {
    if !migrations::table_names(connection).await?.iter().any(|name| name == "settings") {
        return Ok(None);
    }
    let id = query_scalar::<_, String>("SELECT value FROM settings WHERE name = $1").bind(CLUB_ID);
    let id = id.fetch_optional(connection).await?;
    id.map(|json| serde_json::from_str(&json).map_err(Error::damaged)).transpose()
}

async fn save(instant: &mut AnyConnection, to: impl Write) -> Result<Contents, BackupError> {
    let schema = migrations::version(instant).await?.ok_or(BackupError::NoClub)?;
    let present = migrations::table_names(instant).await?;
    let club = club_id(instant).await?;
    let (mut writer, mut contents) = (Writer::begin(to, schema, club)?, Contents::default());
    for &table in TABLES.iter().filter(|&table| present.iter().any(|name| name == table)) {
        let mut rows = query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *instant);
        let mut is_first = true;
        while let Some(row) = rows.try_next().await? {
            if std::mem::take(&mut is_first) {
                let columns = row.columns().iter().map(|column| column.name().into()).collect();
                writer.table(Heading { name: table.into(), columns })?;
            }
            writer.row(&(0..row.len()).map(|at| cell(&row, at)).collect::<Result<_, _>>()?)?;
            contents.count_row_of(table);
        }
    }
    writer.finish()?;
    Ok(contents)
}

fn cell(row: &AnyRow, at: usize) -> Result<Value, Error> {
    let value = row.try_get_raw(at)?;
    Ok(match value.type_info().kind() {
        _ if value.is_null() => Value::Null,
        Kind::Text => row.try_get::<String, _>(at)?.into(),
        Kind::Double => json!({"real": row.try_get::<f64, _>(at)?.to_string()}),
        Kind::Blob => json!({"hex": hex::encode(row.try_get::<&[u8], _>(at)?)}),
        _ => row.try_get::<i64, _>(at)?.into(),
    })
}
