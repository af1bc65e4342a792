//! Pairing a round, changing its draft, and taking it back.

use std::collections::BTreeSet;

use qishe_pairing::round_robin::{self, Cycles};
use qishe_pairing::swiss::{self, Impasse, Rule};
use qishe_pairing::{Board, Bye, Crosstable, Number, Round};

use super::{Circumstances, Decision};
use crate::tournament::Player;
use crate::{Event, NewBoard, NewRound, Refusal, System, Tournament, TournamentCode};

fn round_of(boards: &[NewBoard]) -> Round {
    let mut round = Round::default();
    for &NewBoard { first, second } in boards {
        match second {
            Some(second) => round.boards.push(Board::new(first, second)),
            None => round.byes.push((first, Bye::Allocated)),
        }
    }
    round
}

/// Who meets whom, whatever their colours and boards.
fn meetings(round: &Round) -> BTreeSet<[Number; 2]> {
    round.boards.iter().map(|it| [it.first.min(it.second), it.first.max(it.second)]).collect()
}

/// Why the next Swiss round cannot be paired, if that is so.
pub fn impasse(tournament: &Tournament, now: &Circumstances) -> Option<Impasse> {
    let next = tournament.after(&tournament.before_pairing(false, now));
    let event = next.as_event();
    let table = Crosstable::new(&event).ok().filter(|_| next.plan.system.is_swiss())?;
    match swiss::pair(&table, &next.swiss_options(&[]), &next.with_requested_byes(Round::default()))
    {
        Err(swiss::Refusal::Impasse(impasse)) => Some(impasse),
        _ => None,
    }
}

impl Tournament {
    pub(super) fn pair(&self, new: &NewRound, now: &Circumstances) -> Decision {
        let next_round = self.rounds.len() + 1;
        TournamentCode::WrongRound.unless(new.round.is_none_or(|it| it == next_round))?;
        self.require_not_over()?;
        TournamentCode::WrongRound.unless(self.ends_at().is_none())?;
        if let Some((at, _)) = self.open_boards().next() {
            let why = format!("round {} has no result on board {}", at.round, at.board);
            return Err(TournamentCode::RoundUnfinished.because(why));
        }
        let publishes = new.publish.unwrap_or(true) || self.plan.system.is_arena();
        let takes_draft = publishes && new.relax.is_none() && new.boards.is_none();
        if let Some(draft) = self.draft.as_ref().filter(|_| takes_draft) {
            let mut events = self.withdrawals_of_unfit(now);
            let is_sound =
                !draft.is_outdated && events.is_empty() && self.has_everyone(&draft.as_paired());
            if is_sound || (new.as_drafted == Some(true) && self.plan.system.is_swiss()) {
                events.push(Event::Published);
                return Ok(events);
            }
            TournamentCode::DraftOutdated.unless(!draft.by_hand || !self.plan.system.is_swiss())?;
        }
        let given = round_of(new.boards.as_deref().unwrap_or_default());
        let by_hand = given != Round::default();
        let mut events = self.before_pairing(by_hand, now);
        let next = self.after(&events);
        TournamentCode::TooFewEntrants.unless(next.field_size() >= 2)?;
        let round = next.draw(given, new.relax.as_deref().unwrap_or_default())?;
        events.push(next.drafted(&round, by_hand)?);
        events.extend(publishes.then_some(Event::Published));
        Ok(events)
    }

    /// Only a Swiss round is for all who have not withdrawn.
    fn has_everyone(&self, round: &Round) -> bool {
        let placed: BTreeSet<_> = round.players().collect();
        let is_placed =
            |(number, _, it): (_, _, &Player)| it.is_withdrawn() || placed.contains(&number);
        !self.plan.system.is_swiss() || self.field().into_iter().all(is_placed)
    }

    pub(super) fn withdrawals_of_unfit(&self, now: &Circumstances) -> Vec<Event> {
        let is_unfit = |user| now.unfit.contains(&user);
        let unfit = self.active().filter(|(_, it)| it.entrant.who.user().is_some_and(is_unfit));
        unfit.map(|(entrant, _)| Event::Withdrew { entrant, is_barred: false }).collect()
    }

