//! Asking every other node something, and waiting until each has answered.

use std::sync::Arc;
use std::time::Duration;

use qishe_store::NodeId;
use qishe_table::UserId;
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use super::{Cluster, Letter, To};
use crate::library::ImportReport;
use crate::{Answered, Club};

/// A node that is slower than this is not waited for.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub(crate) enum Question {
    /// Its answer comes after all that the node had sent before.
    Present,
    /// Has the node act on a change to this account.
    Account(UserId),
    /// Has the node read the club's settings again.
    Settings,
    /// Has the node read again who is in which class.
    Classes,
    /// The person's latest import, which is to be stopped if it has this id.
    Import { user: UserId, stop: Option<String> },
    /// The first answer under an idempotency key.
    Repeat(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Answer {
    Nothing,
    Import(ImportReport),
    Repeat(Arc<Answered>),
}

impl Club {
    /// In a club of one there are no answers, and no wait.
    pub(crate) async fn canvass(&self, question: Question) -> Vec<Answer> {
        let Some(cluster) = &self.cluster else { return Vec::new() };
        let (ticket, mut awaited, mut answers) =
            (rand::random(), cluster.lease.others(), Vec::new());
        let mut replies = cluster.canvasses.open(ticket);
        if cluster.link.send(To::All, &Letter::Question { ticket, question }) {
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

    pub(super) async fn answer_node(
        self,
        cluster: Arc<Cluster>,
        asker: NodeId,
        ticket: u64,
        question: Question,
    ) {
        if !cluster.lease.knows(asker) {
            cluster.lease.refresh().await;
        }
        let answer = match question {
            Question::Present => None,
            Question::Account(user) => self.follow_account(user).await.ok().and(None),
            Question::Settings => self.follow_settings().await.ok().and(None),
            Question::Classes => self.follow_classes().await.ok().and(None),
            Question::Import { user, stop } => {
                self.import_here(user, stop.as_deref()).map(|it| Answer::Import(it.abridged()))
            }
            Question::Repeat(key) => self.repeats.get(&key).await.map(Answer::Repeat),
        };
        let answer = answer.unwrap_or(Answer::Nothing);
        cluster.link.send(To::Node(asker), &Letter::Answer { ticket, answer });
    }
}
