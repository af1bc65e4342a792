//! Reviews and analysis, and a game that is worth reviewing.

use serde_json::{Value, json};

use crate::{Caller, Client, Reply};

/// White ignores an open three.
pub const GAME: [&str; 9] = ["h8", "h9", "i8", "i9", "j8", "a1", "k8", "g8", "l8"];

pub const BLUNDER: usize = 5;

/// The lines of a streamed answer, which must end well.
#[track_caller]
pub fn news(reply: Reply) -> Vec<Value> {
    let text = reply.ok().as_str().expect("more than one line").to_owned();
    let mut lines: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(lines.pop(), Some(json!({"type": "done"})));
    lines.retain(|line| line["type"] != "heartbeat");
    lines
}

pub fn play(club: &Client, players: [&Caller; 2], table: &str, moves: &[&str]) {
    for (mv, player) in moves.iter().zip(players.iter().cycle()) {
        club.play(player, table, mv).ok();
    }
}

pub fn finished_game(club: &Client, players: [&Caller; 2]) -> String {
    let table = club.pair(players, json!({"game": "gomoku"}));
    play(club, players, &table, &GAME);
    table
}

pub fn review(club: &Client, who: &Caller, record: &str) -> Reply {
    club.post(who, &format!("/app/study/records/{record}/review"), json!({}))
}

pub fn analyse(club: &Client, who: &Caller, line: Value) -> Reply {
    club.post(who, "/app/study/analysis", json!({"line": line}))
}

pub fn explore(club: &Client, who: &Caller, line: Value) -> Reply {
    club.post(who, "/app/explorer", json!({"line": line, "source": {"type": "masters"}}))
}
