//! A tournament's game: its arbiters' directions, and its deadline.

use super::Context;
use crate::{Directions, Ending, Event, PauseCause, Seat, State};

impl Context<'_> {
    pub(super) fn directed(&self, directions: Directions) -> Vec<Event> {
        let table = self.table;
        match directions.ending {
            _ if table.ending().is_some() => return Vec::new(),
            // There is no game to keep a record of, or to rate.
            Some(Ending::Win { .. } | Ending::Draw { .. }) if !table.both_have_moved() => {
                return vec![self.end(Ending::Void)];
            }
            Some(ending) => return vec![self.end(ending)],
            None => {}
        }
        let mut events = match (directions.is_held, table.is_held, table.state) {
            (true, false, State::Playing | State::Paused { cause: PauseCause::Restart, .. }) => {
                let paused = Event::Paused { cause: PauseCause::Arbiter, clocks: self.clocks() };
                vec![Event::Held, paused]
            }
            (true, false, _) => vec![Event::Held],
            (false, true, State::Paused { cause: PauseCause::Arbiter, .. }) => {
                vec![Event::Released, Event::Resumed]
            }
            (false, true, _) => vec![Event::Released],
            _ => Vec::new(),
        };
        for seat in Seat::BOTH {
            if let ms @ 1.. = directions.added_ms[seat].saturating_sub(table.added_ms[seat]) {
                events.push(Event::TimeAdded { seat, ms });
            }
        }
        events
    }

    /// The round cannot wait for ever, neither for a game to begin nor for one to go on.
    pub(super) fn deadline(&self) -> Vec<Event> {
        let table = self.table;
        let begun = self.begin_if_ready(|_| false);
        match table.state {
            _ if !begun.is_empty() => begun,
            State::Waiting { .. } if table.forfeit_in_ms(self.now) == Some(0) => {
                let has_come = |&seat: &Seat| table.is_ready(seat) && !self.now.is_gone[seat];
                vec![self.end(Ending::Forfeit { winner: Seat::BOTH.into_iter().find(has_come) })]
            }
            State::Paused { cause: PauseCause::Restart, .. } if self.now.grace_ms == 0 => {
                vec![Event::Resumed]
            }
            _ => Vec::new(),
        }
    }
}
