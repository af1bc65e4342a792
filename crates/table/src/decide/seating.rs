//! Sitting down, standing up, and being ready.

use super::{Context, Decision};
use crate::{Actor, Ending, Event, PauseCause, Seat, State, Table, TableCode, UserId};

pub(super) fn start(table: &Table) -> Vec<Event> {
    let automatic = table.line().ok().and_then(|line| line.automatic_move());
    let pass = automatic.map(|mv| Event::MovedFor { seat: table.stage().to_act, mv });
    [Event::Started].into_iter().chain(pass).collect()
}

impl Context<'_> {
    pub(super) fn sit(&self, wanted: Option<Seat>) -> Decision {
        let Some(Actor::Person(user)) = self.who else { return Err(TableCode::NotYourSeat.into()) };
        if Seat::BOTH.iter().any(|&seat| self.holds(seat)) {
            return Err(TableCode::AlreadySeated.into());
        }
        let is_free = |&seat: &Seat| {
            self.table.holder(seat).is_none() && wanted.is_none_or(|wanted| wanted == seat)
        };
        let seat = Seat::BOTH.into_iter().find(is_free).ok_or(TableCode::SeatTaken)?;
        self.require_waiting()?;
        if self.table.invited.is_some_and(|invited| invited != user) {
            return Err(TableCode::SeatReserved.into());
        }
        Ok(vec![Event::Sat { seat, user }])
    }

    pub(super) fn stand(&self) -> Decision {
        let seat = self.own_seat(None, Seat::ZERO)?;
        self.require_waiting()?;
        Ok(self.vacate(seat))
    }

    /// A guest at someone else's table does not keep a seat that they have walked away from.
    pub(super) fn deserted(&self, seat: Seat) -> Vec<Event> {
        let is_guest = self.table.person(seat).is_some_and(|user| user != self.table.opener);
        if is_guest && self.require_waiting().is_ok() { self.vacate(seat) } else { Vec::new() }
    }

    /// Parts two people before their game, or after it. Whoever opened the table keeps their seat.
    pub(super) fn blocked(&self, user: UserId, other: UserId) -> Vec<Event> {
        let seat_of = |user| Seat::BOTH.into_iter().find(|&it| self.table.person(it) == Some(user));
        let is_party = |user| seat_of(user).is_some() || self.table.invited() == Some(user);
        let leaver = if other == self.table.opener { user } else { other };
        match self.table.state {
            _ if !is_party(user) || !is_party(other) => Vec::new(),
            State::Waiting { .. } => seat_of(leaver)
                .map_or_else(|| vec![self.end(Ending::Aborted)], |it| self.vacate(it)),
            State::Over { .. } if self.table.offer.is_some() => vec![Event::Declined],
            _ => Vec::new(),
        }
    }

    /// The last person to leave closes the table, unless it was opened empty, for others. Either
    /// party to a challenge closes it.
    fn vacate(&self, seat: Seat) -> Vec<Event> {
        let is_last = self.table.person(!seat).is_none() && !self.table.was_opened_empty;
        let closes = is_last || self.table.invited.is_some();
        vec![if closes { self.end(Ending::Aborted) } else { Event::Stood { seat } }]
    }

    pub(super) fn ready(&self) -> Decision {
        let seat = self.own_seat(None, Seat::ZERO)?;
        match self.table.state {
            State::Over { .. } => Err(TableCode::GameOver.into()),
            State::Paused { cause: PauseCause::Agreed | PauseCause::Engine(_), .. } => {
                Ok(self.resume().unwrap_or_default())
            }
            _ => {
                let ready = (!self.table.is_ready(seat)).then_some(Event::Ready { seat });
                Ok(ready.into_iter().chain(self.begin_if_ready(|seat| self.holds(seat))).collect())
            }
        }
    }

    /// Starts or resumes a game that is waiting for its players, if each is ready or `says_so` now.
    pub(super) fn begin_if_ready(&self, says_so: impl Fn(Seat) -> bool) -> Vec<Event> {
        let is_timed = self.table.terms.time.is_timed();
        let is_set = |seat| {
            says_so(seat) || (self.table.is_ready(seat) && !(is_timed && self.now.is_gone[seat]))
        };
        match self.table.state {
            _ if self.table.is_held || !Seat::BOTH.into_iter().all(is_set) => Vec::new(),
            State::Waiting { .. } => start(self.table),
            State::Paused { cause, .. } if cause.awaits_players() => vec![Event::Resumed],
            _ => Vec::new(),
        }
    }

    fn require_waiting(&self) -> Result<(), TableCode> {
        match self.table.state {
            State::Waiting { .. } => Ok(()),
            State::Over { .. } => Err(TableCode::GameOver),
            State::Playing | State::Paused { .. } => Err(TableCode::AlreadyStarted),
        }
    }
}
