//! Games on a device: clocks, offers, the computer, and two tabs.

use qishe_harness::column;
use qishe_harness::device::Phone;
use serde_json::{Value, json};

#[test]
fn clocks_run_only_while_a_page_attends_and_a_flag_ends_the_game() {
    let mut phone = Phone::default();
    let table =
        phone.open(json!({"game": "gomoku", "seats": ["me", "me"], "clock": {"game_seconds": 20}}));
    phone.play(&table, "a1 a2");
    let mut left_after = |ms| {
        phone.now += ms;
        phone.look(&table)["clocks"][0]["game_ms"].take()
    };
    assert_eq!(
        [3_000, 86_400_000, -3_600_000, 4_000].map(&mut left_after),
        [17_000, 17_000, 17_000, 13_000]
    );
    assert_eq!([5_000, 5_000].map(&mut left_after), [8_000, 3_000]);
    phone.now += 5_000;
    let late = phone.send(&table, json!({"type": "move", "move": "h8", "step": 2})).unwrap();
    assert_eq!(
        [&late["moves"], &late["outcome"]["reason"]],
        [&json!(["a1", "a2"]), &json!("timeout")]
    );
    assert_eq!(phone.outbox().len(), 1);
}

#[test]
fn of_two_tabs_that_think_or_move_at_once_one_counts() {
    let mut phone = Phone::default();
    let table = phone.open(json!({"game": "xiangqi", "seats": ["me", {"level": 2}]}));
    let mv = |mv| json!({"type": "move", "move": mv, "step": 0});
    phone.send(&table, mv("h2e2")).unwrap();
    assert!(phone.send(&table, mv("b2e2")).is_err());
    let thoughts =
        [(); 2].map(|()| phone.post(&format!("/device/tables/{table}/think"), Value::Null));
    let views = thoughts.map(|it| phone.post(&format!("/device/tables/{table}/act"), it));
    assert_eq!(
        (views[0]["moves"].as_array().unwrap().len(), &views[0]["moves"]),
        (2, &views[1]["moves"])
    );
}

#[test]
fn an_adaptive_opponent_drops_no_lower_than_one_and_a_rematch_has_a_table_of_its_own() {
    let mut phone = Phone::default();
    let position = "15:a1,b1,c1,d1:a3,b3,c3,o15:b";
    let table = phone.open(
        json!({"game": "gomoku", "position": position, "seats": ["me", {"level": "adaptive"}]}),
    );
    assert_eq!(phone.play(&table, "e1")["seats"][1]["next_level"], 2);
    assert_eq!(phone.get("/api/v1/me/games"), json!([]));
    let next =
        phone.send(&table, json!({"type": "offer", "what": "rematch"})).unwrap()["next"].take();
    assert_eq!(column(&phone.get("/api/v1/me/games"), "id"), json!([next]));
    let lost = phone.let_think(next.as_str().unwrap(), 1);
    assert_eq!([&lost["seats"][0]["level"], &lost["seats"][0]["next_level"]], [2, 1]);
}

#[test]
fn a_seat_that_needs_the_club_is_refused_and_nothing_is_stored() {
    let mut phone = Phone::default();
    for other in [json!("open"), json!({"engine": "pika"})] {
        let table = json!({"game": "xiangqi", "seats": ["me", other]});
        assert_eq!(phone.ask("POST", "/api/v1/tables", table), Err("needs_club".into()));
    }
    assert_eq!(phone.ask("GET", "/app/hall", Value::Null), Err("needs_club".into()));
    assert!(phone.documents.is_empty());
}
