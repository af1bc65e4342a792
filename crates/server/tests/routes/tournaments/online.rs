//! Boards that are played online.

use qishe_harness::tournaments::online;
use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

#[test]
fn a_game_opens_by_itself_calls_its_players_and_its_result_counts() {
    let club = Club::start();
    let [mei, ann, bo] = ["Mei", "Ann", "Bo"].map(|name| club.member(name));
    let event = club.tournament(&mei, online(json!({"rounds": 1})), &[&ann, &bo]);
    club.post(&ann, &format!("/app/people/{}/block", club.id_of(&bo)), json!({"blocked": true}))
        .ok();
    let table = event.pair_online(&mei);
    let calls = club.get_until(&bo, "/app/inbox", |it| it["calls"] != json!([]))["calls"].take();
    assert_eq!([&calls[0]["id"], &calls[0]["tournament"]["id"]], [&table, &event.id]);
    assert_eq!(event.get(&ann, "").ok()["you"]["table"], table);
    for kind in ["abort", "stand"] {
        assert_eq!(club.send(&ann, &table, json!({"type": kind})).refusal(), "403 for_the_arbiter");
    }
    club.begin([&ann, &bo], &table);
    for what in ["takeback", "pause", "void", "restart"] {
        let offer = json!({"type": "offer", "what": what});
        assert_eq!(club.send(&ann, &table, offer).refusal(), "403 for_the_arbiter");
    }
    assert_eq!(
        event.send(&mei, json!({"type": "take_back", "round": 1})).refusal(),
        "409 round_played"
    );
    club.send(&ann, &table, json!({"type": "resign"})).ok();
    assert_eq!(event.first_result(&NOBODY), "0-1");
    assert_eq!(event.get(&NOBODY, "").ok()["status"], "over");
    assert!(event.get(&NOBODY, "/games?format=sgf").ok().as_str().unwrap().contains("PB[Ann]"));
}

#[test]
fn whoever_has_not_come_by_the_deadline_forfeits_unless_the_round_is_paused() {
    let club = Club::start();
    let [mei, ann, bo] = ["Mei", "Ann", "Bo"].map(|name| club.member(name));
    let event =
        club.tournament(&mei, online(json!({"wait_seconds": 3, "rated": true})), &[&ann, &bo]);
    let table = event.pair_online(&mei);
    let pause =
        |paused| event.send(&mei, json!({"type": "pause", "round": 1, "paused": paused})).ok();
    pause(true);
    let held = club.send(&bo, &table, json!({"type": "ready"})).ok()["tournament"].take();
    assert_eq!(json!([held["held"], held["forfeit_in_ms"]]), json!([true, null]));
    pause(false);
    assert_eq!(event.first_result(&NOBODY), "-/+");
    let over = club.look(&bo, &table);
    assert_eq!(json!([over["result"]["kind"], over["result"]["seat"]]), json!(["forfeit", 1]));
    assert_eq!(club.get(&NOBODY, "/api/v1/leaderboard?pool=gomoku").ok(), json!([]));
}

#[test]
fn an_arbiter_pauses_a_game_adds_time_and_rules_it() {
    let club = Club::start();
    let [mei, ann, bo] = ["Mei", "Ann", "Bo"].map(|name| club.member(name));
    let event = club.tournament(&mei, online(json!({"rated": true})), &[&ann, &bo]);
    let table = event.pair_online(&mei);
    club.begin([&ann, &bo], &table);
    let pause = |who, paused| {
        event.send(who, json!({"type": "pause", "round": 1, "board": 1, "paused": paused}))
    };
    assert_eq!(pause(&ann, true).refusal(), "403 not_an_arbiter");
    pause(&mei, true).ok();
    assert_eq!(club.play(&ann, &table, "a1").refusal(), "409 paused");
    assert_eq!(club.send(&ann, &table, json!({"type": "resume"})).refusal(), "403 for_the_arbiter");

    let clocks = || column(&club.look(&ann, &table)["clocks"], "game_ms");
    let before = clocks();
    event.send(&mei, json!({"type": "add_time", "round": 1, "board": 1, "seconds": [0, 120]})).ok();
    assert_eq!(clocks(), json!([before[0], before[1].as_u64().unwrap() + 120_000]));
    pause(&mei, false).ok();
    club.play(&ann, &table, "a1").ok();

    event.result(&mei, [1, 1], "0-1").ok();
    let over = club.look(&ann, &table);
    assert_eq!(
        json!([over["outcome"]["reason"], over["result"]["seat"]]),
        json!(["adjudication", 1])
    );
    assert_eq!(
        column(&club.get(&NOBODY, "/api/v1/leaderboard?pool=gomoku").ok(), "name"),
        json!(["Bo", "Ann"])
    );
    let acts = column(&event.get(&NOBODY, "/log").ok(), "kind");
    assert_eq!(acts.as_array().unwrap()[..4], ["ruled", "resumed", "added_time", "paused"]);
}

