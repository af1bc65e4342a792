//! The schema's history. A released migration is never edited: its checksum is stored.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlSafeStr, query_scalar};

use crate::{Database, Error};

const STEPS: &[(&str, &str)] = &[
    ("people", include_str!("../migrations/1_people.sql")),
    ("tables", include_str!("../migrations/2_tables.sql")),
    ("chat", include_str!("../migrations/3_chat.sql")),
    ("console", include_str!("../migrations/4_console.sql")),
    ("library", include_str!("../migrations/5_library.sql")),
    ("recent events", include_str!("../migrations/6_recent_events.sql")),
    ("move counts", include_str!("../migrations/7_move_counts.sql")),
    ("study", include_str!("../migrations/8_study.sql")),
    ("styles", include_str!("../migrations/9_styles.sql")),
    ("past ratings", include_str!("../migrations/10_past_ratings.sql")),
    ("privacy", include_str!("../migrations/11_privacy.sql")),
    ("storage", include_str!("../migrations/12_storage.sql")),
    ("notes", include_str!("../migrations/13_notes.sql")),
    ("scopes and bots", include_str!("../migrations/14_scopes_and_bots.sql")),
    ("tournaments", include_str!("../migrations/15_tournaments.sql")),
    ("puzzles", include_str!("../migrations/16_puzzles.sql")),
    ("teaching", include_str!("../migrations/17_teaching.sql")),
    ("search", include_str!("../migrations/18_search.sql")),
    ("collections", include_str!("../migrations/19_collections.sql")),
    ("repertoires", include_str!("../migrations/20_repertoires.sql")),
    ("cards", include_str!("../migrations/21_cards.sql")),
    ("friends", include_str!("../migrations/22_friends.sql")),
];

pub(crate) const LATEST: i64 = STEPS.len() as i64;

/// How a database stands to this version. One from a newer version is [`Error::Newer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schema {
    Absent,
    Older(i64),
    Current,
}

impl Database {
    /// Changes nothing.
    pub async fn schema(&self) -> Result<Schema, Error> {
        let Some(mut connection) = self.connect_to_look().await? else { return Ok(Schema::Absent) };
        let version = version(&mut connection).await;
        connection.close().await?;
        Ok(match version? {
            None => Schema::Absent,
            Some(LATEST) => Schema::Current,
            Some(older) => Schema::Older(older),
        })
    }
}

pub(crate) async fn run_to(last: i64, connection: &mut AnyConnection) -> Result<(), Error> {
    let migrations = (1..).zip(STEPS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Ok(Migrator::with_migrations(migrations.collect()).run_to(last, connection).await?)
}

/// The last step that was taken, if any was.
pub(crate) async fn version(connection: &mut AnyConnection) -> Result<Option<i64>, Error> {
    if !table_names(connection).await?.iter().any(|name| name == "_sqlx_migrations") {
        return Ok(None);
    }
    match query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(connection).await? {
        Some(version) if version > LATEST => Err(Error::Newer),
        version => Ok(version),
    }
}

pub(crate) async fn table_names(connection: &mut AnyConnection) -> Result<Vec<String>, Error> {
    let names = query_scalar(match connection.backend_name() {
        "SQLite" => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        _ => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
    });
    Ok(names.fetch_all(connection).await?)
}
