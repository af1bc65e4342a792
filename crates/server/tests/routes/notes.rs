//! Nobody's notes are lost: to a duplicate, to an edit, or to a deletion.

use qishe_harness::library::{at, export};
use qishe_harness::study::finished_game;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, column};

impl Club {
    fn bin(&self, who: &Caller) -> Value {
        column(&self.get(who, "/app/records/bin").ok(), "card")
    }

    /// How many games the explorer has for `who` at the end of `line`.
    fn games_counted(&self, who: &Caller, line: Value) -> u64 {
        let explored = self.explore(who, &line, json!({"type": "library"}));
        let moves = explored["moves"].as_array().unwrap().iter();
        let tallies = moves.flat_map(|it| it["tallies"].as_object().unwrap().values());
        tallies.map(|games| games.as_u64().unwrap()).sum()
    }
}

fn game(tags: &str, moves: &str) -> String {
    format!(
        "[Red \"许银川\"]\n[Black \"陶汉明\"]\n[Date \"1995.07.02\"]\n{tags}\n\n{moves} 1-0\n\n"
    )
}

fn counts(report: &Value) -> [u64; 3] {
    ["stored", "duplicates", "listed"].map(|count| report[count].as_u64().unwrap())
}

const BARE: &str = "1. h2e2 h9g7 2. h0g2";
const ANNOTATED: &str = "1. h2e2 {Central cannon} h9g7 (1... h7e7 {Same side} 2. h0g2) 2. h0g2";

#[test]
fn only_a_game_that_adds_nothing_is_skipped_and_the_report_names_it() {
    let club = Club::start();
    let who = club.guest();
    let first = club.import(&who, "", &[("a.pgn", &(game("", BARE) + &game("", ANNOTATED)))]);
    assert_eq!(counts(&first), [2, 0, 0]);
    let annotated = club.found(&who, "")[0]["id"].take();

    for (tags, moves, adds) in [
        ("", ANNOTATED, false),
        ("", "1. h2e2 {Central\n  cannon} h9g7 2. h0g2", false),
        ("", "1. h2e2 h9g7 (1... h7e7) 2. h0g2", false),
        ("", "1. h2e2 h9g7 {Central cannon} 2. h0g2", true),
        ("", "1. h2e2 {Central cannon?} h9g7 2. h0g2", true),
        ("", "1. h2e2 h9g7 (1... h7e7 2. b0c2) 2. h0g2", true),
        ("", "1. h2e2 h9g7 (1... h7e7 {Risky}) 2. h0g2", true),
        ("[Event \"五羊杯\"]", BARE, true),
    ] {
        let report = club.import(&who, "", &[("b.pgn", &game(tags, moves))]);
        let skipped = json!({
            "file": "b.pgn", "game": 1, "name": "许银川 – 陶汉明", "twin": annotated, "listed": false,
        });
        let expected = if adds { json!([]) } else { json!([skipped]) };
        assert_eq!((&report["skipped"], counts(&report)[0]), (&expected, adds.into()), "{moves}");
    }
    assert_eq!(club.games_counted(&who, json!({"game": "xiangqi"})), 1);
}

#[test]
fn a_mark_adds_something_and_a_files_name_does_not() {
    let club = Club::start();
    let who = club.guest();
    let [bare, marked] = ["", "TR[hh]"].map(|mark| format!("(;GM[4]SZ[15];B[hh]{mark};W[ii])"));
    let files = [("a.sgf", &*bare), ("b.sgf", &*bare), ("c.sgf", &*marked), ("d.sgf", &*marked)];
    assert_eq!(
        column(&club.import(&who, "", &files)["skipped"], "file"),
        json!(["b.sgf", "d.sgf"])
    );
}

#[test]
fn a_coachs_notes_on_a_club_game_come_in_for_the_pupil_and_the_game_counts_once() {
    let club = Club::start();
    let [coach, pupil, other] = ["Coach", "Ann", "Bo"].map(|name| club.member(name));
    let played = json!({"id": finished_game(&club, [&pupil, &other])});
    let copy = club.post(&coach, &at(&played, "/copy"), json!({})).ok();
    let copy = club.edited(&coach, &copy, json!({"type": "comment", "node": 1, "text": "Good"}));
    let export = |record, format| {
        let file = club.get(&coach, &export(record, format)).ok();
        file.as_str().map_or_else(|| file.to_string(), str::to_owned)
    };
    let (bare, annotated) = (export(&played, "sgf"), export(&copy, "sgf"));
    club.post(&pupil, "/app/me/name", json!({"text": "Anne"})).ok();

    let report = club.import(&pupil, "", &[("bare.sgf", &bare), ("notes.sgf", &annotated)]);
    assert_eq!((counts(&report), &report["skipped"][0]["twin"]), ([1, 1, 0], &played["id"]));
    let imported = club.get(&pupil, &at(&club.found(&pupil, "kind=imported")[0], "")).ok();
    assert_eq!(imported["tree"]["comments"], json!({"1": "Good"}));
    assert_eq!(counts(&club.import(&pupil, "", &[("notes.sgf", &annotated)])), [0, 1, 0]);
    let line = json!({"game": imported["game"], "rule": imported["rule"]});
    assert_eq!(club.games_counted(&pupil, line), 1);
}

