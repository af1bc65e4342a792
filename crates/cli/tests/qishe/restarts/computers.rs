//! Games between computers, the adaptive opponent and styles.

use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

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

#[test]
fn the_adaptive_opponent_starts_low_and_follows_one_persons_results_in_one_game() {
    let mut club = Club::start();
    let (me, other) = (club.guest(), club.guest());
    let levels = (0..11).map(|_| club.beat_adaptive(&me)["seats"][1]["level"].take());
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
fn a_rematch_keeps_the_style_and_a_game_outlives_it() {
    let mut club = Club::start();
    let me = club.guest();
    let style = club.learn_a_style(&me);
    club.change_style(&me, &style, json!({"name": "老王"})).ok();
    let (resign, rematch) =
        (json!({"type": "resign"}), json!({"type": "offer", "what": "rematch"}));
    let first = club.seat_style(&me, "xiangqi", &style).ok();
    let first = first["id"].as_str().unwrap();
    club.send(&me, first, resign.clone()).ok();
    let table = club.send(&me, first, rematch.clone()).ok();
    let table = table["next"].as_str().unwrap();
    let imitation = json!({"id": style, "name": "老王", "latin": null});
    club.look_until(&me, table, |it| it["step"] == 1);
    assert_eq!(club.get(&me, "/app/hall").ok()["tables"][0]["seats"][0]["style"], imitation);

    club.post(&me, &format!("/app/styles/{style}/delete"), json!({})).ok();
    assert!(!club.lists_style(&me, &style));
    club.crash_and_restart();
    let back = club.send(&me, table, json!({"type": "ready"})).ok();
    club.play(&me, table, back["legal"][0]["move"].as_str().unwrap()).ok();
    assert_eq!(club.look_until(&me, table, |it| it["step"] == 3)["seats"][0]["style"], imitation);
    club.send(&me, table, resign).ok();
    assert_eq!(club.send(&me, table, rematch).refusal(), "404 no_such_style");

    let file = club.get(&me, &format!("/api/v1/records/{table}/export")).ok();
    assert_eq!(file["tags"]["Red"], "Imitation of 老王");
    let found = club.get(&me, "/api/v1/records?player=%E8%80%81%E7%8E%8B").ok();
    assert_eq!(found["records"].as_array().unwrap().len(), 2);
    let played = club.get(&me, &format!("/api/v1/people/{}/games", club.id_of(&me))).ok();
    assert_eq!(played[0]["opponent_style"], imitation);
}

#[test]
fn a_finished_table_keeps_the_name_that_a_style_had_and_a_running_one_its_pace() {
    let mut club = Club::start();
    let (owner, other) = (club.guest(), club.guest());
    let style = club.learn_a_style(&owner);
    club.change_style(&owner, &style, json!({"shared": true})).ok();
    let [over, running] = [(); 2].map(|()| {
        club.seat_style(&other, "xiangqi", &style).ok()["id"].as_str().unwrap().to_owned()
    });
    club.send(&other, &over, json!({"type": "resign"})).ok();
    club.send(&other, &running, json!({"type": "take_time", "on": true})).ok();
    club.change_style(&owner, &style, json!({"name": "老王"})).ok();
    club.crash_and_restart();
    assert_eq!(club.look(&other, &over)["seats"][1]["player"], "Imitation of 王老师");
    assert_eq!(club.look(&other, &running)["takes_time"], true);
}
