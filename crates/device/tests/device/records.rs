//! Opening, editing, reviewing and exporting records on a device.

use base64::prelude::{BASE64_STANDARD, Engine};
use qishe_harness::column;
use qishe_harness::device::Phone;
use serde_json::{Value, json};

fn text_of(file: &Value) -> String {
    String::from_utf8(BASE64_STANDARD.decode(file["base64"].as_str().unwrap()).unwrap()).unwrap()
}

#[test]
fn a_file_is_kept_once_and_comes_out_with_its_edits() {
    let mut phone = Phone::default();
    let file = |name, text| json!({"name": name, "base64": BASE64_STANDARD.encode(text)});
    let files = json!([
        file("中炮.txt", "1. 炮二平五 马８进７"),
        file("bad.pgn", "[Game \"Chinese Chess\"]\n1. 炮二进九")
    ]);
    let reports = json!([(); 2].map(|()| phone.post("/app/records/imports", files.clone())));
    let counts = ["stored", "duplicates", "refused"].map(|it| column(&reports, it));
    assert_eq!(counts, [json!([1, 0]), json!([0, 1]), json!([1, 1])]);
    assert_eq!(column(&phone.get("/api/v1/records")["records"], "name"), json!(["中炮"]));

    let id = reports[0]["first"].as_str().unwrap();
    let (edit, export) =
        (format!("/app/records/{id}/edit"), format!("/api/v1/records/{id}/export?format=pgn"));
    let comment = json!({"revision": 1, "type": "comment", "node": 1, "text": "当头炮"});
    phone.post(&edit, comment.clone());
    assert_eq!(phone.ask("POST", &edit, comment), Err("stale_record".into()));
    assert!(text_of(&phone.get(&export)).contains("{当头炮}"));
    assert_eq!(
        phone.post(&edit, json!({"revision": 2, "type": "undo"}))["record"]["can_redo"],
        true
    );
    assert!(!text_of(&phone.get(&export)).contains("当头炮"));
}

#[test]
fn a_finished_game_is_reviewed_once_and_deleted_whole() {
    let mut phone = Phone::default();
    let id = phone.finished_game();
    let export = format!("/app/study/records/{id}/export?format=sgf");
    assert_eq!(phone.ask("GET", &export, Value::Null), Err("not_reviewed".into()));
    let news = [(); 2].map(|()| {
        phone.post(&format!("/app/study/records/{id}/review"), Value::Null);
        phone.news.clone()
    });
    assert_eq!((news[0].len(), news[1].len()), (10, 1));
    assert_eq!(news[0][9]["accuracy"], news[1][0]["accuracy"]);
    assert!(text_of(&phone.get(&export)).contains("C["));
    phone.post(&format!("/app/records/{id}/delete"), Value::Null);
    assert!(phone.documents.keys().all(|key| !key.contains(&id)));
    assert_eq!(phone.outbox().len(), 1);
}

#[test]
fn a_long_list_comes_in_pages_with_the_newest_first() {
    let mut phone = Phone::default();
    for number in 0..32 {
        phone
            .post("/app/records", json!({"name": number.to_string(), "line": {"game": "othello"}}));
    }
    let next = phone.get("/api/v1/records?game=othello")["next"].take();
    let last = phone.get(&format!("/api/v1/records?after={}", next.as_str().unwrap()));
    assert_eq!(
        (column(&last["records"], "name"), &last["next"]),
        (json!(["1", "0"]), &Value::Null)
    );
    assert_eq!(phone.get("/app/records/total?game=gomoku")["records"], 0);
}
