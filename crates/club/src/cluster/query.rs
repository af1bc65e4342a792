//! Asking every other node something, and waiting until each has answered.

use std::sync::Arc;
use std::time::Duration;

use qishe_store::{Lease, NodeId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use super::{Channel, Node, To, Waiters};

/// A node that is slower than this is not waited for.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
enum Message<Q, A> {
    Question(u64, Q),
    Answer(u64, A),
}

/// An answer comes after all that its node had sent before.
pub(crate) struct Query<Q, A>(Option<Arc<Open<Q, A>>>);

struct Open<Q, A> {
    channel: Channel<Message<Q, A>>,
    lease: Lease,
    askers: Waiters<u64, (NodeId, A)>,
}

impl<Q, A> Query<Q, A> {
    pub(super) fn new(node: Option<&Node>, name: &'static str) -> Query<Q, A> {
        let (channel, askers) = (Channel::new(node, name), Waiters::default());
        Query(node.map(|node| Arc::new(Open { channel, lease: node.lease.clone(), askers })))
    }
}

impl<Q, A> Query<Q, A>
where
    Q: Serialize + DeserializeOwned + Send + 'static,
    A: Serialize + DeserializeOwned + Send + 'static,
{
    pub(crate) async fn ask_all(&self, question: Q) -> Vec<A> {
        let Some(Open { channel, lease, askers }) = self.0.as_deref() else { return Vec::new() };
        let (ticket, mut awaited, mut answers) = (rand::random(), lease.others(), Vec::new());
        let mut replies = askers.open(ticket);
        if channel.send(To::All, &Message::Question(ticket, question)) {
            let gather = async {
                while !awaited.is_empty() {
                    let (from, answer) = replies.next().await;
                    awaited.retain(|&node| node != from);
                    answers.push(answer);
                }
            };
            let _ = timeout(PATIENCE, gather).await;
        }
        answers
    }

    pub(crate) fn answer_with<R, F>(&self, room: &Arc<R>, answer: fn(Arc<R>, Q) -> F)
    where
        R: Send + Sync + 'static,
        F: Future<Output = A> + Send + 'static,
    {
        let (Some(open), room) = (&self.0, room.clone()) else { return };
        open.channel.listen(open, move |open, from, message| match message {
            Message::Answer(ticket, answer) => open.askers.put(ticket, (from, answer)),
            Message::Question(ticket, question) => {
                let (open, answering) = (open.clone(), answer(room.clone(), question));
                tokio::spawn(async move {
                    if !open.lease.knows(from) {
                        open.lease.refresh().await;
                    }
                    open.channel.send(To::Node(from), &Message::Answer(ticket, answering.await));
                });
            }
        });
    }
}
