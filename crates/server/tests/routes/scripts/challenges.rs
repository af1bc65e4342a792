//! Challenges, and the stream.

use serde_json::json;

use crate::club::{Club, NOBODY, column};

#[test]
fn a_challenge_is_listed_for_both_and_begins_when_it_is_accepted() {
    let club = Club::start();
    let [mei, lan, stranger] = ["Mei", "Lan", "Stranger"].map(|name| club.member(name));
    let id = club.challenge([&mei, &lan], json!({"game": "gomoku", "rated": true}));
    let listed = |who| {
        let challenges = club.get(who, "/api/v1/challenges").ok();
        json!([column(&challenges["incoming"], "id"), column(&challenges["outgoing"], "id")])
    };
    assert_eq!([listed(&mei), listed(&lan)], [json!([[], [id]]), json!([[id], []])]);
    for (who, answer) in [
        (&stranger, "accept"),
        (&stranger, "decline"),
        (&stranger, "cancel"),
        (&mei, "accept"),
        (&mei, "decline"),
        (&lan, "cancel"),
    ] {
        assert_eq!(club.answer(who, &id, answer).refusal(), "404 no_such_challenge", "{answer}");
    }
    for _twice in 0..2 {
        assert_eq!(club.answer(&lan, &id, "accept").ok()["status"], "playing");
    }
    // Either would otherwise call off a game that has begun.
    assert_eq!(club.answer(&lan, &id, "decline").refusal(), "404 no_such_challenge");
    assert_eq!(club.answer(&mei, &id, "cancel").refusal(), "404 no_such_challenge");
    assert_eq!([listed(&mei), listed(&lan)], [json!([[], []]), json!([[], []])]);
    assert_eq!(column(&club.get(&lan, "/api/v1/me/games").ok(), "id"), json!([id]));
    assert_eq!(club.get(&NOBODY, "/api/v1/me/games").refusal(), "401 unauthorized");
}

#[test]
fn a_challenge_names_someone_and_is_made_once_under_one_key() {
    let club = Club::start();
    let [mei, lan] = ["Mei", "Lan"].map(|name| club.member(name));
    let open = json!({"game": "gomoku", "seats": ["me", "open"]});
    assert_eq!(club.post(&mei, "/api/v1/challenges", open).refusal(), "400 bad_terms");
    let terms = json!({"game": "gomoku", "seats": ["me", {"user": club.id_of(&lan)}]});
    let headers = [("authorization", mei.0.as_str()), ("idempotency-key", "k")];
    let make = || club.call("POST", "/api/v1/challenges", &headers, terms.to_string()).ok();
    assert_eq!(make()["id"], make()["id"]);
    assert_eq!(club.post(&mei, "/api/v1/challenges", terms).refusal(), "409 already_challenged");
}

#[test]
fn the_stream_begins_with_what_waits_and_tells_how_each_challenge_ends() {
    let club = Club::start();
    let [mei, lan] = ["Mei", "Lan"].map(|name| club.member(name));
    let mut id = club.challenge([&mei, &lan], json!({"game": "othello"}));
    let (mut hers, mut stream) = (club.stream(&mei), club.stream(&club.token(&lan, &["play"])));
    for (who, answer) in [(&mei, "cancel"), (&lan, "decline")] {
        assert_eq!(stream.next("challenge")["snapshot"]["id"], id);
        hers.snapshot(&id, |it| it["status"] == "waiting");
        assert_eq!(club.answer(who, &id, answer).ok()["result"]["kind"], "aborted");
        assert_eq!(stream.next("challenge_ended")["table"], id);
        hers.snapshot(&id, |it| it["status"] == "over");
        id = club.challenge([&mei, &lan], json!({"game": "othello"}));
    }
    assert_eq!(stream.next("challenge")["snapshot"]["id"], id);
}

#[test]
fn the_stream_follows_every_game_of_yours_however_it_began() {
    let club = Club::start();
    let [mei, lan] = ["Mei", "Lan"].map(|name| club.member(name));
    let mut stream = club.stream(&lan);
    let alone = club.open(&lan, json!({"game": "othello", "seats": ["me", "me"]}));
    assert_eq!(stream.snapshot(&alone, |_| true)["you"], json!([0, 1]));

    let table = club.pair([&mei, &lan], json!({"game": "gomoku"}));
    club.play(&mei, &table, "h8").ok();
    assert_eq!(stream.snapshot(&table, |it| it["step"] == 1)["to_act"], 1);
    club.send(&mei, &table, json!({"type": "resign"})).ok();
    stream.snapshot(&table, |it| it["status"] == "over");
    let offered = club.send(&mei, &table, json!({"type": "offer", "what": "rematch"})).ok();
    stream.snapshot(&table, |it| it["offer"]["what"] == "rematch");
    let accept = json!({"type": "accept", "what": "rematch", "step": offered["step"]});
    let next = club.send(&lan, &table, accept).ok()["next"].take();
    assert_eq!(stream.snapshot(next.as_str().unwrap(), |_| true)["you"], json!([0]));
}

#[test]
fn a_stream_hears_nothing_of_a_blocked_person_and_ends_with_its_token() {
    let club = Club::start();
    let [mei, lan, pest] = ["Mei", "Lan", "Pest"].map(|name| club.member(name));
    club.challenge([&pest, &lan], json!({"game": "gomoku"}));
    let block = format!("/app/people/{}/block", club.id_of(&pest));
    club.post(&lan, &block, json!({"blocked": true})).ok();
    let token = club.token(&lan, &["play"]);
    let mut stream = club.stream(&token);
    let id = club.challenge([&mei, &lan], json!({"game": "gomoku"}));
    assert_eq!(stream.next("challenge")["snapshot"]["id"], id);
    club.post(&token, "/api/v1/logout", json!({})).ok();
    assert_eq!(stream.next("dismissed")["error"]["code"], "unauthorized");
}

#[test]
fn a_token_with_scopes_hears_no_private_message() {
    let club = Club::start();
    let [mei, lan] = ["Mei", "Lan"].map(|name| club.member(name));
    let table = club.pair([&mei, &lan], json!({"game": "gomoku"}));
    let token = club.token(&lan, &["play"]);
    let (mut stream, mut socket) = (club.stream(&token), club.watch(&token, &table));
    stream.snapshot(&table, |_| true);
    socket.send(json!({"type": "enter_hall"}));
    assert_eq!(socket.next("refused")["error"]["code"], "missing_scope");
    club.say(&mei, &club.chat_with(&lan), "in private");
    club.say(&mei, &format!("/api/v1/tables/{table}/chat"), "at the table");
    let is_speech = |it: &serde_json::Value| it["type"] == "chat" && it["line"]["notice"].is_null();
    for heard in [stream.until(is_speech), socket.until(is_speech)] {
        assert_eq!(heard["line"]["text"], "at the table");
    }
}

#[test]
fn a_person_holds_eight_streams_at_most() {
    let club = Club::start();
    let mei = club.member("Mei");
    let _streams = [(); 8].map(|()| club.stream(&mei));
    assert_eq!(club.get(&mei, "/api/v1/stream").refusal(), "429 too_fast");
}
