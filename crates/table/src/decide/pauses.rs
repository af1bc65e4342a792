//! Ending a pause, and the pauses that nobody asked for.

use super::{Context, Decision};
use crate::{EngineFault, Event, PauseCause, State, TableCode};

impl Context<'_> {
    pub(super) fn resume(&self) -> Decision {
        if self.directs() {
            self.require_begun()?;
            let is_running = self.table.state == State::Playing && !self.table.is_stepping;
            return if is_running {
                Err(TableCode::NotPaused.into())
            } else {
                Ok(vec![Event::Resumed])
            };
        }
        let seat = self.own_seat(None, self.to_act)?;
        if self.table.is_held {
            return Err(TableCode::ForTheArbiter.into());
        }
        self.require_begun()?;
        if self.table.state == State::Playing {
            return Err(TableCode::NotPaused.into());
        }
        let is_kept_out =
            matches!(self.table.state, State::Paused { cause: PauseCause::KeptOut, .. })
                && self.table.is_between_two_people();
        if is_kept_out || (!self.holds(!seat) && self.table.is_in_grace(!seat, self.now)) {
            return Err(TableCode::TooEarly.into());
        }
        Ok(vec![Event::Resumed])
    }

    /// Nobody pays for the time since the last move, and whoever was back must be so again.
    pub(super) fn restarted(&self) -> Vec<Event> {
        match self.table.state {
            // A peer cannot be told to wait, and there are no clocks to stop.
            _ if self.table.peer().is_some() => Vec::new(),
            State::Playing if self.table.is_between_computers() => self.unwatched(),
            State::Playing => self.pause(PauseCause::Restart),
            State::Paused { cause, ready } if cause.awaits_players() && ready.0.contains(&true) => {
                self.pause(cause)
            }
            _ => Vec::new(),
        }
    }

    /// It takes the place of any other pause, which the opponent could end alone.
    pub(super) fn kept_out(&self) -> Vec<Event> {
        match self.require_begun() {
            Ok(()) if self.table.peer().is_none() && self.table.persons().next().is_some() => {
                self.pause(PauseCause::KeptOut)
            }
            _ => Vec::new(),
        }
    }

    /// The game waits, with its clocks as of the last move, and nobody wins or loses by it.
    pub(super) fn engine_failed(&self, fault: EngineFault) -> Vec<Event> {
        match self.table.state {
            State::Playing if self.table.engine(self.to_act).is_some() => {
                self.pause(PauseCause::Engine(fault))
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn unwatched(&self) -> Vec<Event> {
        match self.table.state {
            State::Playing if self.table.is_stepping => self.pause(PauseCause::Halted),
            State::Playing if self.table.director().is_some() => self.pause(PauseCause::Unwatched),
            _ => Vec::new(),
        }
    }

    /// The one who has come to look may be the player that the table was waiting for.
    pub(super) fn watched(&self) -> Vec<Event> {
        match self.table.state {
            State::Paused { cause: PauseCause::Unwatched, .. } => vec![Event::Resumed],
            _ => self.begin_if_ready(|_| false),
        }
    }

    pub(super) fn pause(&self, cause: PauseCause) -> Vec<Event> {
        vec![Event::Paused { cause, clocks: self.table.clocks }]
    }
}
