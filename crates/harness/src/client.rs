//! Requests and their answers.

use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::{Caller, PATIENCE};

/// Calls one club.
pub struct Client {
    /// As `IP:PORT`.
    pub address: String,
}

impl Client {
    /// The status and JSON of any request.
    pub fn call(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Reply {
        let config = ureq::config::Config::builder().http_status_as_error(false).proxy(None);
        // The default buffers would cost each request 256 kB, and an overall timeout a thread.
        let config = config.input_buffer_size(8 << 10).output_buffer_size(4 << 10);
        let config = config.timeout_send_body(Some(PATIENCE)).timeout_recv_response(Some(PATIENCE));
        let agent = config.timeout_recv_body(Some(PATIENCE)).build().new_agent();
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

    pub fn get(&self, who: &Caller, path: &str) -> Reply {
        self.call("GET", path, &[("authorization", &who.0)], "")
    }

    pub fn post(&self, who: &Caller, path: &str, body: Value) -> Reply {
        self.call("POST", path, &[("authorization", &who.0)], body.to_string())
    }

    pub fn get_until(&self, who: &Caller, path: &str, done: impl Fn(&Value) -> bool) -> Value {
        let answers = (0..PATIENCE.as_millis() / 10).map(|_| self.get(who, path).ok());
        let mut answers = answers.inspect(|_| sleep(Duration::from_millis(10)));
        answers.find(done).expect("it never came to that")
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub json: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.json);
        self.json
    }

    /// The status and the code, as in `409 stale_step`.
    #[track_caller]
    pub fn refusal(&self) -> String {
        assert!(self.json["error"]["message"].is_string(), "{}", self.json);
        format!("{} {}", self.status, self.json["error"]["code"].as_str().unwrap())
    }
}

/// The same field of every item in a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// `path` with all but printable ASCII in percent escapes.
pub fn escaped(path: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_graphic() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    path.bytes().map(escape).collect()
}
