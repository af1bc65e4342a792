//! Who is at the club now, on this node or on another.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::time::Duration;

use qishe_store::{NodeId, User, now_ms};
use qishe_table::UserId;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::audience::Viewpoint;
use crate::accounts::names;
use crate::wire::Person;

/// How many the hall lists. Anyone else is found by name.
const MOST_LISTED: usize = 200;
const MOST_FOUND: usize = 50;

/// How long someone with no socket stays online after a request.
const AFTER_A_REQUEST: Duration = Duration::from_secs(60);

/// Long enough for a reload.
const AFTER_THE_LAST_SOCKET: Duration = Duration::from_secs(8);

pub(crate) struct Attendee {
    pub(crate) person: Person,
    pub(crate) address: IpAddr,
    pub(crate) since: i64,
    search_key: String,
    /// Set while they are on this node.
    stay: Option<Stay>,
    /// The other nodes that they are on, with their sockets there.
    elsewhere: Vec<(NodeId, u32)>,
}

struct Stay {
    sockets: u32,
    lapses: Instant,
}

/// Someone who is on the node that sends this.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub(crate) person: Person,
    address: IpAddr,
    since: i64,
    sockets: u32,
}

impl Attendee {
    fn new(person: Person, address: IpAddr, since: i64) -> Attendee {
        let search_key = names::search_key(&person.name);
        Attendee { person, address, since, search_key, stay: None, elsewhere: Vec::new() }
    }

    pub(crate) fn sockets(&self) -> u32 {
        let elsewhere = self.elsewhere.iter().map(|&(_, sockets)| sockets);
        elsewhere.chain(self.stay.as_ref().map(|stay| stay.sockets)).sum()
    }

    fn is_gone(&self) -> bool {
        self.stay.is_none() && self.elsewhere.is_empty()
    }
}

#[derive(Default)]
pub(crate) struct Online {
    attendees: HashMap<UserId, Attendee>,
    listed: HashSet<UserId>,
    /// Only those who are or were listed.
    changed: HashSet<UserId>,
    /// Whose stay has changed since the other nodes were told. A club of one keeps none.
    untold: Option<HashSet<UserId>>,
}

impl Online {
    pub(super) fn new(is_shared: bool) -> Online {
        Online { untold: is_shared.then(HashSet::new), ..Online::default() }
    }

    pub(crate) fn attendees(&self) -> impl Iterator<Item = &Attendee> {
        self.attendees.values()
    }

    pub(crate) fn count(&self) -> usize {
        self.attendees.len()
    }

    pub(super) fn listed(&self) -> Vec<Person> {
        self.listed.iter().filter_map(|&user| Some(self.get(user)?.person.clone())).collect()
    }

    /// The shortest names come first, so that a whole name is always found.
    pub(super) fn find(&self, key: &str, viewpoint: &Viewpoint) -> Vec<Person> {
        let mut found: Vec<_> = self
            .attendees()
            .filter(|it| it.search_key.contains(key) && viewpoint.shows(it.person.id))
            .collect();
        found.sort_by_key(|it| it.search_key.len());
        found.into_iter().take(MOST_FOUND).map(|it| it.person.clone()).collect()
    }

    pub(crate) fn get(&self, user: UserId) -> Option<&Attendee> {
        self.attendees.get(&user)
    }

    /// Returns whether `user` has just arrived at the club.
    pub(super) fn saw(&mut self, user: &User, address: IpAddr) -> bool {
        let (lapses, known) = (Instant::now() + AFTER_A_REQUEST, self.count());
        let arrive = || Attendee::new(user.into(), address, now_ms());
        let attendee = self.attendees.entry(user.id).or_insert_with(arrive);
        attendee.address = address;
        match &mut attendee.stay {
            Some(stay) => stay.lapses = lapses,
            None => {
                attendee.stay = Some(Stay { sockets: 0, lapses });
                self.note_untold(user.id);
                self.fill_list();
            }
        }
        self.count() > known
    }

    fn stay(&mut self, user: UserId) -> Option<&mut Stay> {
        self.note_untold(user);
        self.attendees.get_mut(&user)?.stay.as_mut()
    }

    fn note_untold(&mut self, user: UserId) {
        self.untold.as_mut().map(|untold| untold.insert(user));
    }

    pub(crate) fn socket_opened(&mut self, user: UserId) {
        if let Some(stay) = self.stay(user) {
            stay.sockets += 1;
        }
    }

    pub(crate) fn socket_closed(&mut self, user: UserId) {
        if let Some(stay) = self.stay(user) {
            stay.sockets = stay.sockets.saturating_sub(1);
            stay.lapses = Instant::now() + AFTER_THE_LAST_SOCKET;
        }
    }