#[test]
fn importing_again_lists_the_games_but_never_notes_that_the_file_lacks() {
    let club = Club::start();
    let who = club.guest();
    let files = [("a.pgn", &*game("", BARE)), ("b.pgn", &*game("", "1. c3c4"))];
    club.import(&who, "", &files);
    let private = club.get(&who, &at(&club.found(&who, "")[0], "")).ok();
    club.edit(&who, &private, json!({"type": "comment", "node": 1, "text": "Secret"})).ok();

    let report = club.import(&who, "?shared=true", &files);
    assert_eq!((counts(&report), &report["skipped"][0]["listed"]), ([1, 1, 1], &json!(true)));
    let listed = club.found(&NOBODY, "");
    assert_eq!(column(&listed, "plies"), json!([1, 3]));
    assert_eq!(club.get(&NOBODY, &at(&listed[0], "")).ok()["tree"]["comments"], json!({}));
    assert_eq!(counts(&club.import(&who, "?shared=true", &files)), [0, 2, 0]);
    assert_eq!(club.games_counted(&who, json!({"game": "xiangqi"})), 2);
}

#[test]
fn a_deleted_record_is_its_owners_alone_to_bring_back() {
    let club = Club::start();
    let (admin, owner, other) = (club.admin(), club.guest(), club.guest());
    club.import(&owner, "?shared=true", &[("a.pgn", &game("", ANNOTATED))]);
    let record = club.get(&owner, &at(&club.found(&owner, "")[0], "")).ok();
    let call = |who, route| club.post(who, &at(&record, route), json!({}));
    for (deleter, is_listed_again) in [(&owner, true), (&admin, false)] {
        club.delete(deleter, &record);
        assert_eq!(club.get(&owner, &at(&record, "")).refusal(), "404 no_such_record");
        assert_eq!((club.found(&owner, ""), club.bin(&other)), (json!([]), json!([])));
        assert_eq!(club.games_counted(&owner, json!({"game": "xiangqi"})), 0);
        assert_eq!(call(&other, "/restore").refusal(), "404 no_such_record");
        call(&other, "/purge").ok();

        for _ in 0..2 {
            let back = call(&owner, "/restore").ok();
            assert_eq!(
                (&back["tree"], &back["shared"]),
                (&record["tree"], &is_listed_again.into())
            );
        }
        assert_eq!(column(&club.found(&owner, "player=yinchuan"), "id"), json!([record["id"]]));
        assert_eq!(club.games_counted(&owner, json!({"game": "xiangqi"})), 1);
    }
    club.delete(&owner, &record);
    call(&owner, "/purge").ok();
    assert_eq!(call(&owner, "/restore").refusal(), "404 no_such_record");
}

#[test]
fn the_bin_counts_against_the_quota_until_it_is_emptied() {
    let club = Club::start();
    let who = club.guest();
    let commented = |mv| format!("{mv} {{{}}}\n", "x".repeat(100_000));
    let moves = ["h0g2", "h9g7", "g2h0", "g7h9"].map(commented).concat().repeat(5);
    let long = |round| game(&format!("[Round \"{round}\"]"), &moves);
    let post = |route: &str| club.post(&who, &format!("/app/records/{route}"), json!({})).ok();
    club.import(&who, "", &[("a.pgn", &[1, 2, 3, 4, 5].map(long).concat())]);
    let sixth = [("b.pgn", &*long(6))];

    post("imports/clear");
    assert_eq!(club.import(&who, "", &sixth)["status"], "over_quota");
    post("bin/restore");
    assert_eq!(column(&club.found(&who, ""), "plies"), json!([20, 20, 20, 20, 20]));
    post("imports/clear");
    post("bin/empty");
    assert_eq!((club.bin(&who), counts(&club.import(&who, "", &sixth))), (json!([]), [1, 0, 0]));
}

#[test]
fn the_admins_clearing_leaves_nothing_in_the_bin() {
    let club = Club::start();
    let (admin, who) = (club.admin(), club.guest());
    club.delete(&who, &club.save(&who, "Draft", json!({"game": "gomoku"})));
    club.import(&who, "", &[("", "f5d6")]);
    let owners = || club.get(&admin, "/app/admin/storage").ok()["owners"].take();
    assert_eq!(column(&owners(), "records"), json!([2]));
    let clearing = json!({"whose": {"person": club.id_of(&who)}, "everything": false});
    club.post(&admin, "/app/admin/storage/clear", clearing).ok();
    assert_eq!((owners(), club.bin(&who)), (json!([]), json!([])));
}
