//! Two computers under their director, and the adaptive opponent.

use serde_json::json;

use crate::club::Club;

#[test]
fn an_older_adaptive_game_moves_the_level_one_step_from_where_it_has_come_to() {
    let club = Club::start();
    let me = club.guest();
    let older = club.open(&me, json!({"game": "gomoku", "seats": ["me", {"level": "adaptive"}]}));
    let levels = [(); 3].map(|()| club.beat_adaptive(&me)["seats"][1]["next_level"].take());
    assert_eq!(levels, [2, 3, 4]);
    let lost = club.send(&me, &older, json!({"type": "resign"})).ok();
    assert_eq!([&lost["seats"][1]["level"], &lost["seats"][1]["next_level"]], [1, 3]);

    assert_eq!(club.beat_adaptive(&me)["seats"][1]["level"], 3);
    let next = club.send(&me, &older, json!({"type": "offer", "what": "rematch"})).ok();
    assert_eq!(club.look(&me, next["next"].as_str().unwrap())["seats"][0]["level"], 4);
}

#[test]
fn the_waits_between_two_computers_moves_are_elapsed_time() {
    let club = Club::start();
    let (me, seats) = (club.guest(), json!([{"level": 1}, {"level": 1}]));
    let table = club.open(&me, json!({"game": "othello", "seats": seats, "pace_ms": 200}));
    club.look_until(&me, &table, |table| table["step"].as_u64() >= Some(4));
    let paused = club.send(&me, &table, json!({"type": "offer", "what": "pause"})).ok();
    assert!(paused["elapsed_ms"].as_u64() >= Some(4 * 199), "{}", paused["elapsed_ms"]);
}
