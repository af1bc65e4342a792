//! Games with the computer in a seat.

use std::collections::BTreeSet;
use std::time::Instant;

use serde_json::{Value, json};

use crate::club::{Caller, Club, column};

fn is_over(snapshot: &Value) -> bool {
    snapshot["status"] == "over"
}

#[test]
fn two_computers_finish_every_kind_of_game() {
    let club = Club::start();
    let me = club.guest();
    let tables = [
        json!({"game": "xiangqi"}),
        json!({"game": "othello", "clock": {"game_seconds": 60}}),
        json!({"game": "gomoku", "rule": "standard", "opening": "swap2"}),
        json!({"game": "gomoku", "rule": "renju", "fouls": "claim", "opening": "centre"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "taraguchi10"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "soosorv8"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "yamaguchi"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "rif"}),
        json!({"game": "xiangqi", "handicap": "three_moves"}),
        json!({"game": "othello", "handicap": "four_corners"}),
        json!({"game": "gomoku", "rule": "caro", "size": 9}),
    ]
    .map(|mut table| {
        table["seats"] = json!([{"level": 1}, {"level": 3}]);
        club.open(&me, table)
    });
    for table in tables {
        let over = club.look_until(&me, &table, is_over);
        let mut line = json!({"position": over["start"]});
        ["game", "rule", "fouls", "moves"]
            .iter()
            .for_each(|&field| line[field] = over[field].clone());
        assert_eq!(club.post(&me, "/api/v1/judge", line).ok()["outcome"], over["outcome"]);
    }
}

