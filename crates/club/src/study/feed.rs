//! A search on a thread of its own, and the news of it for the one connection that asked.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::turns::Turns;
use crate::jobs::lower_priority;
use crate::shares::{Caps, Claimant, FairQueue, Permit, Share, Shares};
use crate::wire::{StudyNews, json};
use crate::{ClubCode, Error};

/// Running or waiting.
const ASKED_FOR: Caps = Caps { person: 6, address: 192, guests: 512, all: 1_024 };

/// Of each kind. A search that runs holds a thread and about ten megabytes, and one that waits
/// next to nothing.
const RUNNING: Caps = Caps { person: 3, address: 4, guests: 6, all: 10 };

/// An analysis runs for this long at least before it makes room for another.
const SHORTEST_ANALYSIS: Duration = Duration::from_secs(1);

const HEARTBEAT: Duration = Duration::from_secs(5);

/// Each has a queue of its own, so that a hint never waits for a review.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Analysis,
    Review,
    OneMove,
}

/// The searches that are under way in this process.
pub(super) struct Desks {
    asked_for: Shares,
    queues: [FairQueue; 3],
}

/// What a search has to work with.
pub(super) struct Desk {
    news: mpsc::UnboundedSender<StudyNews>,
    turns: RefCell<Turns>,
    runtime: Handle,
    permit: Permit,
    /// When it first had something to tell.
    first_told: Cell<Option<Instant>>,
    has_given_way: Cell<bool>,
}

/// The news of a search. Dropping it stops the search.
pub struct Feed {
    news: mpsc::UnboundedReceiver<StudyNews>,
    _share: Share,
}

impl Desks {
    pub(super) fn new() -> Desks {
        let queues = [(); 3].map(|()| FairQueue::new("searches", RUNNING, Caps::NONE));
        Desks { asked_for: Shares::new("searches at once", ASKED_FOR), queues }
    }

    pub(super) fn start(
        &self,
        kind: Kind,
        who: Claimant,
        work: impl FnOnce(&Desk) -> Result<(), Error> + Send + 'static,
    ) -> Result<Feed, Error> {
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
                let (turns, (first_told, has_given_way)) =
                    (Turns::new(who).into(), Default::default());
                Desk { news, turns, runtime, permit, first_told, has_given_way }.run(work);
            };
            if qishe_engine::search_thread("study").spawn(run).is_err() {
                let _ = sender.send(StudyNews::Failed { error: ClubCode::Busy.into() });
            }
        });
        Ok(Feed { news, _share })
    }
}

impl Desk {
    fn run(self, work: impl FnOnce(&Desk) -> Result<(), Error>) {
        self.tell(match catch_unwind(AssertUnwindSafe(|| work(&self))) {
            Ok(Ok(())) => StudyNews::Done,
            Ok(Err(error)) => StudyNews::Failed { error },
            Err(_) => StudyNews::Failed { error: ClubCode::EngineFailed.into() },
        });
    }

    /// Waits for a turn if need be.
    pub(super) fn must_stop(&self) -> bool {
        if !self.is_unheard() {
            self.turns.borrow_mut().take(|| self.is_unheard());
        }
        self.is_unheard()
    }

    /// The same for an analysis, which is of use at any depth, and so ends early if others wait.
    pub(super) fn must_stop_or_give_way(&self) -> bool {
        let has_had_time =
            self.first_told.get().is_some_and(|at| at.elapsed() >= SHORTEST_ANALYSIS);
        self.has_given_way.update(|has| has || (has_had_time && self.permit.is_in_the_way()));
        self.has_given_way.get() || self.must_stop()
    }

    pub(super) fn is_unheard(&self) -> bool {
        self.news.is_closed()
    }

    pub(super) fn tell(&self, news: StudyNews) {
        self.first_told.update(|at| at.or_else(|| Some(Instant::now())));
        let _ = self.news.send(news);
    }

    /// Lets others have the core meanwhile.
    pub(super) fn wait_for<T>(&self, future: impl Future<Output = T>) -> T {
        self.turns.borrow_mut().give_up();
        self.runtime.block_on(future)
    }
}

impl Feed {
    /// A [`StudyNews`] as one line of JSON, or `None` after the last.
    pub async fn next(&mut self) -> Option<String> {
        let news = timeout(HEARTBEAT, self.news.recv()).await.unwrap_or(Some(StudyNews::Heartbeat));
        news.map(|news| json(&news) + "\n")
    }
}

#[tokio::test]
async fn a_search_ends_when_nobody_listens_and_its_desk_is_free_again() {
    let (desks, who) = (Desks::new(), Claimant::example(0, 1, false));
    let (alive, mut events) = mpsc::unbounded_channel();
    let endless = || {
        let alive = alive.clone();
        desks.start(Kind::Review, who, move |desk| {
            let _ = alive.send("begun");
            while !desk.must_stop() {}
            Ok(())
        })
    };
    let feeds: Vec<Feed> = std::iter::from_fn(|| endless().ok()).collect();
    assert_eq!((feeds.len() as u64, events.recv().await), (ASKED_FOR.person, Some("begun")));
    drop(feeds);
    assert!(endless().is_ok());
    drop(alive);
    while events.recv().await.is_some() {}
}