    /// Someone who may no longer be here goes with their sockets.
    pub(crate) fn update(&mut self, user: &User) {
        let Some(attendee) = self.attendees.get_mut(&user.id) else { return };
        (attendee.person, attendee.search_key) = (user.into(), names::search_key(&user.name));
        if user.is_deleted || user.barred_until > now_ms() {
            attendee.stay.iter_mut().for_each(|stay| stay.lapses = Instant::now());
        } else {
            self.changed.extend(self.listed.get(&user.id));
        }
    }

    /// Returns those who are now on no node.
    pub(crate) fn remove_lapsed(&mut self, now: Instant) -> Vec<Attendee> {
        let Online { attendees, untold, .. } = self;
        let gone = attendees.extract_if(|&user, attendee| {
            if attendee.stay.take_if(|stay| stay.sockets == 0 && stay.lapses <= now).is_some() {
                untold.as_mut().map(|untold| untold.insert(user));
            }
            attendee.is_gone()
        });
        let gone = gone.map(|(_, attendee)| attendee).collect();
        self.strike_off(gone)
    }

    pub(crate) fn clear(&mut self) -> Vec<Attendee> {
        let everyone = self.attendees.drain().map(|(_, attendee)| attendee).collect();
        self.strike_off(everyone)
    }

    fn strike_off(&mut self, gone: Vec<Attendee>) -> Vec<Attendee> {
        let ids = gone.iter().map(|attendee| attendee.person.id);
        self.changed.extend(ids.filter(|user| self.listed.remove(user)));
        self.fill_list();
        gone
    }

    fn fill_list(&mut self) {
        let room = MOST_LISTED - self.listed.len();
        let unlisted = self.attendees.keys().filter(|user| !self.listed.contains(user));
        let added: Vec<UserId> = unlisted.take(room).copied().collect();
        self.listed.extend(&added);
        self.changed.extend(added);
    }

    /// Those who have come or changed, and those who have left, since this was last called.
    pub(super) fn take_changes(&mut self) -> (Vec<Person>, Vec<UserId>) {
        let (mut here, mut left) = (Vec::new(), Vec::new());
        for user in self.changed.drain() {
            match self.attendees.get(&user).filter(|_| self.listed.contains(&user)) {
                Some(attendee) => here.push(attendee.person.clone()),
                None => left.push(user),
            }
        }
        (here, left)
    }
}

/// What the nodes tell each other.
impl Online {
    /// Those who are on this node and those who have left it, of whom the others have yet to hear.
    pub(crate) fn take_untold(&mut self) -> (Vec<Sighting>, Vec<UserId>) {
        let (mut here, mut left) = (Vec::new(), Vec::new());
        for user in self.untold.as_mut().map(std::mem::take).unwrap_or_default() {
            match self.get(user) {
                Some(&Attendee {
                    ref person,
                    address,
                    since,
                    stay: Some(Stay { sockets, .. }),
                    ..
                }) => here.push(Sighting { person: person.clone(), address, since, sockets }),
                _ => left.push(user),
            }
        }
        (here, left)
    }

    pub(crate) fn tell_afresh(&mut self) {
        let here = self.attendees.iter().filter(|(_, it)| it.stay.is_some()).map(|(&user, _)| user);
        self.untold.get_or_insert_default().extend(here);
    }

    pub(crate) fn on(&self, node: NodeId) -> impl Iterator<Item = UserId> {
        let is_there = move |it: &&Attendee| it.elsewhere.iter().any(|&(at, _)| at == node);
        self.attendees().filter(is_there).map(|attendee| attendee.person.id)
    }

    pub(crate) fn mirror(&mut self, node: NodeId, sighting: Sighting) {
        let Sighting { person, address, since, sockets } = sighting;
        let (user, arrive) = (person.id, || Attendee::new(person, address, since));
        let attendee = self.attendees.entry(user).or_insert_with(arrive);
        let sockets_before = attendee.sockets();
        attendee.elsewhere.retain(|&(at, _)| at != node);
        attendee.elsewhere.push((node, sockets));
        // The requests of a page that has closed must not keep its person here.
        let has_closed = attendee.sockets() < sockets_before;
        if let Some(stay) = attendee.stay.as_mut().filter(|_| has_closed) {
            stay.lapses = stay.lapses.min(Instant::now() + AFTER_THE_LAST_SOCKET);
        }
        self.fill_list();
    }

    /// Returns those who are now on no node.
    pub(crate) fn unmirror(
        &mut self,
        node: NodeId,
        users: impl Iterator<Item = UserId>,
    ) -> Vec<Attendee> {
        let gone = users.filter_map(|user| {
            let attendee = self.attendees.get_mut(&user)?;
            attendee.elsewhere.retain(|&(at, _)| at != node);
            attendee.is_gone().then(|| self.attendees.remove(&user))?
        });
        let gone = gone.collect();
        self.strike_off(gone)
    }
}
