//! What is different when a seat holds a peer, whose own board must stay the same as this one
//! though messages cross on their way.

use crate::{Holder, Offer, OfferKind, Seat, State, Table, TableCode};

impl Table {
    /// The seat of the other program, in a direct game.
    pub fn peer(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| matches!(self.holders[seat], Some(Holder::Peer { .. })))
    }

    /// What the peer can be asked, if there is one.
    pub fn offers_for_peer(&self) -> Option<&'static [OfferKind]> {
        let answers = self.holders[self.peer()?] == Some(Holder::Peer { answers_offers: true });
        Some(if answers { &[OfferKind::Takeback, OfferKind::Draw] } else { &[] })
    }

    /// Either program begins the next game by itself, with nothing agreed at this table.
    pub(crate) fn awaits_next_direct_game(&self) -> bool {
        self.peer().is_some() && matches!(self.state, State::Over { sequel: None, .. })
    }

    /// The peer undoes moves the moment it agrees. So this offer outlasts a move of the peer's that
    /// crosses it, and its asker waits for the answer.
    pub(crate) fn takeback_asked_of_peer(&self) -> Option<Offer> {
        let peer = self.peer()?;
        self.offer.filter(|offer| offer.what == OfferKind::Takeback && offer.seat != peer)
    }

    /// Two takebacks that cross are not an agreement: each asker means another position.
    pub(crate) fn require_sendable(&self, offer: Offer) -> Result<(), TableCode> {
        let Some(sendable) = self.offers_for_peer() else { return Ok(()) };
        let is_peers = self.peer() == Some(offer.seat);
        match self.offer {
            Some(standing) if is_peers && standing.seat != offer.seat => {
                Err(TableCode::OfferPending)
            }
            _ if is_peers => Ok(()),
            _ if !sendable.contains(&offer.what) => Err(TableCode::PeerCannotAnswer),
            _ if self.takeback_asked_of_peer().is_some_and(|asked| asked != offer) => {
                Err(TableCode::AwaitingAnswer)
            }
            _ => Ok(()),
        }
    }
}
