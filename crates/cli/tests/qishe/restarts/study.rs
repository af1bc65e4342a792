//! Reviews and mistakes.

use qishe_harness::database::alter;
use qishe_harness::study::{BLUNDER, GAME, finished_game, news, play, review};
use serde_json::{Value, json};

use crate::club::{Club, column};

#[test]
fn a_review_streams_outlasts_a_restart_and_leaves_mistakes_to_try_again() {
    let mut club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let game = finished_game(&club, [&black, &white]);
    let export = format!("/app/study/records/{game}/export?format=sgf");
    assert_eq!(club.get(&black, &export).refusal(), "404 not_reviewed");
    let streamed = news(review(&club, &black, &game));
    let moves: Vec<_> = streamed[1..].iter().rev().map(|line| line["moves"][0].clone()).collect();
    assert_eq!((moves.len(), &moves[BLUNDER]["grade"]), (GAME.len(), &json!("blunder")));

    club.crash_and_restart();
    let stored = news(review(&club, &white, &game));
    assert_eq!((stored.len(), &stored[0]["moves"]), (1, &json!(moves)));
    assert!(
        club.get(&white, &export).ok().as_str().unwrap().contains("Allows a win by fours in 2")
    );

    let list = club.get(&white, "/app/study/mistakes").ok();
    assert!(column(&list["mistakes"], "side").as_array().unwrap().iter().all(|it| it == "white"));
    let cards = list["mistakes"].as_array().unwrap();
    let id = &cards.iter().find(|card| card["played"]["move"] == "a1").unwrap()["id"];
    let attempt = |who, mv: &Value| {
        club.post(who, "/app/study/mistakes/attempt", json!({"id": id, "move": mv}))
    };
    let best = &moves[BLUNDER]["best"][0]["move"];
    assert_eq!(attempt(&black, best).refusal(), "404 no_such_mistake");
    assert_eq!(attempt(&white, &json!("h8")).ok()["error"]["reason"], "occupied");
    for (mv, solved) in [(&json!("a1"), false), (&json!("o15"), false), (best, true)] {
        assert_eq!(news(attempt(&white, mv))[0]["solved"], solved, "{mv}");
    }
    let solved = || club.get(&white, "/app/study/mistakes?solved=true").ok();
    assert_eq!(column(&solved()["mistakes"], "id"), json!([id]));

    club.post(&white, "/app/study/mistakes/drop", json!({"id": id})).ok();
    news(review(&club, &white, &game));
    assert_eq!((&solved()["solved"], &solved()["open"]), (&json!(0), &json!(cards.len() - 1)));
    let add =
        |ply| club.post(&white, "/app/study/mistakes/add", json!({"record": game, "ply": ply}));
    assert_eq!(&add(BLUNDER + 1).ok()["id"], id);
    assert_eq!(solved()["open"], cards.len());
    for ply in [0, GAME.len(), 99] {
        assert_eq!(add(ply).refusal(), "404 no_such_mistake");
    }
}

#[test]
fn thirteen_checks_draw_nothing_but_a_game_that_was_so_drawn_keeps_its_result() {
    let mut club = Club::start();
    let (red, black) = (club.guest(), club.guest());
    let terms = json!({"game": "xiangqi", "position": "3k5/9/9/r8/r8/9/9/9/7R1/5K3 w - - 94 80"});
    let table = club.pair([&red, &black], terms);
    let checks = "h1d1 d9e9 d1e1 e9d9 e1d1 d9e9 d1e1 e9d9 e1e9 d9d8 e9d9 d8e8 d9e9 \
        e8d8 e9d9 d8e8 d9d8 e8e7 d8e8 e7d7 e8d8 d7e7 d8e8 e7d7 e8e7 d7d8";
    play(&club, [&red, &black], &table, &checks.split(' ').collect::<Vec<_>>());
    club.send(&red, &table, json!({"type": "offer", "what": "draw"})).ok();
    club.send(&black, &table, json!({"type": "accept", "what": "draw", "step": 26})).ok();

    // As the first release would have ended it.
    club.crash();
    let sql = "UPDATE events SET body = replace(body, 'agreement', 'no_capture')";
    alter(&club.folder, sql);
    club.restart();
    let outcome = club.look(&red, &table)["outcome"].take();
    assert_eq!(outcome, json!({"winner": null, "reason": "no_capture"}));
    assert_eq!(club.get(&red, &format!("/app/records/{table}")).ok()["tags"]["Result"], "1/2-1/2");
    assert!(!news(review(&club, &red, &table)).is_empty());
}

#[test]
fn a_mistake_of_an_unknown_version_is_named_and_can_be_dropped() {
    let mut club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    news(review(&club, &white, &finished_game(&club, [&black, &white])));
    let ids = column(&club.get(&white, "/app/study/mistakes").ok()["mistakes"], "id");
    club.crash();
    alter(&club.folder, "UPDATE mistakes SET version = 99");
    club.restart();

    let list = club.get(&white, "/app/study/mistakes").ok();
    assert_eq!((&list["mistakes"], &list["unreadable"]), (&json!([]), &ids));
    let ask =
        |what| club.post(&white, &format!("/app/study/mistakes/{what}"), json!({"id": ids[0]}));
    assert_eq!(ask("answer").refusal(), "503 unavailable");
    ask("drop").ok();
    assert!(club.get(&white, "/app/study/mistakes").ok()["unreadable"][0] != ids[0]);
}
