//! A database that has been emptied, cut, removed or overwritten.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use qishe_harness::database::alter;
use tempfile::{TempDir, tempdir};

use crate::backups::{answer, files_in, text};
use crate::club::{Club, NOBODY, complaint, login};

type Harm = fn(&Path);

const PAGE: u64 = 4096;

/// Pages that no request reads, at the end of the file.
const SOME_PADDING: &str = "INSERT INTO settings VALUES ('padding', hex(zeroblob(100000)))";
pub(crate) const MUCH_PADDING: &str =
    "WITH RECURSIVE count (n) AS (SELECT 1 UNION SELECT n + 1 FROM count WHERE n < 400)
     INSERT INTO settings SELECT n, hex(randomblob(50000)) FROM count";

/// A club that is not running, with all that it holds in `club.db`.
pub(crate) fn stopped_club(padding: &'static str) -> Club {
    let mut club = Club::start();
    club.member("Mei");
    club.crash();
    alter(&club.folder, padding);
    club
}

fn opened(database: &Path) -> File {
    File::options().write(true).open(database).unwrap()
}

fn cut(database: &Path, to: impl Fn(u64) -> u64) {
    opened(database).set_len(to(database.metadata().unwrap().len())).unwrap();
}

fn overwrite(database: &Path, from: SeekFrom, bytes: u64) {
    let mut file = opened(database);
    file.seek(from).and_then(|_| file.write_all(&vec![0xA5; bytes as usize])).unwrap();
}

fn overwrite_late_page(database: &Path) {
    overwrite(database, SeekFrom::End(-5 * PAGE as i64), PAGE);
}

fn refusal_to_serve(folder: &TempDir) -> String {
    complaint(&["--no-open", "--listen", "0", "--data", &text(folder)])
}

fn health_once_it_fails(club: &Club) -> String {
    let answers = (0..1200).map(|_| club.get(&NOBODY, "/api/v1/health"));
    let mut answers = answers.inspect(|_| sleep(Duration::from_millis(50)));
    let failed = answers.find(|it| it.status != 200).expect("it stayed healthy");
    format!("{} {}", failed.refusal(), failed.json["error"]["message"])
}

#[test]
fn a_lost_or_damaged_club_is_refused_untouched_and_its_backup_brings_it_back() {
    let (mut club, shelf) = (stopped_club(SOME_PADDING), tempdir().unwrap());
    let (database, data) = (club.folder.path().join("club.db"), text(&club.folder));
    let (sound, backup) = (fs::read(&database).unwrap(), text(shelf.path().join("nightly")));
    answer(&["backup", &backup, "--data", &data]);
    let saved = files_in(&shelf);
    let harms: [(Harm, &str); 9] = [
        (|it| cut(it, |_| 0), "is empty"),
        (|it| cut(it, |_| 1), "is cut short"),
        (|it| cut(it, |_| PAGE), "is cut short"),
        (|it| cut(it, |all| all / 2), "is cut short"),
        (|it| cut(it, |all| all - 1), "is cut short"),
        (|it| overwrite(it, SeekFrom::Start(0), PAGE), "is not a database"),
        (|it| overwrite(it, SeekFrom::Start(100), 2 * PAGE), "is damaged"),
        (overwrite_late_page, "is damaged"),
        (|it| fs::remove_file(it).unwrap(), "is missing"),
    ];
    for (harm, cause) in harms {
        fs::write(&database, &sound).unwrap();
        harm(&database);
        let before = files_in(&club.folder);
        for line in [
            refusal_to_serve(&club.folder),
            complaint(&["admin", "--data", &data]),
            complaint(&["backup", &backup, "--data", &data]),
        ] {
            assert!(line.contains(cause), "{cause}: {line}");
        }
        assert!(files_in(&club.folder) == before && files_in(&shelf) == saved, "{cause}");
    }
    answer(&["restore", &backup, "--replace", "--data", &data]);
    club.restart();
    club.post(&NOBODY, "/api/v1/login", login("Mei")).ok();
}

#[test]
fn the_log_of_a_crashed_club_outlives_the_loss_of_its_file() {
    let mut club = stopped_club(SOME_PADDING);
    club.restart();
    club.guest();
    club.crash();
    for (bytes, cause) in [(2 * PAGE, "is cut short"), (0, "is empty")] {
        cut(&club.folder.path().join("club.db"), |_| bytes);
        let before = files_in(&club.folder);
        assert!(refusal_to_serve(&club.folder).contains(cause), "{cause}");
        assert!(before.len() == 2 && files_in(&club.folder) == before);
    }
}

#[test]
fn a_folder_is_new_until_it_has_held_a_club() {
    let (folder, shelf) = (tempdir().unwrap(), tempdir().unwrap());
    // The lock file is all that the first release leaves beside a club.
    File::create(folder.path().join("lock")).unwrap();
    assert!(refusal_to_serve(&folder).contains("club.db is missing"));
    fs::remove_file(folder.path().join("lock")).unwrap();
    Club::start_in(folder).guest();

    // As a first start leaves it that is killed before anything is stored.
    for name in ["no-club-yet", "lock", "club.db"] {
        File::create(shelf.path().join(name)).unwrap();
    }
    let mut club = Club::start_in(shelf);
    club.crash();
    cut(&club.folder.path().join("club.db"), |_| 0);
    assert!(refusal_to_serve(&club.folder).contains("club.db is empty"));
}

#[test]
fn a_large_club_starts_at_once_and_then_finds_its_damage() {
    let mut club = stopped_club(MUCH_PADDING);
    overwrite_late_page(&club.folder.path().join("club.db"));
    club.restart();
    assert_eq!(health_once_it_fails(&club), "503 unavailable \"the club's database is damaged\"");
    club.get_until(&NOBODY, "/app/me", |_| club.log().contains("restore a backup"));
}

#[cfg(unix)]
#[test]
fn health_fails_once_a_running_club_has_met_damage_or_lost_its_file() {
    let mut club = stopped_club(SOME_PADDING);
    let database = club.folder.path().join("club.db");
    club.restart();
    club.get(&NOBODY, "/api/v1/health").ok();
    let pages = database.metadata().unwrap().len() / PAGE;
    overwrite(&database, SeekFrom::Start(PAGE), (pages - 1) * PAGE);
    assert_eq!(club.get(&NOBODY, "/api/v1/leaderboard?pool=renju").refusal(), "503 unavailable");
    assert_eq!(club.get(&NOBODY, "/api/v1/health").refusal(), "503 unavailable");

    let club = Club::start();
    fs::remove_file(club.folder.path().join("club.db")).unwrap();
    assert!(health_once_it_fails(&club).contains("damaged"));
}
