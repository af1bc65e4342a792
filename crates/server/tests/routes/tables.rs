//! Games between people, over HTTP.

use serde_json::{Value, json};

use crate::club::{Club, NOBODY};

#[test]
fn two_guests_play_a_game_to_its_end_and_then_a_rematch() {
    let club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let table = club.pair([&black, &white], json!({"game": "othello"}));
    assert_eq!(club.get(&white, "/api/v1/me/games").ok()[0]["id"], table.as_str());
    for (mv, who) in "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ').zip([&black, &white].iter().cycle()) {
        club.play(who, &table, mv).ok();
    }
    let over = club.look(&NOBODY, &table);
    assert_eq!(
        over["result"],
        json!({"kind": "win", "seat": 0, "score": [64, 0], "theme": "wipe_out"})
    );
    assert_eq!(over["outcome"], json!({"winner": "black", "reason": "discs"}));
    assert_eq!((&over["you"], &over["legal"]), (&json!([]), &json!([])));
    assert_eq!(club.get(&white, "/api/v1/me/games").ok(), json!([]));

    club.send(&white, &table, json!({"type": "offer", "what": "rematch"})).ok();
    let agreed = club.send(&black, &table, json!({"type": "accept", "what": "rematch", "step": 9}));
    let next = club.look(&white, agreed.ok()["next"].as_str().unwrap());
    assert_eq!((&next["status"], &next["you"]), (&json!("playing"), &json!([0])));
}

#[test]
fn a_snapshot_agrees_with_the_judge() {
    let club = Club::start();
    let me = club.guest();
    let table = club.open(&me, json!({"game": "xiangqi", "seats": ["me", "me"]}));
    let snapshot = club.play(&me, &table, "炮二平五").ok();
    let judged = club.post(&NOBODY, "/api/v1/judge", json!({"game": "xiangqi", "moves": ["C2=5"]}));
    for (field, value) in judged.ok().as_object().unwrap() {
        assert_eq!(&snapshot[field], value, "{field}");
    }
    assert_eq!((&snapshot["you"], &snapshot["to_act"]), (&json!([0, 1]), &json!(1)));
}

#[test]
fn an_opening_narrows_the_legal_moves_and_swap2_leaves_the_sides_open() {
    let club = Club::start();
    let me = club.guest();
    let open = |opening| {
        let table = json!({"game": "gomoku", "size": 9, "opening": opening, "seats": ["me", "me"]});
        club.post(&me, "/api/v1/tables", table).ok()
    };
    assert_eq!(open("centre")["legal"], json!([{"move": "e5", "changes": {"e5": "X"}}]));
    assert_eq!(open("swap2")["seats"][0]["side"], Value::Null);
}

#[test]
fn a_balanced_opening_starts_othello_eight_plies_in_and_the_rematch_starts_there_too() {
    let club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let terms = json!({"game": "othello", "opening": "balanced"});
    let tables = [(); 4].map(|()| club.pair([&black, &white], terms.clone()));
    let starts = tables.each_ref().map(|table| club.look(&black, table)["start"].take());
    assert!(starts.iter().any(|start| *start != starts[0]), "they are drawn at random");
    for start in starts.iter().map(|start| start.as_str().unwrap()) {
        assert!(start.matches('-').count() == 52 && start.ends_with(" X"), "{start}");
    }

    let table = &tables[0];
    club.play(&black, table, club.look(&black, table)["legal"][0]["move"].as_str().unwrap()).ok();
    club.send(&white, table, json!({"type": "resign"})).ok();
    club.send(&white, table, json!({"type": "offer", "what": "rematch"})).ok();
    let agreed = club.send(&black, table, json!({"type": "accept", "what": "rematch", "step": 1}));
    let next = club.look(&white, agreed.ok()["next"].as_str().unwrap());
    assert_eq!((&next["start"], &next["you"]), (&starts[0], &json!([0])));

    for (field, value) in [
        ("game", json!("gomoku")),
        ("handicap", json!("one_corner")),
        ("position", starts[0].clone()),
    ] {
        let mut refused = json!({"game": "othello", "opening": "balanced", "seats": ["me", "me"]});
        refused[field] = value;
        assert_eq!(club.post(&black, "/api/v1/tables", refused).refusal(), "400 bad_terms");
    }
}

#[test]
fn the_server_drops_the_flag_of_a_player_who_sends_nothing() {
    let club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let table =
        club.pair([&black, &white], json!({"game": "othello", "clock": {"move_seconds": 3}}));
    club.play(&black, &table, "f5").ok();
    club.play(&white, &table, "d6").ok();
    let mut watcher = club.connect(&NOBODY);
    watcher.send(json!({"type": "watch", "table": table}));
    let over = watcher.until(|message| message["snapshot"]["status"] == "over")["snapshot"].take();
    assert_eq!(over["outcome"], json!({"winner": "white", "reason": "timeout"}));
    assert_eq!(over["result"]["score"], json!([0, 64]));
    assert_eq!(over["clocks"][0], json!({"game_ms": null, "move_ms": 0}));
}

#[test]
fn of_many_moves_sent_at_once_for_one_step_exactly_one_is_made() {
    let club = Club::start();
    let me = club.guest();
    let table = club.open(&me, json!({"game": "gomoku", "seats": ["me", "me"]}));
    let try_row =
        |row| club.send(&me, &table, json!({"type": "move", "move": format!("a{row}"), "step": 0}));
    let accepted = std::thread::scope(|scope| {
        let tries: Vec<_> = (1..=12).map(|row| scope.spawn(move || try_row(row).status)).collect();
        tries.into_iter().map(|tried| tried.join().unwrap()).filter(|&status| status == 200).count()
    });
    assert_eq!((accepted, &club.look(&me, &table)["step"]), (1, &json!(1)));
}
