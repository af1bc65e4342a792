//! Bringing records into the library, and taking them all out again.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

fn game(red: &str, moves: &str) -> String {
    format!("[Event \"全國個人賽\"]\n[Red \"{red}\"]\n[Date \"1960\"]\n\n{moves} 1-0\n\n")
}

fn counts(report: &Value) -> Value {
    ["status", "stored", "duplicates", "refused", "warned"].map(|it| report[it].clone()).into()
}

#[test]
fn a_bad_game_is_reported_and_the_others_come_in_once() {
    let club = Club::start();
    let who = club.guest();
    let good = game("上海胡榮華", "1. 炮二平五 马８进７");
    let bad = game("甲", "1. 炮二平五 车１平９");
    let report = club.import(
        &who,
        "",
        &[
            ("棋谱/a.pgn", &(good + &bad)),
            ("棋谱/README", "Games of the club."),
            ("棋谱/._a.pgn", "\0\0"),
            ("棋谱/b.pgn", &game("胡荣华", "1. h2e2 h9g7")),
            ("", "f5d6c3"),
        ],
    );
    assert_eq!(counts(&report), json!(["done", 2, 1, 1, 1]));
    let problem = &report["problems"][0];
    let place = ["file", "game", "ply"].map(|field| problem[field].clone());
    assert_eq!(json!(place), json!(["棋谱/a.pgn", 2, 2]));
    assert!(problem["text"].is_string() && report["bytes_read"] == report["bytes"]);
    assert_eq!(column(&club.found(&who, "game=xiangqi"), "id"), json!([report["first"]]));
    assert_eq!(club.report(&who), Some(report));
}

#[test]
fn a_nameless_problem_takes_its_files_name_and_keeps_its_labels() {
    let club = Club::start();
    let who = club.guest();
    let report = club.import(&who, "", &[("定式/花月.sgf", "(;GM[4];B[hh]LB[hg:a])")]);
    let record =
        club.get(&who, &format!("/app/records/{}", report["first"].as_str().unwrap())).ok();
    assert_eq!(record["name"], "花月");
    assert_eq!(
        record["tree"]["marks"],
        json!({"1": [{"shape": "label", "at": "h9", "text": "a"}]})
    );
}

#[test]
fn an_import_is_private_unless_it_is_shared() {
    let club = Club::start();
    let [first, second, third] = [(); 3].map(|()| club.guest());
    let files = [("a.pgn", &*game("甲", "1. h2e2"))];
    let report = club.import(&first, "", &files);
    assert_eq!(club.found(&NOBODY, ""), json!([]));
    let path = format!("/app/records/imports/{}", report["id"].as_str().unwrap());
    assert_eq!(club.get(&second, &path).refusal(), "404 no_such_import");

    assert_eq!(club.import(&second, "?shared=true", &files)["stored"], 1);
    assert_eq!(column(&club.found(&NOBODY, ""), "kind"), json!(["imported"]));
    assert_eq!(club.import(&third, "", &files)["duplicates"], 1);
}

#[test]
fn all_of_ones_games_come_out_in_a_file_that_can_be_imported() {
    let club = Club::start();
    let (owner, other) = (club.guest(), club.guest());
    let long = format!("1. h2e2 {{{}}}", "note ".repeat(200));
    let games: String = (0..70).map(|number| game(&format!("P{number}"), &long)).collect();
    assert_eq!(club.import(&owner, "", &[("a.pgn", &games), ("", "f5d6")])["stored"], 71);

    let file = |query| club.get(&owner, &format!("/api/v1/records/export{query}"));
    let [all, xiangqi] = ["", "?game=xiangqi&format=pgn"].map(|query| file(query).ok());
    let files = [("all.json", all.as_str().unwrap()), ("x.pgn", xiangqi.as_str().unwrap())];
    assert_eq!(counts(&club.import(&other, "", &files)), json!(["done", 71, 70, 0, 0]));
    assert_eq!(file("?game=xiangqi&format=xqf").refusal(), "400 bad_format");
}

#[test]
fn clearing_removes_ones_own_imports_and_nothing_else() {
    let club = Club::start();
    let (owner, other) = (club.guest(), club.guest());
    for who in [&owner, &other] {
        club.import(who, "", &[("", "f5d6")]);
    }
    club.post(&owner, "/app/records", json!({"name": "", "line": {"game": "gomoku"}})).ok();
    club.post(&owner, "/app/records/imports/clear", json!({})).ok();
    assert_eq!(column(&club.found(&owner, ""), "kind"), json!(["saved"]));
    assert_eq!(column(&club.found(&other, ""), "kind"), json!(["imported"]));
}

#[test]
fn an_import_stops_at_the_quota_which_the_admin_has_not() {
    let club = Club::start();
    let commented = |mv| format!("{mv} {{{}}}\n", "x".repeat(100_000));
    let long = ["h0g2", "h9g7", "g2h0", "g7h9"].map(commented).concat().repeat(5);
    let games: String = ["甲", "乙", "丙", "丁", "戊", "己"].map(|red| game(red, &long)).concat();
    for (who, status, stored) in [(club.guest(), "over_quota", 5), (club.admin(), "done", 6)] {
        let report = club.import(&who, "", &[("long.pgn", &games)]);
        assert_eq!(counts(&report), json!([status, stored, 0, 0, 0]));
    }
}

#[test]
fn an_upload_is_refused_before_it_is_sent_if_it_is_too_large_or_the_second() {
    let club = Club::start();
    let who = club.guest();
    let answer = BufReader::new(club.begin_upload(&who, 1 << 40)).lines().next();
    assert!(answer.unwrap().unwrap().contains("413"));

    let status_is = |status: &str| {
        club.get_until(&who, "/app/records/imports", |all| all["latest"]["status"] == status)
    };
    let unfinished = club.begin_upload(&who, 100);
    status_is("waiting");
    assert_eq!(club.upload(&who, "", &[("", "f5")]).refusal(), "429 import_running");
    drop(unfinished);
    status_is("failed");
    assert_eq!(club.import(&who, "", &[("", "f5d6")])["stored"], 1);
}
