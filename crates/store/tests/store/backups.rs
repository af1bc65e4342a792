//! Backups, within each database and between them.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use qishe_store::{BackupError, Contents, Database, Error, Schema, Store, check_backup};
use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Connection, Executor, Row};

use crate::databases::{empty_databases, on_each_database};
use crate::people::{add_people, user};

/// A small club with a rated game, a running one, an imported record and some chat.
pub(crate) const GOLDEN: &[u8] = include_bytes!("club-v1.qishe");

async fn connect(database: &Database) -> AnyConnection {
    sqlx::any::install_default_drivers();
    let url = match database {
        Database::Postgres(url) => url.clone(),
        Database::Sqlite(path) => {
            SqliteConnectOptions::new().filename(path).create_if_missing(true).to_url_lossy().into()
        }
    };
    AnyConnection::connect(&url).await.unwrap()
}

async fn run(database: &Database, sql: String) {
    let mut connection = connect(database).await;
    connection.execute(AssertSqlSafe(sql)).await.unwrap();
    connection.close().await.unwrap();
}

pub(crate) async fn backup_of(database: &Database) -> Vec<u8> {
    let mut backup = Vec::new();
    database.back_up(&mut backup).await.unwrap();
    backup
}

/// The golden backup with `old` changed to `new`, and a checksum to match.
fn edited(old: &str, new: &str) -> Vec<u8> {
    let (mut text, mut file) = (String::new(), GzEncoder::new(Vec::new(), Compression::fast()));
    GzDecoder::new(GOLDEN).read_to_string(&mut text).unwrap();
    assert!(text.contains(old), "{old}");
    file.write_all(text.replacen(old, new, 1).as_bytes()).unwrap();
    file.finish().unwrap()
}

/// Each table's columns and their types, as SQLite itself lists them.
async fn catalogue(sqlite: &Database) -> BTreeMap<String, Vec<(String, String)>> {
    let columns = sqlx::query_as::<_, (String, String, String)>(
        "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND t.name != '_sqlx_migrations' ORDER BY t.rowid, c.cid",
    );
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for (table, column, kind) in columns.fetch_all(&mut connect(sqlite).await).await.unwrap() {
        tables.entry(table).or_default().push((column, kind));
    }
    tables
}

/// Every row, read without the help of the code under test.
async fn rows_of(sqlite: &Database) -> Vec<String> {
    let (mut connection, mut rows) = (connect(sqlite).await, Vec::new());
    for (table, columns) in catalogue(sqlite).await {
        let cells: Vec<_> = columns.iter().map(|(name, _)| format!("quote({name})")).collect();
        let sql = format!("SELECT concat_ws(' ', '{table}', {}) FROM {table}", cells.join(", "));
        let found = connection.fetch_all(AssertSqlSafe(sql)).await.unwrap();
        rows.extend(found.iter().map(|row| row.get::<String, _>(0)));
    }
    rows.sort();
    rows
}

#[tokio::test]
async fn every_column_of_every_table_goes_through_each_database_and_back_unchanged() {
    let (_folder, sources) = empty_databases().await;
    let source = &sources[0];
    Store::open(source).await.unwrap().close().await;
    let mut fill = String::from("BEGIN; PRAGMA defer_foreign_keys = ON;");
    let tables = catalogue(source).await;
    for (table, columns) in &tables {
        let cells = columns.iter().map(|(_, kind)| match kind.as_str() {
            "TEXT" => r#"'棋''"\' || char(10, 128512) || n"#,
            "BIGINT" => "9223372036854775807 - n",
            "DOUBLE PRECISION" => "1500.0 + n / 7.0",
            "BYTEA" => "unhex(printf('00ff%04x', n))",
            other => panic!("{other} is not a type that both databases share"),
        });
        fill += &format!(
            "WITH RECURSIVE count (n) AS (SELECT 1 UNION SELECT n + 1 FROM count WHERE n < 200)
             INSERT INTO {table} SELECT {} FROM count;",
            cells.collect::<Vec<_>>().join(", ")
        );
    }
    let nulls = "UPDATE results SET rating_after = NULL, opponent_id = NULL, opponent_level = NULL";
    run(source, format!("{fill} {nulls} WHERE rowid % 3 = 1; COMMIT")).await;
    let original = rows_of(source).await;
    assert_eq!(original.len(), 200 * tables.len());

    let (_folder, waypoints) = empty_databases().await;
    for waypoint in waypoints {
        waypoint.restore(&*backup_of(source).await).await.unwrap();
        let folder = tempfile::tempdir().unwrap();
        let copy = Database::Sqlite(folder.path().join("copy.db"));
        copy.restore(&*backup_of(&waypoint).await).await.unwrap();
        let restored = rows_of(&copy).await;
        let lost = original.iter().find(|row| restored.binary_search(row).is_err());
        assert_eq!((lost, restored.len()), (None, original.len()), "is it in backup::TABLES?");
    }
}

