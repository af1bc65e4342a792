//! Turns commands, and the passing of time, into events.

mod advance;
mod boards;
mod entries;
mod rounds;

use std::collections::BTreeSet;

use qishe_table::{TableId, TournamentId, UserId};

pub use advance::advance;
pub use rounds::impasse;

use crate::{
    Command, Entry, Event, NewTournament, PlanForm, Refusal, Status, System, Tournament,
    TournamentCode,
};

const MOST_ARBITERS: usize = 50;

/// Who sends a command. An admin may do all that an organiser may.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub user: UserId,
    /// Also set for a teacher of the class that the tournament is for.
    pub is_admin: bool,
    /// False for a script that was trusted only to play or to read.
    pub may_officiate: bool,
    /// In the club, to seed them by if they join.
    pub rating: Option<u16>,
}

/// What a tournament needs to know of the world.
#[derive(Clone, Debug)]
pub struct Circumstances {
    pub now_ms: i64,
    /// The entrants who are not at the club just now. An arena does not pair them.
    pub away: BTreeSet<UserId>,
    /// Those who may no longer take part, as after a ban. They are withdrawn before any pairing.
    pub unfit: BTreeSet<UserId>,
    pub new_table: fn() -> TableId,
}

type Decision = Result<Vec<Event>, Refusal>;

/// A new tournament's first entries. `code` and `seed` are chosen at random.
pub fn create(
    id: TournamentId,
    actor: Actor,
    new: &NewTournament,
    (code, seed): (String, u64),
    now: &Circumstances,
) -> Result<Vec<Entry>, Refusal> {
    let plan = Box::new(new.plan.plan()?);
    let event = Event::Created { organiser: actor.user, plan, code, seed };
    let mut entries = vec![Entry { at: now.now_ms, by: Some(actor.user), event }];
    if let Some((tournament, entrants)) = Tournament::replay(id, &entries).zip(new.entrants.clone())
    {
        let enter = Command::Enter { entrants, match_accounts: None };
        entries.extend(decide(&tournament, actor, &enter, now)?);
    }
    Ok(entries)
}

/// The entries that `command` causes. There are none if it has already had its effect.
pub fn decide(
    tournament: &Tournament,
    actor: Actor,
    command: &Command,
    now: &Circumstances,
) -> Result<Vec<Entry>, Refusal> {
    let it = tournament;
    let is_for_anyone = matches!(
        command,
        Command::Join { .. }
            | Command::Withdraw { .. }
            | Command::Bye { .. }
            | Command::Attach { .. }
    );
    TournamentCode::NotAnArbiter.unless(is_for_anyone || it.is_arbiter(actor))?;
    let events = match command {
        Command::Join { code, team } => it.join(actor, code.as_deref(), team.as_deref()),
        &Command::Withdraw { entrant } => it.withdraw(actor, entrant),
        &Command::Bye { entrant, round, bye } => it.ask_bye(actor, entrant, round, bye),
        Command::Enter { entrants, .. } => it.enter(actor, entrants),
        Command::Edit { entrant, name, team, rating } => {
            it.edit(*entrant, name.as_deref(), team.as_deref(), *rating)
        }
        &Command::Reinstate { entrant } => it.reinstate(actor, entrant),
        Command::Amend { plan } => it.amend(plan),
        Command::Arbiters { users } => it.name_arbiters(actor, users),
        Command::Pair(new) => it.pair(new, now),
        Command::Rearrange { round, boards } => it.rearrange(*round, boards),
        &Command::TakeBack { round } => it.take_back(round),
        &Command::Venue { round, board, online } => it.set_venue(round, board, online),
        Command::Result(new) => it.enter_result(new),
        &Command::Clear { round, board, game } => it.clear(crate::GameRef { round, board, game }),
        &Command::Pause { round, board, paused } => it.pause(round, board, paused),
        &Command::AddTime { round, board, seconds } => it.add_time(round, board, seconds),
        Command::Attach { at, moves } => it.attach(actor, *at, moves),
        Command::End => it.end(),
        Command::Reopen => Ok(Vec::from_iter(it.is_ended.then_some(Event::Reopened))),
    };
    let entry = |event| Entry { at: now.now_ms, by: Some(actor.user), event };
    Ok(events?.into_iter().map(entry).collect())
}

impl Tournament {
    pub fn is_organiser(&self, actor: Actor) -> bool {
        actor.may_officiate && (actor.is_admin || actor.user == self.organiser)
    }

    pub fn is_arbiter(&self, actor: Actor) -> bool {
        self.is_organiser(actor) || (actor.may_officiate && self.arbiters.contains(&actor.user))
    }

    /// As it would be after `events`.
    fn after(&self, events: &[Event]) -> Tournament {
        let mut next = self.clone();
        for event in events.iter().cloned() {
            next.apply(&Entry { at: 0, by: None, event });
        }
        next
    }

    fn require_not_over(&self) -> Result<(), Refusal> {
        TournamentCode::TournamentOver.unless(!self.is_ended && self.status() != Status::Over)
    }

    fn amend(&self, form: &PlanForm) -> Decision {
        let (old, new) = (&self.plan, form.plan()?);
        let fixed = |what: &str| Err(TournamentCode::PlanFixed.because(what));
        // People have entered on these terms, and been admitted by them.
        if (old.variant.game(), old.rated, old.class) != (new.variant.game(), new.rated, new.class)
        {
            return fixed("the game, the class and whether it is rated never change");
        }
        let is_same_game =
            (old.variant, old.size, old.opening) == (new.variant, new.size, new.opening);
        if self.has_begun() && !(is_same_game && new.system.draws_as(old.system)) {
            return fixed("the rule, the opening and the system stay once a round is published");
        }
        if matches!(new.system, System::Swiss { rounds, .. } if rounds < self.rounds.len()) {
            return fixed("more rounds than that have been published");
        }
        let mut boards =
            self.open_boards().map(|it| it.1).chain(self.draft.iter().flat_map(|it| &it.boards));
        TournamentCode::NeedsClock.unless(new.can_be_online() || !boards.any(|it| it.is_online))?;
        if old.delay_seconds == 0 && new.delay_seconds > 0 && !self.tables.is_empty() {
            return fixed("a delay is switched on while no online game is running");
        }
        let is_new = new != *old;
        let events = Vec::from_iter(is_new.then(|| Event::Amended { plan: new.into() }));
        let next = self.after(&events);
        if !next.has_sound_bracket()? {
            return fixed("the match for third place is settled before the final is published");
        }
        next.require_room(0, 0)?;
        Ok(events)
    }

    fn name_arbiters(&self, actor: Actor, users: &[UserId]) -> Decision {
        TournamentCode::NotTheOrganiser.unless(self.is_organiser(actor))?;
        let others: BTreeSet<_> =
            users.iter().copied().filter(|&it| it != self.organiser).collect();
        if others.len() > MOST_ARBITERS {
            let why = format!("a tournament has {MOST_ARBITERS} arbiters at most");
            return Err(TournamentCode::BadPlan.because(why));
        }
        let users = Vec::from_iter(others);
        Ok(Vec::from_iter((users != self.arbiters).then_some(Event::ArbitersNamed { users })))
    }

    fn end(&self) -> Decision {
        let is_between_rounds = self.plan.system.is_arena() || self.open_boards().next().is_none();
        TournamentCode::RoundUnfinished.unless(is_between_rounds)?;
        Ok(Vec::from_iter(self.require_not_over().is_ok().then_some(Event::Ended)))
    }
}
