//! Bad requests get a code and change nothing.

use serde_json::json;

use crate::club::{Caller, Club, NOBODY};

#[test]
fn a_bad_command_is_refused_with_its_code_and_changes_nothing() {
    let club = Club::start();
    let (red, black, watcher) = (club.guest(), club.guest(), club.guest());
    let table = club.pair([&red, &black], json!({"game": "xiangqi"}));
    let seq = club.look(&red, &table)["seq"].take();
    let mv = |mv: &str, step: i64| json!({"type": "move", "move": mv, "step": step});
    for (who, command, refusal) in [
        (&red, mv("b0d1", 0), "422 illegal_move"),
        (&red, mv("\0", 0), "422 unreadable_move"),
        (&red, mv("h2e2", 1), "409 stale_step"),
        (&red, mv("h2e2", -1), "400 bad_request"),
        (&red, mv(&"h".repeat(70_000), 0), "413 too_large"),
        (&red, json!({"type": "fly"}), "400 bad_request"),
        (&red, json!({"type": "resign", "seat": 2}), "400 bad_request"),
        (&red, json!({"type": "resign", "seat": 1}), "403 not_your_seat"),
        (&black, mv("h9g7", 0), "409 not_your_turn"),
        (&watcher, mv("h2e2", 0), "403 not_your_seat"),
        (&watcher, json!({"type": "sit"}), "409 seat_taken"),
        (&NOBODY, mv("h2e2", 0), "401 unauthorized"),
        (&Caller("Bearer forged".into()), mv("h2e2", 0), "401 unauthorized"),
    ] {
        assert_eq!(club.send(who, &table, command).refusal(), refusal);
    }
    assert_eq!(club.send(&red, &table, mv("b0d1", 0)).json["error"]["reason"], "horse_leg");
    assert_eq!(club.look(&red, &table)["seq"], seq);
}

#[test]
fn bad_terms_open_no_table() {
    let club = Club::start();
    let me = club.guest();
    for (field, value, refusal) in [
        ("game", json!("chess"), "400 bad_request"),
        ("seats", json!(["me"]), "400 bad_request"),
        ("seats", json!(["me", "you"]), "400 bad_request"),
        ("seats", json!(["me", {"level": 11}]), "400 bad_terms"),
        ("rule", json!("wxf"), "400 bad_rule"),
        ("fouls", json!("lose"), "400 bad_rule"),
        ("size", json!(21), "400 bad_terms"),
        ("position", json!("15:h8:h8:b"), "400 bad_position"),
        ("position", json!("15:a1,a2,a3,a4,a5::w"), "400 bad_terms"),
        ("clock", json!({"game_seconds": -1}), "400 bad_request"),
        ("clock", json!({"seconds": 60}), "400 bad_request"),
        ("clock", json!({"game_seconds": 4_000_000_000_u32}), "400 bad_terms"),
    ] {
        let mut table = json!({"game": "gomoku", "seats": ["me", "me"]});
        table[field] = value;
        assert_eq!(club.post(&me, "/api/v1/tables", table.clone()).refusal(), refusal, "{table}");
    }
    assert_eq!(club.get(&me, "/api/v1/me/games").ok(), json!([]));
}

#[test]
fn even_a_request_that_reaches_no_route_gets_a_code() {
    let club = Club::start();
    for (method, path, body, refusal) in [
        ("GET", "/api/v1/nothing", "", "404 not_found"),
        ("GET", "/api/v1/tables/%00", "", "404 no_such_table"),
        ("GET", "/api/v1/tables/00000000000000", "", "404 no_such_table"),
        ("GET", "/api/v1/judge", "", "405 method_not_allowed"),
        ("GET", "/api/v1/socket", "", "400 bad_request"),
        ("POST", "/api/v1/judge", "{", "400 bad_request"),
    ] {
        assert_eq!(club.call(method, path, &[], body).refusal(), refusal, "{path}");
    }
}

#[test]
fn another_sites_page_can_neither_write_nor_open_a_socket() {
    let club = Club::start();
    let foreign = ("origin", "http://other.example");
    assert_eq!(
        club.call("POST", "/api/v1/guests", &[foreign], "{}").refusal(),
        "403 foreign_origin"
    );
    let upgrade = club.call("GET", "/api/v1/socket", &[foreign, ("upgrade", "websocket")], "");
    assert_eq!(upgrade.refusal(), "403 foreign_origin");
    club.call("POST", "/api/v1/guests", &[("origin", &format!("http://{}", club.address))], "{}")
        .ok();
}
