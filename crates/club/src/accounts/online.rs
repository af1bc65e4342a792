//! Who is at the club now, on this node or on another.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::time::Duration;

use qishe_store::{NodeId, User, now_ms};
use qishe_table::UserId;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::accounts::wire::Person;
use crate::accounts::{Viewpoint, names};

/// How many the hall lists. Anyone else is found by name.
const MOST_LISTED: usize = 200;
const MOST_FOUND: usize = 50;

/// How long someone with no socket stays online after a request.
const AFTER_A_REQUEST: Duration = Duration::from_secs(60);

/// Long enough for a reload.
const AFTER_THE_LAST_SOCKET: Duration = Duration::from_secs(8);

pub(crate) struct Presence {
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
pub(crate) struct RemotePresence {
    pub(crate) person: Person,
    address: IpAddr,
    since: i64,
    sockets: u32,
}

impl Presence {
    fn new(person: Person, address: IpAddr, since: i64) -> Presence {
        let search_key = names::search_key(&person.name);
        Presence { person, address, since, search_key, stay: None, elsewhere: Vec::new() }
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
    people: HashMap<UserId, Presence>,
    listed: HashSet<UserId>,
    /// Only those who are or were listed.
    changed: HashSet<UserId>,
    /// Whose stay has changed since the other nodes were told. A club of one keeps none.
    unshared: Option<HashSet<UserId>>,
    /// Whom a node that is sending its whole list had before, and has not yet named again.
    unconfirmed: HashMap<NodeId, HashSet<UserId>>,
}

impl Online {
    pub(super) fn new(is_shared: bool) -> Online {
        Online { unshared: is_shared.then(HashSet::new), ..Online::default() }
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = &Presence> {
        self.people.values()
    }

    pub(crate) fn count(&self) -> usize {
        self.people.len()
    }

    pub(crate) fn listed(&self) -> Vec<Person> {
        self.listed.iter().filter_map(|&user| Some(self.get(user)?.person.clone())).collect()
    }

    /// The shortest names come first, so that a whole name is always found.
    pub(crate) fn find(&self, key: &str, viewpoint: &Viewpoint) -> Vec<Person> {
        let mut found: Vec<_> = self
            .people()
            .filter(|it| it.search_key.contains(key) && viewpoint.shows(it.person.id))
            .collect();
        found.sort_by_key(|it| it.search_key.len());
        found.into_iter().take(MOST_FOUND).map(|it| it.person.clone()).collect()
    }

    pub(crate) fn get(&self, user: UserId) -> Option<&Presence> {
        self.people.get(&user)
    }

    /// Returns whether `user` has just arrived at the club.
    pub(super) fn saw(&mut self, user: &User, address: IpAddr) -> bool {
        let (lapses, known) = (Instant::now() + AFTER_A_REQUEST, self.count());
        let arrive = || Presence::new(user.into(), address, now_ms());
        let presence = self.people.entry(user.id).or_insert_with(arrive);
        presence.address = address;
        match &mut presence.stay {
            Some(stay) => stay.lapses = lapses,
            None => {
                presence.stay = Some(Stay { sockets: 0, lapses });
                self.note_unshared(user.id);
                self.fill_list();
            }
        }
        self.count() > known
    }

    fn stay(&mut self, user: UserId) -> Option<&mut Stay> {
        self.note_unshared(user);
        self.people.get_mut(&user)?.stay.as_mut()
    }

    fn note_unshared(&mut self, user: UserId) {
        self.unshared.as_mut().map(|unshared| unshared.insert(user));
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
        let Some(presence) = self.people.get_mut(&user.id) else { return };
        (presence.person, presence.search_key) = (user.into(), names::search_key(&user.name));
        if user.is_deleted || user.barred_until > now_ms() {
            presence.stay.iter_mut().for_each(|stay| stay.lapses = Instant::now());
        } else {
            self.changed.extend(self.listed.get(&user.id));
        }
    }

    /// Returns those who are now on no node.
    pub(crate) fn remove_lapsed(&mut self, now: Instant) -> Vec<Presence> {
        let Online { people, unshared, .. } = self;
        let gone = people.extract_if(|&user, presence| {
            if presence.stay.take_if(|stay| stay.sockets == 0 && stay.lapses <= now).is_some() {
                unshared.as_mut().map(|unshared| unshared.insert(user));
            }
            presence.is_gone()
        });
        let gone = gone.map(|(_, presence)| presence).collect();
        self.unlist(gone)
    }

    pub(crate) fn clear(&mut self) -> Vec<Presence> {
        let everyone = self.people.drain().map(|(_, presence)| presence).collect();
        self.unlist(everyone)
    }

    fn unlist(&mut self, gone: Vec<Presence>) -> Vec<Presence> {
        let ids = gone.iter().map(|presence| presence.person.id);
        self.changed.extend(ids.filter(|user| self.listed.remove(user)));
        self.fill_list();
        gone
    }

    fn fill_list(&mut self) {
        let room = MOST_LISTED - self.listed.len();
        let unlisted = self.people.keys().filter(|user| !self.listed.contains(user));
        let added: Vec<UserId> = unlisted.take(room).copied().collect();
        self.listed.extend(&added);
        self.changed.extend(added);
    }

    /// Those who have come or changed, and those who have left, since this was last called.
    pub(crate) fn take_changes(&mut self) -> (Vec<Person>, Vec<UserId>) {
        let (mut here, mut left) = (Vec::new(), Vec::new());
        for user in self.changed.drain() {
            match self.people.get(&user).filter(|_| self.listed.contains(&user)) {
                Some(presence) => here.push(presence.person.clone()),
                None => left.push(user),
            }
        }
        (here, left)
    }
}

/// What the nodes tell each other.
impl Online {
    /// Those who are on this node and those who have left it, of whom the others have yet to hear.
    pub(crate) fn take_unshared(&mut self) -> (Vec<RemotePresence>, Vec<UserId>) {
        let (mut here, mut left) = (Vec::new(), Vec::new());
        for user in self.unshared.as_mut().map(std::mem::take).unwrap_or_default() {
            match self.get(user) {
                Some(&Presence {
                    ref person,
                    address,
                    since,
                    stay: Some(Stay { sockets, .. }),
                    ..
                }) => here.push(RemotePresence { person: person.clone(), address, since, sockets }),
                _ => left.push(user),
            }
        }
        (here, left)
    }

