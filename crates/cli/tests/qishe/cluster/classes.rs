//! A class that is made on one node is private on all, and is taught through any.

use qishe_harness::classes::Class;
use serde_json::json;

use super::Services;
use crate::club::{NOBODY, column};

#[test]
fn every_node_hides_a_pupil_until_they_leave_their_class() {
    let Some(services) = Services::start() else { return };
    let [a, b] = services.nodes();
    let admin = a.admin();
    let [ann, bo] = a.class(&admin, ["Ann", "Bo"]);
    let table = a.open(&ann, json!({"game": "gomoku", "seats": ["me", "open"]}));
    let is_listed = |hall: &_| column(hall, "id") == json!([table]);
    b.get_until(&bo, "/app/hall", |hall| is_listed(&hall["tables"]));
    let hall = b.get(&NOBODY, "/app/hall").ok();
    assert!(hall["tables"] == json!([]) && !hall.to_string().contains("Ann"), "{hall}");
    assert_eq!(b.get(&NOBODY, &format!("/api/v1/tables/{table}")).refusal(), "404 no_such_table");
    assert_eq!(b.get(&NOBODY, "/api/v1/records").ok()["records"], json!([]));

    let person = format!("/app/admin/people/{}", a.id_of(&ann));
    b.post(&admin, &format!("{person}/class"), json!({"class": null})).ok();
    for node in [&a, &b] {
        node.get_until(&NOBODY, "/app/hall", |hall| is_listed(&hall["tables"]));
    }
    b.post(&admin, &format!("{person}/delete"), json!({})).ok();
    a.look_until(&NOBODY, &table, |it| it["seats"][0]["player"] == "Deleted");
}

#[test]
fn a_lesson_is_one_lesson_on_every_node_and_outlives_them() {
    let Some(services) = Services::start() else { return };
    let [one, mut two] = services.nodes();
    let teacher = one.teacher(&one.admin(), "Wu");
    let (id, [ann, bo]) = one.class_of(&teacher, ["Ann", "Bo"]);
    let (here, there) = (
        Class { club: &one, teacher: &teacher, id: &id },
        Class { club: &two, teacher: &teacher, id: &id },
    );
    let (mut teachers, mut socket) = (one.connect(&teacher), there.follow(&ann));
    socket.next("board");
    here.load(json!({"game": "gomoku"}));
    here.teach(json!({"type": "ask"})).ok();
    let question = socket.page(|it| it["question"]["is_open"] == true)["question"].take();
    assert_eq!(socket.answer(&question, "h8"), json!(null));
    assert_eq!(
        here.teach(json!({"type": "reveal"})).ok()["board"]["page"]["question"]["counts"][0]["pupils"],
        1
    );

    here.send(json!({"type": "close", "closed": {"chat": true, "hall": false, "analysis": false}}))
        .ok();
    assert_eq!(
        two.post(&ann, "/app/hall/chat", json!({"text": "hi"})).refusal(),
        "403 closed_for_lesson"
    );
    let puzzle = two.get(&bo, "/app/puzzles/daily?game=gomoku").ok()["id"].take();
    let games = json!([{"game": "gomoku", "level": 1, "count": 1}]);
    let homework = there.set(json!({"puzzles": [puzzle], "games": games}));
    teachers.until(|it| it["what"] == "homework");
    two.work(&ann, &homework, 0, json!({"kind": "give_up"})).ok();
    let table = two.open(&ann, json!({"game": "gomoku", "seats": ["me", {"level": 1}]}));
    two.send(&ann, &table, json!({"type": "resign"})).ok();
    let table = there.pair(json!({"by": "chance", "level": 1}))["boards"][0]["id"].take();
    here.post("/wall", json!({"type": "pause", "paused": true})).ok();

    two.stop();
    let cells =
        &one.get(&teacher, &format!("/api/v1/homework/{homework}/grid")).ok()["rows"][0]["cells"];
    assert_eq!([&cells[0]["state"], &cells[1]["tries"]], [&json!("given_up"), &json!(1)]);
    assert_eq!(one.get(&teacher, &format!("/api/v1/classes/{id}/homework")).ok()[0]["pupils"], 2);
    assert_eq!(here.get(&format!("/report?pupil={}", one.id_of(&ann)))["missed"][0]["number"], 0);
    assert_eq!(one.look(&bo, table.as_str().unwrap())["pause"]["cause"], "arbiter");
    assert_eq!(
        here.post("/wall", json!({"type": "pause", "paused": false})).ok()["boards"][0]["status"],
        "playing"
    );
}
