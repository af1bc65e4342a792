//! Searches shared among nodes. Any node may take one, and says that it is at work until it has the
//! answer. A search of which nothing is heard is sent again.

use std::sync::Arc;
use std::time::Duration;

use qishe_store::NodeId;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tokio::time::{interval, timeout};

use super::searches::Searches;
use super::{Found, Search};
use crate::cluster::To;

const REPORT_EVERY: Duration = Duration::from_millis(500);
const GIVEN_UP_AFTER: Duration = Duration::from_secs(2);

/// A node with no thread free passes, so that work finds the idle ones. The last asked may not.
const MAY_DECLINE: usize = 2;

/// After this many, the node that wants the answer searches for it.
const SENT_AT_MOST: usize = 5;

#[derive(Serialize, Deserialize)]
pub(super) enum Progress {
    AtWork,
    Declined,
    Found(Found),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Search { ticket: u64, search: Box<Search>, may_decline: bool },
    Progress { ticket: u64, progress: Progress },
    CallOff { ticket: u64 },
}

impl Searches {
    pub(super) fn hear(self: &Arc<Self>, from: NodeId, message: Message) {
        match message {
            Message::Search { ticket, search, may_decline } => {
                tokio::spawn(self.clone().search_for(from, ticket, *search, may_decline));
            }
            Message::Progress { ticket, progress } => self.asked.put(ticket, progress),
            Message::CallOff { ticket } => self.taken.put(ticket, ()),
        }
    }

    /// Has some node run `search`. Dropping the receiver stops it.
    pub(crate) fn submit(self: &Arc<Self>, search: Search) -> oneshot::Receiver<Found> {
        if self.cluster.node.is_none() {
            return self.submit_here(search);
        }
        let (searches, (mut reply, found)) = (self.clone(), oneshot::channel());
        tokio::spawn(async move {
            tokio::select! {
                () = reply.closed() => {}
                found = searches.ask_around(search) => drop(reply.send(found)),
            }
        });
        found
    }

    async fn ask_around(&self, search: Search) -> Found {
        for tries in 0..SENT_AT_MOST {
            let mut sent = SentSearch { searches: self, ticket: rand::random(), is_open: true };
            let (ticket, may_decline) = (sent.ticket, tries < MAY_DECLINE);
            let mut reports = self.asked.open(ticket);
            let message = Message::Search { ticket, search: search.clone().into(), may_decline };
            if !self.channel.send(To::Any, &message) {
                break;
            }
            while sent.is_open {
                match timeout(GIVEN_UP_AFTER, reports.next()).await {
                    Ok(Progress::AtWork) => {}
                    Ok(Progress::Declined) => sent.is_open = false,
                    Ok(Progress::Found(found)) => {
                        sent.is_open = false;
                        return found;
                    }
                    Err(_) => {
                        metrics::counter!("qishe_searches_unanswered_total").increment(1);
                        break;
                    }
                }
            }
        }
        self.submit_here(search).await.unwrap_or_default()
    }

    async fn search_for(
        self: Arc<Self>,
        asker: NodeId,
        ticket: u64,
        search: Search,
        may_decline: bool,
    ) {
        let Some(node) = &self.cluster.node else { return };
        let report = |progress| {
            self.channel.send(To::Node(asker), &Message::Progress { ticket, progress });
        };
        if may_decline && self.taken.count() >= self.thread_count {
            return report(Progress::Declined);
        }
        let (mut call_off, mut leaving) = (self.taken.open(ticket), node.leaving.subscribe());
        let (mut found, mut reports) = (self.submit_here(search), interval(REPORT_EVERY));
        loop {
            tokio::select! {
                found = &mut found => {
                    metrics::counter!("qishe_searches_taken_total").increment(1);
                    return report(Progress::Found(found.unwrap_or_default()));
                }
                _ = reports.tick() => report(Progress::AtWork),
                () = call_off.next() => return,
                _ = leaving.wait_for(|&is_leaving| is_leaving) => return report(Progress::Declined),
            }
        }
    }
}

/// A search that has been sent. If it is dropped while open, whoever has it is told to stop.
struct SentSearch<'a> {
    searches: &'a Searches,
    ticket: u64,
    is_open: bool,
}

impl Drop for SentSearch<'_> {
    fn drop(&mut self) {
        if self.is_open {
            self.searches.taken.put(self.ticket, ());
            self.searches.channel.send(To::All, &Message::CallOff { ticket: self.ticket });
        }
    }
}