    pub(crate) fn share_afresh(&mut self) {
        let here = self.people.iter().filter(|(_, it)| it.stay.is_some()).map(|(&user, _)| user);
        self.unshared.get_or_insert_default().extend(here);
    }

    pub(crate) fn doubt(&mut self, node: NodeId) {
        let is_there = |it: &&Presence| it.elsewhere.iter().any(|&(at, _)| at == node);
        let people = self.people().filter(is_there).map(|it| it.person.id).collect();
        self.unconfirmed.insert(node, people);
    }

    /// Returns those who are now on no node.
    pub(crate) fn remove_unconfirmed(&mut self, node: NodeId) -> Vec<Presence> {
        let people = self.unconfirmed.remove(&node).unwrap_or_default();
        self.remove_remote(node, people)
    }

    pub(crate) fn add_remote(&mut self, node: NodeId, remote: RemotePresence) {
        let RemotePresence { person, address, since, sockets } = remote;
        self.unconfirmed.get_mut(&node).map(|people| people.remove(&person.id));
        let (user, arrive) = (person.id, || Presence::new(person, address, since));
        let presence = self.people.entry(user).or_insert_with(arrive);
        let sockets_before = presence.sockets();
        presence.elsewhere.retain(|&(at, _)| at != node);
        presence.elsewhere.push((node, sockets));
        // The requests of a page that has closed must not keep its person here.
        let has_closed = presence.sockets() < sockets_before;
        if let Some(stay) = presence.stay.as_mut().filter(|_| has_closed) {
            stay.lapses = stay.lapses.min(Instant::now() + AFTER_THE_LAST_SOCKET);
        }
        self.fill_list();
    }

    /// Returns those who are now on no node.
    pub(crate) fn remove_remote(
        &mut self,
        node: NodeId,
        users: impl IntoIterator<Item = UserId>,
    ) -> Vec<Presence> {
        let gone = users.into_iter().filter_map(|user| {
            let presence = self.people.get_mut(&user)?;
            presence.elsewhere.retain(|&(at, _)| at != node);
            presence.is_gone().then(|| self.people.remove(&user))?
        });
        let gone = gone.collect();
        self.unlist(gone)
    }
}
