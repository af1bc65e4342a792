//! The answers to requests with an `Idempotency-Key`.

use serde_json::{Value, json};

use crate::club::{Caller, Club};

#[test]
fn a_repeated_key_gets_the_first_answer_even_after_a_restart() {
    let mut club = Club::start();
    let (me, other) = (club.guest(), club.guest());
    let open = |club: &Club, who: &Caller, game: &str| {
        let headers = [("authorization", who.0.as_str()), ("idempotency-key", "first table")];
        let table = json!({"game": game, "seats": ["me", "open"]});
        club.call("POST", "/api/v1/tables", &headers, table.to_string())
    };
    let first = open(&club, &me, "gomoku").ok();
    assert_eq!(open(&club, &me, "gomoku").ok(), first);
    assert_ne!(open(&club, &other, "gomoku").ok()["id"], first["id"]);
    club.crash_and_restart();
    assert_eq!(open(&club, &me, "gomoku").ok(), first);
    assert_eq!(open(&club, &me, "othello").refusal(), "422 key_reused");
    assert_eq!(club.get(&me, "/api/v1/me/games").ok().as_array().unwrap().len(), 1);
}

#[test]
fn no_token_is_stored_as_it_was_given() {
    let club = Club::start();
    let admit = || club.call("POST", "/api/v1/guests", &[("idempotency-key", "k")], "{}").ok();
    let guest = admit();
    assert_eq!(admit(), guest);
    for file in club.folder.path().read_dir().unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(guest["token"].as_str().unwrap()));
    }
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
