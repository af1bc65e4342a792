//! Where the long work on styles is done: on low-priority threads, a few at a time.

use std::num::NonZero;
use std::thread;

use tokio::sync::oneshot;

use crate::shares::{Caps, Claimant, FairQueue, Permit, Share, Shares};
use crate::{ClubCode, Error};

/// Enough for a class at one address. Each may hold a temporary file while it waits.
const UNDER_WAY: Caps = Caps { person: 1, address: 64, guests: 128, all: 256 };

pub(super) struct Workshop {
    pub(super) learning: Benches,
    /// Apart, so that a second's work never waits for a minute's.
    pub(super) comparing: Benches,
}

impl Workshop {
    pub(super) fn new() -> Workshop {
        let half_the_cores = thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        Workshop { learning: Benches::new(half_the_cores.min(4)), comparing: Benches::new(1) }
    }
}

pub(super) struct Benches {
    free: FairQueue,
    places: Shares,
}

/// A person's place in the queue. Dropping it gives the place up.
pub(super) struct Place {
    who: Claimant,
    free: FairQueue,
    _share: Share,
}

/// A place whose turn has come.
pub(super) struct Bench {
    _permit: Permit,
    _place: Place,
}

impl Benches {
    fn new(count: usize) -> Benches {
        const WHAT: &str = "requests about styles";
        let free = FairQueue::new(WHAT, Caps::only_in_all(count as u64), Caps::NONE);
        Benches { free, places: Shares::new(WHAT, UNDER_WAY) }
    }

    /// A person has one place at a time.
    pub(super) fn queue(&self, who: Claimant) -> Result<Place, Error> {
        let only_own = Caps { person: UNDER_WAY.person, ..Caps::NONE };
        self.places.require_under(who, only_own).map_err(|_| ClubCode::StillLearning)?;
        Ok(Place { who, free: self.free.clone(), _share: self.places.take(who, 1)? })
    }
}

impl Place {
    pub(super) async fn wait(self) -> Result<Bench, Error> {
        Ok(Bench { _permit: self.free.permit(self.who).await?, _place: self })
    }
}

impl Bench {
    /// The bench stays taken until `work` has ended, even if nobody waits for it any more.
    pub(super) async fn work<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, outcome) = oneshot::channel();
        let run = move || {
            crate::jobs::lower_priority();
            let outcome = work();
            drop(self);
            let _ = reply.send(outcome);
        };
        qishe_engine::search_thread("style").spawn(run).map_err(|_| ClubCode::Busy)?;
        outcome
            .await
            .map_err(|_| ClubCode::Unavailable.because("the work failed; see the club's log"))?
    }
}
