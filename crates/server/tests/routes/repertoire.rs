//! Repertoires, and guessing the moves of a game.

use qishe_harness::library::line;
use qishe_harness::study::{BLUNDER, GAME, finished_game, news};
use serde_json::{Value, json};

use crate::club::{Caller, Club, Reply, column};

fn edit(club: &Club, who: &Caller, action: &str, moves: &str) -> Reply {
    let edit = json!({"line": line("xiangqi", moves), "side": "first", "action": action});
    club.post(who, "/app/repertoire/edit", edit)
}

fn tree(club: &Club, who: &Caller) -> Value {
    club.get(who, "/app/repertoire/tree?pool=xiangqi&side=first").ok()["moves"].take()
}

#[test]
fn mirrored_and_transposed_lines_are_one_and_a_removal_keeps_what_is_still_reached() {
    let club = Club::start();
    let mei = club.member("Mei");
    for moves in ["h2e2 h9g7 b0c2 i9h9 a0b0", "b2e2 b9c7 h0g2", "b0c2 h9g7 h2e2"] {
        edit(&club, &mei, "add", moves).ok();
    }
    let count =
        |field| tree(&club, &mei).as_array().unwrap().iter().filter(|it| it[field] == true).count();
    assert_eq!((count("yours"), count("transposes")), (5, 1));
    edit(&club, &mei, "remove", "h2e2").ok();
    assert_eq!(column(&tree(&club, &mei), "parent"), json!([null, 0, 1, 2, 3]));
    edit(&club, &mei, "remove", "b0c2").ok();
    assert_eq!(club.get(&mei, "/app/repertoire").ok(), json!([]));
    assert_eq!(edit(&club, &mei, "add", "").refusal(), "400 not_from_the_start");
}

#[test]
fn a_drill_goes_to_what_is_due_and_names_the_common_replies_that_have_no_line() {
    let club = Club::start();
    let [mei, lan] = ["Mei", "Lan"].map(|name| club.member(name));
    for moves in ["h2e2 h7e7 h0g2", "h2e2 a6a5 b0c2"] {
        edit(&club, &mei, "add", moves).ok();
    }
    assert_eq!(tree(&club, &lan), json!([]));
    let drill = |turn: &Value, mv: &str| {
        let moves = turn["view"]["moves"].as_array().cloned().unwrap_or_default();
        let request = json!({"pool": "xiangqi", "side": "first", "moves": moves, "move": mv});
        club.post(&mei, "/app/repertoire/drill", request).ok()
    };
    let missed = drill(&Value::Null, "g3g4");
    assert_eq!(
        [&missed["view"]["moves"], &missed["expected"][0]["move"]],
        [&json!([]), &json!("h2e2")]
    );

    let mut replies = Vec::new();
    for due in [1, 0] {
        let turn = drill(&missed, "h2e2");
        assert_eq!(
            [&turn["over"], &turn["gaps"][0]["reply"]["move"]],
            [&json!(false), &json!("h9g7")]
        );
        let reply = turn["view"]["moves"][1].as_str().unwrap().to_owned();
        let end = drill(&turn, if reply == "h7e7" { "h0g2" } else { "b0c2" });
        assert_eq!([&end["over"], &end["due"]], [&json!(true), &json!(due)]);
        replies.push(reply);
    }
    replies.sort();
    assert_eq!(replies, ["a6a5", "h7e7"]);
    let card = json!({"pool": "xiangqi", "side": "first", "positions": 3, "due": 0});
    assert_eq!(club.get(&mei, "/app/repertoire").ok(), json!([card]));

    edit(&club, &mei, "add", "g3g4 g6g5 g4g5").ok();
    let ask = |give_up: bool| {
        let request = json!({"pool": "xiangqi", "side": "first", "moves": [], "give_up": give_up});
        club.post(&mei, "/app/repertoire/drill", request).ok()
    };
    assert_eq!(column(&ask(false)["avoid"], "move"), json!(["h2e2"]));
    assert_eq!(ask(true)["expected"].as_array().unwrap().len(), 2);

    club.pair([&mei, &lan], json!({"game": "xiangqi"}));
    assert_eq!(club.get(&mei, "/app/repertoire/tree?pool=xiangqi&side=first").status, 403);
}

#[test]
fn a_game_says_where_it_left_the_lines_and_who_left_them() {
    let club = Club::start();
    let mei = club.member("Mei");
    edit(&club, &mei, "add", "h2e2 h9g7 b0c2 i9h9 a0b0").ok();
    for (moves, plies, cause, expected) in [
        ("b2e2 b9c7 a3a4", 2, "own_move", json!(["h0g2"])),
        ("b0c2 h9g7 h2e2 a6a5", 3, "reply", json!(["i9h9"])),
        ("h2e2 h9g7 b0c2 i9h9 a0b0 a6a5", 5, "lines_ended", json!([])),
        ("h2e2", 1, "game_ended", json!(["h9g7"])),
    ] {
        let id = club.save(&mei, "Game", line("xiangqi", moves))["id"].take();
        let mut found =
            club.get(&mei, &format!("/app/records/{}/repertoire", id.as_str().unwrap())).ok();
        found[0]["expected"] = column(&found[0]["expected"], "move");
        assert_eq!(
            found,
            json!([{"pool": "xiangqi", "side": "first", "played": false, "plies": plies, "cause": cause, "expected": expected}])
        );
    }
}

#[test]
fn a_guess_is_scored_against_the_game_and_the_engine() {
    let club = Club::start();
    let [mei, lan] = ["Mei", "Lan"].map(|name| club.member(name));
    let record = finished_game(&club, [&mei, &lan]);
    let guess = |plies: usize, mv: &str| {
        club.post(&mei, "/app/study/guess", json!({"record": record, "plies": plies, "move": mv}))
    };
    for (plies, mv, same, points) in [
        (1, "g8", true, 3),
        (BLUNDER, "k8", false, 3),
        (BLUNDER + 1, "o15", false, 0),
        (8, GAME[8], true, 3),
    ] {
        let told = &news(guess(plies, mv))[0];
        assert_eq!([&told["same"], &told["points"]], [&json!(same), &json!(points)], "{told}");
        assert_eq!(told["played"]["played"]["move"], GAME[plies]);
    }
    assert_eq!(guess(GAME.len(), "b2").refusal(), "400 no_such_move");
}
