//! A table's state, and what can be read from it.

use qishe_rules::{AnyLine, Outcome, Reason, Side};
use serde::{Deserialize, Serialize};

use crate::moment::ABSENCE_MS;
use crate::turn::Turn;
use crate::{
    BySeat, Clocks, Ending, EngineFault, EngineName, Holder, Moment, Offer, Opened, Seat, TableId,
    Terms, UserId,
};

/// One line of play between two seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) opener: UserId,
    pub(crate) invited: Option<UserId>,
    pub(crate) was_opened_empty: bool,
    pub(crate) terms: Terms,
    pub(crate) holders: BySeat<Option<Holder>>,
    pub(crate) state: State,
    pub(crate) turns: Vec<Turn>,
    /// What `turns` make, unless they cannot be read.
    pub(crate) line: Option<AnyLine>,
    pub(crate) seq: u32,
    /// The `seq` at which play began.
    pub(crate) began_at: Option<u32>,
    pub(crate) step: u32,
    pub(crate) clocks: Clocks,
    /// The clocks when the turn under way began, for a later takeback to return to.
    pub(crate) turn_began: Clocks,
    pub(crate) offer: Option<Offer>,
    pub(crate) unaccepted: Vec<Offer>,
    /// Whether two computers are to stop after the turn under way.
    pub(crate) is_stepping: bool,
    pub(crate) is_held: bool,
    /// The time that arbiters have given.
    pub(crate) added_ms: BySeat<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting { ready: BySeat<bool> },
    Playing,
    Paused { cause: PauseCause, ready: BySeat<bool> },
    Over { ending: Ending, sequel: Option<Sequel> },
}

/// [`State`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Paused,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PauseCause {
    /// Either player may end it.
    Agreed,
    /// The server stopped. Play resumes when the players are back.
    Restart,
    /// Two computers wait for someone to watch them.
    Unwatched,
    /// Two computers wait for their director.
    Halted,
    /// The admin has kept a player out. Play resumes when both are back, and until then either may
    /// call the game off.
    KeptOut,
    /// An arbiter or a teacher has paused it, and alone can end the pause.
    Arbiter,
    /// The club cannot store anything, and resumes play when it can. No event holds this.
    Outage,
    /// The outside engine that is to move has failed. Resuming tries it again.
    #[serde(untagged)]
    Engine(EngineFault),
}

impl PauseCause {
    /// Whether each player must say that they are back.
    pub(crate) fn awaits_players(self) -> bool {
        matches!(self, PauseCause::Restart | PauseCause::KeptOut)
    }
}

/// The game that follows this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Agreed { change_seats: bool },
    Opened(TableId),
}

impl Table {
    pub fn opener(&self) -> UserId {
        self.opener
    }

    /// Whom it is waiting for, if it is a challenge that has not been taken up.
    pub fn invited(&self) -> Option<UserId> {
        self.invited.filter(|_| self.status() == Status::Waiting && self.holders.0.contains(&None))
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn holder(&self, seat: Seat) -> Option<Holder> {
        self.holders[seat]
    }

    pub fn person(&self, seat: Seat) -> Option<UserId> {
        self.holders[seat]?.person()
    }

    /// The level of the computer in `seat`.
    pub fn level(&self, seat: Seat) -> Option<u8> {
        self.holders[seat]?.level()
    }

    /// The outside engine in `seat`.
    pub fn engine(&self, seat: Seat) -> Option<EngineName> {
        self.holders[seat]?.engine()
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.holders[seat].is_some_and(Holder::is_computer)
    }

    /// The people who are seated; at one screen, the same one twice.
    pub fn persons(&self) -> impl Iterator<Item = UserId> {
        self.holders.0.into_iter().flatten().filter_map(Holder::person)
    }

    pub fn has_computer(&self) -> bool {
        Seat::BOTH.iter().any(|&seat| self.is_computer(seat))
    }

    pub fn is_one_screen(&self) -> bool {
        self.person(Seat::ZERO).is_some() && self.person(Seat::ZERO) == self.person(Seat::ONE)
    }

    pub fn is_between_two_people(&self) -> bool {
        self.persons().count() == 2 && !self.is_one_screen()
    }

    pub fn is_between_computers(&self) -> bool {
        Seat::BOTH.iter().all(|&seat| self.is_computer(seat))
    }

    /// Who pauses, steps and paces a game between computers.
    pub fn director(&self) -> Option<UserId> {
        (self.is_between_computers() && self.terms.tournament.is_none()).then_some(self.opener)
    }

    pub fn is_stepping(&self) -> bool {
        self.is_stepping
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn status(&self) -> Status {
        match self.state {
            State::Waiting { .. } => Status::Waiting,
            State::Playing => Status::Playing,
            State::Paused { .. } => Status::Paused,
            State::Over { .. } => Status::Over,
        }
    }

    /// Whether play is not waiting for `seat`.
    pub fn is_ready(&self, seat: Seat) -> bool {
        match self.state {
            State::Paused { cause, .. } if !cause.awaits_players() => true,
            State::Waiting { ready } | State::Paused { ready, .. } => {
                ready[seat] || self.is_computer(seat)
            }
            _ => self.holders[seat].is_some(),
        }
    }

    /// The number of events so far.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// Rises with each move, opening choice and takeback.
    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn clocks(&self) -> Clocks {
        self.clocks
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// The side of `seat`. Until an opening has settled it, the one that it would keep.
    pub fn side(&self, seat: Seat) -> Side {
        if seat == self.stage().first.unwrap_or(Seat::ZERO) { Side::First } else { Side::Second }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.state {
            State::Over { ending, .. } => Some(ending),
            _ => None,
        }
    }

    /// Whether the game has ended in a way that moves ratings. A stored game may have been
    /// lost on time by someone who never came to it, and nobody was rated on that.
    pub fn moves_ratings(&self) -> bool {
        self.terms.rated
            && self.outcome().is_some_and(|outcome| {
                self.both_have_moved()
                    || !matches!(outcome.reason, Reason::Timeout | Reason::Abandonment)
            })
    }

    /// The ending by side, if the game was won or drawn.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Over { ending: Ending::Win { seat, reason }, .. } => {
                Some(Outcome::win(self.side(seat), reason))
            }
            State::Over { ending: Ending::Draw { reason }, .. } => Some(Outcome::draw(reason)),
            _ => None,
        }
    }

