//! Teachers, their classes, homework and the teaching board.

use serde_json::{Value, json};

use crate::{Caller, Client, Reply, Socket};

/// A class, with its teacher.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    pub club: &'a Client,
    pub teacher: &'a Caller,
    pub id: &'a str,
}

impl Client {
    pub fn teacher(&self, admin: &Caller, name: &str) -> Caller {
        let teacher = self.member(name);
        let path = format!("/app/admin/people/{}/teacher", self.id_of(&teacher));
        self.post(admin, &path, json!({"teacher": true})).ok();
        teacher
    }

    pub fn roster(&self, teacher: &Caller, name: &str, pupils: &[&str]) -> Reply {
        self.post(teacher, "/api/v1/classes", json!({"name": name, "pupils": pupils}))
    }

    /// Makes a class of these names, and returns its id and its pupils, who have logged in.
    pub fn class_of<const N: usize>(
        &self,
        teacher: &Caller,
        names: [&str; N],
    ) -> (String, [Caller; N]) {
        let class = self
            .roster(teacher, &format!("Class of {}", names.first().unwrap_or(&"none")), &names)
            .ok();
        (
            class["id"].as_str().unwrap().to_owned(),
            std::array::from_fn(|it| self.log_in_with(&class["pupils"][it])),
        )
    }

    pub fn work(&self, pupil: &Caller, homework: &str, task: usize, action: Value) -> Reply {
        self.post(
            pupil,
            &format!("/app/homework/{homework}/step"),
            json!({"task": task, "action": action}),
        )
    }
}

impl Class<'_> {
    pub fn get(self, rest: &str) -> Value {
        self.club.get(self.teacher, &format!("/app/classes/{}{rest}", self.id)).ok()
    }

    pub fn post(self, rest: &str, body: Value) -> Reply {
        self.club.post(self.teacher, &format!("/app/classes/{}{rest}", self.id), body)
    }

    pub fn send(self, command: Value) -> Reply {
        self.post("/commands", command)
    }

    /// Has `who` bring the code, and admits them.
    pub fn admit(self, who: &Caller) {
        self.send(json!({"type": "code", "open": true})).ok();
        self.club
            .post(who, "/app/classes/join", json!({"text": self.get("")["code"]["text"]}))
            .ok();
        self.send(json!({"type": "admit", "users": [self.club.id_of(who)], "admitted": true})).ok();
    }

    pub fn try_to_set(self, mut homework: Value) -> Reply {
        homework.as_object_mut().unwrap().entry("title").or_insert("Week 1".into());
        self.club.post(self.teacher, &format!("/api/v1/classes/{}/homework", self.id), homework)
    }

    /// Returns its id.
    pub fn set(self, homework: Value) -> String {
        self.try_to_set(homework).ok()["id"].as_str().unwrap().to_owned()
    }

    /// Changes the teaching board as it now stands.
    pub fn teach(self, change: Value) -> Reply {
        self.post(
            "/board",
            json!({"revision": self.get("/board")["board"]["revision"], "change": change}),
        )
    }

    pub fn load(self, line: Value) -> Value {
        self.teach(json!({"type": "load", "source": {"kind": "line", "line": line}})).ok()
    }

    pub fn follow(self, who: &Caller) -> Socket {
        let mut socket = self.club.connect(who);
        socket.send(json!({"type": "follow", "class": self.id}));
        socket
    }

    /// A round of Gomoku. Returns the wall.
    pub fn pair(self, pairing: Value) -> Value {
        let table =
            json!({"game": "gomoku", "seats": ["me", "open"], "clock": {"game_seconds": 600}});
        self.post(
            "/rounds",
            json!({"after": self.get("/wall")["round"], "pairing": pairing, "table": table}),
        )
        .ok()
    }
}

impl Socket {
    /// The first page of a teaching board that `wanted` accepts.
    pub fn page(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.until(|it| it["type"] == "board" && wanted(&it["board"]["page"]))["board"]["page"]
            .take()
    }

    /// Returns the code of its refusal, or null.
    pub fn answer(&mut self, question: &Value, mv: &str) -> Value {
        self.send(json!({"type": "answer", "id": 1, "question": question["number"], "move": mv}));
        self.next("reply")["error"]["code"].clone()
    }
}
