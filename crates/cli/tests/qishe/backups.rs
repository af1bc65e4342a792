//! `qishe backup` and `qishe restore`.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::club::{Club, NOBODY, complaint, login, qishe};

pub(crate) fn text(path: impl AsRef<Path>) -> String {
    path.as_ref().to_str().unwrap().to_owned()
}

/// Runs a command that must succeed, and returns what it printed.
pub(crate) fn answer(arguments: &[&str]) -> String {
    let output = qishe().args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The name and bytes of each entry, but for the two that hold no data.
pub(crate) fn files_in(folder: &TempDir) -> Vec<(String, Option<Vec<u8>>)> {
    let paths = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths
        .filter(|path| !["lock", "club.db-shm", "reserve"].iter().any(|it| path.ends_with(it)));
    let mut files: Vec<_> = paths.map(|path| (text(&path), fs::read(path).ok())).collect();
    files.sort();
    files
}

/// A folder with a backup of `club` in it, and the backup's path.
fn back_up(club: &Club) -> (TempDir, String) {
    let shelf = tempdir().unwrap();
    let file = text(shelf.path().join("棋社 backup"));
    answer(&["backup", &file, "--data", &text(&club.folder)]);
    (shelf, file)
}

#[test]
fn a_running_club_comes_back_elsewhere_with_its_logins_and_its_games_paused() {
    let club = Club::configured("[limits]\ngames = 5");
    let (black, white) = (club.member("小明"), club.guest());
    let table =
        club.pair([&black, &white], json!({"game": "gomoku", "clock": {"game_seconds": 60}}));
    club.play(&black, &table, "h8").ok();
    club.post(&white, &format!("/api/v1/tables/{table}/chat"), json!({"text": "好棋"})).ok();
    let (_shelf, file) = back_up(&club);
    club.play(&white, &table, "h9").ok();

    let folder = tempdir().unwrap();
    let said = answer(&["restore", &file, "--data", &text(&folder)]);
    assert!(said.starts_with("Restored 2 people, 1 game and 0 records"), "{said}");
    assert_eq!(files_in(&folder).len(), 1, "no configuration, and no scratch files");
    #[cfg(unix)]
    for private in [Path::new(&file), &folder.path().join("club.db")] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(private).unwrap().permissions().mode() & 0o077, 0);
    }
    let copy = Club::start_in(folder);
    let game = copy.look(&white, &table);
    assert_eq!((&game["status"], &game["moves"]), (&json!("paused"), &json!(["h8"])));
    assert_eq!(copy.get(&white, &format!("/api/v1/tables/{table}/chat")).ok()[0]["text"], "好棋");
    copy.post(&NOBODY, "/api/v1/login", login("小明")).ok();
    for player in [&black, &white] {
        copy.send(player, &table, json!({"type": "ready"})).ok();
    }
    copy.play(&white, &table, "j9").ok();
}

#[test]
fn a_tournament_comes_back_from_a_backup_in_mid_round_and_goes_on() {
    let club = Club::start();
    let [mei, ann, bo] = ["Mei", "Ann", "Bo"].map(|name| club.member(name));
    let event = club.tournament(&mei, qishe_harness::tournaments::online(json!({})), &[&ann, &bo]);
    let table = event.pair_online(&mei);
    club.begin([&ann, &bo], &table);
    let (before, (_shelf, file), folder) =
        (event.get(&mei, "").ok(), back_up(&club), tempdir().unwrap());
    answer(&["restore", &file, "--data", &text(&folder)]);

    let restored = Club::start_in(folder);
    let event = restored.event(&event.id);
    assert_eq!(event.get(&mei, "").ok(), before);
    restored.send(&bo, &table, json!({"type": "resign"})).ok();
    assert_eq!(event.first_result(&mei), "1-0");
}

#[test]
fn a_backup_replaces_an_earlier_one_and_nothing_else() {
    let club = Club::start();
    let ((shelf, file), data) = (back_up(&club), text(&club.folder));
    club.guest();
    assert!(answer(&["backup", &file, "--data", &data]).starts_with("Saved 1 person"));

    let notes = text(shelf.path().join("notes.txt"));
    fs::write(&notes, "Homework").unwrap();
    let before = files_in(&shelf);
    for (target, fault) in [
        (notes, "not a Qishe backup"),
        (text(&shelf), "not a file"),
        (format!("{file}.d/inside"), "cannot back up to"),
        (format!("{data}/club.db"), "the club needs that name"),
        (format!("{data}/lock"), "the club needs that name"),
        (format!("{data}/qishe.toml"), "the club needs that name"),
    ] {
        assert!(complaint(&["backup", &target, "--data", &data]).contains(fault), "{target}");
    }
    assert!(complaint(&["backup", &file, "--data", &text(&shelf)]).contains("holds no club"));
    assert_eq!(files_in(&shelf), before);
}

