//! Sending and receiving. One node's messages reach another in the order in which they were sent.
//!
//! Each is the sender's id in eight bytes, the name of its channel, a line feed, and JSON.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use futures_util::stream::BoxStream;
use futures_util::{FutureExt, StreamExt};
use parking_lot::{Mutex, RwLock};
use qishe_store::NodeId;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio::task::unconstrained;
use tokio::time::Instant;

use super::{BadNats, Nats};

type Listener = Box<dyn Fn(NodeId, &[u8]) + Send + Sync>;

#[derive(Clone, Copy)]
pub(crate) enum To {
    Node(NodeId),
    /// Every other node.
    All,
    /// Any one node, this one included.
    Any,
}

impl To {
    fn subject(self, realm: &str) -> String {
        match self {
            To::Node(node) => format!("qishe.{realm}.node.{node}"),
            To::All => format!("qishe.{realm}.all"),
            To::Any => format!("qishe.{realm}.any"),
        }
    }
}

enum Outgoing {
    Message(To, Vec<u8>),
    Flush(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(super) struct Link {
    pub(super) node: NodeId,
    /// By the name of a channel.
    pub(super) listeners: Arc<RwLock<HashMap<&'static [u8], Listener>>>,
    /// Unbounded, since nothing is put in it while the connection is cut.
    outbox: UnboundedSender<Outgoing>,
    cut_at: Arc<Mutex<Option<Instant>>>,
}

pub(super) struct Incoming {
    node: NodeId,
    to_all: BoxStream<'static, Vec<u8>>,
    to_this_node: BoxStream<'static, Vec<u8>>,
    to_any: BoxStream<'static, Vec<u8>>,
    arrived: VecDeque<(NodeId, Vec<u8>)>,
}

impl Link {
    pub(super) async fn open(
        nats: Arc<Nats>,
        realm: String,
        node: NodeId,
    ) -> Result<(Link, Incoming), BadNats> {
        let incoming = Incoming {
            node,
            to_all: nats.listen(To::All.subject(&realm), false).await?,
            to_this_node: nats.listen(To::Node(node).subject(&realm), false).await?,
            to_any: nats.listen(To::Any.subject(&realm), true).await?,
            arrived: VecDeque::new(),
        };
        let (outbox, mut queue) = unbounded_channel();
        tokio::spawn(async move {
            while let Some(outgoing) = queue.recv().await {
                match outgoing {
                    Outgoing::Message(to, message) => {
                        nats.publish(to.subject(&realm), message).await
                    }
                    Outgoing::Flush(done) => {
                        nats.flush().await;
                        let _ = done.send(());
                    }
                }
            }
        });
        Ok((Link { node, listeners: Arc::default(), outbox, cut_at: Arc::default() }, incoming))
    }

    /// False if the message has surely not gone: the connection is cut, or it is too large.
    pub(super) fn send(&self, to: To, channel: &str, json: &str) -> bool {
        let bytes =
            [&self.node.0.to_be_bytes(), channel.as_bytes(), b"\n", json.as_bytes()].concat();
        self.cut_for().is_none()
            && Nats::can_carry(&bytes)
            && self.outbox.send(Outgoing::Message(to, bytes)).is_ok()
    }

    pub(super) fn deliver(&self, from: NodeId, message: &[u8]) {
        let mut parts = message.splitn(2, |&byte| byte == b'\n');
        if let (Some(channel), Some(json)) = (parts.next(), parts.next())
            && let Some(listener) = self.listeners.read().get(channel)
        {
            listener(from, json);
        }
    }

    pub(super) async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        let _ = self.outbox.send(Outgoing::Flush(done));
        let _ = flushed.await;
    }

    pub(super) fn cut_for(&self) -> Option<Duration> {
        self.cut_at.lock().map(|at| at.elapsed())
    }

    /// Returns how long it had been cut until now.
    pub(super) fn set_cut(&self, is_cut: bool) -> Option<Duration> {
        let mut cut_at = self.cut_at.lock();
        let before = *cut_at;
        *cut_at = is_cut.then(|| before.unwrap_or_else(Instant::now));
        before.map(|at| at.elapsed())
    }
}

impl Incoming {
    pub(super) async fn next(&mut self) -> Option<(NodeId, Vec<u8>)> {
        while self.arrived.is_empty() {
            let direct = tokio::select! {
                bytes = self.to_all.next() => { self.read(&bytes?, To::All); continue }
                bytes = self.to_this_node.next() => bytes?,
                bytes = self.to_any.next() => bytes?,
            };
            // Each subject has its own queue, and what was said to all before this must come first.
            while let Some(Some(bytes)) = unconstrained(self.to_all.next()).now_or_never() {
                self.read(&bytes, To::All);
            }
            self.read(&direct, To::Node(self.node));
        }
        self.arrived.pop_front()
    }

    fn read(&mut self, bytes: &[u8], to: To) {
        let Some((from, message)) = bytes.split_first_chunk() else { return };
        let from = NodeId(u64::from_be_bytes(*from));
        if from != self.node || !matches!(to, To::All) {
            self.arrived.push_back((from, message.to_vec()));
        }
    }
}
