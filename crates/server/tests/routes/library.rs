//! Records of games: kept, saved, edited, shared and exported.

use qishe_harness::library::{at, export, moves};
use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

fn coordinates(record: &Value) -> Vec<&str> {
    moves(record).iter().map(|mv| mv["move"].as_str().unwrap()).collect()
}

#[test]
fn a_private_game_is_found_by_its_players_and_opened_by_its_link() {
    let club = Club::start();
    let (player, other) = (club.guest(), club.guest());
    let seats = json!(["me", {"level": 1}]);
    let terms =
        json!({"game": "othello", "seats": seats, "private": true, "handicap": "two_corners"});
    let table = club.open(&player, terms);
    let start = club.look(&player, &table)["start"].take();
    club.send(&player, &table, json!({"type": "resign"})).ok();

    assert_eq!(club.found(&other, ""), json!([]));
    assert_eq!(club.found(&other, "player=computer"), json!([]));
    assert_eq!(club.found(&player, "")[0]["players"][1]["level"], 1);
    let record = club.get(&other, &format!("/app/records/{table}")).ok();
    assert!(record["start"] == start && record["tags"]["Handicap"].is_string());
}

#[test]
fn an_unfinished_game_is_saved_and_taken_up_again() {
    let club = Club::start();
    let player = club.guest();
    let table =
        club.open(&player, json!({"game": "gomoku", "rule": "renju", "seats": ["me", "me"]}));
    club.play(&player, &table, "h8").ok();
    let saved = club.post(&player, "/app/records", json!({"name": "Tuesday", "table": table})).ok();
    assert_eq!(column(&club.found(&player, "scope=mine&event=tues"), "name"), json!(["Tuesday"]));

    let mut line = json!({"game": "gomoku", "rule": saved["rule"], "moves": coordinates(&saved)});
    line["position"] =
        club.post(&player, "/app/records/judge", line.clone()).ok()["position"].take();
    line["seats"] = json!(["me", "me"]);
    let again = club.look(&player, &club.open(&player, line));
    assert_eq!(again["position"], club.look(&player, &table)["position"]);
}

#[test]
fn variations_and_comments_are_edited_and_a_stale_edit_changes_nothing() {
    let club = Club::start();
    let owner = club.guest();
    let first = club.save(&owner, "", json!({"game": "xiangqi", "moves": ["h2e2", "h9g7"]}));
    let mut record = first.clone();
    for (change, node) in [
        (json!({"type": "add", "node": 1, "moves": ["炮8平5", "e2e6"]}), 4),
        (json!({"type": "comment", "node": 3, "text": "顺炮\u{0}"}), 3),
        (json!({"type": "promote", "node": 3}), 2),
        (json!({"type": "tags", "tags": {"Red": "甲", "Date": "1995.7"}}), 0),
    ] {
        let mut edited = club.edit(&owner, &record, change).ok();
        assert_eq!(edited["node"], node);
        record = edited["record"].take();
    }
    assert_eq!(coordinates(&record), ["h2e2", "h7e7", "e2e6", "h9g7"]);
    assert_eq!(record["tree"]["parents"], json!([0, 0, 1, 2, 1]));
    assert_eq!(record["tree"]["comments"], json!({"2": "顺炮"}));
    assert_eq!(moves(&record)[2]["check"], "e9");
    assert_eq!((&record["date"], &record["plies"]), (&json!("1995-07"), &json!(3)));

    let many_tags = Value::from_iter((0..600).map(|number| (format!("Tag{number}"), "a")));
    let long_line = ["h0g2", "h9g7", "g2h0", "g7h9"].repeat(501);
    let remove = json!({"type": "remove", "node": 2});
    assert_eq!(club.edit(&owner, &first, remove.clone()).refusal(), "409 stale_record");
    for (change, refusal) in [
        (json!({"type": "add", "node": 0, "moves": ["a0a9"]}), "422 illegal_move"),
        (json!({"type": "remove", "node": 9}), "400 no_such_move"),
        (json!({"type": "comment", "node": 0, "text": "!".repeat(10_001)}), "400 too_long"),
        (json!({"type": "tags", "tags": {"Date": "2024-02-30"}}), "400 bad_date"),
        (json!({"type": "tags", "tags": many_tags}), "400 record_full"),
        (json!({"type": "add", "node": 0, "moves": long_line}), "400 record_full"),
    ] {
        assert_eq!(club.edit(&owner, &record, change).refusal(), refusal);
    }
    assert_eq!(club.get(&owner, &at(&record, "")).ok(), record);
    assert_eq!(coordinates(&club.edit(&owner, &record, remove).ok()["record"]), ["h2e2", "h9g7"]);
}

