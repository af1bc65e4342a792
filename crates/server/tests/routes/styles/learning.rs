//! Learning a style from files and from the library, and a style's own file.

use qishe_harness::styles::{games_of, id_in, wthor_game};
use qishe_harness::uploads::has_ended;
use serde_json::{Value, json};

use crate::club::{Club, column};

#[test]
fn too_few_games_or_an_unknown_name_brings_the_names_that_were_found() {
    let club = Club::start();
    let me = club.guest();
    let file =
        [games_of("上海胡榮華", 21), games_of("李小明", 19), games_of("胡荣华", 22)].concat();
    for (player, games) in [("", 0), ("许银川", 0), ("李小明", 19)] {
        let outcome = club.learn_from_file(&me, "xiangqi", player, &file);
        assert_eq!((&outcome["stage"], &outcome["games"]), (&json!("too_few"), &json!(games)));
        let counts = column(&outcome["names"], "games");
        assert!(
            [22, 19].iter().all(|&n| counts.as_array().unwrap().contains(&n.into())),
            "{outcome}"
        );
    }
    let elsewhere = club.learn_from_file(&me, "othello", "胡荣华", &file);
    assert_eq!(
        (&elsewhere["games"], &elsewhere["names"][0]["game"]),
        (&json!(0), &json!("xiangqi"))
    );
    assert_eq!(club.learn_from_file(&me, "xiangqi", "", b"a list")["error"]["code"], "no_games");

    let style = club.learn_from_file(&me, "xiangqi", "胡荣华", &file)["style"].take();
    assert_eq!((&style["games"], &style["source"]), (&json!(22), &json!("games.pgn")));
}

#[test]
fn only_records_that_the_asker_can_find_are_learned_from() {
    let club = Club::start();
    let (owner, other) = (club.guest(), club.guest());
    club.upload(&owner, "", &[("a.pgn", games_of("王老师", 20))]).ok();
    club.get_until(&owner, "/app/records/imports", |it| has_ended(&it["latest"]));
    let nothing = json!({"stage": "too_few", "games": 0, "names": []});
    assert_eq!(club.learn_from(&other, "library", "xiangqi", "王老师"), nothing);
    for asked in ["王", "nobody"] {
        assert_eq!(
            club.learn_from(&owner, "library", "xiangqi", asked)["names"][0]["name"],
            "王老师"
        );
    }
    assert_eq!(club.learn_from(&owner, "library", "xiangqi", "王老师")["style"]["games"], 20);
}

#[test]
fn a_style_travels_as_a_file_and_a_bad_one_is_refused_by_name() {
    let (home, away) = (Club::start(), Club::start());
    let (me, friend) = (home.guest(), away.guest());
    let style = home.learn_a_style(&me);
    assert_eq!(home.change_style(&me, &style, json!({"name": " "})).refusal(), "400 bad_name");
    home.change_style(&me, &style, json!({"name": "Old Wang"})).ok();
    let download = home.get(&me, &format!("/app/styles/{style}/file"));
    let disposition = download.headers["content-disposition"].to_str().unwrap().to_owned();
    assert!(disposition.contains("xiangqi-Old-Wang.qstyle"), "{disposition}");
    let file = download.ok();

    let bring =
        |file: &str| away.call("POST", "/app/styles", &[("authorization", &friend.0)], file);
    let text = file.to_string();
    let card = bring(&text).ok();
    assert_eq!((&card["name"], &card["games"]), (&json!("Old Wang"), &json!(20)));
    away.seat_style(&friend, "xiangqi", &id_in(&json!({"stage": "learned", "style": card}))).ok();

    for bad in ["", "[]", "{}", &text[..text.floor_char_boundary(text.len() / 2)]] {
        assert_eq!(bring(bad).refusal(), "400 bad_style");
    }
    let mut newer: Value = file;
    newer["qishe_style"] = 99.into();
    assert_eq!(bring(&newer.to_string()).refusal(), "400 newer_style");
    (1..10).for_each(|_| drop(bring(&text).ok()));
    assert_eq!(bring(&text).refusal(), "429 too_many_styles");
}

#[test]
fn wthor_games_without_their_file_of_names_say_what_is_missing() {
    let club = Club::start();
    let outcome = club.learn_from_file(&club.guest(), "othello", "Tastet", &wthor_game());
    assert_eq!((&outcome["lacks_wthor_names"], &outcome["names"]), (&json!(true), &json!([])));
}
