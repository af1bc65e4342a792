//! Rated games.

use serde_json::json;

use crate::club::{Club, NOBODY, PASSWORD, column};
use crate::upgrades::alter;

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
    let board = club.get(&NOBODY, "/app/leaderboard?pool=renju").ok();
    assert_eq!(column(&board, "name"), json!(["Lan", "Mei"]));
    assert_eq!(board[0]["rating"], json!({"value": 1662, "provisional": true, "games": 1}));
    assert_eq!(club.get(&NOBODY, "/app/leaderboard?pool=gomoku").ok(), json!([]));
    let profile = club.get(&NOBODY, &format!("/app/people/{}", club.id_of(&mei))).ok();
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

#[test]
fn an_idle_players_rating_becomes_provisional_again_wherever_it_is_shown() {
    let club = Club::start();
    let (mei, lan) = (club.member("Mei"), club.member("Lan"));
    let rated = || club.pair([&mei, &lan], json!({"game": "othello", "rated": true}));
    club.send(&lan, &rated(), json!({"type": "resign"})).ok();
    let is_provisional = || {
        let profile = club.get(&mei, &format!("/app/people/{}", club.id_of(&mei))).ok();
        let leaders = club.get(&mei, "/app/leaderboard?pool=othello").ok();
        let seats = club.look(&mei, &rated())["seats"].take();
        [&profile["standings"][3], &leaders[0], &seats[0]]
            .map(|it| it["rating"]["provisional"].clone())
    };
    alter(&club.folder, "UPDATE ratings SET deviation = 60");
    assert_eq!(is_provisional(), [false; 3]);
    alter(&club.folder, "UPDATE ratings SET rated_at = rated_at - 2 * 365 * 86400000");
    assert_eq!(is_provisional(), [true; 3]);
}

#[test]
fn only_two_members_from_the_usual_start_play_for_rating() {
    let club = Club::start();
    let (mei, guest) = (club.member("Mei"), club.guest());
    let rated = json!({"game": "xiangqi", "seats": ["me", "open"], "rated": true});
    for (field, value) in [
        ("seats", json!(["me", "me"])),
        ("seats", json!(["open", {"level": 1}])),
        ("rule", json!("capture")),
        ("handicap", json!("chariot")),
        ("position", json!("3k5/9/9/9/9/9/9/9/9/R3K4 w")),
    ] {
        let mut table = rated.clone();
        table[field] = value;
        assert_eq!(club.post(&mei, "/api/v1/tables", table).refusal(), "400 bad_terms", "{field}");
    }
    assert_eq!(club.post(&guest, "/api/v1/tables", rated.clone()).refusal(), "403 members_only");
    let table = club.open(&mei, rated);
    assert_eq!(club.send(&guest, &table, json!({"type": "sit"})).refusal(), "403 members_only");
}

#[test]
fn there_is_no_rematch_with_someone_who_has_since_been_banned() {
    let club = Club::start();
    let (mei, lan) = (club.member("Mei"), club.member("Lan"));
    let table = club.pair([&mei, &lan], json!({"game": "othello", "rated": true}));
    club.send(&mei, &table, json!({"type": "resign"})).ok();
    club.send(&mei, &table, json!({"type": "offer", "what": "rematch"})).ok();
    club.take_measure(&club.admin(), &mei, "ban");
    assert_ne!(
        club.send(&lan, &table, json!({"type": "accept", "what": "rematch", "step": 0})).status,
        200
    );
    assert_eq!(club.get(&lan, "/app/tables").ok(), json!([]));
}