#[test]
fn with_a_delay_nobody_but_the_players_and_arbiters_sees_a_move_before_its_time() {
    let club = Club::start();
    let [mei, ann, bo, fan] = ["Mei", "Ann", "Bo", "Fan"].map(|name| club.member(name));
    let event = club.tournament(&mei, online(json!({"delay_seconds": 600})), &[&ann, &bo]);
    let table = event.pair_online(&mei);
    club.begin([&ann, &bo], &table);
    let boards = format!("/app/tournaments/{}/boards?now=true", event.id);
    let moves = |it: &Value| it["boards"][0]["table"]["moves"].clone();
    assert_eq!(moves(&club.get(&mei, &boards).ok()), json!(["h8", "h9"]));
    assert_eq!(moves(&club.get(&fan, &boards).ok()), json!([]));
    assert_eq!(club.get(&fan, &format!("/api/v1/tables/{table}")).refusal(), "404 no_such_table");
    assert_eq!(club.post(&fan, "/app/records", json!({"name": "x", "table": table})).status, 404);

    let mut plan = event.get(&mei, "").ok()["plan"].take();
    plan["delay_seconds"] = 1.into();
    event.send(&mei, json!({"type": "amend", "plan": plan})).ok();
    club.get_until(&fan, &boards, |it| moves(it) == json!(["h8", "h9"]));
    club.send(&ann, &table, json!({"type": "resign"})).ok();
    assert_eq!(club.look(&fan, &table)["moves"], json!(["h8", "h9"]));
}

#[test]
fn computers_play_their_games_unwatched_and_a_person_who_faces_one_gets_no_help() {
    let club = Club::start();
    let [mei, ann] = ["Mei", "Ann"].map(|name| club.member(name));
    let computers = json!([{"level": 1, "rating": 2000}, {"level": 1, "rating": 1900}]);
    let event =
        club.tournament(&mei, online(json!({"game": "othello", "entrants": computers})), &[]);
    event.pair(&mei);
    event.first_result(&NOBODY);
    assert!(event.get(&NOBODY, "").ok()["rounds"][0]["boards"][0]["games"][0]["discs"].is_array());
    assert_eq!(club.get(&mei, "/api/v1/me/games").ok(), json!([]));

    let event = club.tournament(&mei, online(json!({})), &[&ann]);
    event.send(&mei, json!({"type": "enter", "entrants": [{"level": 1}]})).ok();
    let table = event.pair_online(&mei);
    club.get_until(&ann, "/app/inbox", |it| it["calls"][0]["id"] == table);
    club.send(&ann, &table, json!({"type": "ready"})).ok();
    let hint = club.post(&ann, &format!("/app/study/tables/{table}/hint"), json!({}));
    assert_eq!(hint.refusal(), "403 still_playing");
}

#[test]
fn an_arena_pairs_its_players_again_as_they_come_free() {
    let club = Club::start();
    let [mei, ann, bo, cy] = ["Mei", "Ann", "Bo", "Cy"].map(|name| club.member(name));
    let event =
        club.tournament(&mei, online(json!({"system": "arena", "starts_at": 0})), &[&ann, &bo]);
    let table_of = |who| {
        club.get_until(who, &event.path, |it| it["you"]["table"].is_string())["you"]["table"].take()
    };
    let first = table_of(&ann).as_str().unwrap().to_owned();
    event.send(&cy, json!({"type": "join"})).ok();
    club.get_until(&ann, "/api/v1/me/games", |it| it[0]["id"] == first);
    for (who, command) in [(&ann, "ready"), (&bo, "ready"), (&ann, "resign")] {
        club.send(who, &first, json!({"type": command})).ok();
    }
    assert_ne!(table_of(&cy), first);
    let standings = event.get(&NOBODY, "").ok()["standings"].take();
    assert_eq!(json!([standings[0]["name"], standings[0]["points"]]), json!(["Bo", 2.0]));
}
