//! Reviews, mistakes, hints and analysis in a running club, and who may have them.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::club::{Caller, Club, Reply, column};

/// White ignores an open three.
const GAME: [&str; 9] = ["h8", "h9", "i8", "i9", "j8", "a1", "k8", "g8", "l8"];
const BLUNDER: usize = 5;
const WON_IN_ONE: &str = "15:e8,f8,g8,h8:a1,a3,a5,a7:b";

/// The lines of a streamed answer, which must end well.
#[track_caller]
pub(crate) fn news(reply: Reply) -> Vec<Value> {
    let text = reply.ok().as_str().expect("more than one line").to_owned();
    let mut lines: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(lines.pop(), Some(json!({"type": "done"})));
    lines.retain(|line| line["type"] != "heartbeat");
    lines
}

fn play(club: &Club, players: [&Caller; 2], table: &str, moves: &[&str]) {
    for (mv, player) in moves.iter().zip(players.iter().cycle()) {
        club.play(player, table, mv).ok();
    }
}

pub(crate) fn finished_game(club: &Club, players: [&Caller; 2]) -> String {
    let table = club.pair(players, json!({"game": "gomoku"}));
    play(club, players, &table, &GAME);
    table
}

pub(crate) fn review(club: &Club, who: &Caller, record: &str) -> Reply {
    club.post(who, &format!("/app/study/records/{record}/review"), json!({}))
}

pub(crate) fn analyse(club: &Club, who: &Caller, line: Value) -> Reply {
    club.post(who, "/app/study/analysis", json!({"line": line}))
}

pub(crate) fn explore(club: &Club, who: &Caller, line: Value) -> Reply {
    club.post(who, "/app/explorer", json!({"line": line, "source": {"type": "masters"}}))
}

fn hint(club: &Club, who: &Caller, table: &str) -> Reply {
    club.post(who, &format!("/app/study/tables/{table}/hint"), json!({}))
}

