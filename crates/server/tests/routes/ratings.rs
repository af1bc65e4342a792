//! Rated games.

use qishe_harness::database::alter;
use serde_json::json;

use crate::club::Club;

#[test]
fn an_idle_players_rating_becomes_provisional_again_wherever_it_is_shown() {
    let club = Club::start();
    let (mei, lan) = (club.member("Mei"), club.member("Lan"));
    let rated = || club.pair([&mei, &lan], json!({"game": "othello", "rated": true}));
    club.send(&lan, &rated(), json!({"type": "resign"})).ok();
    let is_provisional = || {
        let profile = club.get(&mei, &format!("/api/v1/people/{}", club.id_of(&mei))).ok();
        let leaders = club.get(&mei, "/api/v1/leaderboard?pool=othello").ok();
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
    let accept = json!({"type": "accept", "what": "rematch", "step": 0});
    assert_eq!(club.send(&lan, &table, accept).refusal(), "404 no_such_person");
    assert_eq!(club.get(&lan, "/api/v1/me/games").ok(), json!([]));
}
