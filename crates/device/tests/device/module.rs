//! The modules that are kept with the pages, against this crate as it is now.

use qishe_harness::column;
use qishe_harness::device::{Phone, run_in_module, said_to};
use qishe_rules::GameKind;
use qishe_styles::gallery_of;
use serde_json::json;

/// Computers play each other, at every kind of level and with a master, from the first move on.
fn modules_choose_as_the_binary_does(game: GameKind, opening: &str) {
    let (mut phone, master) = (Phone::default(), gallery_of(game).next().unwrap().0);
    for (seats, opening, turns) in [
        (json!([{"level": 1}, {"level": 4, "style": master}]), "free", 60),
        (json!([{"level": 6}, {"level": 8, "style": master}]), opening, 20),
        (json!([{"level": 10}, {"level": 9}]), "free", 10),
    ] {
        let table = phone.open(json!({"game": game, "seats": seats, "opening": opening}));
        let moves = phone.let_think(&table, turns)["moves"].take();
        assert!(moves.as_array().unwrap().len() >= 9);
    }
    phone.get(&format!("/app/puzzles/daily?game={game}"));
    phone.get(&format!("/app/lessons?game={game}"));
    phone.calls.retain(|it| !it.address.ends_with("/attend"));
    for module in ["simd", "plain"] {
        let said = column(&run_in_module(&["in-node.js"], module, &phone.calls), "said");
        for (number, call) in phone.calls.iter().enumerate() {
            assert_eq!(said[number], json!(said_to(call)), "{module}: {}", call.address);
        }
    }
}

#[test]
fn the_modules_play_xiangqi_as_the_binary_does() {
    modules_choose_as_the_binary_does(GameKind::Xiangqi, "free");
}

#[test]
fn the_modules_play_gomoku_as_the_binary_does() {
    modules_choose_as_the_binary_does(GameKind::Gomoku, "swap2");
}

#[test]
fn the_modules_play_othello_as_the_binary_does() {
    modules_choose_as_the_binary_does(GameKind::Othello, "balanced");
}
