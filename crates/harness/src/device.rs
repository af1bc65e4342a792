//! A device, run as its pages run it: with documents that outlast each call, and a clock to set.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use qishe_device::{Call, Host, Reply, answer, answer_json, files};
use serde_json::{Value, json};

#[derive(Default)]
pub struct Phone {
    pub documents: BTreeMap<String, String>,
    /// Milliseconds since the phone's first day.
    pub now: i64,
    /// Each call that has been answered, with all that it needed.
    pub calls: Vec<Call>,
    /// What the last of them told.
    pub news: Vec<Value>,
}

/// Its stopwatch stands still, so that no search is cut short.
#[derive(Default)]
struct Listener(RefCell<Vec<Value>>);

impl Host for Listener {
    fn tell(&self, line: &str) {
        self.0.borrow_mut().push(serde_json::from_str(line).unwrap());
    }

    fn stopwatch(&self) -> Duration {
        Duration::ZERO
    }
}

const FIRST_DAY_MS: i64 = 1_800_000_000_000;

/// The news of `call`, and then its reply.
pub fn said_to(call: &Call) -> Vec<Value> {
    let listener = Listener::default();
    answer_json(&serde_json::to_vec(call).unwrap(), &listener);
    listener.0.into_inner()
}

/// What a `script` in the pages' `e2e/module` prints when the built `module` is given `calls`.
pub fn run_in_module(script: &[&str], module: &str, calls: &[Call]) -> Value {
    let (folder, ui) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../web/ui"));
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    files::all().iter().for_each(|file| write(file.name, file.bytes));
    write("calls", &serde_json::to_vec(calls).unwrap());
    write("module", &std::fs::read(ui.join(format!("src/device/module/{module}.wasm"))).unwrap());
    let mut node = Command::new("node");
    let output =
        node.current_dir(ui.join("e2e/module")).args(script).arg(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

impl Phone {
    /// The answer, or the refusal's code.
    pub fn ask(&mut self, method: &str, address: &str, body: Value) -> Result<Value, String> {
        let mut call = Call {
            method: method.to_owned(),
            address: address.to_owned(),
            body,
            user: "abcdefghjkmnpq".parse().unwrap(),
            name: "Mei".to_owned(),
            now: FIRST_DAY_MS + self.now,
            zone_minutes: 480,
            seed: self.calls.len() as u64,
            has_club: true,
            has_tablebase: true,
            is_permitted: false,
            stored: BTreeMap::new(),
        };
        loop {
            let listener = Listener::default();
            let (body, writes) = match answer(&call, &listener) {
                Reply::Answer { body, writes } => (body, writes),
                Reply::Refused { error } => {
                    return Err(json!(error.code).as_str().unwrap().to_owned());
                }
                Reply::Needs { keys } => {
                    assert!(listener.0.borrow().is_empty(), "{address} would tell its news twice");
                    call.stored.extend(
                        keys.into_iter()
                            .map(|key| (key.clone(), self.documents.get(&key).cloned())),
                    );
                    continue;
                }
            };
            self.documents.retain(|key, _| !writes.contains_key(key));
            self.documents.extend(writes.into_iter().filter_map(|(key, text)| Some((key, text?))));
            self.calls.push(call);
            self.news = listener.0.into_inner();
            return Ok(body);
        }
    }

    #[track_caller]
    pub fn get(&mut self, address: &str) -> Value {
        self.ask("GET", address, Value::Null).unwrap()
    }

    #[track_caller]
    pub fn post(&mut self, address: &str, body: Value) -> Value {
        self.ask("POST", address, body).unwrap()
    }

    /// Returns the table's id.
    pub fn open(&mut self, table: Value) -> String {
        self.post("/api/v1/tables", table)["id"].as_str().unwrap().to_owned()
    }

    pub fn look(&mut self, table: &str) -> Value {
        self.get(&format!("/api/v1/tables/{table}"))
    }

    pub fn send(&mut self, table: &str, command: Value) -> Result<Value, String> {
        self.ask("POST", &format!("/api/v1/tables/{table}/commands"), command)
    }

    /// Returns the table after the last of `moves`.
    #[track_caller]
    pub fn play(&mut self, table: &str, moves: &str) -> Value {
        moves.split(' ').fold(self.look(table), |view, mv| {
            self.send(table, json!({"type": "move", "move": mv, "step": view["step"]})).unwrap()
        })
    }

    /// Has the computer take up to so many turns, and returns the table.
    pub fn let_think(&mut self, table: &str, turns: usize) -> Value {
        let route = |rest| format!("/device/tables/{table}/{rest}");
        for _ in 0..turns {
            if self.post(&route("attend"), Value::Null)["thinks"] == false {
                break;
            }
            let thought = self.post(&route("think"), Value::Null);
            self.post(&route("act"), thought);
        }
        self.look(table)
    }

    /// A game of Gomoku at one screen, which Black wins. Returns its id.
    pub fn finished_game(&mut self) -> String {
        let table = self.open(json!({"game": "gomoku", "seats": ["me", "me"]}));
        self.play(&table, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
        table
    }

    /// Makes the solver's moves of `line`, and returns the puzzle.
    pub fn solve(&mut self, puzzle: &str, line: &[String]) -> Value {
        let mut view = self.get(&format!("/app/puzzles/{puzzle}"));
        while view["is_over"] == false {
            let ply = view["view"]["moves"].as_array().unwrap().len();
            let step = json!({"round": view["round"], "ply": ply, "action": {"kind": "move", "move": line[ply]}});
            view = self.post(&format!("/app/puzzles/{puzzle}/step"), step)["puzzle"].take();
        }
        view
    }

    pub fn outbox(&mut self) -> Vec<Value> {
        serde_json::from_value(self.get("/device/outbox")).unwrap()
    }
}
