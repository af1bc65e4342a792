//! An event on real boards, run by a script.

use qishe_harness::tournaments::plan;
use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

fn roster(count: usize) -> Value {
    (1..=count)
        .map(|it| json!({"name": format!("棋手{it}"), "team": "实验小学", "rating": 1000 + it}))
        .collect()
}

#[test]
fn a_swiss_event_is_paired_scored_and_corrected_by_the_published_routes() {
    let club = Club::start();
    let organiser = club.token(&club.member("Mei"), &["organise"]);
    let event = club.tournament(
        &organiser,
        json!({"game": "xiangqi", "rounds": 2, "entrants": roster(5)}),
        &[],
    );
    let boards = json!(event.pair(&organiser));
    assert_eq!(
        [column(&boards, "first"), column(&boards, "second")],
        [json!([1, 4, 5]), json!([3, 2, null])]
    );
    event.result(&organiser, [1, 1], "1-0").ok();
    assert_eq!(event.post(&organiser, "/rounds", json!({})).refusal(), "409 round_unfinished");
    event.result(&organiser, [1, 2], "1/2-1/2").ok();
    event.pair(&organiser);
    event.result(&organiser, [1, 1], "0-1").ok();

    let view = event.get(&NOBODY, "").ok();
    assert_eq!(view["rounds"][0]["boards"][0]["result"], "0-1");
    let of = |number| {
        view["standings"].as_array().unwrap().iter().find(|it| it["number"] == number).unwrap()
    };
    assert_eq!(
        json!([of(1)["name"], of(1)["points"], of(1)["tiebreaks"]["buchholz"]]),
        json!(["棋手5", 0.0, 4.0])
    );
    let working = format!("/app/tournaments/{}/working?number=1&tie_break=buchholz", event.id);
    assert_eq!(column(&club.get(&NOBODY, &working).ok(), "opponent"), json!([3]));
    let last = &event.get(&NOBODY, "/log").ok()[0];
    assert_eq!(
        [&last["kind"], &last["by"]["name"], &last["earlier_result"], &last["result"]],
        ["corrected", "Mei", "1-0", "0-1"]
    );
}

#[test]
fn what_is_refused_names_its_cause_and_changes_nothing() {
    let club = Club::start();
    let mei = club.member("Mei");
    let twice = json!([{"name": "Ann"}, {"name": "Bo"}, {"name": "ann "}]);
    for (changes, refusal, cause) in [
        (json!({"entrants": twice}), "400 entered_twice", "entrant 3"),
        (json!({"entrants": roster(2001)}), "409 field_full", "2000"),
        (json!({"rounds": 100}), "400 bad_plan", "rounds"),
        (json!({"online": true}), "400 needs_clock", "clock"),
        (json!({"rule": "wxf"}), "400 bad_plan", "wxf"),
        (json!({"system": "ladder"}), "400 bad_request", "ladder"),
    ] {
        let reply = club.post(&mei, "/api/v1/tournaments", plan(changes));
        assert_eq!(reply.refusal(), refusal);
        assert!(reply.json["error"]["message"].as_str().unwrap().contains(cause), "{}", reply.json);
    }
    assert_eq!(club.get(&mei, "/api/v1/tournaments").ok(), json!([]));

    let event = club.tournament(&mei, json!({"entrants": roster(3)}), &[]);
    event.pair(&mei);
    let before = event.get(&mei, "").ok();
    for (at, result, cause) in [
        ([1, 1], "2-0", "1/2-1/2"),
        ([1, 2], "1-0", "bye"),
        ([1, 0], "1-0", "no board 0"),
        ([2, 1], "1-0", "round 2"),
    ] {
        let message = event.result(&mei, at, result).json["error"]["message"].take();
        assert!(message.as_str().unwrap().contains(cause), "{message}");
    }
    assert_eq!(event.get(&mei, "").ok(), before);
}

#[test]
fn requests_that_cross_pair_one_round_and_a_repeated_creation_makes_one_event() {
    let club = Club::start();
    let mei = club.member("Mei");
    let headers = [("authorization", mei.0.as_str()), ("idempotency-key", "once")];
    let create = || {
        club.call(
            "POST",
            "/api/v1/tournaments",
            &headers,
            plan(json!({"entrants": roster(1000)})).to_string(),
        )
        .ok()
    };
    let event = club.event(create()["id"].as_str().unwrap());
    assert_eq!(create()["id"], event.id);
    let mut statuses = std::thread::scope(|scope| {
        [0; 4]
            .map(|_| scope.spawn(|| event.post(&mei, "/rounds", json!({})).status))
            .map(|it| it.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409]);

    let reply = event.get(&mei, "");
    let known = [
        ("authorization", mei.0.as_str()),
        ("if-none-match", reply.headers["etag"].to_str().unwrap()),
    ];
    assert_eq!(club.call("GET", &event.path, &known, "").status, 304);
    event.result(&mei, [1, 500], "0-1").ok();
    assert_eq!(club.call("GET", &event.path, &known, "").status, 200);
}

#[test]
fn attached_moves_are_exported_with_the_players_and_the_result_that_stands() {
    let club = Club::start();
    let mei = club.member("Mei");
    let event = club.tournament(
        &mei,
        json!({"game": "xiangqi", "double": true, "entrants": roster(2)}),
        &[],
    );
    event.pair(&mei);
    let attach = |game, text: &str| {
        event.post(&mei, "/moves", json!({"round": 1, "board": 1, "game": game, "text": text}))
    };
    assert_eq!(attach(1, "炮二平五").refusal(), "404 no_such_board");
    for game in [1, 2] {
        event
            .post(&mei, "/results", json!({"round": 1, "board": 1, "game": game, "result": "1-0"}))
            .ok();
    }
    assert_eq!(attach(2, "1. 炮二平五 马8进7 2. 车一进五").refusal(), "400 bad_moves");
    attach(2, "1. 炮二平五 马8进7").ok();
    assert_eq!(
        event.get(&NOBODY, "/moves?round=1&board=1&game=2").ok()["moves"],
        json!(["h2e2", "h9g7"])
    );

    let games = event.get(&NOBODY, "/games?format=pgn-iccs").ok();
    for tag in ["[Event \"春季赛\"]", "[Red \"棋手1\"]", "[Black \"棋手2\"]", "[Result \"0-1\"]"]
    {
        assert_eq!(games.as_str().unwrap().matches(tag).count(), 1, "{tag} in {games}");
    }
    assert!(
        event
            .get(&NOBODY, "/export?format=csv&lang=zh")
            .ok()
            .as_str()
            .unwrap()
            .contains("棋手2,实验小学,1002,4,")
    );
    assert!(
        event.get(&NOBODY, "/export?format=trf").ok().as_str().unwrap().starts_with("012 春季赛")
    );
}
