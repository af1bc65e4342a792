//! The threads and processes that compute. All have a low priority, so that none delays a move.

mod analysts;
mod engines;
mod long_jobs;
mod remote;
mod scheduler;
mod searches;
mod streams;
pub mod wire;

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use qishe_engine::{Knowledge, search_thread};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::oneshot;

pub(crate) use analysts::{OutsideAnalyst, can_be_asked};
pub use engines::OutsideEngine;
pub(crate) use long_jobs::Ticket;
pub(crate) use searches::{Found, Search};
pub(crate) use streams::{Kind, Stream, Worker};

use crate::cluster::Cluster;
use crate::{ClubCode, Error};

/// On a scale from 0 to 99, on which ordinary threads have 50.
const PRIORITY: u8 = 35;

pub struct Workers {
    pub(crate) knowledge: Knowledge,
    /// For the computer's moves.
    pub(crate) searches: Arc<searches::Searches>,
    /// For outside engines' moves.
    pub engines: engines::Engines,
    /// For analysis, reviews and hints.
    pub(crate) streams: streams::Streams,
    /// For outside engines' analysis.
    pub(crate) analysts: analysts::Analysts,
    /// For learning styles.
    pub(crate) learning: long_jobs::LongJobs,
    /// Apart from that, so that a second's work never waits for a minute's.
    pub(crate) comparing: long_jobs::LongJobs,
}

impl Workers {
    pub(crate) fn start(
        cluster: &Arc<Cluster>,
        engines: &[OutsideEngine],
        knowledge: &Knowledge,
    ) -> std::io::Result<Workers> {
        Ok(Workers {
            knowledge: knowledge.clone(),
            searches: searches::Searches::start(cluster.clone(), knowledge)?,
            engines: engines::Engines::new(engines),
            streams: streams::Streams::new(),
            analysts: analysts::Analysts::new(engines),
            learning: long_jobs::LongJobs::new(cores().div_ceil(2).min(4)),
            comparing: long_jobs::LongJobs::new(1),
        })
    }
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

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
    search_thread("compute").spawn(run).map_err(|_| ClubCode::Busy)?;
    done.await.map_err(|_| ClubCode::Unavailable.because("the work failed; see the club's log"))?
}