#[test]
fn the_computer_answers_a_move_and_grants_its_takeback() {
    let club = Club::start();
    let me = club.guest();
    let table = club.open(&me, json!({"game": "xiangqi", "seats": ["me", {"level": 2}]}));
    club.play(&me, &table, "h2e2").ok();
    club.look_until(&me, &table, |snapshot| snapshot["step"] == 2);
    let taken_back = club.send(&me, &table, json!({"type": "offer", "what": "takeback"})).ok();
    assert_eq!((&taken_back["moves"], &taken_back["step"]), (&json!([]), &json!(3)));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_suits_it() {
    let club = Club::start();
    let me = club.guest();
    for (position, status) in
        [("3ak4/4a4/9/9/9/9/9/9/9/R2K5 w", "over"), ("r2ak4/4a4/9/9/9/9/9/9/9/3K5 w", "playing")]
    {
        let table = json!({"game": "xiangqi", "position": position, "seats": ["me", {"level": 3}]});
        let table = club.open(&me, table);
        club.send(&me, &table, json!({"type": "offer", "what": "draw"})).ok();
        assert_eq!(club.look_until(&me, &table, |it| it["offer"].is_null())["status"], status);
    }
}

#[test]
fn the_computer_claims_a_foul() {
    let club = Club::start();
    let me = club.guest();
    let table = json!({
        "game": "gomoku", "rule": "renju", "fouls": "claim", "position": "15:f8,g8,h6,h7:a1,a3,o1,o3:b",
        "seats": ["me", {"level": 1}],
    });
    let table = club.open(&me, table);
    assert_eq!(club.look(&me, &table)["forbidden"], json!([]));
    club.play(&me, &table, "h8").ok();
    assert_eq!(club.look_until(&me, &table, is_over)["outcome"]["reason"], "double_three");
}

#[test]
fn one_persons_tables_with_the_computer_are_capped() {
    let club = Club::start();
    let me = club.guest();
    let table = json!({"game": "othello", "seats": ["me", {"level": 1}]});
    let tables: Vec<_> = (0..31).map(|_| club.open(&me, table.clone())).collect();
    let mut at_once = std::thread::scope(|scope| {
        let open = || club.post(&me, "/api/v1/tables", table.clone()).status;
        [(); 4].map(|()| scope.spawn(open)).map(|opening| opening.join().unwrap())
    });
    at_once.sort();
    assert_eq!(at_once, [200, 429, 429, 429]);
    assert_eq!(club.post(&me, "/api/v1/tables", table.clone()).refusal(), "429 too_many_tables");
    club.send(&me, &tables[0], json!({"type": "abort"})).ok();
    club.open(&me, table);
}

/// Makes quiet moves until the snapshot on our turn is `done`.
fn shuffle_until(club: &Club, me: &Caller, table: &str, done: impl Fn(&Value) -> bool) -> Value {
    // Each is the points changed since the start. None comes twice, so no repetition ends the game.
    let mut layouts = vec![BTreeSet::<String>::new()];
    for turn in 0..40 {
        let seen = club.look_until(me, table, |it| it["to_act"] != 1);
        if done(&seen) {
            return seen;
        }
        let moves = column(&seen["legal"], "move");
        let moves: Vec<_> = moves.as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let now = layouts.last().unwrap();
        let after = |mv: &str| now ^ &BTreeSet::from([mv[..2].to_owned(), mv[2..].to_owned()]);
        let is_fit = |mv: &&str| mv.ends_with(['0', '1', '2']) && !layouts.contains(&after(mv));
        let fit: Vec<_> = moves.into_iter().filter(is_fit).collect();
        let mv = fit[turn * turn * 7 % fit.len()];
        layouts.push(after(mv));
        club.play(me, table, mv).ok();
    }
    panic!("{}", club.look(me, table));
}

#[test]
fn a_strong_computer_resigns_a_hopeless_game() {
    let club = Club::start();
    let me = club.guest();
    let position = "2bakab2/9/9/9/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    let seats = json!(["me", {"level": 6}]);
    let table = club.open(&me, json!({"game": "xiangqi", "position": position, "seats": seats}));
    let over = shuffle_until(&club, &me, &table, is_over);
    assert_eq!(over["outcome"], json!({"winner": "red", "reason": "resignation"}));
    assert_eq!(over["step"], 21);
}

#[test]
fn a_strong_computer_offers_a_draw_with_its_move_in_a_dead_game() {
    let club = Club::start();
    let me = club.guest();
    // A pawn on the last rank can do no harm.
    let position = "P1bak4/4a4/4b4/9/9/9/9/4B4/4A4/2BAK4 w";
    let seats = json!(["me", {"level": 6}]);
    let table = club.open(&me, json!({"game": "xiangqi", "position": position, "seats": seats}));
    let asked = shuffle_until(&club, &me, &table, |it| !it["offer"].is_null() || is_over(it));
    assert_eq!(asked["offer"], json!({"what": "draw", "seat": 1, "step": asked["step"]}));
    let accept = json!({"type": "accept", "what": "draw", "step": asked["step"]});
    assert_eq!(club.send(&me, &table, accept).ok()["result"]["kind"], "draw");
}

#[test]
fn the_computer_takes_its_time_on_its_own_clock_until_its_opponent_says_not_to() {
    let club = Club::start();
    let (me, stranger) = (club.guest(), club.guest());
    let terms = json!({
        "game": "gomoku", "position": "20:a1,t20,a20:t1,k1,k20:b", "seats": ["me", {"level": 1}],
        "clock": {"game_seconds": 600}, "takes_time": true,
    });
    let table = club.open(&me, terms);
    let _watching = club.watch(&me, &table);
    assert_eq!(club.look(&me, &table)["takes_time"], true);
    let began = Instant::now();
    club.play(&me, &table, "k10").ok();
    let answered = club.look_until(&me, &table, |it| it["step"] == 2);
    let spent_ms = 600_000 - answered["clocks"][1]["game_ms"].as_u64().unwrap();
    assert!(spent_ms > 500 && began.elapsed().as_millis() >= spent_ms.into(), "{spent_ms}");

    let hurry = json!({"type": "take_time", "on": false});
    assert_eq!(club.send(&stranger, &table, hurry.clone()).refusal(), "403 not_your_seat");
    let [once, twice] = [(); 2].map(|()| club.send(&me, &table, hurry.clone()).ok());
    assert!(once["takes_time"].is_null() && once["seq"] == twice["seq"]);
}
