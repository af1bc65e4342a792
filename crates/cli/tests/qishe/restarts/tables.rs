//! Tables and their games, through a kill or a freeze.

use qishe_harness::tables::timed;
use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

#[test]
fn a_killed_club_comes_back_paused_with_every_acknowledged_move() {
    let mut club = Club::start();
    let (red, black) = (club.guest(), club.guest());
    let table =
        club.pair([&red, &black], json!({"game": "xiangqi", "clock": {"game_seconds": 600}}));
    club.play(&red, &table, "h2e2").ok();
    let before = club.play(&black, &table, "h9g7").ok();
    club.crash_and_restart();

    let after = club.look(&red, &table);
    assert_eq!((&after["status"], &after["moves"]), (&json!("paused"), &before["moves"]));
    assert_eq!(after["clocks"][1], before["clocks"][1]);
    assert!(after["clocks"][0]["game_ms"].as_u64() >= before["clocks"][0]["game_ms"].as_u64());
    assert_eq!(club.play(&red, &table, "h0g2").refusal(), "409 paused");
    club.send(&red, &table, json!({"type": "ready"})).ok();
    assert_eq!(club.send(&red, &table, json!({"type": "resume"})).refusal(), "409 too_early");
    club.send(&black, &table, json!({"type": "ready"})).ok();
    club.play(&red, &table, "h0g2").ok();
}

#[test]
fn a_finished_game_stays_finished_and_the_computer_takes_up_its_turn() {
    let mut club = Club::start();
    let me = club.guest();
    let resigned = club.open(&me, json!({"game": "othello", "seats": ["me", "me"]}));
    let result = club.send(&me, &resigned, json!({"type": "resign"})).ok()["result"].take();
    let running = club.open(&me, json!({"game": "gomoku", "seats": [{"level": 10}, "me"]}));
    club.crash_and_restart();

    assert_eq!(club.look(&me, &resigned)["result"], result);
    club.send(&me, &running, json!({"type": "ready"})).ok();
    assert_eq!(club.look_until(&me, &running, |it| it["to_act"] == 1)["status"], "playing");
}

#[test]
fn a_saved_game_is_taken_up_whole_and_ends_as_one_record() {
    let mut club = Club::start();
    let me = club.guest();
    let clock = json!({"game_seconds": 600, "increment_seconds": 30});
    let terms =
        json!({"game": "gomoku", "opening": "swap2", "seats": ["me", "me"], "clock": clock});
    let first = club.open(&me, terms);
    ["h8", "h9", "j10"].iter().for_each(|mv| drop(club.play(&me, &first, mv).ok()));
    let was = club.send(&me, &first, json!({"type": "choose", "choice": "black", "step": 3})).ok();
    let saved = club.post(&me, "/app/records", json!({"name": "", "table": first})).ok();

    let mut again = json!({"game": "gomoku", "seats": ["me", "me"], "clock": clock});
    (again["earlier_moves"], again["tags"]) = (was["moves"].clone(), saved["tags"].clone());
    let second = club.open(&me, again.clone());
    club.crash_and_restart();
    let is = club.look(&me, &second);
    for field in ["moves", "opening", "phase", "to_act"] {
        assert_eq!(is[field], was[field], "{field}");
    }
    assert_eq!(is["clocks"][1], was["clocks"][1]);
    club.send(&me, &second, json!({"type": "resign"})).ok();
    let record = club.get(&me, &format!("/app/records/{second}")).ok();
    assert_eq!((&record["plies"], &record["tags"]["Swap"]), (&json!(3), &saved["tags"]["Swap"]));

    assert_eq!(record["tags"]["EarlierPlies"], "3");

    again["seats"] = json!(["me", "open"]);
    let invited = club.post(&me, "/api/v1/tables", again.clone()).ok();
    assert_eq!((&invited["you"], &invited["seats"][1]["side"]), (&json!([1]), &json!("black")));
    again["earlier_moves"] = json!(["h8", "h8"]);
    assert_eq!(club.post(&me, "/api/v1/tables", again).refusal(), "422 illegal_move");
}

fn at_number(number: Option<u32>) -> Value {
    json!({"game": "xiangqi", "seats": ["me", "open"], "number": number})
}

#[test]
fn a_table_keeps_its_number_through_a_restart_and_frees_it_at_the_end() {
    let mut club = Club::start();
    let me = club.guest();
    let seventh = club.open(&me, at_number(Some(7)));
    club.crash_and_restart();
    assert_eq!(club.post(&me, "/api/v1/tables", at_number(Some(7))).refusal(), "409 table_taken");
    let hall = club.get_until(&NOBODY, "/app/hall", |hall| hall["tables"] != json!([]));
    assert_eq!(column(&hall["tables"], "number"), json!([7]));
    assert_eq!(club.post(&me, "/api/v1/tables", at_number(None)).ok()["number"], 1);
    club.send(&me, &seventh, json!({"type": "stand"})).ok();
    club.open(&me, at_number(Some(7)));
}

#[cfg(unix)]
#[test]
fn a_move_that_arrives_in_time_counts_however_long_the_club_is_frozen() {
    let club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let table = club.under_way([&black, &white], timed(4, false));
    qishe_load::signal(&club.process, "STOP").unwrap();
    let reply = std::thread::scope(|scope| {
        let mv = json!({"type": "move", "move": "a1", "step": 2});
        let sending = scope.spawn(|| club.send(&black, &table, mv));
        std::thread::sleep(std::time::Duration::from_secs(5));
        qishe_load::signal(&club.process, "CONT").unwrap();
        sending.join().unwrap()
    });
    assert_eq!(reply.ok()["status"], "playing");
}
