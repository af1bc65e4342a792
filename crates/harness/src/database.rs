//! A second connection to a club's database.

use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor};
use tempfile::TempDir;

/// Runs `sql` on the club, which is made with the first version of the schema if it is not there.
#[tokio::main(flavor = "current_thread")]
pub async fn alter(folder: &TempDir, sql: &'static str) {
    let file = folder.path().join("club.db");
    let (is_new, options) = (!file.exists(), SqliteConnectOptions::new().filename(file));
    let options = options.create_if_missing(true).pragma("journal_mode", "WAL");
    let mut connection = options.connect().await.unwrap();
    if is_new {
        let migrations = Path::new(env!("CARGO_MANIFEST_DIR")).join("../store/migrations");
        Migrator::new(migrations).await.unwrap().run_to(1, &mut connection).await.unwrap();
    }
    connection.execute(sql).await.unwrap();
    connection.close().await.unwrap();
}

/// Keeps the club from writing for as long as `during` runs.
#[tokio::main(flavor = "current_thread")]
pub async fn while_locked(folder: &TempDir, during: impl FnOnce()) {
    let options = SqliteConnectOptions::new().filename(folder.path().join("club.db"));
    let mut connection = options.connect().await.unwrap();
    connection.execute("BEGIN IMMEDIATE").await.unwrap();
    during();
    connection.close().await.unwrap();
}

/// The number that `sql` selects.
#[tokio::main(flavor = "current_thread")]
pub async fn count(folder: &TempDir, sql: &'static str) -> i64 {
    let options = SqliteConnectOptions::new().filename(folder.path().join("club.db"));
    sqlx::query_scalar(sql).fetch_one(&mut options.connect().await.unwrap()).await.unwrap()
}

/// Runs `sql` on the database at `url`, of either kind, and returns the number that it selects, if any.
#[tokio::main(flavor = "current_thread")]
pub async fn run(url: &str, sql: &'static str) -> Option<i64> {
    sqlx::any::install_default_drivers();
    let mut connection = sqlx::AnyConnection::connect(url).await.unwrap();
    let number = sqlx::query_scalar(sql).fetch_optional(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    number
}
