//! A club of the test's own on loopback, and people who call it.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};
use tungstenite::WebSocket;
use tungstenite::client::IntoClientRequest;

const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn qishe() -> Command {
    let mut qishe = Command::new(env!("CARGO_BIN_EXE_qishe"));
    qishe.env_remove("QISHE_DATABASE").env_remove("QISHE_NATS");
    qishe
}

/// Runs a command that must fail, and returns the one line that says why.
pub(crate) fn complaint(arguments: &[&str]) -> String {
    let output = qishe().args(arguments).output().unwrap();
    let line = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments:?}: {line}");
    assert_eq!((line.lines().count(), output.stdout.len()), (1, 0), "{arguments:?}: {line}");
    line
}

pub(crate) const PASSWORD: &str = "楚河汉界 2026";

pub(crate) fn login(name: &str) -> Value {
    json!({"name": name, "password": PASSWORD})
}

/// The same field of every item in a list.
pub(crate) fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub(crate) struct Club {
    pub(crate) process: Child,
    pub(crate) folder: TempDir,
    /// As `IP:PORT`.
    pub(crate) address: String,
    pub(crate) log: NamedTempFile,
}

fn spawn(qishe: &mut Command, folder: &TempDir, log: &NamedTempFile) -> (Child, String) {
    let mut process = qishe
        .args(["serve", "--no-open", "--listen", "127.0.0.1:0", "--data"])
        .arg(folder.path())
        .stdout(Stdio::piped())
        .stderr(log.as_file().try_clone().unwrap())
        .spawn()
        .unwrap();
    let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (process, url.strip_prefix("http://").unwrap().to_owned())
}

impl Club {
    pub(crate) fn start() -> Club {
        Club::start_in(tempfile::tempdir().unwrap())
    }