    /// Whether a move or a choice that `seat` made itself still stands.
    pub fn has_moved(&self, seat: Seat) -> bool {
        self.turns.iter().any(|turn| turn.seat == seat && turn.is_voluntary())
    }

    /// The same, leaving out the turns that were made before the table was opened.
    pub fn has_moved_here(&self, seat: Seat) -> bool {
        let earlier = self.terms.prelude.as_ref().map_or(0, |prelude| prelude.turns.len() as u32);
        let mut here = self.turns.iter().rev().take_while(|turn| turn.step >= earlier);
        here.any(|turn| turn.seat == seat && turn.is_voluntary())
    }

    pub fn both_have_moved(&self) -> bool {
        Seat::BOTH.iter().all(|&seat| self.has_moved_here(seat))
    }

    /// Whether a player may call the game off alone.
    pub fn can_be_aborted(&self) -> bool {
        match self.state {
            State::Over { .. } => false,
            _ if self.terms.tournament.is_some() => false,
            State::Paused { cause: PauseCause::KeptOut, .. } => true,
            _ => !self.both_have_moved() || self.is_between_computers(),
        }
    }

    /// How long the clocks can run until a flag falls.
    pub fn allowance_ms(&self) -> Option<u64> {
        let allowance = self.clocks.allowance_ms(self.terms.time, self.stage().to_act);
        allowance.filter(|_| self.state == State::Playing)
    }

    /// Whether `seat` is not back since a restart, and a pause cannot yet be ended without it.
    pub fn is_in_grace(&self, seat: Seat, now: Moment) -> bool {
        now.grace_ms > 0 && (now.is_gone[seat] || !self.is_ready(seat))
    }

    /// How long until the absence of `seat` can be claimed, if it is absent from a running game.
    pub fn absence_claimable_in_ms(&self, seat: Seat, now: Moment) -> Option<u64> {
        let counts = self.state == State::Playing
            && self.is_between_two_people()
            && self.terms.class.is_none();
        let away_ms = now.away_ms[seat].filter(|_| counts)?;
        Some(ABSENCE_MS.saturating_sub(away_ms).max(now.grace_ms))
    }

    /// The opening of the game that was agreed to follow, until that has its table.
    pub fn sequel_due(&self) -> Option<Opened> {
        let State::Over { sequel: Some(Sequel::Agreed { change_seats }), .. } = self.state else {
            return None;
        };
        let holders = BySeat::from_fn(|seat| self.holders[if change_seats { !seat } else { seat }]);
        let mut terms = self.terms.clone();
        if let Some(prelude) = terms.prelude.as_mut().filter(|_| change_seats) {
            prelude.clocks = None;
        }
        Some(Opened { by: self.opener, terms, holders, invited: None })
    }
}
