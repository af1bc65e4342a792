//! The order of those who wait: members and guests alternate, and addresses within each, and people
//! within an address. Finding the next takes no longer for a long line than for a short one.

use std::collections::VecDeque;
use std::hash::Hash;

use hashlink::LinkedHashMap;
use hashlink::linked_hash_map::Entry;
use qishe_table::UserId;

use super::{Claimant, Group, Origin};

type People<T> = LinkedHashMap<Option<UserId>, VecDeque<T>>;

/// By whether they are members. No map or list inside it is empty.
pub(super) struct Line<T>(LinkedHashMap<bool, LinkedHashMap<Origin, People<T>>>);

impl<T> Default for Line<T> {
    fn default() -> Line<T> {
        Line(LinkedHashMap::new())
    }
}

/// The map's own `or_insert` would move an entry that is there to the back.
fn place_of<K: Eq + Hash, V: Default>(map: &mut LinkedHashMap<K, V>, key: K) -> &mut V {
    match map.entry(key) {
        Entry::Occupied(place) => place.into_mut(),
        Entry::Vacant(place) => place.insert(V::default()),
    }
}

impl<T> Line<T> {
    /// Adds `item` after those of theirs that are still wanted.
    pub(super) fn join(&mut self, who: Claimant, item: T, is_wanted: impl Fn(&T) -> bool) {
        let addresses = place_of(&mut self.0, who.origin.is_member);
        let theirs = place_of(place_of(addresses, who.origin), who.user);
        theirs.retain(is_wanted);
        theirs.push_back(item);
    }

    /// Puts each of the groups of `who` behind the others.
    pub(super) fn move_back(&mut self, who: Claimant) {
        let addresses = self.0.to_back(&who.origin.is_member);
        if let Some(people) = addresses.and_then(|addresses| addresses.to_back(&who.origin)) {
            people.to_back(&who.user);
        }
    }

    /// Takes the first item whose groups all have room.
    pub(super) fn pop(&mut self, has_room: impl Fn(Group) -> bool) -> Option<(Claimant, T)> {
        let who = (self.0.iter())
            .filter(|&(&is_member, _)| {
                has_room(Group::All) && (is_member || has_room(Group::Guests))
            })
            .flat_map(|(_, addresses)| addresses)
            .filter(|&(&origin, _)| has_room(Group::Address(origin)))
            .flat_map(|(&origin, people)| people.keys().map(move |&user| Claimant { user, origin }))
            .find(|who| who.user.map(Group::Person).is_none_or(&has_room))?;
        let addresses = self.0.to_back(&who.origin.is_member)?;
        let people = addresses.to_back(&who.origin)?;
        let theirs = people.to_back(&who.user)?;
        let item = theirs.pop_front()?;
        if theirs.is_empty() {
            people.pop_back();
        }
        if people.is_empty() {
            addresses.pop_back();
        }
        if addresses.is_empty() {
            self.0.pop_back();
        }
        Some((who, item))
    }
}
