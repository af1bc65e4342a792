//! Sharing the club fairly. Of whatever can run out, a person, an address, and all guests together
//! each get a bounded part, so that members always have room.

mod claimant;
mod lanes;
mod line;
mod queue;

use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;

pub use claimant::Claimant;
use claimant::Group;
pub(crate) use claimant::Origin;
pub use lanes::{Lane, Lanes};
pub(crate) use queue::FairQueue;
pub use queue::Permit;

use crate::{ClubCode, Error};
use qishe_wire::too_fast;

/// The most of something that each group may have.
#[derive(Clone, Copy)]
pub struct Caps {
    pub person: u64,
    /// For its guests, and as much again for its members.
    pub address: u64,
    pub guests: u64,
    pub all: u64,
}

impl Caps {
    pub const NONE: Caps = Caps::only_in_all(u64::MAX);

    pub(crate) const fn only_in_all(all: u64) -> Caps {
        Caps { person: all, address: all, guests: all, all }
    }

    fn of(self, group: Group) -> u64 {
        match group {
            Group::Person(_) => self.person,
            Group::Address(_) => self.address,
            Group::Guests => self.guests,
            Group::All => self.all,
        }
    }
}

/// How much each group has.
#[derive(Default)]
struct Counts(HashMap<Group, u64>);

impl Counts {
    fn of(&self, group: Group) -> u64 {
        self.0.get(&group).copied().unwrap_or_default()
    }

    /// One that has nothing has room for any amount, or what is larger than a cap could never be had.
    fn has_room(&self, group: Group, amount: u64, caps: Caps) -> bool {
        self.of(group) <= caps.of(group).saturating_sub(amount)
    }

    /// The narrowest of the groups of `who` that has no room for `amount`.
    fn full(&self, who: Claimant, amount: u64, caps: Caps) -> Option<Group> {
        who.groups().find(|&group| !self.has_room(group, amount, caps))
    }

    fn add(&mut self, who: Claimant, amount: u64) {
        who.groups().for_each(|group| *self.0.entry(group).or_default() += amount);
    }

    fn remove(&mut self, who: Claimant, amount: u64) {
        for group in who.groups() {
            match self.of(group) - amount {
                0 => self.0.remove(&group),
                left => self.0.insert(group, left),
            };
        }
    }
}

/// Something of which each claimant gets a share at once, or a refusal.
#[derive(Clone)]
pub struct Shares {
    counts: Arc<Mutex<Counts>>,
    caps: Caps,
    assured: u64,
    what: &'static str,
}

/// Given back when it is dropped.
pub struct Share {
    of: Shares,
    who: Claimant,
    amount: u64,
}

impl Shares {
    /// `what` names it in refusals.
    pub fn new(what: &'static str, caps: Caps) -> Shares {
        Shares { counts: Arc::default(), caps, assured: 0, what }
    }

    /// Each person may have so much, whatever their groups have taken.
    pub(crate) fn assuring(self, assured: u64) -> Shares {
        Shares { assured, ..self }
    }

    pub fn take(&self, who: Claimant, amount: u64) -> Result<Share, Error> {
        let mut share = Share { of: self.clone(), who, amount: 0 };
        share.grow(amount).map(|()| share)
    }

    /// For what is already there, and can only be counted.
    pub(crate) fn count(&self, who: Claimant, amount: u64) -> Share {
        self.counts.lock().add(who, amount);
        Share { of: self.clone(), who, amount }
    }

    /// Refuses `who` if taking one more would pass `caps`.
    pub(crate) fn require_under(&self, who: Claimant, caps: Caps) -> Result<(), Error> {
        self.counts.lock().full(who, 1, caps).map_or(Ok(()), |group| Err(self.refusal(group)))
    }

    pub(crate) fn held_in_all(&self) -> u64 {
        self.held_by(Group::All)
    }

    pub(crate) fn held_by_members(&self) -> u64 {
        let counts = self.counts.lock();
        counts.of(Group::All) - counts.of(Group::Guests)
    }

    fn held_by(&self, group: Group) -> u64 {
        self.counts.lock().of(group)
    }

    fn refusal(&self, full: Group) -> Error {
        let what = self.what;
        let whose = match full {
            Group::Person(_) => return too_fast(what),
            Group::Address(_) => "from your address",
            Group::Guests => "from guests",
            Group::All => "in the club",
        };
        ClubCode::Busy.because(format!("there are too many {what} {whose}; try again shortly"))
    }
}

impl Share {
    pub fn grow(&mut self, amount: u64) -> Result<(), Error> {
        let Shares { counts, caps, assured, .. } = &self.of;
        let mut counts = counts.lock();
        let is_assured = |user| counts.of(Group::Person(user)) + amount <= *assured;
        if !self.who.user.is_some_and(is_assured)
            && let Some(group) = counts.full(self.who, amount, *caps)
        {
            return Err(self.of.refusal(group));
        }
        counts.add(self.who, amount);
        self.amount += amount;
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.of.counts.lock().remove(self.who, self.amount);
    }
}

#[cfg(test)]
mod tests {
    use super::{Caps, Claimant, Shares};

    const CAPS: Caps = Caps { person: 2, address: 5, guests: 8, all: 20 };

    #[test]
    fn a_person_an_address_and_the_guests_each_stop_at_their_cap_and_members_have_room() {
        let (shares, mut held) = (Shares::new("things", CAPS), Vec::new());
        let mut grab = |people: std::ops::Range<u8>, address, is_member| {
            let before = held.len();
            for who in people.map(|person| Claimant::example(person, address, is_member)) {
                held.extend(std::iter::from_fn(|| shares.take(who, 1).ok()));
            }
            held.len() - before
        };
        let taken = [grab(0..1, 1, false), grab(1..9, 1, false), grab(10..19, 2, false)];
        assert_eq!((taken, grab(20..29, 1, true)), ([2, 3, 3], 5));
        drop(held);
        assert!(shares.counts.lock().0.is_empty());
    }

    #[test]
    fn what_a_person_is_assured_of_no_crowd_can_take() {
        let shares = Shares::new("sockets", CAPS).assuring(1);
        let (_crowd, who) =
            (shares.count(Claimant::example(0, 1, false), 99), Claimant::example(1, 1, false));
        let first = shares.take(who, 1);
        assert!(first.is_ok() && shares.take(who, 1).is_err());
    }

    #[test]
    fn what_is_larger_than_every_cap_can_be_had_alone() {
        let (shares, who) = (Shares::new("bytes", CAPS), Claimant::example(0, 1, false));
        let large = shares.take(who, 100);
        assert!(large.is_ok() && shares.take(who, 1).is_err());
    }
}
