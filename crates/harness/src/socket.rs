//! The WebSocket.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::WebSocket;
use tungstenite::client::IntoClientRequest;

use crate::{Caller, Client, PATIENCE};

impl Client {
    pub fn connect(&self, who: &Caller) -> Socket {
        let url = format!("ws://{}/api/v1/socket", self.address);
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("authorization", who.0.parse().unwrap());
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Socket(tungstenite::client(request, stream).unwrap().0)
    }

    pub fn watch(&self, who: &Caller, table: &str) -> Socket {
        let mut socket = self.connect(who);
        socket.send(json!({"type": "watch", "table": table}));
        socket.next("snapshot");
        socket
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    /// The next message that `wanted` accepts. Heartbeats see to it that the wait ends.
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let frames = (0..100).map(|_| self.0.read().unwrap()).filter(|frame| frame.is_text());
        let mut messages = frames.map(|frame| serde_json::from_slice(&frame.into_data()).unwrap());
        messages.find(wanted).expect("no such message came")
    }

    pub fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }

    /// All that it is sent, up to the first message that holds `last`.
    pub fn transcript_to(&mut self, last: &str) -> String {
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
