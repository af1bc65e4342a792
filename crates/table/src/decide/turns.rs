//! Moves and opening choices.

use qishe_rules::xiangqi::QUIET_PLIES_TO_DRAW;
use qishe_rules::{AnyLine, Illegal, Outcome, Reason};

use super::{Context, Decision, MOST_PLIES};
use crate::turn::Act;
use crate::{Choice, Clocks, Event, Phase, TableCode};

impl Context<'_> {
    pub(super) fn make_move(&self, text: &str, step: u32) -> Decision {
        if self.repeats(step, |index, act| self.is_same_move(index, act, text)) {
            return Ok(Vec::new());
        }
        let phase = self.require_turn(step)?;
        if !phase.wants_a_move() {
            return Err(TableCode::WrongPhase.into());
        }
        let before = self.table.line()?;
        let mut line = before.clone();
        let mv = line.try_play(text)?;
        phase.check(before, &mv)?;
        let (seat, clocks) = (self.to_act, self.clocks_after_turn());
        match phase {
            Phase::OfferFifths { .. } => return Ok(vec![Event::OfferedFifth { seat, mv, clocks }]),
            Phase::FreeMoves { left: 2.., .. } => {
                let start = without_reply(&line).ok_or(Illegal::OutsideOpening)?;
                return Ok(vec![Event::MovedFreely { seat, mv, start, clocks }]);
            }
            _ => {}
        }
        let at_limit = (line.plies() >= MOST_PLIES).then_some(Outcome::draw(Reason::MoveLimit));
        let consequence = match line.outcome().or_else(|| self.deadlock(&line)).or(at_limit) {
            Some(outcome) => Some(Event::Ended { ending: self.ending_for(outcome), clocks }),
            None => line.automatic_move().map(|mv| Event::MovedFor { seat: !seat, mv }),
        };
        Ok([Event::Moved { seat, mv, clocks }].into_iter().chain(consequence).collect())
    }

    /// Xiangqi's `capture` rule leaves every draw to the players, and computers never offer one.
    fn deadlock(&self, line: &AnyLine) -> Option<Outcome> {
        let AnyLine::Xiangqi(line) = line else { return None };
        let is_stuck = line.position().quiet_plies() >= QUIET_PLIES_TO_DRAW;
        (is_stuck && self.table.is_between_computers()).then_some(Outcome::draw(Reason::NoCapture))
    }

    pub(super) fn choose(&self, choice: Choice, step: u32) -> Decision {
        if self.repeats(step, |_, act| *act == Act::Choice(choice)) {
            return Ok(Vec::new());
        }
        match self.require_turn(step)? {
            Phase::Choose { choices } if choices.contains(&choice) => Ok(vec![Event::Chose {
                seat: self.to_act,
                choice,
                clocks: self.clocks_after_turn(),
            }]),
            _ => Err(TableCode::WrongPhase.into()),
        }
    }

    pub(super) fn declare(&self, count: u8, step: u32) -> Decision {
        if self.repeats(step, |_, act| *act == Act::Declaration(count)) {
            return Ok(Vec::new());
        }
        let Phase::Declare { most } = self.require_turn(step)? else {
            return Err(TableCode::WrongPhase.into());
        };
        if !(1..=most).contains(&count) {
            return Err(TableCode::BadCount.into());
        }
        Ok(vec![Event::Declared { seat: self.to_act, count, clocks: self.clocks_after_turn() }])
    }

    fn require_turn(&self, step: u32) -> Result<Phase, TableCode> {
        let seat = self.own_seat(None, self.to_act)?;
        self.require_playing()?;
        if step != self.table.step {
            return Err(TableCode::StaleStep);
        }
        if seat != self.to_act {
            return Err(TableCode::NotYourTurn);
        }
        if self.table.takeback_asked_of_peer().is_some_and(|offer| offer.seat == seat) {
            return Err(TableCode::AwaitingAnswer);
        }
        Ok(self.table.stage().phase)
    }

    /// Whether the sender has already answered `step` in the same way, and that turn still stands.
    fn repeats(&self, step: u32, is_same: impl Fn(usize, &Act) -> bool) -> bool {
        let turns = self.table.turns.iter().enumerate().rev();
        let turn = turns.take_while(|(_, turn)| turn.step >= step).find(|(_, it)| it.step == step);
        turn.is_some_and(|(index, turn)| self.holds(turn.seat) && is_same(index, &turn.act))
    }

    fn is_same_move(&self, index: usize, act: &Act, text: &str) -> bool {
        let Some(made) = act.coordinates() else { return false };
        self.table
            .line_after(index)
            .is_ok_and(|mut line| line.try_play(text).as_deref() == Ok(made))
    }

    fn clocks_after_turn(&self) -> Clocks {
        self.clocks().after_turn(self.table.terms.time, self.to_act)
    }
}

/// The end of `line`, with the side that has just moved to move again.
fn without_reply(line: &AnyLine) -> Option<String> {
    let AnyLine::Xiangqi(line) = line else { return None };
    Some(line.position().after_pass()?.to_string())
}
