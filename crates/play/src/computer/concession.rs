//! When a computer that faces a person resigns, or offers a draw.

use qishe_bots::{Answer, Outlook};
use qishe_table::{Phase, Seat, Table};
use serde::{Deserialize, Serialize};

/// The lower levels play on, so that a beginner learns to finish a game.
const FIRST_LEVEL: u8 = 6;
/// Whoever sets up a won position wants to play it.
const PLIES_ALWAYS_PLAYED: usize = 20;

/// So many of its turns in a row must look the same, or two if the loss is proved.
const TURNS_TO_BE_SURE: u32 = 3;
const TURNS_IF_PROVED: u32 = 2;

/// A person with less game time than this may yet lose by it.
const SHORT_OF_TIME_MS: u64 = 30_000;

const MOST_DRAW_OFFERS: usize = 2;
const STEPS_BETWEEN_DRAW_OFFERS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    /// In place of its move.
    Resign,
    /// After its move.
    OfferDraw,
}

/// How the game has looked to the computer on its latest turns. A club does not store it: after a
/// restart the computer takes a few turns to be sure again.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Prospects {
    losing_turns: u32,
    dead_turns: u32,
    /// The steps that are not moves of the line. A takeback adds to them.
    other_steps: u32,
}

/// A tournament's game is played out, since its result counts for others too. A search knows nothing
/// of a foul that is waiting to be claimed.
pub(super) fn may_concede(table: &Table, seat: Seat) -> bool {
    table.faces_person(seat)
        && table.level(seat) >= Some(FIRST_LEVEL)
        && table.tournament().is_none()
        && table.stage().phase == Phase::Play
        && table.line().is_ok_and(|line| line.claimable_foul().is_none())
}

impl Prospects {
    /// Takes in the answer for a turn of `seat`, before its move is made.
    pub fn weigh(&mut self, table: &Table, seat: Seat, answer: &Answer) -> Option<Concession> {
        let &Answer::Played { outlook, .. } = answer else { return None };
        // Whoever gives odds expects to be behind.
        let gave_odds = table.terms().handicap.is_some_and(|handicap| handicap.giver() == seat);
        let is_losing = outlook == Outlook::Lost || (outlook == Outlook::Hopeless && !gave_odds);
        let other_steps = table.step().saturating_sub(table.plies() as u32);
        let before = if other_steps == self.other_steps { *self } else { Prospects::default() };
        *self = Prospects {
            losing_turns: if is_losing { before.losing_turns + 1 } else { 0 },
            dead_turns: if outlook == Outlook::Dead { before.dead_turns + 1 } else { 0 },
            other_steps,
        };

        let turns = if outlook == Outlook::Lost { TURNS_IF_PROVED } else { TURNS_TO_BE_SURE };
        if !may_concede(table, seat) || table.plies() < table.earlier_plies() + PLIES_ALWAYS_PLAYED
        {
            None
        } else if self.losing_turns >= turns && !is_short_of_time(table, !seat) {
            Some(Concession::Resign)
        } else {
            (self.dead_turns >= turns && may_offer_draw(table, seat))
                .then_some(Concession::OfferDraw)
        }
    }
}

fn is_short_of_time(table: &Table, seat: Seat) -> bool {
    table.terms().time.game_seconds > 0 && table.clocks().game_ms[seat] < SHORT_OF_TIME_MS
}

fn may_offer_draw(table: &Table, seat: Seat) -> bool {
    table.draws_offered(seat).count() < MOST_DRAW_OFFERS
        && table.draws_offered(seat).all(|step| step + STEPS_BETWEEN_DRAW_OFFERS <= table.step())
}
