//! Pupils are private, and what is deleted is gone.

mod classes;
mod deletion;
mod law;
mod upgrade;

use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, Socket};

impl Club {
    /// Makes a class of these names, and logs its pupils in.
    pub(crate) fn class<const N: usize>(&self, admin: &Caller, names: [&str; N]) -> [Caller; N] {
        let cards = self.post(admin, "/app/admin/roster", json!({"names": names[..]})).ok();
        std::array::from_fn(|index| self.log_in_with(&cards[index]))
    }

    fn log_in_with(&self, card: &Value) -> Caller {
        Caller::with(&self.post(&NOBODY, "/api/v1/login", card.clone()).ok())
    }

    fn chat_with(&self, who: &Caller) -> String {
        format!("/app/people/{}/chat", self.id_of(who))
    }

    fn say(&self, who: &Caller, room: &str, text: &str) {
        self.post(who, room, json!({"text": text})).ok();
    }

    /// A rated game of Gomoku in which both have moved.
    fn running_game(&self, players: [&Caller; 2]) -> String {
        let table = self.pair(players, json!({"game": "gomoku", "rated": true}));
        self.play(players[0], &table, "h8").ok();
        self.play(players[1], &table, "h9").ok();
        table
    }

    fn finished_game(&self, players: [&Caller; 2]) -> String {
        let table = self.running_game(players);
        self.send(players[1], &table, json!({"type": "resign"})).ok();
        table
    }
}

impl Socket {
    /// All that it is sent, up to the first message that holds `last`.
    fn transcript_to(&mut self, last: &str) -> String {
        let mut all = String::new();
        for _ in 0..1_000 {
            let frame = self.0.read().unwrap();
            all.extend(frame.is_text().then(|| frame.to_string()));
            if all.contains(last) {
                return all;
            }
        }
        panic!("{last} never came");
    }
}
