//! The pace of computers. Whoever opened a table for two of them pauses, steps and paces their game.

use super::{Context, Decision};
use crate::{Actor, Event, Offer, OfferKind, PauseCause, SLOWEST_PACE_MS, State, TableCode};

impl Context<'_> {
    pub(super) fn directs(&self) -> bool {
        self.table.director().is_some_and(|user| self.who == Some(Actor::Person(user)))
    }

    /// What a player has to ask for, the director just does. The moves stay the computers' own.
    pub(super) fn direct(&self, what: OfferKind) -> Decision {
        match what {
            OfferKind::Takeback | OfferKind::Draw => Err(TableCode::NotYourSeat.into()),
            OfferKind::Pause => {
                self.require_begun()?;
                Ok(match self.table.state {
                    State::Paused { cause: PauseCause::Halted, .. } => Vec::new(),
                    _ => self.pause(PauseCause::Halted),
                })
            }
            _ => Ok(self.effect(Offer { what, seat: self.to_act, step: self.table.step })?),
        }
    }

    pub(super) fn step(&self, step: u32) -> Decision {
        self.require_director()?;
        if step != self.table.step {
            return Err(TableCode::StaleStep.into());
        }
        Ok(if self.table.is_stepping { Vec::new() } else { vec![Event::Stepping] })
    }

    pub(super) fn pace(&self, ms: u32) -> Decision {
        self.require_director()?;
        if ms > SLOWEST_PACE_MS {
            return Err(TableCode::BadPace.into());
        }
        Ok((self.table.terms.pace_ms != Some(ms))
            .then_some(Event::Paced { ms })
            .into_iter()
            .collect())
    }

    /// Only the person who faces the computer may ask.
    pub(super) fn take_time(&self, on: bool) -> Decision {
        let seat = self.own_seat(None, self.to_act)?;
        if !self.table.faces_person(!seat) {
            return Err(TableCode::NotYourSeat.into());
        }
        self.require_begun()?;
        Ok(Vec::from_iter((self.table.terms.takes_time != on).then_some(Event::TakesTime { on })))
    }

    /// A computer's turn, and the pause that follows it if just one was asked for.
    pub(super) fn halted_after(&self, mut turn: Vec<Event>) -> Vec<Event> {
        if self.table.is_stepping {
            let mut next = self.table.clone();
            turn.iter().for_each(|event| next.apply(event));
            if next.state == State::Playing && next.step != self.table.step {
                turn.push(Event::Paused { cause: PauseCause::Halted, clocks: next.clocks });
            }
        }
        turn
    }

    fn require_director(&self) -> Result<(), TableCode> {
        if self.directs() { self.require_begun() } else { Err(TableCode::NotTheDirector) }
    }
}
