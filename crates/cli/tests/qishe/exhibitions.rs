//! Two computers under their director, and the adaptive opponent.

use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, column};

fn is_halted(snapshot: &Value) -> bool {
    snapshot["pause"]["cause"] == "halted"
}

#[test]
fn whoever_opened_a_game_between_computers_pauses_steps_and_paces_it() {
    let mut club = Club::start();
    let (me, watcher) = (club.guest(), club.guest());
    let seats = json!([{"level": 1}, {"level": 2}]);
    let table = club.open(&me, json!({"game": "othello", "seats": seats, "pace_ms": 60_000}));
    assert_eq!(club.get(&watcher, "/app/hall").ok()["tables"][0]["id"], table);

    let pause = json!({"type": "offer", "what": "pause"});
    let step = |step: u32| json!({"type": "step", "step": step});
    let pace = |ms: u32| json!({"type": "pace", "ms": ms});
    assert_eq!(club.send(&watcher, &table, pause.clone()).refusal(), "403 not_your_seat");
    for command in [step(0), pace(0)] {
        assert_eq!(club.send(&watcher, &table, command).refusal(), "403 not_the_director");
    }
    assert_eq!(club.send(&me, &table, pace(60_001)).refusal(), "400 bad_pace");

    assert!(is_halted(&club.send(&me, &table, pause).ok()));
    club.send(&me, &table, pace(0)).ok();
    for count in 0..2 {
        club.send(&me, &table, step(count)).ok();
        assert_eq!(club.look_until(&watcher, &table, is_halted)["step"], count + 1);
    }
    assert_eq!(club.send(&me, &table, step(1)).refusal(), "409 stale_step");

    club.crash_and_restart();
    let back = club.look(&NOBODY, &table);
    assert!(is_halted(&back) && back["step"] == 2);
    assert_eq!(back["exhibition"], json!({"director": club.id_of(&me), "pace_ms": 0}));
    club.send(&me, &table, json!({"type": "resume"})).ok();
    club.look_until(&me, &table, |it| it["status"] == "over");

    let next = club.send(&me, &table, json!({"type": "offer", "what": "rematch"})).ok();
    let next = club.look(&me, next["next"].as_str().unwrap());
    assert_eq!(column(&next["seats"], "level"), json!([2, 1]));
    assert_eq!(next["exhibition"]["pace_ms"], 0);
}

/// Beats the adaptive opponent, from a position in which one stone wins.
fn beat_it(club: &Club, me: &Caller) -> Value {
    let position = "15:d8,e8,f8,g8:a1,a3,o1,o3:b";
    let seats = json!(["me", {"level": "adaptive"}]);
    let table = club.open(me, json!({"game": "gomoku", "position": position, "seats": seats}));
    club.play(me, &table, "h8").ok()
}

#[test]
fn an_older_adaptive_game_moves_the_level_one_step_from_where_it_has_come_to() {
    let club = Club::start();
    let me = club.guest();
    let older = club.open(&me, json!({"game": "gomoku", "seats": ["me", {"level": "adaptive"}]}));
    let levels = [(); 3].map(|()| beat_it(&club, &me)["seats"][1]["next_level"].take());
    assert_eq!(levels, [2, 3, 4]);
    let lost = club.send(&me, &older, json!({"type": "resign"})).ok();
    assert_eq!([&lost["seats"][1]["level"], &lost["seats"][1]["next_level"]], [1, 3]);

    assert_eq!(beat_it(&club, &me)["seats"][1]["level"], 3);
    let next = club.send(&me, &older, json!({"type": "offer", "what": "rematch"})).ok();
    assert_eq!(club.look(&me, next["next"].as_str().unwrap())["seats"][0]["level"], 4);
}

#[test]
fn the_adaptive_opponent_starts_low_and_follows_one_persons_results_in_one_game() {
    let mut club = Club::start();
    let (me, other) = (club.guest(), club.guest());
    let levels = (0..11).map(|_| beat_it(&club, &me)["seats"][1]["level"].take());
    assert_eq!(levels.collect::<Value>(), json!([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10]));

    club.crash_and_restart();
    let level = |who, game: &str| {
        club.get(who, &format!("/app/styles?game={game}")).ok()["adaptive_level"].take()
    };
    assert_eq!([level(&me, "gomoku"), level(&me, "othello"), level(&other, "gomoku")], [10, 1, 1]);

    let adaptive = json!({"level": "adaptive"});
    let table = club.open(&me, json!({"game": "gomoku", "seats": ["me", adaptive]}));
    assert_eq!(club.send(&me, &table, json!({"type": "resign"})).ok()["seats"][1]["next_level"], 9);
    let next = club.send(&me, &table, json!({"type": "offer", "what": "rematch"})).ok();
    let next = next["next"].as_str().unwrap();
    assert_eq!(club.send(&me, next, json!({"type": "abort"})).ok()["seats"][0]["level"], 9);
    assert_eq!(level(&me, "gomoku"), 9);

    for terms in [
        json!({"game": "gomoku", "seats": ["open", adaptive]}),
        json!({"game": "gomoku", "seats": [{"level": 3}, adaptive]}),
        json!({"game": "gomoku", "seats": ["me", adaptive], "pace_ms": 100}),
    ] {
        assert_eq!(club.post(&me, "/api/v1/tables", terms).refusal(), "400 bad_terms");
    }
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
