//! Ratings follow results, and their corrections.

use qishe_harness::tournaments::online;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY};

fn ratings(club: &Club) -> Value {
    let leaders = club.get(&NOBODY, "/api/v1/leaderboard?pool=gomoku").ok();
    let by_name = leaders
        .as_array()
        .unwrap()
        .iter()
        .map(|it| (it["name"].as_str().unwrap(), it["rating"].clone()));
    by_name.collect()
}

/// Four play a round robin, and then one of them a casual rated game against a fifth.
fn ratings_after(first_result: &str, corrections: &[&str]) -> Value {
    let club = Club::start();
    let [ann, bo, cy, di, eve] = ["Ann", "Bo", "Cy", "Di", "Eve"].map(|name| club.member(name));
    let event = club.tournament(
        &eve,
        json!({"system": "round_robin", "rated": true}),
        &[&ann, &bo, &cy, &di],
    );
    for (round, results) in (1..).zip([[first_result, "1-0"], ["0-1", "1/2-1/2"], ["1-0", "0-1"]]) {
        event.pair(&eve);
        (1..)
            .zip(results)
            .for_each(|(board, it)| drop(event.result(&eve, [round, board], it).ok()));
    }
    club.finished_game([&eve, &cy]);
    corrections.iter().for_each(|it| drop(event.result(&eve, [1, 1], it).ok()));
    ratings(&club)
}

#[test]
fn a_correction_leaves_every_rating_as_if_the_result_had_been_right_at_first() {
    let (won, lost) = (ratings_after("1-0", &[]), ratings_after("0-1", &[]));
    assert!(
        ["Ann", "Bo", "Cy", "Di", "Eve"].iter().all(|name| won[name] != lost[name]),
        "{won} {lost}"
    );
    assert_eq!(ratings_after("1-0", &["1/2-1/2", "0-1"]), lost);
    assert_eq!(ratings_after("1-0", &["+/-"]), ratings_after("+/-", &[]));
}

#[test]
fn an_online_result_is_corrected_in_the_ratings_and_the_profile() {
    let club = Club::start();
    let [mei, ann, bo] = ["Mei", "Ann", "Bo"].map(|name| club.member(name));
    let event = club.tournament(&mei, online(json!({"rated": true})), &[&ann, &bo]);
    let table = event.pair_online(&mei);
    club.begin([&ann, &bo], &table);
    club.send(&ann, &table, json!({"type": "resign"})).ok();
    event.first_result(&mei);
    let before = ratings(&club);
    event.result(&mei, [1, 1], "1-0").ok();
    assert_eq!(ratings(&club), json!({"Ann": before["Bo"], "Bo": before["Ann"]}));
    let games = club.get(&NOBODY, &format!("/api/v1/people/{}/games", club.id_of(&ann))).ok();
    assert_eq!(games[0]["score"], "win");
    event.send(&mei, json!({"type": "clear", "round": 1, "board": 1, "game": 1})).ok();
    assert_eq!(ratings(&club), json!({}));
}

#[test]
fn someone_who_never_confirmed_is_rated_only_on_what_they_played() {
    let club = Club::start();
    let [mei, ann] = ["Mei", "Ann"].map(|name| club.member(name));
    let event = club.tournament(&mei, online(json!({"rated": true})), &[&mei]);
    event.send(&mei, json!({"type": "enter", "entrants": [{"user": club.id_of(&ann)}]})).ok();
    let table = event.pair_online(&mei);
    club.begin([&mei, &ann], &table);
    club.send(&mei, &table, json!({"type": "resign"})).ok();
    event.first_result(&mei);
    let played = ratings(&club);
    for typed in ["1-0", "-/-"] {
        event.result(&mei, [1, 1], typed).ok();
        assert_eq!(ratings(&club), json!({}));
    }
    event.result(&mei, [1, 1], "0-1").ok();
    assert_eq!(ratings(&club), played);
    let games = club.get(&NOBODY, &format!("/api/v1/people/{}/games", club.id_of(&ann))).ok();
    assert_eq!(json!([games[0]["score"], games[0]["plies"]]), json!(["win", 2]));
}

#[test]
fn nobody_is_rated_or_denied_analysis_for_an_event_that_they_never_agreed_to() {
    let club = Club::start();
    let [mei, ann] = ["Mei", "Ann"].map(|name| club.member(name));
    let event = club.tournament(
        &mei,
        json!({"system": "round_robin", "double": true, "rated": true}),
        &[&mei],
    );
    let roster = json!({"type": "enter", "match_accounts": true, "entrants": [{"name": "ann"}]});
    let entered = event.send(&mei, roster).ok()["standings"][1].take();
    assert_eq!(json!([entered["name"], entered["confirmed"]]), json!(["Ann", false]));
    let explore = |who: &Caller, game| {
        let asked = json!({"line": {"game": game, "moves": []}, "source": {"type": "library"}});
        club.post(who, "/app/explorer", asked).json["error"]["code"].take()
    };
    event.pair(&mei);
    assert_eq!(
        [explore(&ann, "gomoku"), explore(&mei, "gomoku"), explore(&mei, "othello")],
        [json!(null), json!("still_playing"), json!(null)]
    );
    event.result(&mei, [1, 1], "1-0").ok();
    assert_eq!((ratings(&club), explore(&mei, "gomoku")), (json!({}), json!(null)));

    event.send(&ann, json!({"type": "join"})).ok();
    event.pair(&mei);
    event.result(&mei, [2, 1], "1-0").ok();
    assert_eq!(ratings(&club)["Ann"]["games"], 1);
}
