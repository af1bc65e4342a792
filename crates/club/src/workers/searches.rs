//! The computer's searches, on a thread for each core.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use qishe_bots::{Answer, Job};
use qishe_engine::Knowledge;
use qishe_table::EngineFault;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::remote::{Message, Progress};
use super::{cores, lower_priority};
use crate::cluster::{Channel, Cluster, Waiters};
use crate::shares::{Caps, Claimant, FairQueue, Permit};

const SHORTEST_LONG_SEARCH: Duration = Duration::from_secs(1);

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

pub(crate) struct Searches {
    /// It needs no bound: a table has one search at a time, and the tables are capped.
    pub(crate) queue: FairQueue,
    threads: crossbeam_channel::Sender<(Search, oneshot::Sender<Found>, Permit)>,
    pub(super) thread_count: usize,
    pub(super) cluster: Arc<Cluster>,
    pub(super) channel: Channel<Message>,
    /// Those that this node has sent out.
    pub(super) asked: Waiters<u64, Progress>,
    /// Those that this node is at work on, each waiting to be called off.
    pub(super) taken: Waiters<u64, ()>,
}

impl Searches {
    pub(super) fn start(
        cluster: Arc<Cluster>,
        knowledge: &Knowledge,
    ) -> std::io::Result<Arc<Searches>> {
        let (threads, admitted) = crossbeam_channel::unbounded();
        let count = cores();
        for _ in 0..count {
            let (admitted, knowledge) = (admitted.clone(), knowledge.clone());
            qishe_engine::search_thread("search").spawn(move || {
                lower_priority();
                admitted
                    .into_iter()
                    .for_each(|(search, reply, permit)| run(&knowledge, &search, reply, &permit));
            })?;
        }
        let at_once = Caps::only_in_all(count as u64);
        let searches = Arc::new(Searches {
            queue: FairQueue::new("games with the computer", at_once, Caps::NONE),
            threads,
            thread_count: count,
            channel: cluster.channel("searches"),
            cluster,
            asked: Waiters::default(),
            taken: Waiters::default(),
        });
        searches.channel.listen(&searches, Searches::hear);
        Ok(searches)
    }

    /// Dropping the receiver stops the search.
    pub(super) fn submit_here(&self, search: Search) -> oneshot::Receiver<Found> {
        let (queue, threads) = (self.queue.clone(), self.threads.clone());
        let (mut reply, found) = oneshot::channel();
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

fn run(knowledge: &Knowledge, search: &Search, reply: oneshot::Sender<Found>, permit: &Permit) {
    if reply.is_closed() {
        return;
    }
    // A long search shares its core with study, and gives its thread up to any move that waits.
    let (is_long, began) = (search.job.is_long(), Instant::now());
    let _core = (!is_long).then(super::scheduler::claim_core);
    let must_stop = || {
        let took = began.elapsed();
        let must_give_way = is_long && took >= SHORTEST_LONG_SEARCH && permit.is_in_the_way();
        reply.is_closed() || took >= search.longest || must_give_way
    };
    let output =
        catch_unwind(AssertUnwindSafe(|| qishe_bots::think(knowledge, &search.job, &must_stop)));
    let answer = output.ok().and_then(Result::ok);
    if answer.is_none() {
        tracing::error!(job = ?search.job, "a search failed");
    }
    let _ = reply.send(Found { answer, took: began.elapsed().min(search.longest), fault: None });
}
