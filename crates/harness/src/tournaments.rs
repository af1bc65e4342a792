//! Creating tournaments, and running them.

use serde_json::{Value, json};

use crate::{Caller, Client, Reply};

/// One tournament, at one club.
pub struct Event<'a> {
    client: &'a Client,
    pub id: String,
    pub path: String,
}

/// `changes` add to an open Swiss event of Gomoku in three rounds.
pub fn plan(changes: Value) -> Value {
    let mut plan = json!({"name": "春季赛", "game": "gomoku", "system": "swiss", "rounds": 3, "access": "open"});
    plan.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    plan
}

pub fn online(mut changes: Value) -> Value {
    (changes["online"], changes["clock"]) = (true.into(), json!({"game_seconds": 600}));
    changes
}

impl Client {
    /// Creates one on [`plan`], which `players` then join in their order.
    pub fn tournament(&self, organiser: &Caller, changes: Value, players: &[&Caller]) -> Event<'_> {
        let created = self.post(organiser, "/api/v1/tournaments", plan(changes)).ok();
        let event = self.event(created["id"].as_str().unwrap());
        for player in players {
            event.send(player, json!({"type": "join"})).ok();
        }
        event
    }

    pub fn event(&self, id: &str) -> Event<'_> {
        Event { client: self, id: id.to_owned(), path: format!("/api/v1/tournaments/{id}") }
    }
}

impl Event<'_> {
    pub fn get(&self, who: &Caller, rest: &str) -> Reply {
        self.client.get(who, &format!("{}{rest}", self.path))
    }

    pub fn post(&self, who: &Caller, rest: &str, body: Value) -> Reply {
        self.client.post(who, &format!("{}{rest}", self.path), body)
    }

    pub fn send(&self, who: &Caller, command: Value) -> Reply {
        self.post(who, "/commands", command)
    }

    /// Returns the new round's boards.
    pub fn pair(&self, who: &Caller) -> Vec<Value> {
        let rounds = self.post(who, "/rounds", json!({})).ok()["rounds"].take();
        rounds.as_array().unwrap().last().unwrap()["boards"].as_array().unwrap().clone()
    }

    /// Pairs a round, and returns the table of its first board.
    pub fn pair_online(&self, who: &Caller) -> String {
        self.pair(who)[0]["table"].as_str().unwrap().to_owned()
    }

    pub fn result(&self, who: &Caller, [round, board]: [usize; 2], result: &str) -> Reply {
        self.post(who, "/results", json!({"round": round, "board": board, "result": result}))
    }

    /// Waits for the first board of the first round to have its result.
    pub fn first_result(&self, who: &Caller) -> Value {
        let result = |it: &Value| it["rounds"][0]["boards"][0]["result"].clone();
        result(&self.client.get_until(who, &self.path, |it| result(it).is_string()))
    }
}

impl Client {
    /// Both say that they are ready, and make a move of Gomoku.
    pub fn begin(&self, players: [&Caller; 2], table: &str) {
        for player in players {
            self.send(player, table, json!({"type": "ready"})).ok();
        }
        self.play(players[0], table, "h8").ok();
        self.play(players[1], table, "h9").ok();
    }
}
