//! Records, their edits, the explorer's counts and the guests' quota.

use qishe_harness::library::{at, line, moves, player, rows};
use qishe_harness::study::finished_game;
use qishe_harness::uploads::hoard;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, PASSWORD, column};

#[test]
fn a_finished_game_is_kept_under_its_tables_id_and_follows_its_players_names() {
    let mut club = Club::start();
    let [red, black] = ["胡榮華", "Guest of honour"].map(|name| club.member(name));
    let table = club.pair([&red, &black], json!({"game": "xiangqi"}));
    let path = format!("/app/records/{table}");
    club.play(&red, &table, "h2e2").ok();
    club.play(&black, &table, "h9g7").ok();
    assert_eq!(club.get(&red, &path).refusal(), "404 no_such_record");
    club.send(&black, &table, json!({"type": "resign"})).ok();
    club.crash_and_restart();

    let record = club.get(&NOBODY, &path).ok();
    assert_eq!((&record["result"], &record["reason"]), (&json!("1-0"), &json!("resignation")));
    assert_eq!(moves(&record)[0]["notation"]["chinese"], "炮二平五");
    assert_eq!(moves(&record)[0]["changes"], json!({"h2": "-", "e2": "C"}));
    assert_eq!(column(&club.found(&NOBODY, "player=ronghua"), "id"), json!([table]));
    assert_eq!(
        club.post(&red, &at(&record, "/delete"), json!({})).refusal(),
        "403 not_your_record"
    );

    club.post(&red, "/app/me/name", json!({"text": "Riverbank"})).ok();
    club.post(&black, "/app/me/delete", json!({"text": PASSWORD})).ok();
    let tags = club.get(&red, &path).ok()["tags"].take();
    assert_eq!((&tags["Red"], &tags["Black"]), (&json!("Riverbank"), &json!("Deleted")));
    for (player, games) in [("ronghua", 0), ("honour", 0), ("river", 1)] {
        let found = club.found(&red, &format!("scope=mine&player={player}"));
        assert_eq!(found.as_array().unwrap().len(), games, "{player}");
    }
}

#[test]
fn every_edit_is_undone_and_redone_even_after_a_restart() {
    let mut club = Club::start();
    let [owner, other] = ["Ann", "Bo"].map(|name| club.member(name));
    let played = json!({"id": finished_game(&club, [&owner, &other])});
    let mut record = club.post(&owner, &at(&played, "/copy"), json!({})).ok();
    let content = |record: &Value| ["tree", "tags", "players"].map(|it| record[it].clone());
    let (mut states, variation) = (vec![content(&record)], record["plies"].as_u64().unwrap() + 1);
    for change in [
        json!({"type": "add", "node": 0, "moves": ["b2", "c3"]}),
        json!({"type": "comment", "node": variation + 1, "text": "Odd"}),
        json!({"type": "promote", "node": variation}),
        json!({"type": "tags", "tags": {"Black": "Someone"}}),
        json!({"type": "remove", "node": 1}),
    ] {
        record = club.edited(&owner, &record, change);
        states.push(content(&record));
    }
    record = club.edited(&owner, &record, json!({"type": "share", "shared": true}));
    assert_eq!(club.get(&other, &at(&record, "")).ok()["can_undo"], false);
    club.crash_and_restart();

    let [undo, redo] = ["undo", "redo"].map(|way| json!({"type": way}));
    assert_eq!(club.edit(&other, &record, undo.clone()).refusal(), "403 not_your_record");
    for state in states.iter().rev().skip(1) {
        record = club.edited(&owner, &record, undo.clone());
        assert_eq!(&content(&record), state);
    }
    assert_eq!(["can_undo", "can_redo", "shared"].map(|it| &record[it]), [false, true, true]);
    assert_eq!(club.edit(&owner, &record, undo.clone()).refusal(), "409 stale_record");
    for state in &states[1..] {
        record = club.edited(&owner, &record, redo.clone());
        assert_eq!(&content(&record), state);
    }

    let undone = club.edited(&owner, &record, undo.clone());
    assert_eq!(club.edit(&owner, &record, undo).refusal(), "409 stale_record");
    let anew = club.edited(&owner, &undone, json!({"type": "comment", "node": 0, "text": "New"}));
    assert_eq!(anew["can_redo"], false);
}

#[test]
fn a_played_game_counts_under_its_rule_and_a_private_one_only_for_its_players() {
    let mut club = Club::start();
    let [black, white, other] = ["Black", "White", "Other"].map(|name| club.member(name));
    for (rule, private, reply) in
        [("renju", false, "h9"), ("renju", true, "i9"), ("caro", false, "j8")]
    {
        let table = club
            .pair([&black, &white], json!({"game": "gomoku", "rule": rule, "private": private}));
        club.play(&black, &table, "h8").ok();
        club.play(&white, &table, reply).ok();
        club.send(&black, &table, json!({"type": "resign"})).ok();
    }
    club.crash_and_restart();
    let renju = json!({"game": "gomoku", "rule": "renju", "moves": ["h8"]});
    let both = ["h9 +0 =0 -1 ?0", "i9 +0 =0 -1 ?0"];
    assert_eq!([club.library(&black, &renju), club.library(&white, &renju)], [both; 2]);
    assert_eq!(club.library(&other, &renju), both[..1]);
    assert_eq!(club.library(&other, &line("gomoku", "h8")), ["j8 +0 =0 -1 ?0"]);

    club.post(&white, "/app/me/name", json!({"text": "Riverbank"})).ok();
    assert_eq!(rows(&club.explore(&white, &renju, player("", false))), both);
    assert_eq!(rows(&club.explore(&other, &renju, player("riverbank", false))), both[..1]);
    assert!(rows(&club.explore(&NOBODY, &renju, player("", false))).is_empty());
}

#[test]
fn the_guests_of_one_address_share_a_quota_which_the_admin_can_see_and_free() {
    let mut club = Club::start();
    let (admin, member) = (club.admin(), club.member("Member"));
    let import = |club: &Club, who: &Caller, owner| {
        club.import(who, "", &[("games.sgf", &hoard(owner, 8))])["status"].take()
    };
    let fates = (0..9).map(|owner| import(&club, &club.guest(), owner));
    assert_eq!(fates.take_while(|fate| fate != "no_space").count(), 6);
    club.crash_and_restart();
    let guest = club.guest();
    assert_eq!([import(&club, &guest, 20), import(&club, &member, 21)], ["no_space", "done"]);

    let storage = club.get(&admin, "/app/admin/storage").ok();
    assert!((60 << 20..=64 << 20).contains(&storage["guests_bytes"].as_u64().unwrap()));
    let guests = json!({"whose": "guests", "everything": false});
    club.post(&admin, "/app/admin/storage/clear", guests).ok();
    let owners = club.get(&admin, "/app/admin/storage").ok()["owners"].take();
    assert_eq!(column(&owners, "name"), json!(["Member"]));
    assert_eq!(club.import(&guest, "", &[("", "f5d6")])["stored"], 1);
}