    /// Boards that an arbiter has given name the starting numbers as they are, so those stay.
    fn before_pairing(&self, keeps_numbers: bool, now: &Circumstances) -> Vec<Event> {
        let mut events = self.withdrawals_of_unfit(now);
        if !self.has_begun() {
            let order = match keeps_numbers {
                true => self.field().into_iter().map(|(_, id, _)| id).collect(),
                false => self.after(&events).seeding(),
            };
            events.push(Event::Seeded { order });
        }
        events
    }

    /// Whoever is in `round` already plays it after all.
    fn with_requested_byes(&self, mut round: Round) -> Round {
        let placed: BTreeSet<_> = round.players().collect();
        for (number, _, player) in self.field() {
            let is_free = !player.is_withdrawn() && !placed.contains(&number);
            let bye = player.byes.get(&(self.rounds.len() + 1)).filter(|_| is_free);
            round.byes.extend(bye.map(|&bye| (number, bye)));
        }
        round
    }

    fn draw(&self, given: Round, relaxed: &[Rule]) -> Result<Round, Refusal> {
        let event = self.as_event();
        let table = Crosstable::new(&event)?;
        let round = match self.plan.system {
            System::Swiss { .. } => {
                TournamentCode::TooFewEntrants.unless(self.active().count() >= 2)?;
                let given = self.with_requested_byes(given);
                Some(swiss::pair(&table, &self.swiss_options(relaxed), &given)?)
            }
            _ if given != Round::default() => {
                return Err(
                    TournamentCode::BadPairing.because("only a Swiss round takes given boards")
                );
            }
            System::RoundRobin { double } => {
                let numbers: Vec<_> = event.entrants.keys().copied().collect();
                let cycles = if double { Cycles::Double } else { Cycles::Single };
                round_robin::rounds(&numbers, cycles)?.into_iter().nth(self.rounds.len())
            }
            System::Knockout { .. } => self.bracket(&table).and_then(|it| it.ok()?.next),
            System::Arena { .. } => Some(Round::default()),
        };
        Ok(round.ok_or(TournamentCode::TournamentOver)?)
    }

    /// Refuses a round that has someone twice, or someone who is not entered.
    fn drafted(&self, round: &Round, by_hand: bool) -> Result<Event, Refusal> {
        let byes = round.byes.iter().filter(|(_, bye)| *bye == Bye::Allocated).count();
        if byes > 1 && self.plan.system.is_swiss() {
            return Err(TournamentCode::BadPairing
                .because("a round has one bye at most; others ask for theirs"));
        }
        let event = self.as_event();
        let notes = swiss::explain(&Crosstable::new(&event)?, &self.swiss_options(&[]), round)?;
        let notes = notes.into_iter().filter(|_| self.plan.system.is_swiss());
        Ok(Event::Drafted {
            boards: round.boards.iter().map(|board| [board.first, board.second]).collect(),
            byes: round.byes.clone(),
            notes: notes.map(|(number, note)| (number, note.into())).collect(),
            by_hand,
        })
    }

    pub(super) fn rearrange(&self, round: usize, boards: &[NewBoard]) -> Decision {
        let draft = self.draft.as_ref().filter(|_| round == self.rounds.len() + 1);
        let old = draft.ok_or(TournamentCode::WrongRound)?.as_paired();
        let mut new = round_of(boards);
        if self.plan.system.is_swiss() {
            new = self.with_requested_byes(new);
        } else if meetings(&new) == meetings(&old) {
            new.byes.clone_from(&old.byes);
        } else {
            let why = "the draw says who meets whom; only colours and the boards' order can change";
            return Err(TournamentCode::BadPairing.because(why));
        }
        if new.boards.is_empty() {
            return Err(TournamentCode::BadPairing.because("a round needs a board"));
        }
        Ok(if new == old { Vec::new() } else { vec![self.drafted(&new, true)?] })
    }

    pub(super) fn take_back(&self, round: usize) -> Decision {
        let is_draft = self.draft.is_some() && round == self.rounds.len() + 1;
        let published = self.rounds.last().filter(|_| round == self.rounds.len());
        TournamentCode::WrongRound.unless(is_draft || published.is_some())?;
        let is_played = published.is_some_and(|it| it.boards.iter().any(|it| it.has_been_played()));
        TournamentCode::RoundPlayed.unless(!is_played)?;
        Ok(vec![Event::TakenBack { round }])
    }
}
