//! The WebSocket.

use serde_json::{Value, json};

use crate::club::{Club, NOBODY};

#[test]
fn a_move_reaches_everyone_at_the_table_as_their_own_snapshot() {
    let club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let table = club.pair([&black, &white], json!({"game": "gomoku"}));
    let mut sockets = [&black, &white, &NOBODY].map(|who| club.connect(who));
    for socket in &mut sockets {
        socket.send(json!({"type": "watch", "table": table}));
        assert_eq!(socket.next("snapshot")["snapshot"]["step"], 0);
    }
    let command = json!({"type": "move", "move": "h8", "step": 0});
    let command = json!({"type": "command", "id": 7, "table": table, "command": command});
    sockets[0].send(command.clone());
    for (socket, you) in sockets.iter_mut().zip([json!([0]), json!([1]), json!([])]) {
        let seen = socket.until(|message| message["snapshot"]["step"] == 1)["snapshot"].take();
        assert_eq!((&seen["you"], &seen["watchers"]), (&you, &json!(1)));
    }
    assert_eq!(sockets[0].next("reply"), json!({"type": "reply", "id": 7, "error": null}));
    sockets[2].send(command);
    assert_eq!(sockets[2].next("reply")["error"]["code"], "unauthorized");

    let seq = &club.look(&NOBODY, &table)["seq"];
    assert_eq!(&sockets[1].next("heartbeat")["tables"][&table], seq);
}

#[test]
fn the_snapshot_that_follows_a_move_is_the_one_that_a_look_gives() {
    let club = Club::start();
    for (game, mv) in [("xiangqi", "h2e2"), ("gomoku", "h8"), ("othello", "f5")] {
        let (first, second) = (club.guest(), club.guest());
        let table = club.pair([&first, &second], json!({"game": game}));
        let mut sockets = [&first, &second].map(|who| club.connect(who));
        for socket in &mut sockets {
            socket.send(json!({"type": "watch", "table": table}));
            socket.next("snapshot");
        }
        club.send(&first, &table, json!({"type": "move", "move": mv, "step": 0}));
        let mut sent = sockets[1].until(|it| it["snapshot"]["step"] == 1)["snapshot"].take();
        let looked = club.look(&second, &table);
        sent["elapsed_ms"] = looked["elapsed_ms"].clone();
        assert_eq!(sent, looked);
    }
}

#[test]
fn a_player_who_leaves_is_shown_as_away_with_the_time_until_a_claim() {
    let club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let table = club.pair([&black, &white], json!({"game": "gomoku"}));
    let mut socket = club.connect(&black);
    socket.send(json!({"type": "watch", "table": table}));
    let is_away = |message: &Value| message["snapshot"]["seats"][1]["present"] == false;
    assert!(socket.until(is_away)["snapshot"]["claim_in_ms"].as_u64().unwrap() <= 120_000);
    let claim = club.send(&black, &table, json!({"type": "claim", "what": "absence"}));
    assert_eq!(claim.refusal(), "409 too_early");
    assert_eq!(club.look(&white, &table)["claim_in_ms"], Value::Null);
}

#[test]
fn bad_messages_are_refused_and_only_an_oversized_one_ends_the_socket() {
    let club = Club::start();
    let mut socket = club.connect(&NOBODY);
    for (message, code) in [
        (json!("hello"), "bad_request"),
        (json!({"type": "watch", "table": "nowhere"}), "no_such_table"),
    ] {
        socket.send(message);
        assert_eq!(socket.next("refused")["error"]["code"], code);
    }
    socket.send(json!("x".repeat(66_000)));
    assert_eq!(socket.next("dismissed")["error"]["code"], "too_large");
    assert!(socket.0.read().unwrap().is_close());
}
