//! A game is lost only at the board.

use std::io::{Read, Write};
use std::net::TcpStream;

use qishe_harness::tables::timed;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, column};

fn is_over(table: &Value) -> bool {
    table["status"] == "over"
}

impl Club {
    fn block(&self, who: &Caller, other: &Caller) {
        let path = format!("/app/people/{}/block", self.id_of(other));
        self.post(who, &path, json!({"blocked": true})).ok();
    }
}

#[test]
fn an_absent_hosts_clock_waits_they_are_called_and_a_game_without_their_move_is_aborted() {
    let club = Club::start();
    let (host, friend) = (club.guest(), club.guest());
    let terms = json!({"game": "othello", "seats": ["me", "open"], "clock": {"game_seconds": 1}});
    let table = club.open(&host, terms);
    for (who, command) in [(&host, "ready"), (&friend, "sit"), (&friend, "ready")] {
        club.send(who, &table, json!({"type": command})).ok();
    }
    // The call comes once they have been gone for some seconds, which is longer than their clock.
    let inbox = club.get_until(&host, "/app/inbox", |inbox| inbox["calls"] != json!([]));
    assert_eq!(column(&inbox["calls"], "id"), json!([table]));
    let waiting = club.look(&friend, &table);
    assert_eq!((&waiting["status"], &waiting["ticking"]), (&json!("playing"), &json!(false)));
    assert!(waiting["clocks"][0]["game_ms"].as_u64() > Some(500));

    assert_eq!(club.look(&host, &table)["ticking"], true);
    assert_eq!(club.look_until(&friend, &table, is_over)["result"]["kind"], "aborted");
    assert_eq!(club.get(&host, "/app/inbox").ok()["calls"], json!([]));
}

#[test]
fn a_clock_waits_for_a_player_whose_opponent_has_ended_a_pause() {
    let club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let table = club.under_way([&black, &white], timed(600, false));
    club.send(&black, &table, json!({"type": "offer", "what": "pause"})).ok();
    club.send(&white, &table, json!({"type": "accept", "what": "pause", "step": 2})).ok();
    assert_eq!(club.send(&white, &table, json!({"type": "resume"})).ok()["ticking"], false);
    assert_eq!(club.look(&black, &table)["ticking"], true);
}

#[test]
fn sending_the_head_of_a_move_stops_no_clock() {
    let club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let table = club.under_way([&black, &white], timed(3, false));
    let (mut stream, mut answer) = (TcpStream::connect(&club.address).unwrap(), String::new());
    let body = json!({"type": "move", "move": "a1", "step": 2}).to_string();
    let head = format!("host: club\r\nconnection: close\r\ncontent-length: {}", body.len());
    let path = format!("/api/v1/tables/{table}/commands");
    write!(stream, "POST {path} HTTP/1.1\r\n{head}\r\nauthorization: {}\r\n\r\n", black.0).unwrap();
    assert_eq!(club.look_until(&white, &table, is_over)["outcome"]["reason"], "timeout");
    stream.write_all(body.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("game_over"), "{answer}");
}

#[test]
fn a_kick_pauses_a_game_until_its_target_is_back_and_a_ban_voids_it() {
    let club = Club::start();
    let (admin, rowdy, calm) = (club.admin(), club.member("Rowdy"), club.member("Calm"));
    let table = club.under_way([&rowdy, &calm], timed(600, true));
    let games = format!("/app/admin/people/{}/games", club.id_of(&rowdy));
    assert_eq!(club.get(&admin, &games).ok()["games"], 1);

    club.take_measure(&admin, &rowdy, "kick");
    let paused = club.send(&calm, &table, json!({"type": "ready"})).ok();
    assert_eq!(
        (&paused["pause"]["cause"], &paused["ticking"]),
        (&json!("kept_out"), &json!(false))
    );
    assert_eq!(club.send(&calm, &table, json!({"type": "resume"})).refusal(), "409 too_early");
    club.take_measure(&admin, &rowdy, "readmit");
    club.send(&rowdy, &table, json!({"type": "ready"})).ok();
    club.play(&rowdy, &table, "a1").ok();

    club.take_measure(&admin, &rowdy, "ban");
    assert_eq!(club.look(&calm, &table)["result"]["kind"], "void");
}

#[test]
fn a_new_password_or_a_club_closed_to_guests_pauses_the_games_that_it_interrupts() {
    let club = Club::start();
    let (admin, guest) = (club.admin(), club.guest());
    let [forgetful, one, other] = ["Forgetful", "One", "Other"].map(|name| club.member(name));
    let tables =
        [&forgetful, &guest, &other].map(|it| club.under_way([it, &one], timed(600, false)));
    let reset = format!("/app/admin/people/{}/password", club.id_of(&forgetful));
    club.post(&admin, &reset, json!({})).ok();
    club.post(&admin, "/app/admin/settings", json!({"open_to_guests": false})).ok();
    let statuses = tables.map(|table| club.look(&one, &table)["status"].take());
    assert_eq!(statuses, ["paused", "paused", "playing"]);
}

#[test]
fn a_block_unseats_ends_challenges_and_stops_rematches() {
    let club = Club::start();
    let (host, pest) = (club.member("Host"), club.member("Pest"));
    let finished = club.under_way([&host, &pest], timed(600, true));
    let running = club.under_way([&host, &pest], timed(600, false));
    club.send(&pest, &finished, json!({"type": "resign"})).ok();
    let offer = |table, what| club.send(&pest, table, json!({"type": "offer", "what": what}));
    offer(&finished, "rematch").ok();
    let waiting =
        club.open(&host, json!({"game": "gomoku", "seats": ["me", "open"], "rated": true}));
    for command in ["sit", "ready"] {
        club.send(&pest, &waiting, json!({"type": command})).ok();
    }
    let challenges = [(&pest, &host), (&host, &pest)].map(|(from, to)| {
        club.open(from, json!({"game": "gomoku", "seats": ["me", {"user": club.id_of(to)}]}))
    });

    club.block(&host, &pest);
    let alone = club.send(&host, &waiting, json!({"type": "ready"})).ok();
    assert_eq!((&alone["status"], &alone["seats"][1]["player"]), (&json!("waiting"), &Value::Null));
    for challenge in challenges {
        assert_eq!(club.look(&NOBODY, &challenge)["result"]["kind"], "aborted");
    }
    assert_eq!(club.look(&host, &finished)["offer"], Value::Null);
    assert_eq!(offer(&finished, "rematch").refusal(), "403 blocked");
    assert_eq!(offer(&running, "restart").refusal(), "403 blocked");
    club.play(&host, &running, "a1").ok();
}
