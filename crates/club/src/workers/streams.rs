//! Searches that each have a thread, and stream what they find to the one connection that asked.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::scheduler::TimeSlices;
use crate::shares::{Caps, Claimant, FairQueue, Permit, Share, Shares};
use crate::workers::lower_priority;
use crate::{ClubCode, Error};

/// Running or waiting.
const ASKED_FOR: Caps = Caps { person: 6, address: 192, guests: 512, all: 1_024 };

/// Of each kind. A search that runs holds a thread and about ten megabytes, and one that waits
/// next to nothing.
const RUNNING: Caps = Caps { person: 3, address: 4, guests: 6, all: 10 };

/// An analysis runs for this long at least before it makes room for another.
const SHORTEST_ANALYSIS: Duration = Duration::from_secs(1);

/// Each has a queue of its own, so that a hint never waits for a review.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Analysis,
    Review,
    DeepReview,
    OneMove,
    Glance,
    Composing,
}

/// The searches that are under way in this process.
pub(crate) struct Streams {
    asked_for: Shares,
    queues: [FairQueue; 6],
}

/// What a search has to work with. Its last piece of news, of type `N`, is how it ended.
pub(crate) struct Worker<N> {
    news: mpsc::UnboundedSender<N>,
    slices: RefCell<TimeSlices>,
    runtime: Handle,
    permit: Permit,
    /// When it first had something to tell.
    first_told: Cell<Option<Instant>>,
    has_given_way: Cell<bool>,
}

/// The news of a search. Dropping it stops the search.
pub(crate) struct Stream<N> {
    news: mpsc::UnboundedReceiver<N>,
    _share: Share,
}

impl Streams {
    pub(crate) fn new() -> Streams {
        let queues = [(); 6].map(|()| FairQueue::new("searches", RUNNING, Caps::NONE));
        Streams { asked_for: Shares::new("searches at once", ASKED_FOR), queues }
    }

    pub(crate) fn start<N: From<Result<(), Error>> + Send + 'static>(
        &self,
        kind: Kind,
        who: Claimant,
        work: impl FnOnce(&Worker<N>) -> Result<(), Error> + Send + 'static,
    ) -> Result<Stream<N>, Error> {
        let (_share, queue) = (self.asked_for.take(who, 1)?, self.queues[kind as usize].clone());
        let (sender, news) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let permit = tokio::select! {
                Ok(permit) = queue.permit(who) => permit,
                () = sender.closed() => return,
            };
            let (news, runtime) = (sender.clone(), Handle::current());
            let run = move || {
                lower_priority();
                let (slices, (first_told, has_given_way)) =
                    (TimeSlices::new(who).into(), Default::default());
                Worker { news, slices, runtime, permit, first_told, has_given_way }.run(work);
            };
            if qishe_engine::search_thread("study").spawn(run).is_err() {
                let _ = sender.send(Err(ClubCode::Busy.into()).into());
            }
        });
        Ok(Stream { news, _share })
    }
}

impl<N: From<Result<(), Error>>> Worker<N> {
    fn run(self, work: impl FnOnce(&Worker<N>) -> Result<(), Error>) {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(&self)));
        self.tell(outcome.unwrap_or_else(|_| Err(ClubCode::EngineFailed.into())).into());
    }

    /// Waits for a turn if need be.
    pub(crate) fn must_stop(&self) -> bool {
        if !self.is_cancelled() {
            self.slices.borrow_mut().take(|| self.is_cancelled());
        }
        self.is_cancelled()
    }

    /// The same for an analysis, which is of use at any depth, and so ends early if others wait.
    pub(crate) fn must_stop_or_give_way(&self) -> bool {
        let has_had_time =
            self.first_told.get().is_some_and(|at| at.elapsed() >= SHORTEST_ANALYSIS);
        self.has_given_way.update(|has| has || (has_had_time && self.permit.is_in_the_way()));
        self.has_given_way.get() || self.must_stop()
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.news.is_closed()
    }

    pub(crate) fn tell(&self, news: N) {
        self.first_told.update(|at| at.or_else(|| Some(Instant::now())));
        let _ = self.news.send(news);
    }

    /// Lets others have the core meanwhile.
    pub(crate) fn wait_for<T>(&self, future: impl Future<Output = T>) -> T {
        self.slices.borrow_mut().give_up();
        self.runtime.block_on(future)
    }
}

impl<N> Stream<N> {
    /// `None` after the last.
    pub(crate) async fn next(&mut self) -> Option<N> {
        self.news.recv().await
    }
}

#[tokio::test]
async fn a_search_ends_when_nobody_listens_and_its_place_is_free_again() {
    let (streams, who) = (Streams::new(), Claimant::example(0, 1, false));
    let (alive, mut events) = mpsc::unbounded_channel();
    let endless = || {
        let alive = alive.clone();
        streams.start(Kind::Review, who, move |worker| {
            let _ = alive.send("begun");
            while !worker.must_stop() {}
            Ok(())
        })
    };
    let searches: Vec<Stream<Result<(), Error>>> = std::iter::from_fn(|| endless().ok()).collect();
    assert_eq!((searches.len() as u64, events.recv().await), (ASKED_FOR.person, Some("begun")));
    drop(searches);
    assert!(endless().is_ok());
    drop(alive);
    while events.recv().await.is_some() {}
}
