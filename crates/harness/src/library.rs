//! Records, and the explorer that counts them.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Caller, Client, Reply};

impl Client {
    pub fn found(&self, who: &Caller, query: &str) -> Value {
        self.get(who, &format!("/api/v1/records?{query}")).ok()["records"].take()
    }

    pub fn save(&self, who: &Caller, name: &str, line: Value) -> Value {
        self.post(who, "/app/records", json!({"name": name, "line": line})).ok()
    }

    pub fn edit(&self, who: &Caller, record: &Value, mut change: Value) -> Reply {
        change["revision"] = record["revision"].clone();
        self.post(who, &at(record, "/edit"), change)
    }

    pub fn edited(&self, who: &Caller, record: &Value, change: Value) -> Value {
        self.edit(who, record, change).ok()["record"].take()
    }

    pub fn delete(&self, who: &Caller, record: &Value) {
        self.post(who, &at(record, "/delete"), json!({})).ok();
    }

    /// The answer once the counts are no longer behind.
    pub fn explore(&self, who: &Caller, line: &Value, source: Value) -> Value {
        let request = json!({"line": line, "source": source});
        let answers = (0..3_000).map(|_| self.post(who, "/app/explorer", request.clone()).ok());
        let mut answers = answers.inspect(|it| {
            if it["counting"] == true {
                sleep(Duration::from_millis(20));
            }
        });
        answers.find(|answer| answer["counting"] == false).expect("the counting never ended")
    }

    pub fn library(&self, who: &Caller, line: &Value) -> Vec<String> {
        rows(&self.explore(who, line, json!({"type": "library"})))
    }
}

pub fn at(record: &Value, route: &str) -> String {
    format!("/app/records/{}{route}", record["id"].as_str().unwrap())
}

/// The move that leads to each node, as a page would look it up.
pub fn moves(record: &Value) -> Vec<&Value> {
    let tree = &record["tree"];
    let steps = tree["steps"].as_array().unwrap().iter().skip(1);
    steps.map(|step| &tree["moves"][step.as_u64().unwrap() as usize]).collect()
}

pub fn line(game: &str, moves: &str) -> Value {
    json!({"game": game, "moves": moves.split_whitespace().collect::<Vec<_>>()})
}

pub fn player(name: &str, moves_first: bool) -> Value {
    json!({"type": "player", "name": name, "moves_first": moves_first})
}

/// Each move with its tallies, as in `h2e2 +2 =0 -1 ?0`.
pub fn rows(answer: &Value) -> Vec<String> {
    let row = |row: &Value| {
        let [first, draws, second, unknown] =
            ["first", "draws", "second", "unknown"].map(|field| &row["tallies"][field]);
        format!("{} +{first} ={draws} -{second} ?{unknown}", row["move"].as_str().unwrap())
    };
    answer["moves"].as_array().unwrap().iter().map(row).collect()
}

pub fn export(record: &Value, format: &str) -> String {
    format!("/api/v1/records/{}/export?format={format}", record["id"].as_str().unwrap())
}
