//! A queue in which having many waiting gains nothing: turns go round the groups, and not by age.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{Caps, Claimant, Counts, Shares};
use crate::{ClubCode, Error};

#[derive(Clone)]
pub(crate) struct FairQueue {
    state: Arc<Mutex<State>>,
    at_once: Caps,
    pub(crate) waiting: Shares,
}

#[derive(Default)]
struct State {
    running: Counts,
    /// None of these has room to run.
    line: Vec<(Claimant, oneshot::Sender<Permit>)>,
}

/// A turn, which lasts until this is dropped.
pub struct Permit {
    queue: FairQueue,
    who: Claimant,
}

impl FairQueue {
    /// `what` names those who wait, in refusals.
    pub(crate) fn new(what: &'static str, at_once: Caps, waiting: Caps) -> FairQueue {
        FairQueue { state: Arc::default(), at_once, waiting: Shares::new(what, waiting) }
    }

    /// Each person may have so many waiting, however many their groups have.
    pub(crate) fn assuring(self, places: u64) -> FairQueue {
        FairQueue { waiting: self.waiting.assuring(places), ..self }
    }

    /// Refuses at once if too many of the claimant's are waiting. Safe to cancel.
    pub(crate) async fn permit(&self, who: Claimant) -> Result<Permit, Error> {
        let (_place, permit) = {
            let mut state = self.state.lock();
            if state.running.full(who, 1, self.at_once).is_none() {
                state.running.add(who, 1);
                return Ok(Permit { queue: self.clone(), who });
            }
            let (place, (sender, permit)) = (self.waiting.take(who, 1)?, oneshot::channel());
            state.line.push((who, sender));
            (place, permit)
        };
        Ok(permit.await.map_err(|_| ClubCode::Busy)?)
    }
}

impl Permit {
    /// Whether it takes room that someone else is waiting for.
    pub(crate) fn is_in_the_way(&self) -> bool {
        let (queue, state) = (&self.queue, self.queue.state.lock());
        self.who.groups().any(|group| {
            state.running.of(group) >= queue.at_once.of(group) && queue.waiting.held_by(group) > 0
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut admitted = Vec::new();
        {
            let State { running, line } = &mut *self.queue.state.lock();
            running.remove(self.who, 1);
            line.retain(|(_, sender)| !sender.is_closed());
            line.sort_by_key(|(who, _)| who.likeness_to(self.who));
            let has_room =
                |running: &Counts, who| running.full(who, 1, self.queue.at_once).is_none();
            while let Some(next) = line.iter().position(|&(who, _)| has_room(running, who)) {
                running.add(line[next].0, 1);
                admitted.push(line.remove(next));
            }
        }
        // A permit that nobody waits for any more is dropped here, which takes the lock again.
        for (who, sender) in admitted {
            let _ = sender.send(Permit { queue: self.queue.clone(), who });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::{Caps, Claimant, FairQueue, Mutex};

    #[tokio::test]
    async fn turns_go_to_members_and_guests_alike_then_to_addresses_then_to_people() {
        let queue = FairQueue::new("jobs", Caps::only_in_all(1), Caps::NONE);
        let who = |name: char| match name {
            'a' | 'b' => Claimant::example(name as u8, 1, false),
            'x' => Claimant::example(name as u8, 2, false),
            _ => Claimant::example(name as u8, 1, true),
        };
        let order = Mutex::new(String::new());
        let job = async |name| {
            let _permit = queue.permit(who(name)).await;
            order.lock().push(name);
            tokio::task::yield_now().await;
        };
        join_all("aaaabxxMM".chars().map(job)).await;
        assert_eq!(order.into_inner(), "aMxMbxaaa");
    }

    #[tokio::test]
    async fn a_full_line_refuses_and_whoever_gives_up_leaves_it() {
        let queue = FairQueue::new("jobs", Caps::only_in_all(1), Caps::only_in_all(1));
        let who = Claimant::example(0, 1, false);
        let running = queue.permit(who).await;
        let mut waiting = Box::pin(queue.permit(who));
        assert!(waiting.as_mut().now_or_never().is_none());
        assert!(running.as_ref().is_ok_and(|permit| permit.is_in_the_way()));
        assert!(queue.permit(who).await.is_err());
        drop((waiting, running));
        assert!(queue.permit(who).now_or_never().is_some_and(|permit| permit.is_ok()));
    }
}
