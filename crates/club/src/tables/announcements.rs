//! What a table has announced in its chat: who came and went, and how the game stands.

use std::collections::HashMap;
use std::time::Duration;

use qishe_table::UserId;
use tokio::time::Instant;

/// A reload is not a departure.
const GONE_AFTER: Duration = Duration::from_secs(5);

/// In a larger crowd nobody is announced: every line would go to every watcher.
const LARGEST_ANNOUNCED: usize = 40;

/// Those who turn up this soon after a table has changed nodes were there before.
const BACK_WITHIN: Duration = Duration::from_secs(8);

#[derive(Clone, Copy)]
pub(crate) enum TableNotice {
    Arrived(UserId),
    Left(UserId),
    /// The game has begun, and its sides are settled.
    Begun,
    Ended,
}

pub(super) struct Announcements {
    seen: HashMap<UserId, Instant>,
    quiet_until: Instant,
}

impl Announcements {
    pub(super) fn new(has_changed_nodes: bool) -> Announcements {
        let quiet_for = if has_changed_nodes { BACK_WITHIN } else { Duration::ZERO };
        Announcements { seen: HashMap::new(), quiet_until: Instant::now() + quiet_for }
    }

    /// Who has come and who has gone, given who is `here` now.
    pub(super) fn changes(
        &mut self,
        here: impl Iterator<Item = UserId>,
        now: Instant,
    ) -> Vec<TableNotice> {
        let was_a_crowd = self.seen.len() > LARGEST_ANNOUNCED;
        let arrivals = here.filter(|&user| self.seen.insert(user, now).is_none());
        let mut changes: Vec<_> = arrivals.map(TableNotice::Arrived).collect();
        let departures = self.seen.extract_if(|_, &mut seen| now >= seen + GONE_AFTER);
        changes.extend(departures.map(|(user, _)| TableNotice::Left(user)));
        let is_a_crowd = was_a_crowd || self.seen.len() > LARGEST_ANNOUNCED;
        if is_a_crowd || now < self.quiet_until { Vec::new() } else { changes }
    }
}
