//! Asking, and answering.

use qishe_rules::Reason;

use super::{Context, Decision};
use crate::turn::Turn;
use crate::{Clocks, Ending, Event, Offer, OfferKind, PauseCause, Seat, State, TableCode};

impl Context<'_> {
    pub(super) fn offer(&self, what: OfferKind, named: Option<Seat>) -> Decision {
        let last_mover = self.table.turns.iter().rfind(|turn| turn.is_voluntary());
        let likely = match (what, last_mover) {
            (OfferKind::Takeback, Some(turn)) => turn.seat,
            _ => self.to_act,
        };
        let offer = Offer { what, seat: self.own_seat(named, likely)?, step: self.table.step };
        self.table.require_sendable(offer)?;
        let effect = self.effect(offer)?;
        let one_screen = self.table.is_one_screen();
        match self.table.offer {
            Some(standing) if standing == offer => return Ok(Vec::new()),
            // Two takebacks go back to different turns. Any other two ask for the same thing.
            Some(standing) if standing.what == what && what != OfferKind::Takeback => {
                return self.accept(what, offer.step);
            }
            Some(standing) if !self.holds(standing.seat) => {
                return Err(TableCode::OfferPending.into());
            }
            _ => {}
        }
        let is_granted = match what {
            OfferKind::Draw => false,
            OfferKind::Restart | OfferKind::Rematch if one_screen => true,
            _ => self.table.is_computer(!offer.seat),
        };
        let offered = Event::Offered { seat: offer.seat, what };
        if is_granted {
            return Ok([vec![offered, Event::Accepted], effect].concat());
        }
        if !one_screen && offer.is_too_frequent(&self.table.unaccepted) {
            return Err(TableCode::TooManyOffers.into());
        }
        Ok(vec![offered])
    }

    pub(super) fn accept(&self, what: OfferKind, step: u32) -> Decision {
        let offer = self.answerable(what, step)?;
        if what == OfferKind::Rematch && self.now.is_gone[offer.seat] {
            return Err(TableCode::NoOffer.into());
        }
        Ok([vec![Event::Accepted], self.effect(offer)?].concat())
    }

    pub(super) fn decline(&self, what: OfferKind, step: u32) -> Decision {
        self.answerable(what, step)?;
        Ok(vec![Event::Declined])
    }

    fn answerable(&self, what: OfferKind, step: u32) -> Result<Offer, TableCode> {
        self.own_seat(None, self.to_act)?;
        if step != self.table.step {
            return Err(TableCode::StaleStep);
        }
        let standing =
            self.table.offer.filter(|offer| offer.what == what && self.holds(!offer.seat));
        standing.ok_or(TableCode::NoOffer)
    }

    /// What accepting `offer` would do, or why it cannot be made.
    pub(super) fn effect(&self, offer: Offer) -> Result<Vec<Event>, TableCode> {
        match offer.what {
            OfferKind::Rematch => self.require_rematch_possible()?,
            OfferKind::Pause => self.require_playing()?,
            OfferKind::Takeback if self.table.terms.rated => return Err(TableCode::NoTakebacks),
            _ => self.require_begun()?,
        }
        Ok(match offer.what {
            OfferKind::Takeback => vec![self.take_back(offer.seat)?],
            OfferKind::Draw => vec![self.end(Ending::Draw { reason: Reason::Agreement })],
            OfferKind::Void => vec![self.end(Ending::Void)],
            OfferKind::Pause => {
                vec![Event::Paused { cause: PauseCause::Agreed, clocks: self.clocks() }]
            }
            OfferKind::Restart => {
                vec![self.end(Ending::Void), Event::SequelAgreed { change_seats: false }]
            }
            // A handicap belongs to a seat, so its giver must stay there.
            OfferKind::Rematch => {
                vec![Event::SequelAgreed { change_seats: self.table.terms.handicap.is_none() }]
            }
        })
    }

    fn require_rematch_possible(&self) -> Result<(), TableCode> {
        match self.table.state {
            _ if self.table.holders.0.contains(&None) => Err(TableCode::NotStarted),
            State::Over { sequel: None, .. } => Ok(()),
            State::Over { sequel: Some(_), .. } => Err(TableCode::AlreadyStarted),
            _ => Err(TableCode::NotOver),
        }
    }

    fn take_back(&self, asker: Seat) -> Result<Event, TableCode> {
        let is_askers = |turn: &Turn| turn.seat == asker && turn.is_voluntary();
        let turns =
            self.table.turns.iter().rposition(is_askers).ok_or(TableCode::NothingToTakeBack)?;
        let clocks =
            Clocks { elapsed_ms: self.clocks().elapsed_ms, ..self.table.turns[turns].began };
        Ok(Event::TookBack { turns, clocks })
    }
}
