//! One player's or watcher's WebSocket.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::http::{Person, Refused};

/// A club beats every five seconds, so only one that has stalled is silent for this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// As much of a message as tells what it is, and how far its table has come.
#[derive(Deserialize)]
struct MessageHead<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(borrow, alias = "update", alias = "command")]
    snapshot: Option<Progress<'a>>,
    error: Option<Value>,
}

#[derive(Deserialize)]
struct Progress<'a> {
    id: Option<&'a str>,
    step: u32,
    elapsed_ms: Option<u64>,
}

enum Heard {
    Reply,
    Step(u32),
    Other,
}

pub(crate) struct Socket {
    stream: WebSocketStream<TcpStream>,
    pub(crate) address: SocketAddr,
    table: String,
    /// How much it has been told about the hall.
    pub(crate) hall_bytes: u64,
    /// How long the game at its table had run, when it was last told.
    pub(crate) elapsed: Duration,
}

impl Socket {
    pub(crate) async fn open(address: SocketAddr, who: &Person) -> anyhow::Result<Socket> {
        let mut request = format!("ws://{address}/api/v1/socket").into_client_request()?;
        for (name, value) in who.headers() {
            request.headers_mut().insert(name, value.parse()?);
        }
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4 * 1024);
        let (stream, _) = client_async_with_config(request, stream, Some(config)).await?;
        Ok(Socket { stream, address, table: String::new(), hall_bytes: 0, elapsed: Duration::ZERO })
    }

    pub(crate) async fn send(&mut self, message: String) -> anyhow::Result<()> {
        Ok(self.stream.send(Message::text(message)).await?)
    }

    /// Leaves its last table for `table`. With `updates` it is sent what the pages are sent: after
    /// a move, only what has changed.
    pub(crate) async fn watch(&mut self, table: &str, updates: bool) -> anyhow::Result<()> {
        let last = std::mem::replace(&mut self.table, table.to_owned());
        if !last.is_empty() {
            let unwatch = format!(r#"{{"type":"unwatch","table":"{last}"}}"#);
            self.stream.feed(Message::text(unwatch)).await?;
        }
        self.send(format!(r#"{{"type":"watch","table":"{table}","updates":{updates}}}"#)).await?;
        self.reach(0).await
    }

    /// Sends a command, given as JSON, to the table that it watches.
    pub(crate) async fn post(&mut self, command: &str) -> anyhow::Result<()> {
        let table = &self.table;
        self.send(format!(r#"{{"type":"command","id":1,"table":"{table}","command":{command}}}"#))
            .await
    }

    pub(crate) async fn command(&mut self, command: &str) -> anyhow::Result<()> {
        self.post(command).await?;
        self.reply().await
    }

    pub(crate) async fn reply(&mut self) -> anyhow::Result<()> {
        while !matches!(self.next().await?.0, Heard::Reply) {}
        Ok(())
    }

    /// The last whole snapshot that comes before the next reply.
    pub(crate) async fn snapshot_with_reply(&mut self) -> anyhow::Result<Option<Utf8Bytes>> {
        let mut last = None;
        loop {
            match self.next().await? {
                (Heard::Reply, _) => return Ok(last),
                (Heard::Step(_), text) => last = Some(text),
                (Heard::Other, _) => {}
            }
        }
    }

    /// Waits until it is told that its table has come to `step`.
    pub(crate) async fn reach(&mut self, step: u32) -> anyhow::Result<()> {
        while !matches!(self.next().await?.0, Heard::Step(seen) if seen >= step) {}
        Ok(())
    }

    /// The next message whose text holds `part`.
    pub(crate) async fn message_with(&mut self, part: &str) -> anyhow::Result<Utf8Bytes> {
        loop {
            let (_, text) = self.next().await?;
            if text.contains(part) {
                return Ok(text);
            }
        }
    }

    /// Answers pings, and never returns unless it fails.
    pub(crate) async fn listen(&mut self) -> anyhow::Result<()> {
        loop {
            self.next().await?;
        }
    }

    /// Any refusal is an error.
    async fn next(&mut self) -> anyhow::Result<(Heard, Utf8Bytes)> {
        let text = loop {
            let frame =
                timeout(PATIENCE, self.stream.next()).await.context("the club is silent")?;
            if let Message::Text(text) = frame.context("the socket was closed")?? {
                break text;
            }
        };
        let heard = match serde_json::from_str(&text)? {
            MessageHead { error: Some(error), .. } => bail!(Refused(error.to_string())),
            MessageHead { kind: "reply", .. } => Heard::Reply,
            // The relay passes on the command itself, which names the step that it answers.
            MessageHead { kind: "command", snapshot: Some(it), .. } => Heard::Step(it.step + 1),
            MessageHead { snapshot: Some(it), .. } if it.id == Some(&self.table) => {
                self.elapsed = Duration::from_millis(it.elapsed_ms.unwrap_or_default());
                Heard::Step(it.step)
            }
            MessageHead { kind, .. } => {
                self.hall_bytes += if kind == "hall" { text.len() as u64 } else { 0 };
                Heard::Other
            }
        };
        Ok((heard, text))
    }
}
