//! Entering, withdrawing and sitting a round out.

use std::collections::BTreeSet;

use qishe_pairing::{Bye, MOST_ENTRANTS, MOST_ROUNDS};
use qishe_table::UserId;

use super::{Actor, Decision};
use crate::text::{self, LONGEST_NAME};
use crate::tournament::Player;
use crate::{
    Entrant, EntrantId, Event, Identity, NewEntrant, Refusal, System, Tournament, TournamentCode,
};

/// With those who left again before the start.
const MOST_ENTRIES: usize = 9_999;
const MOST_COMPUTERS: usize = 16;
const HIGHEST_RATING: u16 = 9_999;

fn checked_rating(rating: Option<u16>) -> Result<Option<u16>, Refusal> {
    TournamentCode::BadEntrant.unless(rating <= Some(HIGHEST_RATING))?;
    Ok(rating.filter(|&rating| rating > 0))
}

fn speaks_for(actor: Actor, user: Option<UserId>) -> bool {
    user.is_none_or(|user| user == actor.user || actor.is_admin)
}

fn read(new: &NewEntrant, actor: Actor) -> Result<Entrant, Refusal> {
    let who = match (&new.name, new.user, new.level) {
        (Some(name), None, None) => Identity::Name(text::name(name, LONGEST_NAME)?),
        (None, Some(user), None) => Identity::Account(user),
        (None, None, Some(level @ 1..=10)) => Identity::Computer { level },
        (None, None, Some(_)) => {
            return Err(TournamentCode::BadEntrant.because("a level is from 1 to 10"));
        }
        _ => return Err(TournamentCode::BadEntrant.into()),
    };
    Ok(Entrant {
        is_confirmed: speaks_for(actor, new.user),
        team: text::team(new.team.as_deref())?,
        rating: checked_rating(new.rating)?,
        who,
    })
}

/// What no two entrants share. Namesakes are told apart by their teams, and computers not at all.
fn key(entrant: &Entrant) -> Option<(String, Option<&str>)> {
    match &entrant.who {
        Identity::Name(name) => {
            Some((name.to_lowercase(), Some(entrant.team.as_deref().unwrap_or(""))))
        }
        Identity::Account(user) => Some((user.to_string(), None)),
        Identity::Computer { .. } => None,
    }
}

fn entered_twice(entrant: &Entrant) -> Refusal {
    TournamentCode::EnteredTwice.because(match &entrant.who {
        Identity::Name(name) => {
            format!("{name:?} is entered twice; give namesakes different teams")
        }
        _ => "that account is entered twice".to_owned(),
    })
}

impl Tournament {
    fn known(&self, entrant: EntrantId) -> Result<&Player, Refusal> {
        Ok(self.player(entrant).ok_or(TournamentCode::NoSuchEntrant)?)
    }

    /// Those who are in the field. Whoever left before it was drawn is as good as gone.
    fn keys_besides(&self, besides: Option<EntrantId>) -> BTreeSet<(String, Option<&str>)> {
        let others = self.field().into_iter().filter(|&(_, id, _)| Some(id) != besides);
        others.filter_map(|(.., player)| key(&player.entrant)).collect()
    }

    /// For so many more entrants, of whom so many are computers.
    pub fn require_room(&self, more: usize, computers: usize) -> Result<(), Refusal> {
        let (most, may_be_late) = match self.plan.system {
            // The odd player's place in the Berger table is free.
            System::RoundRobin { double } => {
                let most = (MOST_ROUNDS >> u8::from(double)) + 1;
                (most, more == 1 && self.field_size() % 2 == 1)
            }
            System::Knockout { .. } => (MOST_ENTRANTS, false),
            System::Swiss { .. } | System::Arena { .. } => (MOST_ENTRANTS, true),
        };
        TournamentCode::EntriesClosed.unless(more == 0 || may_be_late || !self.has_begun())?;
        let full = |why: String| Err(TournamentCode::FieldFull.because(why));
        let is_computer =
            |it: &(_, _, &Player)| matches!(it.2.entrant.who, Identity::Computer { .. });
        if self.field_size() + more > most || self.players.len() + more > MOST_ENTRIES {
            full(format!("this tournament takes {most} entrants at most"))
        } else if self.field().into_iter().filter(is_computer).count() + computers > MOST_COMPUTERS
        {
            full(format!("a tournament takes {MOST_COMPUTERS} computers at most"))
        } else {
            Ok(())
        }
    }

    pub(super) fn join(&self, actor: Actor, code: Option<&str>, team: Option<&str>) -> Decision {
        self.require_not_over()?;
        if let Some((entrant, player)) = self.entry_of(actor.user) {
            TournamentCode::Barred.unless(!player.is_barred || self.is_arbiter(actor))?;
            let confirmed = (!player.entrant.is_confirmed).then_some(Event::Confirmed { entrant });
            return Ok(self.reinstate(actor, entrant)?.into_iter().chain(confirmed).collect());
        }
        let has_code = code.is_some_and(|code| code.trim().eq_ignore_ascii_case(&self.code));
        TournamentCode::WrongCode
            .unless(!self.plan.by_code || has_code || self.is_arbiter(actor))?;
        let (user, team) = (Some(actor.user), team.map(str::to_owned));
        self.enter(actor, &[NewEntrant { user, team, rating: actor.rating, ..Default::default() }])
    }

