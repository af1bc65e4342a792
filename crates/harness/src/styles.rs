//! Learning styles, and seating them.

use qishe_records::{Format, Record};
use qishe_rules::{AnyLine, GameKind, Side, Variant};
use serde_json::{Value, json};

use crate::{Caller, Client, Reply};

/// Short Xiangqi games of `player`, all different, as PGN.
pub fn games_of(player: &str, count: usize) -> Vec<u8> {
    let variant = Variant::new(GameKind::Xiangqi, None, None).unwrap();
    let game = |number: usize| {
        let mut line = AnyLine::new(variant, None).unwrap();
        let moves: Vec<_> = (1..=8)
            .map(|ply| {
                let legal = line.legal_moves();
                line.try_play(&legal[number * ply % legal.len()]).unwrap()
            })
            .collect();
        let mut record = Record::new(variant, None, &moves).unwrap();
        let side = Side::ALL[number % 2];
        record.set_player(side, player);
        record.set_player(!side, ["甲乙", "丙丁", "戊己"][number % 3]);
        record.write(Format::PgnWxf).unwrap().bytes
    };
    (0..count).flat_map(game).collect()
}

/// A `.wtb` file of one game, whose players are only numbers.
pub fn wthor_game() -> Vec<u8> {
    let header = [20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xD0, 7, 0, 0, 0, 0];
    [&header[..], &[0, 0, 0, 0, 0, 0, 40, 0, 56, 64], &[0; 58]].concat()
}

fn lesson(source: &str, game: &str, player: &str) -> String {
    let player: String = player.bytes().map(|byte| format!("%{byte:02X}")).collect();
    format!("/app/styles/learn/{source}?game={game}&player={player}")
}

/// The last of the stages that a lesson's answer lists.
#[track_caller]
fn outcome(reply: Reply) -> Value {
    match reply.ok() {
        Value::String(lines) => serde_json::from_str(lines.lines().last().unwrap()).unwrap(),
        only_line => only_line,
    }
}

impl Client {
    pub fn learn_from_file(&self, who: &Caller, game: &str, player: &str, file: &[u8]) -> Value {
        outcome(self.upload_to(&lesson("files", game, player), who, &[("games.pgn", file)]))
    }

    pub fn learn_from(&self, who: &Caller, source: &str, game: &str, player: &str) -> Value {
        outcome(self.post(who, &lesson(source, game, player), json!({})))
    }

    /// Gives `who` a Xiangqi style, and returns its id.
    pub fn learn_a_style(&self, who: &Caller) -> String {
        id_in(&self.learn_from_file(who, "xiangqi", "王老师", &games_of("王老师", 20)))
    }

    pub fn change_style(&self, who: &Caller, style: &str, change: Value) -> Reply {
        self.post(who, &format!("/app/styles/{style}/change"), change)
    }

    pub fn lists_style(&self, who: &Caller, style: &str) -> bool {
        self.get(who, "/api/v1/styles").ok().as_array().unwrap().iter().any(|it| it["id"] == style)
    }

    pub fn seat_style(&self, who: &Caller, game: &str, style: &str) -> Reply {
        let seats = json!(["me", {"level": 1, "style": style}]);
        self.post(who, "/api/v1/tables", json!({"game": game, "seats": seats}))
    }
}

#[track_caller]
pub fn id_in(outcome: &Value) -> String {
    assert_eq!(outcome["stage"], "learned", "{outcome}");
    outcome["style"]["id"].as_str().unwrap().to_owned()
}
