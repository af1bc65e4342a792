//! The chat of the last moments, so that a node which was out of touch can be told it, once.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashSet;
use tokio::time::Instant;

use super::{Said, Topic};
use crate::chat::Chat;
use crate::cluster::{Reconnection, To};

/// A node that has been out for longer has dismissed its sockets, whose pages then read the history.
const TOLD_AGAIN_FOR: Duration = Duration::from_secs(20);

/// Longer, so that a line is remembered for as long as it can come again.
const REMEMBERED_FOR: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct RecentLines {
    said: VecDeque<(Instant, Topic, Arc<Said>)>,
    heard: HashSet<(Topic, i64)>,
    heard_in_order: VecDeque<(Instant, (Topic, i64))>,
}

impl RecentLines {
    /// Whether this line from another node is new here.
    fn hear(&mut self, topic: Topic, said: &Said) -> bool {
        let old = |(at, _): &mut (Instant, _)| at.elapsed() > REMEMBERED_FOR;
        while let Some((_, line)) = self.heard_in_order.pop_front_if(old) {
            self.heard.remove(&line);
        }
        qishe_store::come_after(said.line.id);
        let is_new = self.heard.insert((topic, said.line.id));
        if is_new {
            self.heard_in_order.push_back((Instant::now(), (topic, said.line.id)));
        }
        is_new
    }
}

impl Chat {
    pub(super) fn publish(&self, topic: Topic, said: &Arc<Said>) {
        if let Some(recent) = &self.recent {
            let own = &mut recent.lock().said;
            while own.pop_front_if(|(at, ..)| at.elapsed() > TOLD_AGAIN_FOR).is_some() {}
            own.push_back((Instant::now(), topic, said.clone()));
        }
        self.bus.publish(topic, said);
        self.channel.send(To::All, &(topic, said.clone()));
    }

    pub(super) fn hear(&self, topic: Topic, said: &Arc<Said>) {
        if self.recent.iter().all(|recent| recent.lock().hear(topic, said)) {
            self.bus.publish(topic, said);
        }
    }

    pub(super) fn say_again(&self, Reconnection { with, missed }: Reconnection) {
        let (Some(recent), since) = (&self.recent, missed.min(TOLD_AGAIN_FOR)) else { return };
        for (_, topic, said) in recent.lock().said.iter().filter(|it| it.0.elapsed() < since) {
            self.channel.send(with, &(*topic, said.clone()));
        }
    }
}
