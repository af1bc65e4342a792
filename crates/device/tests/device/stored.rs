//! What a device stored with an earlier release.

use qishe_harness::column;
use qishe_harness::device::Phone;
use serde_json::{Value, json};

fn version_1() -> Phone {
    Phone {
        documents: serde_json::from_str(include_str!("stored-v1.json")).unwrap(),
        ..Phone::default()
    }
}

#[test]
fn all_that_version_1_stored_goes_on() {
    let mut phone = version_1();
    let table = phone.get("/api/v1/me/games")[0].take();
    assert_eq!(
        (&table["moves"][0], &table["clocks"][0]["game_ms"]),
        (&json!("h2e2"), &json!(600_000))
    );
    let table = table["id"].as_str().unwrap();
    assert_eq!(phone.let_think(table, 1)["step"], 2);

    let records = phone.get("/api/v1/records")["records"].take();
    assert_eq!(
        (column(&records, "result"), column(&records, "plies")),
        (json!(["1-0"]), json!([9]))
    );
    let undo = json!({"revision": 2, "type": "undo"});
    phone.post(&format!("/app/records/{}/edit", records[0]["id"].as_str().unwrap()), undo);

    let outbox = phone.outbox();
    assert_eq!(column(&json!(outbox), "type"), json!(["game", "try", "exercise"]));
    let puzzle = phone.get(&format!("/app/puzzles/{}", outbox[1]["puzzle"].as_str().unwrap()));
    assert_eq!(puzzle["solver_rating"]["tries"], 1);
    assert_eq!(phone.get("/app/lessons?game=gomoku")["chapters"][0]["lessons"][0]["done"], 1);
    assert_ne!(phone.get("/app/puzzles/run?game=xiangqi")["began_at"], 0);
}

#[test]
fn what_a_later_version_stored_is_refused_and_left_as_it_is() {
    let mut phone = version_1();
    phone
        .documents
        .values_mut()
        .for_each(|it| *it = it.replacen(r#""version":1"#, r#""version":2"#, 1));
    let before = phone.documents.clone();
    let table = json!({"game": "gomoku", "seats": ["me", "me"]});
    assert_eq!(phone.ask("POST", "/api/v1/tables", table), Err("needs_club".into()));
    assert_eq!(phone.ask("GET", "/api/v1/records", Value::Null), Err("needs_club".into()));
    assert_eq!(phone.documents, before);
}
