//! A crowd of guests gets a bounded part of the club, and members always have room.

use std::io::Read;

use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, column};

/// About `megabytes` of games that differ from everyone else's.
pub(crate) fn hoard(owner: usize, megabytes: usize) -> String {
    let comment = "x".repeat(5_000);
    let game = |number| format!("(;GM[4]SZ[15]PB[{owner} {number}];B[hh]C[{comment}])\n");
    (0..200 * megabytes).map(game).collect()
}

#[test]
fn the_guests_of_one_address_share_a_quota_which_the_admin_can_see_and_free() {
    let mut club = Club::start();
    let (admin, member) = (club.admin(), club.member("Member"));
    let import = |club: &Club, who: &Caller, owner| {
        club.import(who, "", &[("games.sgf", &hoard(owner, 8))])["status"].take()
    };
    let fates = (0..9).map(|owner| import(&club, &club.guest(), owner));
    assert_eq!(fates.take_while(|fate| fate != "no_space").count(), 6);
    club.crash_and_restart();
    let guest = club.guest();
    assert_eq!([import(&club, &guest, 20), import(&club, &member, 21)], ["no_space", "done"]);

    let storage = club.get(&admin, "/app/admin/storage").ok();
    assert!((60 << 20..=64 << 20).contains(&storage["guests_bytes"].as_u64().unwrap()));
    let guests = json!({"whose": "guests", "everything": false});
    club.post(&admin, "/app/admin/storage/clear", guests).ok();
    let owners = club.get(&admin, "/app/admin/storage").ok()["owners"].take();
    assert_eq!(column(&owners, "name"), json!(["Member"]));
    assert_eq!(club.import(&guest, "", &[("", "f5d6")])["stored"], 1);
}

#[test]
fn guests_leave_room_for_members_games_and_a_class_has_room_for_its_own() {
    let club = Club::configured("[limits]\ngames = 70\n");
    let terms = json!({"game": "gomoku", "seats": ["me", "me"]});
    let open = |who: &Caller| club.post(who, "/api/v1/tables", terms.clone()).status == 200;
    let crowd = [(); 3].map(|()| club.guest());
    assert_eq!(crowd.iter().cycle().take_while(|guest| open(guest)).count(), 63);
    assert!(open(&club.member("Member")));
}

#[test]
fn stalled_uploads_keep_no_member_from_importing() {
    let club = Club::start();
    let stall = |guest: Caller| {
        let upload = club.begin_upload(&guest, 100);
        club.get_until(&guest, "/app/records/imports", |all| all["latest"]["status"] == "waiting");
        upload
    };
    let _class: Vec<_> = (0..64).map(|_| stall(club.guest())).collect();
    let mut status = [0; 12];
    club.begin_upload(&club.guest(), 100).read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 503");
    assert_eq!(club.import(&club.member("Member"), "", &[("", "f5d6")])["stored"], 1);
}

#[test]
fn repeats_under_fresh_keys_store_little_and_are_still_never_done_twice() {
    let mut club = Club::start();
    let (admin, me) = (club.admin(), club.guest());
    let table = club.open(&me, json!({"game": "gomoku", "size": 20, "seats": ["me", "me"]}));
    let send = |club: &Club, key: &str, command: Value| {
        let headers = [("authorization", me.0.as_str()), ("idempotency-key", key)];
        club.call(
            "POST",
            &format!("/api/v1/tables/{table}/commands"),
            &headers,
            command.to_string(),
        )
    };
    let used = |club: &Club| {
        club.get(&admin, "/app/admin/storage").ok()["disk"]["used_bytes"].as_u64().unwrap()
    };
    let (before, mut answered) = (used(&club), 0);
    for key in 0..300 {
        let mv = json!({"type": "move", "move": "h8", "step": 0});
        answered += send(&club, &key.to_string(), mv).ok().to_string().len() as u64;
    }
    assert!(answered > 4 << 20 && used(&club) - before < 3 << 19);

    let pause = json!({"type": "offer", "what": "pause"});
    send(&club, "last", pause.clone()).ok();
    club.send(&me, &table, json!({"type": "decline", "what": "pause", "step": 1})).ok();
    club.crash_and_restart();
    let repeat = send(&club, "last", pause).ok();
    assert_eq!((&repeat["moves"], &repeat["offer"]), (&json!(["h8"]), &Value::Null));
}

#[test]
fn a_line_past_the_limit_is_not_judged() {
    let club = Club::start();
    let judge = |rounds| {
        let moves = ["b0c2", "b9c7", "c2b0", "c7b9"].repeat(rounds);
        let line = json!({"game": "xiangqi", "rule": "capture", "moves": moves});
        club.post(&NOBODY, "/api/v1/judge", line)
    };
    assert_eq!((judge(500).status, judge(501).refusal()), (200, "400 too_long".to_owned()));
}
