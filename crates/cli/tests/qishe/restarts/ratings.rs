//! Ratings.

use serde_json::json;

use crate::club::{Club, NOBODY, PASSWORD, column};

#[test]
fn a_rating_follows_the_person_through_a_swap_moves_once_and_keeps_renju_apart() {
    let mut club = Club::start();
    let (mei, lan) = (club.member("Mei"), club.member("Lan"));
    let terms = json!({"game": "gomoku", "rule": "renju", "opening": "swap2", "rated": true});
    let table = club.pair([&mei, &lan], terms);
    ["h8", "h9", "h10"].iter().for_each(|mv| drop(club.play(&mei, &table, mv).ok()));
    club.send(&lan, &table, json!({"type": "choose", "choice": "black", "step": 3})).ok();
    let takeback = json!({"type": "offer", "what": "takeback"});
    assert_eq!(club.send(&lan, &table, takeback).refusal(), "409 no_takebacks");
    let over = club.send(&mei, &table, json!({"type": "resign"})).ok();
    assert_eq!(column(&over["seats"], "rating_change"), json!([-162, 162]));
    assert_eq!(club.send(&mei, &table, json!({"type": "resign"})).refusal(), "409 game_over");
    club.crash_and_restart();

    assert_eq!(column(&club.look(&mei, &table)["seats"], "rating_change"), json!([-162, 162]));
    let board = club.get(&NOBODY, "/api/v1/leaderboard?pool=renju").ok();
    assert_eq!(column(&board, "name"), json!(["Lan", "Mei"]));
    assert_eq!(board[0]["rating"], json!({"value": 1662, "provisional": true, "games": 1}));
    assert_eq!(club.get(&NOBODY, "/api/v1/leaderboard?pool=gomoku").ok(), json!([]));
    let profile = club.get(&NOBODY, &format!("/api/v1/people/{}", club.id_of(&mei))).ok();
    assert_eq!(column(&profile["standings"], "losses"), json!([0, 0, 1, 0]));
}

#[test]
fn a_finished_game_keeps_the_ratings_of_its_time_and_invents_none() {
    let mut club = Club::start();
    let (mei, lan) = (club.member("Mei"), club.member("Lan"));
    let games = [
        (false, "resign"),
        (true, "abort"),
        (true, "resign"),
        (false, "resign"),
        (true, "resign"),
        (true, "abort"),
        (true, "resign"),
    ];
    let tables = games.map(|(rated, ending)| {
        let table = club.pair([&mei, &lan], json!({"game": "othello", "rated": rated}));
        let over = club.send(&mei, &table, json!({"type": ending})).ok();
        (table, column(&over["seats"], "rating"))
    });
    let values = tables.each_ref().map(|(_, ratings)| ratings[0]["value"].as_i64());
    assert_eq!(values[..4], [None, Some(1500), Some(1338), Some(1338)]);
    assert!(values[4] == values[5] && values[6] < values[5]);
    club.crash_and_restart();
    for (table, ratings) in &tables {
        assert_eq!(column(&club.look(&lan, table)["seats"], "rating"), *ratings);
    }

    club.post(&mei, "/app/me/delete", json!({"text": PASSWORD})).ok();
    club.crash_and_restart();
    let shown =
        |game: usize| club.look(&lan, &tables[game].0)["seats"][0]["rating"]["value"].take();
    assert_eq!([shown(1), shown(2), shown(5)], [json!(null), json!(1338), json!(null)]);
}
