//! A crowd of guests gets a bounded part of the club, and members always have room.

use std::io::Read;

use qishe_club::Options;
use serde_json::json;

use crate::club::{Caller, Club, NOBODY};

#[test]
fn guests_leave_room_for_members_games_and_a_class_has_room_for_its_own() {
    let club = Club::with(Options { most_games: 70, ..Options::default() });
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
fn a_line_past_the_limit_is_not_judged() {
    let club = Club::start();
    let judge = |rounds| {
        let moves = ["b0c2", "b9c7", "c2b0", "c7b9"].repeat(rounds);
        let line = json!({"game": "xiangqi", "rule": "capture", "moves": moves});
        club.post(&NOBODY, "/api/v1/judge", line)
    };
    assert_eq!((judge(500).status, judge(501).refusal()), (200, "400 too_long".to_owned()));
}
