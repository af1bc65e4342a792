//! Making up for lost letters, after NATS or this node has been away.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep};

use super::nats::Weather;
use super::{Cluster, Letter, To};
use crate::Club;
use crate::bus::{Message, Topic};

/// A connection may have been dead for this long before that is noticed.
const UNNOTICED_FOR: Duration = Duration::from_secs(6);

/// Nodes come back one after another, and their sockets should be disturbed once for them all.
const GATHER_FOR: Duration = Duration::from_millis(300);

const LOOK_EVERY: Duration = Duration::from_millis(250);

impl Club {
    /// Without NATS nobody can reach this node's tables. So it lets its lease run out, which stops
    /// their clocks at once, and lets any node that still has NATS take them.
    pub(super) async fn watch_weather(
        self,
        cluster: Arc<Cluster>,
        mut weather: UnboundedReceiver<Weather>,
    ) {
        let (mut term, mut last_held) = (cluster.lease.term(), Instant::now());
        let mut missed = None;
        loop {
            tokio::select! {
                Some(change) = weather.recv() => match change {
                    Weather::Cut => {
                        if cluster.link.set_cut(true).is_none() {
                            tracing::error!("NATS is away, so play is paused");
                        }
                        cluster.lease.withhold(true);
                    }
                    Weather::Mended => {
                        if let Some(cut_for) = cluster.link.set_cut(false) {
                            tracing::warn!("NATS is back, and play goes on");
                            missed = missed.max(Some(cut_for));
                        }
                        cluster.lease.withhold(false);
                    }
                    Weather::Flooded => missed = missed.max(Some(Duration::ZERO)),
                },
                () = sleep(LOOK_EVERY) => {
                    let Some(now) = cluster.lease.term() else { continue };
                    // The others may have given this node up, and forgotten what it had told them.
                    let lapse = (term.replace(now) != Some(now)).then(|| last_held.elapsed());
                    last_held = Instant::now();
                    if let Some(missed) = missed.take().max(lapse) {
                        self.say_hello(&cluster, missed + UNNOTICED_FOR);
                    }
                }
            }
        }
    }

    pub(super) fn say_hello(&self, cluster: &Cluster, missed: Duration) {
        cluster.link.send(To::All, &Letter::Hello { missed });
        self.catch_up_with(cluster, To::All, missed);
    }

    /// For either side of a gap: tells the other what it may have `missed`, and has our own people
    /// look again at all that they may have.
    pub(super) fn catch_up_with(&self, cluster: &Cluster, other: To, missed: Duration) {
        // To all, so that it stays in order with the cards that follow.
        self.recount(cluster);
        if !missed.is_zero() {
            cluster.say_again(other, missed);
            cluster.doubts.notify_one();
        }
    }

    pub(super) async fn settle_doubts(self, cluster: Arc<Cluster>) {
        loop {
            cluster.doubts.notified().await;
            sleep(GATHER_FOR).await;
            futures_util::FutureExt::now_or_never(cluster.doubts.notified());
            let follow = async || self.follow_settings().await.and(self.follow_classes().await);
            while self.store.unless_cut_short(pin!(follow())).await.is_err() {
                sleep(Duration::from_secs(1)).await;
            }
            self.bus.publish_gently(Topic::Club, &Message::Missed).await;
        }
    }
}