#[tokio::test]
async fn the_first_versions_backup_still_restores_but_never_over_a_club() {
    let (_folder, databases) = empty_databases().await;
    for database in databases {
        let contents = database.restore(GOLDEN).await.unwrap();
        assert_eq!(contents, Contents { people: 2, games: 2, records: 2 });
        assert!(matches!(database.restore(GOLDEN).await, Err(BackupError::Occupied)));
        let store = Store::open(&database).await.unwrap();
        let player = store.user_named("小明").await.unwrap().unwrap();
        assert_eq!(store.games_of(player.id, None, None, None).await.unwrap().len(), 1);
        let running = store.unfinished_tables(player.id).await.unwrap();
        let log = store.log(running[0].id).await.unwrap().unwrap();
        assert_eq!(qishe_table::Table::replay(&log.events).unwrap().step(), 2);
    }
}

#[tokio::test]
async fn an_older_schema_is_backed_up_as_it_is_and_restored_through_the_migrations() {
    let migrations = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
    let migrations = Migrator::new(migrations).await.unwrap();
    let ((_one, older), (_other, newer)) = (empty_databases().await, empty_databases().await);
    for (older, newer) in older.iter().zip(newer.iter().rev()) {
        migrations.run_to(1, &mut connect(older).await).await.unwrap();
        let add = "INSERT INTO users (id, name, name_key, created_at)";
        run(older, format!("{add} VALUES ('{}', 'Old', 'old', 1)", user(1))).await;
        newer.restore(&*backup_of(older).await).await.unwrap();
        assert_eq!(older.schema().await.unwrap(), Schema::Older(1));
        assert_eq!(newer.schema().await.unwrap(), Schema::Current);
        assert!(Store::open(newer).await.unwrap().user(user(1)).await.unwrap().is_some());
    }
}

#[tokio::test]
async fn a_bad_backup_says_what_is_wrong_and_leaves_the_database_empty() {
    let mut bad_checksum = GOLDEN.to_vec();
    bad_checksum[GOLDEN.len() - 6] ^= 1;
    let (_folder, databases) = empty_databases().await;
    for (file, fault) in [
        (Vec::new(), "not a Qishe backup"),
        (b"SQLite format 3\0 and so on".to_vec(), "not a Qishe backup"),
        (edited("qishe_backup", "other_backup"), "not a Qishe backup"),
        (edited(r#"backup":1"#, r#"backup":2"#), "newer version"),
        (edited(r#""schema":"#, r#""schema":100"#), "newer version"),
        (GOLDEN[..GOLDEN.len() / 2].to_vec(), "cut short"),
        (GOLDEN[..GOLDEN.len() - 1].to_vec(), "cut short"),
        (bad_checksum, "damaged"),
        ([GOLDEN, GOLDEN].concat(), "damaged"),
        (edited(r#""rows":"#, r#""rows":1"#), "damaged"),
        (edited(r#""users""#, r#""_sqlx_migrations""#), "damaged"),
        (edited(r#""name_key""#, r#""name\") --""#), "damaged"),
    ] {
        assert!(check_backup(&*file).unwrap_err().to_string().contains(fault), "{fault}");
        for database in &databases {
            assert!(database.restore(&*file).await.unwrap_err().to_string().contains(fault));
            assert_eq!(database.schema().await.unwrap(), Schema::Absent);
        }
    }
}

#[test]
fn no_cut_or_changed_byte_goes_unnoticed() {
    const GZIP_HEADER: usize = 10;
    for at in 0..GOLDEN.len() {
        assert!(check_backup(&GOLDEN[..at]).is_err(), "cut at {at}");
        let mut changed = GOLDEN.to_vec();
        changed[at] ^= 0x55;
        assert!(at < GZIP_HEADER || check_backup(&*changed).is_err(), "changed at {at}");
    }
}

/// A file that, on its first write, waits for a change to the first table and to a later one.
struct Interrupted<'a>(Vec<u8>, &'a Store);

impl Write for Interrupted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let change = async {
            self.1.delete_user(user(0)).await.unwrap();
            self.1.set_setting("late", &true).await.unwrap();
        };
        if self.0.is_empty() {
            tokio::task::block_in_place(|| tokio::runtime::Handle::current().block_on(change));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_is_of_one_instant_and_writes_go_on_beside_it() {
    on_each_database(async |store, database| {
        add_people(&store).await;
        // More than the writer buffers, so that the file is first written to in an early table.
        store.add_token(user(1), b"long", Some(&"x".repeat(1 << 20)), None).await.unwrap();
        let mut file = Interrupted(Vec::new(), &store);
        database.back_up(&mut file).await.unwrap();
        assert_eq!(store.setting("late").await.unwrap(), Some(true));

        let (_folder, copies) = empty_databases().await;
        copies[0].restore(&*file.0).await.unwrap();
        let copy = Store::open(&copies[0]).await.unwrap();
        assert!(!copy.user(user(0)).await.unwrap().unwrap().is_deleted);
        assert_eq!(copy.setting::<bool>("late").await.unwrap(), None);
    })
    .await;
}

#[tokio::test]
async fn a_newer_schema_is_neither_opened_nor_backed_up() {
    on_each_database(async |store, database| {
        store.close().await;
        run(database, "UPDATE _sqlx_migrations SET version = 1000 WHERE version = 1".into()).await;
        assert!(matches!(Store::open(database).await, Err(Error::Newer)));
        let refused = database.back_up(io::sink()).await;
        assert!(matches!(refused, Err(BackupError::Store(Error::Newer))));
    })
    .await;
}
