//! Opening tables, and playing at them.

use serde_json::{Value, json};

use crate::{Caller, Client, Reply};

impl Client {
    /// Opens a table, and returns its id.
    pub fn open(&self, who: &Caller, table: Value) -> String {
        self.post(who, "/api/v1/tables", table).ok()["id"].as_str().unwrap().to_owned()
    }

    /// Opens a table on `terms` for the two, who sit in this order, and starts it.
    pub fn pair(&self, [first, second]: [&Caller; 2], mut terms: Value) -> String {
        terms["seats"] = json!(["me", "open"]);
        let table = self.open(first, terms);
        for (who, command) in [(second, "sit"), (second, "ready"), (first, "ready")] {
            self.send(who, &table, json!({"type": command})).ok();
        }
        table
    }

    pub fn look(&self, who: &Caller, table: &str) -> Value {
        self.get(who, &format!("/api/v1/tables/{table}")).ok()
    }

    pub fn send(&self, who: &Caller, table: &str, command: Value) -> Reply {
        self.post(who, &format!("/api/v1/tables/{table}/commands"), command)
    }

    pub fn play(&self, who: &Caller, table: &str, mv: &str) -> Reply {
        let step = &self.look(who, table)["step"];
        self.send(who, table, json!({"type": "move", "move": mv, "step": step}))
    }

    pub fn look_until(&self, who: &Caller, table: &str, done: impl Fn(&Value) -> bool) -> Value {
        self.get_until(who, &format!("/api/v1/tables/{table}"), done)
    }

    /// A timed game in which both have moved.
    pub fn under_way(&self, players: [&Caller; 2], terms: Value) -> String {
        let table = self.pair(players, terms);
        self.play(players[0], &table, "h8").ok();
        self.play(players[1], &table, "h9").ok();
        table
    }

    /// A rated game of Gomoku in which both have moved.
    pub fn running_game(&self, players: [&Caller; 2]) -> String {
        let table = self.pair(players, json!({"game": "gomoku", "rated": true}));
        self.play(players[0], &table, "h8").ok();
        self.play(players[1], &table, "h9").ok();
        table
    }

    pub fn finished_game(&self, players: [&Caller; 2]) -> String {
        let table = self.running_game(players);
        self.send(players[1], &table, json!({"type": "resign"})).ok();
        table
    }

    /// Beats the adaptive opponent, from a position in which one stone wins.
    pub fn beat_adaptive(&self, me: &Caller) -> Value {
        let position = "15:d8,e8,f8,g8:a1,a3,o1,o3:b";
        let seats = json!(["me", {"level": "adaptive"}]);
        let table = self.open(me, json!({"game": "gomoku", "position": position, "seats": seats}));
        self.play(me, &table, "h8").ok()
    }
}

pub fn timed(seconds: u32, rated: bool) -> Value {
    json!({"game": "gomoku", "rated": rated, "clock": {"move_seconds": seconds}})
}
