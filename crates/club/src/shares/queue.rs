//! A queue in which having many waiting gains nothing: turns go round the groups, and not by age.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::line::Line;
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
    line: Line<oneshot::Sender<Permit>>,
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
            state.line.join(who, sender, |earlier| !earlier.is_closed());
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
            line.move_back(self.who);
            let at_once = self.queue.at_once;
            while let Some((who, sender)) = line.pop(|group| running.has_room(group, 1, at_once)) {
                if !sender.is_closed() {
                    running.add(who, 1);
                    admitted.push((who, sender));
                }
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
    async fn those_whose_groups_are_full_are_passed_over_and_keep_their_places() {
        let at_once = Caps { person: 1, address: 2, guests: 3, all: 4 };
        let queue = FairQueue::new("jobs", at_once, Caps::NONE);
        let ask = |person, address, is_member| {
            Box::pin(queue.permit(Claimant::example(person, address, is_member)))
        };
        let running = [ask(1, 1, false), ask(2, 1, false), ask(3, 2, false), ask(4, 1, true)];
        let mut running = running.map(|permit| permit.now_or_never().unwrap().ok());
        let mut waiting = [ask(1, 1, false), ask(5, 1, false), ask(6, 3, false), ask(7, 1, true)]
            .map(FutureExt::fuse);
        let mut admitted = Vec::new();
        let mut after_the_end_of = |job: Option<usize>| {
            job.map(|job| running[job].take());
            let permits = waiting.iter_mut().map(|permit| permit.now_or_never());
            let before = admitted.len();
            admitted
                .extend(permits.enumerate().filter_map(|(nth, permit)| Some((nth, permit?.ok()?))));
            admitted[before..].iter().map(|&(nth, _)| nth).collect::<Vec<_>>()
        };
        let turns = [None, Some(3), Some(2), Some(1), Some(0)].map(&mut after_the_end_of);
        assert_eq!(turns, [vec![], vec![3], vec![2], vec![1], vec![0]]);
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
