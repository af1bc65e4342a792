//! Pairing a class, its wall, and pausing it.

use qishe_harness::tournaments::online;
use serde_json::{Value, json};

use super::School;
use crate::club::{Caller, column};

/// The names at each board, in order.
fn boards(wall: &Value) -> Vec<String> {
    let names = |board: &Value| {
        let mut names = [0, 1].map(|seat| board["seats"][seat]["player"].as_str().unwrap());
        names.sort();
        names.join(" v ")
    };
    let mut boards: Vec<_> = wall["boards"].as_array().unwrap().iter().map(names).collect();
    boards.sort();
    boards
}

#[test]
fn the_wall_names_players_who_no_longer_share_a_class() {
    let school = School::open();
    let (School { club, teacher, id, pupils: [ann, bo, cy], .. }, class) =
        (&school, school.class());
    class.send(json!({"type": "release", "user": club.id_of(cy)})).ok();
    let round = json!({"after": 0, "pairing": {"by": "rating", "level": 2}, "table": {"game": "gomoku", "seats": ["me", "open"]}});
    let table = class.post("/rounds", round).ok()["boards"][0]["id"].take();
    let (next, []) = club.class_of(teacher, []);
    class.send(json!({"type": "move", "user": club.id_of(bo), "to": next, "stays": false})).ok();
    club.look_until(ann, table.as_str().unwrap(), |it| it["seats"][0]["player"] == "A pupil");
    let wall = club.get(teacher, &format!("/app/classes/{id}/wall")).ok();
    assert_eq!(boards(&wall), ["Ann v Bo"]);
    let tables = club.get(&school.admin, "/app/admin/overview").ok()["tables"].take();
    assert_eq!(boards(&json!({"boards": tables})), ["Ann v Bo"]);
}

#[test]
fn one_press_pairs_those_present_by_rating_and_a_second_pairs_nobody() {
    let school = School::open();
    let (School { club, teacher, id, pupils: [ann, bo, _], .. }, class) = (&school, school.class());
    club.post(teacher, &format!("/api/v1/classes/{id}/pupils"), json!({"pupils": ["Absent"]})).ok();
    let rated = club.under_way([bo, ann], json!({"game": "gomoku", "rated": true}));
    club.send(ann, &rated, json!({"type": "resign"})).ok();
    let [lan, mo] = club.class(teacher, ["Lan", "Mo"]);
    club.running_game([&lan, &mo]);

    let round = json!({"after": 0, "pairing": {"by": "rating", "level": 2}, "table": {"game": "gomoku", "seats": ["me", "open"], "position": "15:h8::w"}});
    let [wall, again] = [(); 2].map(|()| class.post("/rounds", round.clone()).ok());
    assert!(
        boards(&wall)[0].starts_with("Ann v Computer") && boards(&wall)[1] == "Bo v Cy",
        "{:?}",
        boards(&wall)
    );
    assert_eq!(column(&again["boards"], "id"), column(&wall["boards"], "id"));
    assert_eq!(column(&wall["boards"], "start"), json!(["15:h8::w", "15:h8::w"]));
    let next =
        json!({"after": wall["round"], "pairing": round["pairing"], "table": round["table"]});
    assert_eq!(class.post("/rounds", next).refusal(), "409 nobody_to_pair");
    assert_eq!(club.get(bo, "/app/inbox").ok()["calls"][0]["class"]["id"], json!(id));
}

#[test]
fn a_pause_stops_every_game_of_the_class_and_only_a_teacher_ends_it() {
    let school = School::open();
    let (School { club, teacher, id, pupils: [ann, bo, cy], .. }, class) =
        (&school, school.class());
    let [lan, mo] = club.class(teacher, ["Lan", "Mo"]);
    let elsewhere = club.running_game([&lan, &mo]);
    let event =
        club.tournament(teacher, online(json!({"access": "class", "class": id})), &[ann, bo]);
    club.tournament(teacher, online(json!({})), &[]);
    let listed = |who, query: &str| {
        club.get(who, &format!("/api/v1/tournaments?{query}")).ok().as_array().unwrap().len()
    };
    assert_eq!([listed(teacher, ""), listed(teacher, &format!("class={id}"))], [2, 1]);
    assert_eq!([listed(ann, "yours=true"), listed(cy, "yours=true")], [1, 0]);
    let (in_event, alone) = (
        event.pair_online(teacher),
        club.open(cy, json!({"game": "gomoku", "seats": ["me", {"level": 1}], "private": true})),
    );
    club.begin([ann, bo], &in_event);
    let _present = club.watch(cy, &alone);
    club.get_until(teacher, &format!("/app/classes/{id}/wall"), |it| it["boards"][1].is_object());
    let statuses = || {
        [(ann, &in_event), (cy, &alone), (&lan, &elsewhere)]
            .map(|(who, it): (&Caller, _)| club.look(who, it)["status"].take())
    };
    let pause = |paused: bool| class.post("/wall", json!({"type": "pause", "paused": paused})).ok();

    assert_eq!(pause(true)["paused"], true);
    assert_eq!(statuses(), ["paused", "paused", "playing"]);
    assert_eq!(club.send(cy, &alone, json!({"type": "resume"})).refusal(), "403 for_the_arbiter");
    club.send(cy, &alone, json!({"type": "ready"})).ok();
    assert_eq!(club.send(cy, &alone, json!({"type": "offer", "what": "restart"})).status, 403);
    assert_eq!(club.play(cy, &alone, "h8").refusal(), "409 paused");
    assert_eq!(pause(false)["paused"], false);
    assert_eq!(statuses(), ["playing"; 3]);

    pause(true);
    class.send(json!({"type": "release", "user": club.id_of(cy)})).ok();
    assert_eq!(statuses(), ["paused", "playing", "playing"]);
    class.send(json!({"type": "archive", "archived": true})).ok();
    assert_eq!(statuses(), ["playing"; 3]);
    assert_eq!(
        class.post("/wall", json!({"type": "close", "table": elsewhere})).refusal(),
        "404 no_such_table"
    );
}

#[test]
fn a_simul_has_no_clock_and_no_claim_and_a_closed_table_is_in_the_journal() {
    let school = School::open();
    let (School { club, teacher, .. }, class) = (&school, school.class());
    let wall = class.pair(json!({"by": "simul", "you_begin": true}));
    assert_eq!(boards(&wall), ["Ann v Wu", "Bo v Wu", "Cy v Wu"]);
    for field in ["clock", "claim_in_ms"] {
        assert_eq!(column(&wall["boards"], field), json!([null, null, null]));
    }
    assert_eq!(club.get(teacher, "/app/inbox").ok()["calls"], json!([]));
    let table = wall["boards"][0]["id"].as_str().unwrap();
    club.play(teacher, table, "h8").ok();

    let wall = class.post("/wall", json!({"type": "close", "table": table})).ok();
    assert_eq!(column(&wall["boards"], "status"), json!(["over", "playing", "playing"]));
    assert_eq!(school.entry("table_closed")["detail"], table);

    for pupil in &school.pupils {
        class.send(json!({"type": "release", "user": club.id_of(pupil)})).ok();
    }
    assert_eq!(class.get("/wall")["boards"], json!([]));
}
