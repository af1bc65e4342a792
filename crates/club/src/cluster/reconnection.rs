//! Making up for lost messages, after NATS or this node has been away.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep};

use super::nats::ConnectionEvent;
use super::{Cluster, Greeting, To};

/// A connection may have been dead for this long before that is noticed.
const UNNOTICED_FOR: Duration = Duration::from_secs(6);

const LOOK_EVERY: Duration = Duration::from_millis(250);

/// Published on both sides of a gap. Each room tells the other side what it may have missed.
#[derive(Clone, Copy)]
pub(crate) struct Reconnection {
    pub(crate) with: To,
    /// Zero for a node that has just joined.
    pub(crate) missed: Duration,
}

impl Cluster {
    /// Without NATS nobody can reach this node's tables. So it lets its lease run out, which stops
    /// their clocks at once, and lets any node that still has NATS take them.
    pub(super) async fn watch_connection(
        self: Arc<Self>,
        mut events: UnboundedReceiver<ConnectionEvent>,
    ) {
        let Some(node) = &self.node else { return };
        let (mut term, mut last_held) = (node.lease.term(), Instant::now());
        let mut missed = None;
        loop {
            tokio::select! {
                Some(change) = events.recv() => match change {
                    ConnectionEvent::Cut => {
                        if node.link.set_cut(true).is_none() {
                            tracing::error!("NATS is away, so play is paused");
                        }
                        node.lease.withhold(true);
                    }
                    ConnectionEvent::Restored => {
                        if let Some(cut_for) = node.link.set_cut(false) {
                            tracing::warn!("NATS is back, and play goes on");
                            missed = missed.max(Some(cut_for));
                        }
                        node.lease.withhold(false);
                    }
                    ConnectionEvent::Overflowed => missed = missed.max(Some(Duration::ZERO)),
                },
                () = sleep(LOOK_EVERY) => {
                    let Some(now) = node.lease.term() else { continue };
                    // The others may have given this node up, and forgotten what it had told them.
                    let lapse = (term.replace(now) != Some(now)).then(|| last_held.elapsed());
                    last_held = Instant::now();
                    if let Some(missed) = missed.take().max(lapse) {
                        self.say_hello(missed + UNNOTICED_FOR);
                    }
                }
            }
        }
    }

    pub(super) fn say_hello(&self, missed: Duration) {
        self.greetings.send(To::All, &Greeting::Hello { missed });
        self.reconnections.publish(Reconnection { with: To::All, missed });
    }
}
