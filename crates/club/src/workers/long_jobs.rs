//! Jobs that take seconds or minutes, such as learning a style: a few at a time, and one a person.

use tokio::sync::oneshot;

use crate::shares::{Caps, Claimant, FairQueue, Permit, Share, Shares};
use crate::{ClubCode, Error};

/// Enough for a class at one address. Each may hold a temporary file while it waits.
const UNDER_WAY: Caps = Caps { person: 1, address: 64, guests: 128, all: 256 };

pub(crate) struct LongJobs {
    free: FairQueue,
    places: Shares,
}

/// A person's place in the queue. Dropping it gives the place up.
pub(crate) struct Ticket {
    who: Claimant,
    free: FairQueue,
    _share: Share,
}

/// A place whose turn has come.
pub(crate) struct Slot {
    _permit: Permit,
    _place: Ticket,
}

impl LongJobs {
    pub(super) fn new(count: usize) -> LongJobs {
        const WHAT: &str = "requests about styles";
        let free = FairQueue::new(WHAT, Caps::only_in_all(count as u64), Caps::NONE);
        LongJobs { free, places: Shares::new(WHAT, UNDER_WAY) }
    }

    /// A person has one place at a time.
    pub(crate) fn queue(&self, who: Claimant) -> Result<Ticket, Error> {
        let only_own = Caps { person: UNDER_WAY.person, ..Caps::NONE };
        self.places.require_under(who, only_own).map_err(|_| ClubCode::StillLearning)?;
        Ok(Ticket { who, free: self.free.clone(), _share: self.places.take(who, 1)? })
    }
}

impl Ticket {
    pub(crate) async fn wait(self) -> Result<Slot, Error> {
        Ok(Slot { _permit: self.free.permit(self.who).await?, _place: self })
    }
}

impl Slot {
    /// The slot stays taken until `work` has ended, even if nobody waits for it any more.
    pub(crate) async fn work<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, outcome) = oneshot::channel();
        let run = move || {
            super::lower_priority();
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
