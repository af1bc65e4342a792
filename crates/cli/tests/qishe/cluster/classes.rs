//! A class that is made on one node is private on all.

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