#[test]
fn a_backup_never_replaces_another_clubs_even_one_from_the_first_release() {
    let (club, other) = (Club::start(), Club::start());
    let ((shelf, file), folder) = (back_up(&other), tempdir().unwrap());
    let first = text(shelf.path().join("first"));
    fs::copy(crate::released::CLUB, &first).unwrap();
    let before = files_in(&shelf);
    for file in [&file, &first] {
        let line = complaint(&["backup", file, "--data", &text(&club.folder)]);
        assert!(line.contains("another club's backup") && files_in(&shelf) == before, "{line}");
    }
    answer(&["restore", &first, "--data", &text(&folder)]);
    answer(&["backup", &first, "--data", &text(&folder)]);
}

/// Kills the command once it has opened a file in `folder`, named or not, other than the lock.
#[cfg(target_os = "linux")]
fn kill_midway(arguments: &[&str], folder: &TempDir) {
    let mut command = qishe().args(arguments).spawn().unwrap();
    let open_files = format!("/proc/{}/fd", command.id());
    let is_draft = |file: fs::DirEntry| {
        let is_inside = |it: &Path| it.parent().is_some_and(|at| at.starts_with(folder));
        fs::read_link(file.path()).is_ok_and(|it| is_inside(&it) && !it.ends_with("lock"))
    };
    while !fs::read_dir(&open_files).unwrap().flatten().any(is_draft) {
        assert!(command.try_wait().unwrap().is_none(), "it was not caught midway");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    command.kill().and_then(|()| command.wait()).unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn killed_backups_and_restores_hide_nothing_and_the_next_command_clears_up() {
    use crate::damage::{MUCH_PADDING, stopped_club};
    let (club, shelf, folder) =
        (stopped_club(MUCH_PADDING), tempdir().unwrap(), tempdir().unwrap());
    let names = |folder: &TempDir| -> Vec<String> {
        files_in(folder).iter().map(|(path, _)| path.rsplit('/').next().unwrap().into()).collect()
    };
    let file = text(shelf.path().join("nightly"));
    let backup = ["backup", &file, "--data", &text(&club.folder)];
    kill_midway(&backup, &shelf);
    assert!(names(&shelf).is_empty());
    for left_over in [".qishe-backup-Ab12Cd", "nightly.unfinished-Ab12Cd"] {
        fs::write(shelf.path().join(left_over), "Club data").unwrap();
    }
    answer(&backup);
    assert_eq!(names(&shelf), ["nightly"]);

    kill_midway(&["restore", &file, "--data", &text(&folder)], &folder);
    assert!(names(&folder).iter().all(|name| !name.starts_with('.')));
    fs::create_dir(folder.path().join(".restoring-Ab12Cd")).unwrap();
    assert_eq!(names(&Club::start_in(folder).folder), ["club.db", "club.db-wal"]);
}

#[test]
fn a_club_is_replaced_only_when_stopped_and_on_request_and_is_kept_whole() {
    let mut club = Club::start();
    let ((_shelf, file), data) = (back_up(&club), text(&club.folder));
    let latecomer = club.member("Late");
    let replace = ["restore", &file, "--data", &data, "--replace"];
    assert!(complaint(&replace).contains("another Qishe is using it"));

    // After a crash, the latecomer is only in the write-ahead log.
    club.crash();
    let before = files_in(&club.folder);
    assert!(complaint(&replace[..4]).contains("already holds a club"));
    assert!(files_in(&club.folder) == before);
    let said = answer(&replace);
    club.restart();
    assert!(club.get(&latecomer, "/app/me").ok()["user"].is_null());

    let (aside, folder) = (said.trim_end().split_once("is now in ").unwrap().1, tempdir().unwrap());
    fs::remove_dir(&folder).and_then(|()| fs::rename(aside, &folder)).unwrap();
    assert_eq!(Club::start_in(folder).get(&latecomer, "/app/me").ok()["user"]["name"], "Late");
}

#[test]
fn a_bad_file_changes_nothing_and_makes_no_folder() {
    let mut club = Club::start();
    let ((shelf, file), data) = (back_up(&club), text(&club.folder));
    club.crash();
    let (before, whole) = (files_in(&club.folder), fs::read(&file).unwrap());
    let (mut damaged, nowhere) = (whole.clone(), shelf.path().join("new"));
    damaged[whole.len() - 6] ^= 1;
    for (bytes, fault) in [
        (&whole[..whole.len() - 20], "cut short"),
        (&damaged, "damaged"),
        (b"[Event \"A game\"]", "not a Qishe backup"),
    ] {
        fs::write(&file, bytes).unwrap();
        for folder in [&data, &text(&nowhere)] {
            assert!(complaint(&["restore", &file, "--replace", "--data", folder]).contains(fault));
        }
    }
    assert!(files_in(&club.folder) == before && !nowhere.exists());
}
