//! A club on a small disk of its own, which only root can mount.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::Command;

use qishe_harness::uploads::{has_ended, hoard};
use serde_json::json;

use crate::club::{Caller, Club, NOBODY, login};

struct Mount(PathBuf);

impl Drop for Mount {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(&self.0).status();
    }
}

/// The mount comes first, so that it is undone before the club's folder is removed.
fn club_on_a_small_disk() -> Option<(Mount, Club)> {
    let folder = tempfile::tempdir().unwrap();
    let mut mount = Command::new("mount");
    mount.args(["-t", "tmpfs", "-o", "size=64m", "qishe"]).arg(folder.path());
    if !mount.output().is_ok_and(|output| output.status.success()) {
        eprintln!("skipped: a disk cannot be mounted");
        return None;
    }
    Some((Mount(folder.path().into()), Club::start_in(folder)))
}

#[test]
fn imports_are_refused_long_before_play_and_guests_before_members() {
    let Some(disk) = club_on_a_small_disk() else { return };
    let club = &disk.1;
    // The last import may have ended just short of the limit, and the next is then refused unread.
    let fill = |who: &Caller, owner| {
        let begun = club.upload(who, "", &[("games.sgf", hoard(owner, 5))]);
        match begun.status {
            200 => {
                club.get_until(who, "/app/records/imports", |it| has_ended(&it["latest"]))["latest"]
                    .take()
            }
            _ => json!({"status": begun.json["error"]["code"]}),
        }
    };
    assert!((0..12).any(|owner| fill(&club.guest(), owner)["status"] == "no_space"));
    let member = club.member("Member");
    assert!(fill(&member, 20)["stored"].as_u64() > Some(0));
    assert!((21..30).any(|owner| fill(&member, owner)["status"] == "no_space"));

    let guest = club.guest();
    let table = club.pair([&guest, &member], json!({"game": "gomoku"}));
    club.play(&guest, &table, "h8").ok();
    let save = json!({"name": "", "table": table});
    assert_eq!(club.post(&guest, "/app/records", save).refusal(), "413 no_space");
}

#[test]
fn on_a_full_disk_the_club_starts_and_its_admin_logs_in_and_frees_space() {
    let Some(mut disk) = club_on_a_small_disk() else { return };
    let club = &mut disk.1;
    club.post(&club.admin(), "/api/v1/accounts", login("Teacher")).ok();
    let guest = club.guest();
    club.import(&guest, "", &[("games.sgf", &hoard(0, 6))]);
    let table = club.open(&guest, json!({"game": "gomoku", "seats": ["me", "me"]}));
    let folder = club.folder.path().to_owned();
    let fill = || {
        let mut file =
            File::options().create(true).append(true).open(folder.join("other")).unwrap();
        io::copy(&mut io::repeat(1).take(1 << 27), &mut file).unwrap_err();
    };

    qishe_load::signal(&club.process, "TERM").unwrap();
    club.process.wait().unwrap();
    fill();
    club.restart();
    // Once the club has taken back what it can of its reserve, the disk is filled again.
    club.get_until(&guest, "/app/me", |_| folder.join("reserve").exists());
    fill();

    let admin = Caller::with(&club.post(&NOBODY, "/api/v1/login", login("Teacher")).ok());
    let clear = json!({"whose": {"person": club.id_of(&guest)}, "everything": true});
    club.post(&admin, "/app/admin/storage/clear", clear).ok();
    let storage = club.get(&admin, "/app/admin/storage").ok();
    assert!(storage["disk"]["free_bytes"].as_u64() > Some(6_000_000), "{storage}");
    club.look_until(&guest, &table, |table| table["pause"]["cause"] == "restart");
    club.send(&guest, &table, json!({"type": "ready"})).ok();
    club.play(&guest, &table, "h8").ok();
}