    pub(super) fn enter(&self, actor: Actor, roster: &[NewEntrant]) -> Decision {
        self.require_not_over()?;
        self.require_room(roster.len(), roster.iter().filter(|it| it.level.is_some()).count())?;
        let in_line =
            |line: usize| move |why: Refusal| why.code.because(format!("entrant {line}: {why}"));
        let lines = (1..).zip(roster).map(|(line, new)| read(new, actor).map_err(in_line(line)));
        let all: Vec<Entrant> = lines.collect::<Result<_, _>>()?;
        let (mut keys, mut events, mut entrants) =
            (self.keys_besides(None), Vec::new(), Vec::new());
        for (line, entrant) in (1..).zip(&all) {
            if key(entrant).is_some_and(|key| !keys.insert(key)) {
                return Err(in_line(line)(entered_twice(entrant)));
            }
            match entrant.who.user().and_then(|user| self.entry_of(user)) {
                Some((id, _)) => events.extend([
                    Event::Edited { entrant: id, to: entrant.clone() },
                    Event::Returned { entrant: id },
                ]),
                None => entrants.push(entrant.clone()),
            }
        }
        events.extend((!entrants.is_empty()).then_some(Event::Entered { entrants }));
        Ok(events)
    }

    pub(super) fn edit(
        &self,
        entrant: EntrantId,
        name: Option<&str>,
        team: Option<&str>,
        rating: Option<u16>,
    ) -> Decision {
        let old = &self.known(entrant)?.entrant;
        let mut to =
            Entrant { team: text::team(team)?, rating: checked_rating(rating)?, ..old.clone() };
        if let (Identity::Name(_), Some(name)) = (&old.who, name) {
            to.who = Identity::Name(text::name(name, LONGEST_NAME)?);
        }
        if key(&to).is_some_and(|key| self.keys_besides(Some(entrant)).contains(&key)) {
            return Err(entered_twice(&to));
        }
        Ok(Vec::from_iter((to != *old).then_some(Event::Edited { entrant, to })))
    }

    /// Returns whether it is the actor's own entry.
    fn require_own_or_arbiter(&self, actor: Actor, entrant: EntrantId) -> Result<bool, Refusal> {
        let is_own = self.known(entrant)?.entrant.who.user() == Some(actor.user);
        TournamentCode::NotAnArbiter.unless(is_own || self.is_arbiter(actor)).map(|()| is_own)
    }

    pub(super) fn withdraw(&self, actor: Actor, entrant: EntrantId) -> Decision {
        let is_barred = !self.require_own_or_arbiter(actor, entrant)?;
        self.require_not_over()?;
        let player = self.known(entrant)?;
        let is_news = !player.is_withdrawn() || (is_barred && !player.is_barred);
        Ok(Vec::from_iter(is_news.then_some(Event::Withdrew { entrant, is_barred })))
    }

    /// Someone who left of their own accord has not agreed to be brought back.
    pub(super) fn reinstate(&self, actor: Actor, entrant: EntrantId) -> Decision {
        let player = self.known(entrant)?;
        if !player.is_withdrawn() {
            return Ok(Vec::new());
        }
        if !self.seeds.contains(&entrant) {
            self.require_room(1, matches!(player.entrant.who, Identity::Computer { .. }).into())?;
        }
        let is_confirmed = player.entrant.is_confirmed
            && (player.is_barred || speaks_for(actor, player.entrant.who.user()));
        let to = Entrant { is_confirmed, ..player.entrant.clone() };
        let unconfirmed = (to != player.entrant).then_some(Event::Edited { entrant, to });
        Ok([Event::Returned { entrant }].into_iter().chain(unconfirmed).collect())
    }

    pub(super) fn ask_bye(
        &self,
        actor: Actor,
        entrant: EntrantId,
        round: usize,
        bye: Option<Bye>,
    ) -> Decision {
        self.require_own_or_arbiter(actor, entrant)?;
        let to_come = self.rounds.len() + 1..=self.planned_rounds().unwrap_or(0);
        let is_possible = self.plan.system.is_swiss() && to_come.contains(&round);
        TournamentCode::BadBye.unless(is_possible && bye != Some(Bye::Allocated))?;
        TournamentCode::NotAnArbiter
            .unless(self.is_arbiter(actor) || bye.is_none_or(|it| it == Bye::Zero))?;
        let is_news = self.known(entrant)?.byes.get(&round).copied() != bye;
        Ok(Vec::from_iter(is_news.then_some(Event::ByeAsked { entrant, round, bye })))
    }
}
