//! The endings that one player brings about alone.

use qishe_rules::Reason;

use super::{Context, Decision};
use crate::{Actor, Claim, Ending, Seat, TableCode};

impl Context<'_> {
    pub(super) fn resign(&self, named: Option<Seat>) -> Decision {
        let seat = self.own_seat(named, self.to_act)?;
        self.require_begun()?;
        Ok(vec![self.end(Ending::Win { seat: !seat, reason: Reason::Resignation })])
    }

    /// A table where no person sits is its opener's to close at any time, and aborting is how a
    /// challenge is declined.
    pub(super) fn abort(&self) -> Decision {
        let is = |user| self.who == Some(Actor::Person(user));
        let is_openers = is(self.table.opener) && self.table.persons().next().is_none();
        if !is_openers && !self.table.invited().is_some_and(is) {
            self.own_seat(None, self.to_act)?;
        }
        if self.table.ending().is_some() {
            return Err(TableCode::GameOver.into());
        }
        if !self.table.can_be_aborted() {
            return Err(TableCode::TooLateToAbort.into());
        }
        Ok(vec![self.end(Ending::Aborted)])
    }

    pub(super) fn claim(&self, what: Claim) -> Decision {
        let seat = self.own_seat(None, self.to_act)?;
        self.require_playing()?;
        let ending = match what {
            Claim::Foul if seat != self.to_act => return Err(TableCode::NotYourTurn.into()),
            Claim::Foul => {
                self.ending_for(self.table.line()?.claimable_foul().ok_or(TableCode::NoFoul)?)
            }
            Claim::Absence if self.table.absence_claimable_in_ms(!seat, self.now) == Some(0) => {
                self.forfeit(!seat, Reason::Abandonment)
            }
            Claim::Absence => return Err(TableCode::TooEarly.into()),
        };
        Ok(vec![self.end(ending)])
    }
}