#[test]
fn others_annotate_a_copy_and_find_only_what_is_shared() {
    let club = Club::start();
    let (owner, other, admin) = (club.guest(), club.guest(), club.admin());
    let record = club.save(&owner, "Study", json!({"game": "othello", "moves": ["f5"]}));
    let share = json!({"type": "share", "shared": true});
    for who in [&other, &admin] {
        assert_eq!(club.found(who, ""), json!([]));
        assert_eq!(club.edit(who, &record, share.clone()).refusal(), "403 not_your_record");
        let deletion = club.post(who, &at(&record, "/delete"), json!({}));
        assert_eq!(deletion.refusal(), "403 not_your_record");
    }
    club.edit(&owner, &record, share).ok();
    assert_eq!(column(&club.found(&other, ""), "yours"), json!([false]));

    let [copy, again] = [(); 2].map(|()| club.post(&other, &at(&record, "/copy"), json!({})).ok());
    assert!(copy["yours"] == true && copy["shared"] == false && copy["id"] == again["id"]);
    assert_eq!(club.get(&other, &at(&record, "")).ok()["copy"], copy["id"]);
    club.post(&admin, &at(&record, "/delete"), json!({})).ok();
    assert_eq!(column(&club.found(&other, ""), "id"), json!([copy["id"]]));
    club.post(&other, "/app/me/delete", json!({"text": ""})).ok();
    assert_eq!(club.get(&owner, &at(&copy, "")).refusal(), "404 no_such_record");
}

#[test]
fn a_record_goes_on_past_a_repetition() {
    let club = Club::start();
    let line = json!({"game": "xiangqi", "moves": (["b0c2", "b9c7", "c2b0", "c7b9"].repeat(3))});
    assert_eq!(club.post(&NOBODY, "/api/v1/judge", line.clone()).refusal(), "409 game_over");
    let view = club.post(&NOBODY, "/app/records/judge", line.clone()).ok();
    assert_eq!(view["legal"].as_array().unwrap().len(), 44);
    let tree = club.save(&club.guest(), "", line)["tree"].take();
    assert_eq!(tree["moves"].as_array().unwrap().len(), 4, "each distinct move is sent once");
}

#[test]
fn the_editor_is_told_what_is_wrong_in_codes() {
    let club = Club::start();
    let misplaced =
        json!({"code": "misplaced", "colour": "red", "role": "advisor", "square": "a0"});
    for (game, position, flaw) in [
        ("xiangqi", "3k5/9/9/9/9/9/9/9/9/A3K4 w", misplaced),
        ("xiangqi", "4k4/9/9/9/9/9/9/9/9/4K4 w", json!({"code": "facing_generals"})),
        ("gomoku", "15:h8:h8:b", json!({"code": "two_stones", "square": "h8"})),
        ("gomoku", "15:h8::w", Value::Null),
    ] {
        let setup = json!({"game": game, "position": position});
        let check = club.post(&NOBODY, "/app/records/check", setup).ok();
        assert_eq!((&check["flaw"], check["view"].is_object()), (&flaw, flaw.is_null()));
    }
}

#[test]
fn an_export_names_its_losses_and_keeps_a_title_out_of_the_header() {
    let club = Club::start();
    let owner = club.guest();
    let record = club.save(&owner, "../\"棋\"\r\n;x", json!({"game": "gomoku", "moves": ["h8"]}));
    club.edit(&owner, &record, json!({"type": "comment", "node": 1, "text": "centre"})).ok();
    let formats = club.get(&NOBODY, &at(&record, "/formats")).ok();
    assert_eq!(column(&formats, "format"), json!(["json", "sgf", "psq", "moves"]));
    assert_eq!(column(&formats, "losses")[2], json!(["comments", "tags"]));

    let file = club.get(&NOBODY, &export(&record, "sgf"));
    assert_eq!(
        file.headers["content-disposition"],
        "attachment; filename=\"gomoku-_-x.sgf\"; filename*=UTF-8''gomoku-%E6%A3%8B-x.sgf"
    );
    assert!(file.ok().as_str().unwrap().contains("C[centre]"));
    assert_eq!(club.get(&NOBODY, &export(&record, "xqf")).refusal(), "400 bad_format");
}
