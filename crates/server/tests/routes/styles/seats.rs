//! Styles at tables.

use serde_json::{Value, json};

use crate::club::{Club, NOBODY};

#[test]
fn every_card_of_the_gallery_says_where_it_is_from_and_shows_openings_and_traits() {
    let club = Club::start();
    let mut cards = 0;
    for game in ["xiangqi", "gomoku", "othello"] {
        let opponents = club.get(&NOBODY, &format!("/app/styles?game={game}")).ok();
        for card in opponents["styles"].as_array().unwrap() {
            assert!(card["games"].as_u64() > Some(0) && card["source"] != "", "{card}");
            let has_openings = card["openings"][0]["plies"][0].is_object();
            assert_eq!(has_openings, card["kind"] != "engine", "{card}");
            assert!(card["traits"][2]["average"].is_number(), "{card}");
            cards += 1;
        }
    }
    assert_eq!(cards, qishe_bots::gallery().len());
    assert_eq!(club.get(&NOBODY, "/api/v1/styles").ok().as_array().unwrap().len(), cards);
}

#[test]
fn two_styles_finish_a_game_under_any_rule_and_are_named_as_imitations() {
    let club = Club::start();
    let me = club.guest();
    let styles = club.get(&NOBODY, "/api/v1/styles").ok();
    let tables = [
        json!({"game": "xiangqi", "rule": "capture", "handicap": "three_moves"}),
        json!({"game": "othello", "opening": "balanced"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "taraguchi10"}),
        json!({"game": "gomoku", "rule": "caro", "size": 9}),
        json!({"game": "gomoku", "opening": "swap2", "size": 20}),
    ]
    .map(|mut terms| {
        let mut its = styles.as_array().unwrap().iter().filter(|it| it["game"] == terms["game"]);
        let pair = [1, 3].map(|level| json!({"level": level, "style": its.next().unwrap()["id"]}));
        terms["seats"] = json!(pair);
        club.open(&me, terms)
    });
    for table in tables {
        let over = club.look_until(&me, &table, |it| it["status"] == "over");
        let record = club.get(&me, &format!("/app/records/{table}")).ok();
        for seat in over["seats"].as_array().unwrap() {
            let name = format!("Imitation of {}", seat["style"]["name"].as_str().unwrap());
            assert_eq!(seat["player"], name);
            let is_it = |it: &Value| it["name"] == name && it["style"] == seat["style"];
            assert!(record["players"].as_array().unwrap().iter().any(is_it), "{record}");
        }
    }
}

#[test]
fn a_style_that_is_unknown_private_or_of_another_game_is_refused() {
    let club = Club::start();
    let (owner, other) = (club.guest(), club.guest());
    let style = club.learn_a_style(&owner);
    for unknown in ["nobody", "", "胡荣华", &"x".repeat(999), &style] {
        assert_eq!(club.seat_style(&other, "xiangqi", unknown).refusal(), "404 no_such_style");
    }
    for xiangqi in ["hu-ronghua", &style] {
        assert_eq!(club.seat_style(&owner, "othello", xiangqi).refusal(), "400 bad_terms");
    }
    assert!(club.lists_style(&owner, &style) && !club.lists_style(&other, &style));

    club.change_style(&owner, &style, json!({"shared": true})).ok();
    assert!(club.lists_style(&NOBODY, &style));
    club.seat_style(&other, "xiangqi", &style).ok();
    let renamed = club.change_style(&other, &style, json!({"name": "Mine"}));
    let deleted = club.post(&other, &format!("/app/styles/{style}/delete"), json!({}));
    assert_eq!([renamed.refusal(), deleted.refusal()], ["403 not_your_style"; 2]);
}
