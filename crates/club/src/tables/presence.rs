//! Who is at a table. None of this is stored.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::time::Duration;

use foldhash::HashMap;
use qishe_play::Attendance;
use qishe_store::NodeId;
use qishe_table::{BySeat, Seat, Table, UserId};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::bus::SubscriberId;

/// How long a player still counts as here after a request or a closed connection, so that a
/// reload does not show as a departure.
const LINGER: Duration = Duration::from_secs(5);

/// The same for a bot, which may make no request between one move and the next.
const BOT_LINGERS: Duration = Duration::from_secs(60);

/// After this long unseen, a player's Ready or offer of a rematch no longer speaks for them.
const GONE_AFTER: Duration = Duration::from_secs(45);

/// A connection that has not renewed its visit for this long has gone without saying so.
const VISIT_LAPSES: Duration = Duration::from_secs(30);

/// A connection that is watching.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Visitor {
    pub(crate) id: SubscriberId,
    pub(crate) user: Option<UserId>,
    pub(crate) takes_updates: bool,
    /// Set if it is connected to another node than the table's.
    pub(crate) node: Option<NodeId>,
}

pub(super) struct Presence {
    /// Each with the time of its last renewal.
    visitors: HashMap<SubscriberId, (Visitor, Instant)>,
    /// Counts of the visitors, so that no request has to walk through a crowd.
    visits_by_user: HashMap<UserId, usize>,
    visits_by_node: HashMap<NodeId, usize>,
    update_takers: usize,
    last_seen: BySeat<Option<Instant>>,
    pub(super) is_bot: BySeat<bool>,
    last_looked_at: Instant,
    /// Absence before this does not count: the table was loaded, or its clocks were stopped.
    counts_from: Instant,
}

fn count_down<K: Eq + Hash>(counts: &mut HashMap<K, usize>, key: Option<K>) {
    if let Some(Entry::Occupied(mut count)) = key.map(|key| counts.entry(key)) {
        *count.get_mut() -= 1;
        if *count.get() == 0 {
            count.remove();
        }
    }
}

impl Presence {
    pub(super) fn new(now: Instant) -> Presence {
        let (visitors, visits_by_user, visits_by_node, update_takers, last_seen) =
            Default::default();
        Presence {
            visitors,
            visits_by_user,
            visits_by_node,
            update_takers,
            last_seen,
            is_bot: BySeat::default(),
            last_looked_at: now,
            counts_from: now,
        }
    }

    pub(super) fn saw(&mut self, table: &Table, user: Option<UserId>, now: Instant) {
        self.last_looked_at = now;
        for seat in Seat::BOTH {
            if user.is_some() && table.person(seat) == user {
                self.last_seen[seat] = Some(now);
            }
        }
    }

    pub(super) fn attend(&mut self, visitor: Visitor, now: Instant) {
        self.remove(visitor.id);
        self.visitors.insert(visitor.id, (visitor, now));
        self.update_takers += usize::from(visitor.takes_updates);
        if let Some(user) = visitor.user {
            *self.visits_by_user.entry(user).or_default() += 1;
        }
        if let Some(node) = visitor.node {
            *self.visits_by_node.entry(node).or_default() += 1;
        }
    }

    fn remove(&mut self, id: SubscriberId) -> Option<Visitor> {
        let (visitor, _) = self.visitors.remove(&id)?;
        self.update_takers -= usize::from(visitor.takes_updates);
        count_down(&mut self.visits_by_user, visitor.user);
        count_down(&mut self.visits_by_node, visitor.node);
        Some(visitor)
    }

    pub(super) fn leave(&mut self, table: &Table, id: SubscriberId, now: Instant) {
        if let Some(visitor) = self.remove(id) {
            self.saw(table, visitor.user, now);
        }
    }

    pub(super) fn forget_lapsed(&mut self, now: Instant) {
        let lapsed = self.visitors.values().filter(|&&(_, renewed)| now >= renewed + VISIT_LAPSES);
        for id in lapsed.map(|(visitor, _)| visitor.id).collect::<Vec<_>>() {
            self.remove(id);
        }
    }

    pub(super) fn count_absence_from(&mut self, now: Instant) {
        self.counts_from = now;
    }

    pub(super) fn has_visitors(&self) -> bool {
        !self.visitors.is_empty()
    }

    /// The other nodes on which it has visitors.
    pub(super) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.visits_by_node.keys().copied()
    }

    /// Whether `user` watches through a socket that takes whole snapshots, as only scripts do.
    pub(super) fn has_script_of(&self, user: UserId) -> bool {
        let is_it = |(it, _): &(Visitor, _)| it.user == Some(user) && !it.takes_updates;
        self.has_snapshot_takers()
            && self.visits_by_user.contains_key(&user)
            && self.visitors.values().any(is_it)
    }

    pub(super) fn has_update_takers(&self) -> bool {
        self.update_takers > 0
    }

    pub(super) fn has_snapshot_takers(&self) -> bool {
        self.update_takers < self.visitors.len()
    }

    /// How long it is since anyone was here.
    pub(super) fn deserted_for(&self, now: Instant) -> Duration {
        if self.has_visitors() { Duration::ZERO } else { now - self.last_looked_at }
    }

    /// Whether one of its players, or anyone if it has none, has been here since it was loaded.
    pub(super) fn has_been_attended(&self, table: &Table) -> bool {
        self.last_seen.0.iter().any(Option::is_some)
            || (table.persons().next().is_none() && self.has_visitors())
    }

    /// How long its players have all been gone, or everyone if it has none.
    pub(super) fn unattended_for(&self, table: &Table, now: Instant) -> Duration {
        let seats = Seat::BOTH.into_iter().filter(|&seat| table.person(seat).is_some());
        let absences = seats.map(|seat| self.away(table, seat, now).unwrap_or_default());
        absences.min().unwrap_or_else(|| self.deserted_for(now))
    }

    pub(super) fn named_visitors(&self) -> impl Iterator<Item = UserId> {
        self.visits_by_user.keys().copied()
    }

    /// How long the person in `seat` has been gone, if they are.
    pub(super) fn away(&self, table: &Table, seat: Seat, now: Instant) -> Option<Duration> {
        let person = table.person(seat)?;
        let linger = if self.is_bot[seat] { BOT_LINGERS } else { LINGER };
        let is_here = self.last_seen[seat].is_some_and(|seen| now < seen + linger)
            || self.visits_by_user.contains_key(&person);
        let since =
            self.last_seen[seat].map_or(self.counts_from, |seen| seen.max(self.counts_from));
        (!is_here).then(|| now - since)
    }

    pub(super) fn is_gone(&self, table: &Table, seat: Seat, now: Instant) -> bool {
        self.away(table, seat, now).is_some()
            && self.last_seen[seat].is_none_or(|seen| now >= seen + GONE_AFTER)
    }

    pub(super) fn attendance(&self, table: &Table, now: Instant) -> Attendance {
        let players = table.persons().take(if table.is_one_screen() { 1 } else { 2 });
        let own_visits: usize = players.filter_map(|user| self.visits_by_user.get(&user)).sum();
        Attendance {
            present: BySeat::from_fn(|seat| {
                table.holder(seat).is_some() && self.away(table, seat, now).is_none()
            }),
            watchers: (self.visitors.len() - own_visits) as u32,
        }
    }
}
