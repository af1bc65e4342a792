//! A disk that takes no more writes. A limit on the size of the club's files stands in for it.

use serde_json::json;

use crate::club::{Club, NOBODY};

impl Club {
    fn limit_files_to(&self, bytes: u64) {
        let (pid, limits) = (self.process.id() as i32, Some((bytes, rlimit::INFINITY)));
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, limits, None).unwrap();
    }
}

#[test]
fn a_full_disk_pauses_every_game_and_play_resumes_at_no_cost() {
    let mut club = Club::start();
    let (red, black) = (club.guest(), club.guest());
    let terms = json!({"game": "xiangqi", "clock": {"game_seconds": 600}});
    let [table, other] = [(); 2].map(|()| club.pair([&red, &black], terms.clone()));
    club.play(&red, &table, "h2e2").ok();
    let mut socket = club.connect(&red);
    socket.send(json!({"type": "watch", "table": other}));
    socket.next("snapshot");

    club.limit_files_to(0);
    assert_eq!(club.play(&black, &table, "h9g7").refusal(), "503 unavailable");
    socket.until(|message| message["snapshot"]["pause"]["cause"] == "outage");
    let paused = club.look(&black, &table);
    assert_eq!((&paused["status"], &paused["moves"]), (&json!("paused"), &json!(["h2e2"])));
    assert_eq!(
        (&paused["clocks"][1]["game_ms"], &paused["ticking"]),
        (&json!(600_000), &json!(false))
    );
    assert_eq!(club.send(&red, &other, json!({"type": "resign"})).refusal(), "503 unavailable");
    assert_eq!(club.get(&NOBODY, "/api/v1/health").refusal(), "503 unavailable");

    club.limit_files_to(rlimit::INFINITY);
    socket.until(|message| message["snapshot"]["status"] == "playing");
    club.play(&black, &table, "h9g7").ok();
    club.get(&NOBODY, "/api/v1/health").ok();
    club.crash_and_restart();
    assert_eq!(club.look(&black, &table)["moves"], json!(["h2e2", "h9g7"]));
}

#[test]
fn no_flag_falls_during_an_outage_and_the_computer_goes_on_after_it() {
    let club = Club::start();
    let me = club.guest();
    let clock = json!({"move_seconds": 4});
    let table =
        club.open(&me, json!({"game": "gomoku", "seats": ["me", {"level": 1}], "clock": clock}));
    club.limit_files_to(0);
    // Nothing is written until the flag would fall, so that is how the club finds out.
    let paused = club.look_until(&me, &table, |table| table["status"] != "playing");
    assert_eq!(
        (&paused["pause"]["cause"], &paused["clocks"][0]["move_ms"]),
        (&json!("outage"), &json!(4000))
    );

    club.limit_files_to(rlimit::INFINITY);
    club.look_until(&me, &table, |table| table["status"] == "playing");
    club.play(&me, &table, "h8").ok();
    club.look_until(&me, &table, |table| table["step"] == 2);
}

#[test]
fn a_look_that_is_the_first_to_meet_the_full_disk_is_answered() {
    let mut club = Club::start();
    let me = club.guest();
    let table = club.open(&me, json!({"game": "xiangqi", "seats": [{"level": 1}, {"level": 1}]}));
    club.crash_and_restart();
    assert_eq!(club.get(&me, "/api/v1/me/games").ok()[0]["pause"]["cause"], "unwatched");

    club.limit_files_to(0);
    // A watcher ends that pause, which has to be written.
    assert_eq!(club.look(&me, &table)["pause"]["cause"], "outage");
}
