//! Searches, run on a bounded pool of low-priority threads and never on the async runtime.

mod outside;
mod shared;

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::{Duration, Instant};

use qishe_bots::{Answer, Job};
use qishe_table::EngineFault;
use serde::{Deserialize, Serialize};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::oneshot;

pub(crate) use outside::Engines;
pub use outside::OutsideEngine;
pub(crate) use shared::{Progress, SharedSearches};

use crate::shares::{Caps, Claimant, FairQueue, Permit};
use crate::{ClubCode, Error};

/// On a scale from 0 to 99, on which ordinary threads have 50.
const PRIORITY: u8 = 35;

/// Has the calling thread give way to those that answer people.
pub(crate) fn lower_priority() {
    if let Ok(low) = PRIORITY.try_into() {
        let _ = set_current_thread_priority(ThreadPriority::Crossplatform(low));
    }
}

/// Does `work` on a low-priority thread. Whoever calls this has a permit, which bounds their number.
pub async fn compute<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let (reply, done) = oneshot::channel();
    let run = move || {
        lower_priority();
        let _ = reply.send(work());
    };
    thread::Builder::new().name("compute".into()).spawn(run).map_err(|_| ClubCode::Busy)?;
    done.await.map_err(|_| ClubCode::Unavailable.because("the work failed; see the club's log"))?
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Search {
    pub(crate) claimant: Claimant,
    pub(crate) job: Job,
    /// Counted from when a thread takes it up.
    pub(crate) longest: Duration,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Found {
    /// `None` if the search failed.
    pub(crate) answer: Option<Answer>,
    /// Without the wait in the queue.
    pub(crate) took: Duration,
    /// Why there is no answer, if an outside engine was asked.
    pub(crate) fault: Option<EngineFault>,
}

impl Found {
    pub(crate) fn failure(fault: EngineFault) -> Found {
        Found { fault: Some(fault), ..Found::default() }
    }
}

#[derive(Clone)]
pub(crate) struct Searches {
    /// It needs no bound: a table has one search at a time, and the tables are capped.
    pub(crate) queue: FairQueue,
    threads: crossbeam_channel::Sender<(Search, oneshot::Sender<Found>, Permit)>,
}

impl Searches {
    pub(crate) fn start() -> std::io::Result<Searches> {
        let (threads, admitted) = crossbeam_channel::unbounded();
        let count = thread::available_parallelism().map_or(1, NonZero::get);
        for _ in 0..count {
            let admitted = admitted.clone();
            qishe_engine::search_thread("search").spawn(move || {
                lower_priority();
                admitted.into_iter().for_each(|(search, reply, _permit)| run(&search, reply));
            })?;
        }
        let at_once = Caps::only_in_all(count as u64);
        Ok(Searches {
            queue: FairQueue::new("games with the computer", at_once, Caps::NONE),
            threads,
        })
    }

    /// Dropping the receiver stops the search.
    pub(crate) fn submit(&self, search: Search) -> oneshot::Receiver<Found> {
        let (Searches { queue, threads }, (mut reply, found)) = (self.clone(), oneshot::channel());
        tokio::spawn(async move {
            tokio::select! {
                Ok(permit) = queue.permit(search.claimant) => drop(threads.send((search, reply, permit))),
                () = reply.closed() => {}
            }
        });
        found
    }

    pub(crate) fn backlog(&self) -> u64 {
        self.queue.waiting.held_in_all()
    }
}

fn run(search: &Search, reply: oneshot::Sender<Found>) {
    if reply.is_closed() {
        return;
    }
    let _core = crate::study::claim_core();
    let began = Instant::now();
    let must_stop = || reply.is_closed() || began.elapsed() >= search.longest;
    let thought = catch_unwind(AssertUnwindSafe(|| qishe_bots::think(&search.job, &must_stop)));
    let answer = thought.ok().and_then(Result::ok);
    if answer.is_none() {
        tracing::error!(job = ?search.job, "a search failed");
    }
    let _ = reply.send(Found { answer, took: began.elapsed().min(search.longest), fault: None });
}