    /// With `text` as its configuration file.
    pub(crate) fn configured(text: &str) -> Club {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("qishe.toml"), text).unwrap();
        Club::start_in(folder)
    }

    pub(crate) fn start_in(folder: TempDir) -> Club {
        Club::start_with(&mut qishe(), folder)
    }

    /// With `command` in place of a plain `qishe`.
    pub(crate) fn start_as(command: &mut Command) -> Club {
        Club::start_with(command, tempfile::tempdir().unwrap())
    }

    fn start_with(command: &mut Command, folder: TempDir) -> Club {
        let log = NamedTempFile::new().unwrap();
        let (process, address) = spawn(command, &folder, &log);
        Club { process, folder, address, log }
    }

    /// As by `kill -9`.
    pub(crate) fn crash(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub(crate) fn restart(&mut self) {
        (self.process, self.address) = spawn(&mut qishe(), &self.folder, &self.log);
    }

    pub(crate) fn crash_and_restart(&mut self) {
        self.crash();
        self.restart();
    }

    /// All that it has written to standard error.
    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// The status and JSON of any request.
    pub(crate) fn call(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Reply {
        let config = ureq::config::Config::builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let url = format!("http://{}{path}", self.address);
        let request = ureq::http::Request::builder().method(method).uri(url);
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (parts, mut body) =
            agent.run(request.body(body.as_ref()).unwrap()).unwrap().into_parts();
        let text = body.read_to_string().unwrap();
        let json = serde_json::from_str(&text).unwrap_or(Value::String(text));
        Reply { status: parts.status.as_u16(), headers: parts.headers, json }
    }

    pub(crate) fn get(&self, who: &Caller, path: &str) -> Reply {
        self.call("GET", path, &[("authorization", &who.0)], "")
    }

    pub(crate) fn post(&self, who: &Caller, path: &str, body: Value) -> Reply {
        self.call("POST", path, &[("authorization", &who.0)], body.to_string())
    }

    pub(crate) fn guest(&self) -> Caller {
        Caller::with(&self.post(&NOBODY, "/api/v1/guests", json!({})).ok())
    }

    pub(crate) fn member(&self, name: &str) -> Caller {
        Caller::with(&self.post(&NOBODY, "/api/v1/accounts", login(name)).ok())
    }

    /// What `qishe admin` prints for this club.
    pub(crate) fn admin_command(&self, arguments: &[&str]) -> String {
        let output =
            qishe().arg("admin").args(arguments).arg("--data").arg(self.folder.path()).output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().to_owned()
    }

    pub(crate) fn admin(&self) -> Caller {
        let link = self.admin_command(&[]);
        let code = json!({"text": link.split_once('#').unwrap().1});
        Caller::with(&self.post(&NOBODY, "/app/admin/claim", code).ok())
    }

    pub(crate) fn id_of(&self, who: &Caller) -> String {
        self.get(who, "/app/me").ok()["user"]["id"].as_str().unwrap().to_owned()
    }

    pub(crate) fn take_measure(&self, admin: &Caller, against: &Caller, kind: &str) {
        let path = format!("/app/admin/people/{}/measure", self.id_of(against));
        self.post(admin, &path, json!({"type": kind})).ok();
    }

    pub(crate) fn get_until(
        &self,
        who: &Caller,
        path: &str,
        done: impl Fn(&Value) -> bool,
    ) -> Value {
        let answers = (0..PATIENCE.as_millis() / 10).map(|_| self.get(who, path).ok());
        let mut answers = answers.inspect(|_| sleep(Duration::from_millis(10)));
        answers.find(done).expect("it never came to that")
    }

    /// Opens a table, and returns its id.
    pub(crate) fn open(&self, who: &Caller, table: Value) -> String {
        self.post(who, "/api/v1/tables", table).ok()["id"].as_str().unwrap().to_owned()
    }

    /// Opens a table on `terms` for the two, who sit in this order, and starts it.
    pub(crate) fn pair(&self, [first, second]: [&Caller; 2], mut terms: Value) -> String {
        terms["seats"] = json!(["me", "open"]);
        let table = self.open(first, terms);
        for (who, command) in [(second, "sit"), (second, "ready"), (first, "ready")] {
            self.send(who, &table, json!({"type": command})).ok();
        }
        table
    }

    pub(crate) fn look(&self, who: &Caller, table: &str) -> Value {
        self.get(who, &format!("/api/v1/tables/{table}")).ok()
    }

    pub(crate) fn send(&self, who: &Caller, table: &str, command: Value) -> Reply {
        self.post(who, &format!("/api/v1/tables/{table}/commands"), command)
    }

    pub(crate) fn play(&self, who: &Caller, table: &str, mv: &str) -> Reply {
        let step = &self.look(who, table)["step"];
        self.send(who, table, json!({"type": "move", "move": mv, "step": step}))
    }

    pub(crate) fn look_until(
        &self,
        who: &Caller,
        table: &str,
        done: impl Fn(&Value) -> bool,
    ) -> Value {
        self.get_until(who, &format!("/api/v1/tables/{table}"), done)
    }

    pub(crate) fn connect(&self, who: &Caller) -> Socket {
        let url = format!("ws://{}/api/v1/socket", self.address);
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("authorization", who.0.parse().unwrap());
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Socket(tungstenite::client(request, stream).unwrap().0)
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The value of a person's Authorization header.
pub(crate) struct Caller(pub(crate) String);

pub(crate) static NOBODY: Caller = Caller(String::new());

impl Caller {
    pub(crate) fn with(credentials: &Value) -> Caller {
        Caller(format!("Bearer {}", credentials["token"].as_str().unwrap()))
    }
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: ureq::http::HeaderMap,
    pub(crate) json: Value,
}

impl Reply {
    #[track_caller]
    pub(crate) fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.json);
        self.json
    }

    /// The status and the code, as in `409 stale_step`.
    #[track_caller]
    pub(crate) fn refusal(&self) -> String {
        assert!(self.json["error"]["message"].is_string(), "{}", self.json);
        format!("{} {}", self.status, self.json["error"]["code"].as_str().unwrap())
    }
}

pub(crate) struct Socket(pub(crate) WebSocket<TcpStream>);

impl Socket {
    pub(crate) fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    /// The next message that `wanted` accepts. Heartbeats see to it that the wait ends.
    pub(crate) fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let frames = (0..100).map(|_| self.0.read().unwrap()).filter(|frame| frame.is_text());
        let mut messages = frames.map(|frame| serde_json::from_slice(&frame.into_data()).unwrap());
        messages.find(wanted).expect("no such message came")
    }

    pub(crate) fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }
}
