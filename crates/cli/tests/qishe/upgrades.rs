//! Data from an older version, and from a newer one.

use std::fs::{self, File};

use qishe_harness::database::alter;
use tempfile::{TempDir, tempdir};

use crate::backups::{answer, files_in, text};
use crate::club::{Club, complaint};

const COPY: &str = "before-upgrade-from-schema-1.qishe";
const FROM_THE_FUTURE: &str = "UPDATE _sqlx_migrations SET version = 1000 WHERE version = 1";

fn older_club() -> TempDir {
    let folder = tempdir().unwrap();
    alter(
        &folder,
        "INSERT INTO users (id, name, name_key, created_at) VALUES ('00000000000001', 'Old', 'old', 1)",
    );
    folder
}

#[test]
fn an_older_club_is_copied_and_then_upgraded_once() {
    let mut club = Club::start_in(older_club());
    let copy = text(club.folder.path().join(COPY));
    assert!(club.log().contains(&copy), "{}", club.log());
    assert!(!club.admin_command(&["--reset-password", "Old"]).is_empty());
    assert!(answer(&["restore", &copy, "--data", &text(tempdir().unwrap())]).contains("1 person"));
    fs::remove_file(&copy).unwrap();
    club.crash_and_restart();
    assert!(files_in(&club.folder).iter().all(|(name, _)| !name.contains("before-upgrade")));
}

#[test]
fn without_its_copy_an_older_club_is_not_upgraded() {
    let folder = older_club();
    fs::create_dir(folder.path().join(COPY)).unwrap();
    let before = files_in(&folder);
    let line = complaint(&["--no-open", "--listen", "0", "--data", &text(&folder)]);
    assert!(line.contains(COPY) && files_in(&folder) == before, "{line}");
}

#[test]
fn beside_an_older_server_a_backup_works_and_nothing_migrates() {
    let (folder, shelf) = (older_club(), tempdir().unwrap());
    let (server, data) = (File::create(folder.path().join("lock")).unwrap(), text(&folder));
    server.lock().unwrap();
    let before = files_in(&folder);
    assert!(complaint(&["admin", "--data", &data]).contains("an older Qishe is running"));
    answer(&["backup", &text(shelf.path().join("old")), "--data", &data]);
    assert!(files_in(&folder) == before);
    server.unlock().unwrap();
    answer(&["admin", "--data", &data]);
    assert!(folder.path().join(COPY).exists());
}

#[test]
fn newer_data_is_refused_with_every_byte_as_it_was() {
    let stopped = tempdir().unwrap();
    alter(&stopped, FROM_THE_FUTURE);
    let mut crashed = Club::start();
    alter(&crashed.folder, FROM_THE_FUTURE);
    crashed.crash();
    assert!(crashed.folder.path().join("club.db-wal").metadata().unwrap().len() > 0);

    for folder in [&stopped, &crashed.folder] {
        let (before, data) = (files_in(folder), text(folder));
        let backup = format!("{data}/backup");
        for command in [&["--no-open", "--listen", "0"][..], &["admin"], &["backup", &backup]] {
            assert!(complaint(&[command, &["--data", &data]].concat()).contains("newer version"));
            assert!(files_in(folder) == before, "{command:?}");
        }
    }
}
