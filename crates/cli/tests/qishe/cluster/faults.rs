//! Games go on whatever befalls a node, NATS or PostgreSQL.

use std::thread::sleep;
use std::time::Duration;

use qishe_load::signal;
use serde_json::{Value, json};

use super::cable::Cable;
use super::{Services, insist};
use crate::club::{Caller, Club, NOBODY};

/// In the log of a node that has had to wait for another's lease to lapse.
const LEASE_LAPSED: &str = "has gone";

fn timed() -> Value {
    json!({"game": "gomoku", "clock": {"game_seconds": 600}})
}

fn clock(table: &Value, seat: usize) -> u64 {
    table["clocks"][seat]["game_ms"].as_u64().unwrap()
}

/// A game on `node` in which Black has moved.
fn begin(node: &Club) -> (Caller, Caller, String) {
    let (black, white) = (node.guest(), node.guest());
    let table = node.pair([&black, &white], timed());
    node.play(&black, &table, "h8").ok();
    (black, white, table)
}

#[test]
fn a_killed_nodes_game_goes_on_elsewhere_and_its_clock_waits_for_the_player_to_move() {
    let Some(services) = Services::start() else { return };
    let [mut a, b] = services.nodes();
    let (black, white, table) = begin(&a);
    let mut socket = b.watch(&black, &table);
    a.crash();

    let taken = socket.until(|message| message["snapshot"]["ticking"] == false)["snapshot"].take();
    assert_eq!((&taken["status"], &taken["number"]), (&json!("playing"), &json!(1)));
    assert!(clock(&b.look(&black, &table), 1) > 599_000);
    b.insist_on_move(&white, &table, "h9", 1);
    socket.until(|message| message["snapshot"]["moves"] == json!(["h8", "h9"]));
    assert!(b.log().contains(LEASE_LAPSED), "{}", b.log());
}

#[test]
fn a_frozen_node_wakes_to_find_its_game_and_its_searches_gone_on_without_it() {
    let Some(services) = Services::start() else { return };
    let [a, b] = services.nodes();
    let (admin, (black, white, table)) = (b.admin(), begin(&a));
    let mut stranded = a.watch(&white, &table);
    signal(&a.process, "STOP").unwrap();
    let late = json!({"type": "move", "move": "a1", "step": 1});
    stranded.send(json!({"type": "command", "id": 1, "table": table, "command": late}));

    for _ in (0..60).take_while(|_| b.metric(&admin, "qishe_searches_unanswered_total") == 0.0) {
        let table = b.open(&admin, json!({"game": "gomoku", "seats": [{"level": 1}, "me"]}));
        b.look_until(&admin, &table, |table| table["step"] == 1);
        b.send(&admin, &table, json!({"type": "resign"})).ok();
    }
    assert!(b.metric(&admin, "qishe_searches_unanswered_total") > 0.0);
    b.insist_on_move(&white, &table, "h9", 1);

    signal(&a.process, "CONT").unwrap();
    assert_eq!(
        insist(|| a.get(&black, &format!("/api/v1/tables/{table}")))["moves"],
        json!(["h8", "h9"])
    );
    let refusal = stranded.until(|message| {
        assert!(!message["snapshot"]["moves"].to_string().contains("a1"));
        message["type"] == "reply"
    });
    assert_ne!(refusal["error"], Value::Null);
    a.insist_on_move(&black, &table, "i9", 2);
    stranded.until(|message| message["snapshot"]["moves"] == json!(["h8", "h9", "i9"]));
}

#[test]
fn a_rolling_upgrade_pauses_no_game_and_gives_no_time_back() {
    let Some(services) = Services::start() else { return };
    let mut node = services.node();
    let (black, white, table) = begin(&node);
    let seq = node.look(&black, &table)["seq"].clone();
    for _ in 0..3 {
        let next = services.node();
        let mut socket = next.watch(&black, &table);
        let before = clock(&node.look_until(&white, &table, |it| clock(it, 1) < 599_500), 1);
        node.stop();
        assert!(!next.log().contains(LEASE_LAPSED), "{}", next.log());

        socket.until(|message| message["snapshot"]["ticking"] == false);
        let after = next.look(&white, &table);
        assert_eq!((&after["status"], &after["seq"]), (&json!("playing"), &seq));
        assert!(after["ticking"] == true && clock(&after, 1) <= before);
        node = next;
    }
    node.play(&white, &table, "h9").ok();
}

#[test]
fn play_pauses_with_no_clock_running_while_postgresql_or_nats_is_away() {
    let Some(mut services) = Services::start() else { return };
    let [a, b] = services.nodes();
    let (black, white, table) = begin(&a);
    let (mut near, mut far) = (a.watch(&black, &table), b.watch(&white, &table));
    let is_paused = |message: &Value| message["snapshot"]["pause"]["cause"] == "outage";
    let is_playing = |message: &Value| message["snapshot"]["ticking"] == true;

    services.postgres.crash();
    for socket in [&mut near, &mut far] {
        let paused = socket.until(is_paused)["snapshot"].take();
        assert_eq!((&paused["ticking"], clock(&paused, 1)), (&json!(false), 600_000));
    }
    assert_eq!(a.get(&NOBODY, "/api/v1/health").refusal(), "503 unavailable");
    services.postgres.restart().unwrap();
    far.until(is_playing);
    b.insist_on_move(&white, &table, "h9", 1);

    far.send(json!({"type": "enter_hall"}));
    far.next("hall");
    let before = clock(&near.until(|message| message["snapshot"]["step"] == 2)["snapshot"], 0);
    services.nats.crash();
    assert!(clock(&near.until(is_paused)["snapshot"], 0) >= before);
    a.post(&black, "/app/hall/chat", json!({"text": "said in the dark"})).ok();
    services.nats.restart().unwrap();
    far.until(|message| message["line"]["text"] == "said in the dark");
    b.insist_on_move(&black, &table, "i9", 2);
    for socket in [&mut near, &mut far] {
        socket.until(|message| message["snapshot"]["moves"] == json!(["h8", "h9", "i9"]));
    }
    services.assert_no_password_in(&(a.log() + &b.log()));
}

#[test]
fn a_node_whose_database_falls_silent_follows_its_game_elsewhere_and_recovers() {
    let Some(services) = Services::start() else { return };
    let (cable, through_it) = Cable::to(&services.postgres.url());
    let (a, b) = (services.node_on(&through_it), services.node());
    let (black, white, table) = begin(&a);
    let mut socket = a.watch(&white, &table);

    cable.cut();
    assert_eq!(a.post(&NOBODY, "/api/v1/guests", json!({})).refusal(), "503 unavailable");
    let command = json!({"type": "move", "move": "h9", "step": 1});
    let is_played = (0..600).any(|_| {
        sleep(Duration::from_millis(100));
        socket.send(json!({"type": "command", "id": 1, "table": table, "command": command}));
        socket.next("reply")["error"].is_null()
    });
    assert!(is_played);
    b.insist_on_move(&black, &table, "i9", 2);
    socket.until(|message| message["snapshot"]["moves"] == json!(["h8", "h9", "i9"]));

    cable.mend();
    insist(|| a.get(&NOBODY, "/api/v1/health"));
    begin(&a);
}
