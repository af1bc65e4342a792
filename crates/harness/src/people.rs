//! Guests, members, admins and classes.

use serde_json::{Value, json};

use crate::Client;

pub const PASSWORD: &str = "楚河汉界 2026";

pub fn login(name: &str) -> Value {
    json!({"name": name, "password": PASSWORD})
}

/// The value of a person's Authorization header.
pub struct Caller(pub String);

pub static NOBODY: Caller = Caller(String::new());

impl Caller {
    pub fn with(credentials: &Value) -> Caller {
        Caller(format!("Bearer {}", credentials["token"].as_str().unwrap()))
    }
}

impl Client {
    pub fn guest(&self) -> Caller {
        Caller::with(&self.post(&NOBODY, "/api/v1/guests", json!({})).ok())
    }

    pub fn member(&self, name: &str) -> Caller {
        Caller::with(&self.post(&NOBODY, "/api/v1/accounts", login(name)).ok())
    }

    /// Opens the link that `qishe admin` prints.
    pub fn claim(&self, link: &str) -> Caller {
        let code = json!({"text": link.split_once('#').unwrap().1});
        Caller::with(&self.post(&NOBODY, "/app/admin/claim", code).ok())
    }

    pub fn id_of(&self, who: &Caller) -> String {
        self.get(who, "/app/me").ok()["user"]["id"].as_str().unwrap().to_owned()
    }

    pub fn take_measure(&self, admin: &Caller, against: &Caller, kind: &str) {
        let path = format!("/app/admin/people/{}/measure", self.id_of(against));
        self.post(admin, &path, json!({"type": kind})).ok();
    }

    /// Makes a class of these names, and logs its pupils in.
    pub fn class<const N: usize>(&self, admin: &Caller, names: [&str; N]) -> [Caller; N] {
        self.class_of(admin, names).1
    }

    pub fn log_in_with(&self, card: &Value) -> Caller {
        Caller::with(&self.post(&NOBODY, "/api/v1/login", card.clone()).ok())
    }

    pub fn chat_with(&self, who: &Caller) -> String {
        format!("/app/people/{}/chat", self.id_of(who))
    }

    pub fn say(&self, who: &Caller, room: &str, text: &str) {
        self.post(who, room, json!({"text": text})).ok();
    }
}