fn save(club: &Club, who: &Caller, mut source: Value) -> String {
    source["name"] = "".into();
    club.post(who, "/app/records", source).ok()["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_review_streams_outlasts_a_restart_and_leaves_mistakes_to_try_again() {
    let mut club = Club::start();
    let (black, white) = (club.guest(), club.guest());
    let game = finished_game(&club, [&black, &white]);
    let export = format!("/app/study/records/{game}/export?format=sgf");
    assert_eq!(club.get(&black, &export).refusal(), "404 not_reviewed");
    let streamed = news(review(&club, &black, &game));
    let moves: Vec<_> = streamed[1..].iter().map(|line| line["moves"][0].clone()).collect();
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
fn an_edit_keeps_the_review_of_the_moves_before_it_and_the_record_can_still_be_deleted() {
    let club = Club::start();
    let me = club.guest();
    let id = save(&club, &me, json!({"line": {"game": "gomoku", "moves": GAME[..3]}}));
    news(review(&club, &me, &id));
    let edit = |edit| club.post(&me, &format!("/app/records/{id}/edit"), edit).ok();
    edit(json!({"revision": 1, "type": "remove", "node": 3}));
    edit(json!({"revision": 2, "type": "add", "node": 2, "moves": ["g9"]}));
    let again = news(review(&club, &me, &id));
    assert_eq!(again[0]["moves"].as_array().unwrap().len(), 2);
    assert_eq!(again[1]["moves"][0]["played"]["move"], "g9");
    club.post(&me, &format!("/app/records/{id}/delete"), json!({})).ok();
    assert_eq!(review(&club, &me, &id).refusal(), "404 no_such_record");
}

#[test]
fn players_of_a_running_game_get_no_analysis_of_it_by_any_way_round() {
    let club = Club::start();
    let (me, rival, watcher) = (club.guest(), club.guest(), club.guest());
    let earlier = finished_game(&club, [&me, &rival]);
    news(review(&club, &me, &earlier));
    let table = club.pair([&me, &rival], json!({"game": "gomoku"}));

    // The earlier game, seen in a mirror, went through this position.
    play(&club, [&me, &rival], &table, &["h8", "h9", "g8", "g9"]);
    assert_eq!(review(&club, &me, &earlier).refusal(), "403 still_playing");
    let export = club.get(&me, &format!("/app/study/records/{earlier}/export"));
    assert_eq!(export.refusal(), "403 still_playing");
    play(&club, [&me, &rival], &table, &["c3", "c4"]);
    news(review(&club, &me, &earlier));

    let position = club.look(&me, &table)["position"].take();
    let line = |position: &Value| json!({"game": "gomoku", "position": position});
    let from_here = |seats| json!({"game": "gomoku", "position": position, "seats": seats});
    let computer = club.open(&me, from_here(json!(["me", {"level": 1}])));
    let staged = club.open(&me, from_here(json!(["me", "me"])));
    play(&club, [&me, &me], &staged, &["m13", "m12"]);
    club.send(&me, &staged, json!({"type": "resign", "seat": 0})).ok();
    let copy = save(&club, &me, json!({"table": table}));
    news(review(&club, &watcher, &copy));
    explore(&club, &watcher, line(&position)).ok();
    let ways = || {
        [
            analyse(&club, &me, line(&position)),
            analyse(&club, &rival, line(&json!("15:i9,h9,d4,o1:i10,h10,d5,o3:b"))),
            review(&club, &me, &copy),
            review(&club, &me, &staged),
            hint(&club, &me, &computer),
            explore(&club, &rival, line(&position)),
        ]
    };
    assert!(ways().iter().all(|reply| reply.refusal() == "403 still_playing"));
    club.send(&me, &table, json!({"type": "offer", "what": "pause"})).ok();
    let step = club.look(&me, &table)["step"].take();
    club.send(&rival, &table, json!({"type": "accept", "what": "pause", "step": step})).ok();
    assert!(ways().iter().all(|reply| reply.refusal() == "403 still_playing"));
    assert_eq!(hint(&club, &me, &table).refusal(), "403 no_hint");

    news(analyse(&club, &me, json!({"game": "xiangqi", "position": "3k5/9/9/9/9/9/9/9/9/4K4 w"})));
    club.send(&me, &table, json!({"type": "resign"})).ok();
    news(analyse(&club, &me, line(&json!(WON_IN_ONE))));
}

#[test]
fn a_hint_is_for_the_player_to_move_against_the_computer() {
    let club = Club::start();
    let (me, other) = (club.guest(), club.guest());
    let terms = |seats| json!({"game": "gomoku", "position": WON_IN_ONE, "seats": seats});
    let table = club.open(&me, terms(json!(["me", {"level": 1}])));
    assert_eq!(hint(&club, &other, &table).refusal(), "403 no_hint");
    let hinted = news(hint(&club, &me, &table)).remove(0);
    let after = club.play(&me, &table, hinted["step"]["move"].as_str().unwrap()).ok();
    assert_eq!(after["outcome"]["winner"], "black");
    assert_eq!(hint(&club, &me, &table).refusal(), "403 no_hint");
    let one_screen = club.open(&me, terms(json!(["me", "me"])));
    assert_eq!(hint(&club, &me, &one_screen).refusal(), "403 no_hint");
}

#[test]
fn an_outside_engine_stands_in_with_its_own_lines_or_fails_by_name() {
    let entry = |name: &str, command: Value| {
        format!(
            "[[engines]]\nname = '{name}'\nprotocol = 'uci'\ncommand = {command}\nseconds = 0.05\n"
        )
    };
    let ours = entry("Ours", json!([env!("CARGO_BIN_EXE_qishe"), "engine", "xiangqi"]));
    let club = Club::configured(&(ours + &entry("Gone", json!(["no-such-program"]))));
    let me = club.guest();
    let line = json!({"game": "xiangqi", "position": "4k4/R8/9/9/9/8r/8r/9/4A4/1R1K1A3 w"});
    let ask =
        |engine| club.post(&me, "/app/study/analysis", json!({"line": line, "engine": engine}));
    let lines = news(ask("Ours")).pop().unwrap()["analysis"]["lines"].take();
    assert_eq!(lines.as_array().unwrap().len(), 3);
    assert_eq!(lines[0]["worth"], json!({"kind": "forced", "wins": true, "plies": 1}));
    assert_eq!(lines[0]["steps"][0]["notation"]["chinese"], "车八进九");
    assert_eq!(ask("Gone").ok()["error"]["code"], "engine_failed");
    assert_eq!(ask("Nobody").refusal(), "400 bad_request");
}

#[test]
fn searches_end_with_their_connections_and_meanwhile_others_and_the_computer_are_served() {
    let club = Club::start();
    let (greedy, other) = (club.guest(), club.guest());
    let long_search = |_| {
        let body = json!({"line": {"game": "xiangqi"}}).to_string();
        let mut stream = TcpStream::connect(&club.address).unwrap();
        let head = format!("Host: {}\r\nAuthorization: {}", club.address, greedy.0);
        let length = body.len();
        let request = format!(
            "POST /app/study/analysis HTTP/1.1\r\n{head}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
        stream
    };
    let pages: Vec<TcpStream> = (0..6).map(long_search).collect();
    let quick = |who| analyse(&club, who, json!({"game": "gomoku", "position": WON_IN_ONE}));
    news(quick(&other));
    let table = club.open(&greedy, json!({"game": "othello", "seats": [{"level": 5}, "me"]}));
    club.look_until(&greedy, &table, |it| it["to_act"] == 1);
    assert_eq!(quick(&greedy).refusal(), "429 too_fast");

    drop(pages);
    let mut tries = (0..500).map(|_| quick(&greedy)).inspect(|_| sleep(Duration::from_millis(10)));
    news(tries.find(|reply| reply.status == 200).unwrap());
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
    crate::upgrades::alter(&club.folder, sql);
    club.restart();
    let outcome = club.look(&red, &table)["outcome"].take();
    assert_eq!(outcome, json!({"winner": null, "reason": "no_capture"}));
    assert_eq!(club.get(&red, &format!("/app/records/{table}")).ok()["tags"]["Result"], "1/2-1/2");
    assert!(!news(review(&club, &red, &table)).is_empty());
}
