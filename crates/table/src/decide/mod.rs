//! Turns the players' commands and the system's into events.

mod arbiters;
mod claims;
mod directing;
mod offers;
mod pauses;
mod seating;
mod turns;

use qishe_rules::{Outcome, Reason};

use crate::{
    Actor, Clocks, Command, Ending, Event, MAX_LAG_REFUND_MS, Moment, OfferKind, Opened, Refusal,
    Seat, State, SystemCommand, Table, TableCode,
};

/// A game that reaches this length is drawn. The longest that people play have about 400.
pub const MOST_PLIES: usize = 1_000;

/// A game is void once it has had this many. Those from before it began do not count.
pub const MOST_EVENTS: u32 = 4_000;

/// A new table's first events. One with no open seat starts at once, unless a tournament has
/// seated people there.
pub fn open(opened: Opened) -> Vec<Event> {
    let table = Table::new(&opened);
    let is_full = opened.holders.0.iter().all(Option::is_some);
    let is_calling = table.tournament().is_some() && !table.is_between_computers();
    let start = if is_full && !is_calling { seating::start(&table) } else { Vec::new() };
    [vec![Event::Opened(Box::new(opened))], start].concat()
}

/// The events that `command` causes. There are none if it has already had its effect.
///
/// A flag that has fallen is not noticed here: report a [`SystemCommand::Tick`] first.
pub fn decide(
    table: &Table,
    who: Actor,
    command: &Command,
    now: Moment,
) -> Result<Vec<Event>, Refusal> {
    let context = Context::new(table, Some(who), now);
    let events = match *command {
        _ if table.tournament().is_some() && is_for_the_arbiter(command) => {
            context.own_seat(None, context.to_act)?;
            Err(TableCode::ForTheArbiter.into())
        }
        // A new game would not be held.
        Command::Offer { what: OfferKind::Restart, .. }
        | Command::Accept { what: OfferKind::Restart, .. }
            if table.is_held =>
        {
            Err(TableCode::ForTheArbiter.into())
        }
        Command::Sit { seat } => context.sit(seat),
        Command::Stand => context.stand(),
        Command::Ready => context.ready(),
        Command::Move { ref mv, step } => context.make_move(mv, step),
        Command::Choose { choice, step } => context.choose(choice, step),
        Command::Declare { count, step } => context.declare(count, step),
        Command::Resign { seat } => context.resign(seat),
        Command::Abort => context.abort(),
        Command::Offer { what, .. } if context.directs() => context.direct(what),
        Command::Offer { what, seat } => context.offer(what, seat),
        Command::Accept { what, step } => context.accept(what, step),
        Command::Decline { what, step } => context.decline(what, step),
        Command::Resume => context.resume(),
        Command::Claim { what } => context.claim(what),
        Command::Step { step } => context.step(step),
        Command::Pace { ms } => context.pace(ms),
        Command::TakeTime { on } => context.take_time(on),
    };
    events.map(|events| context.halted_after(context.ended_if_endless(events)))
}

fn is_for_the_arbiter(command: &Command) -> bool {
    match *command {
        Command::Stand | Command::Abort | Command::TakeTime { .. } => true,
        Command::Offer { what, .. } => what != OfferKind::Draw,

        _ => false,
    }
}

/// The events that `reported` causes. `who` is the sender of the command about to be decided.
pub fn notice(
    table: &Table,
    who: Option<Actor>,
    reported: SystemCommand,
    now: Moment,
) -> Vec<Event> {
    let context = Context::new(table, who, now);
    match reported {
        SystemCommand::Tick => context.flag(),
        SystemCommand::Restarted => context.restarted(),
        SystemCommand::Unwatched => context.unwatched(),
        SystemCommand::Watched => context.watched(),
        SystemCommand::EngineFailed(fault) => context.engine_failed(fault),
        SystemCommand::Deserted(_) | SystemCommand::Blocked(..) if table.tournament().is_some() => {
            Vec::new()
        }
        SystemCommand::Deserted(seat) => context.deserted(seat),
        SystemCommand::NoShow if table.state == State::Playing && !table.both_have_moved() => {
            vec![context.end(context.forfeit(context.to_act, Reason::Abandonment))]
        }
        SystemCommand::NoShow => Vec::new(),
        SystemCommand::Directed(directions) => context.directed(directions),
        SystemCommand::Deadline => context.deadline(),
        SystemCommand::KeptOut => context.kept_out(),
        SystemCommand::Blocked(user, other) => context.blocked(user, other),
        SystemCommand::Closed | SystemCommand::Concluded(_) if table.ending().is_some() => {
            Vec::new()
        }
        SystemCommand::Closed => vec![context.end(Ending::Void)],
        SystemCommand::Concluded(ending) => vec![context.end(ending)],
        SystemCommand::PeerAnswersOffers if table.offers_for_peer() == Some(&[]) => {
            vec![Event::PeerAnswersOffers]
        }
        SystemCommand::PeerAnswersOffers => Vec::new(),
        SystemCommand::SequelOpened(next) => {
            let is_due = table.sequel_due().is_some() || table.awaits_next_direct_game();
            Vec::from_iter(is_due.then_some(Event::SequelOpened { table: next }))
        }
    }
}

type Decision = Result<Vec<Event>, Refusal>;

/// Everything that a decision rests on.
struct Context<'a> {
    table: &'a Table,
    who: Option<Actor>,
    now: Moment,
    to_act: Seat,
}

impl<'a> Context<'a> {
    fn new(table: &'a Table, who: Option<Actor>, now: Moment) -> Context<'a> {
        Context { table, who, now, to_act: table.stage().to_act }
    }

    fn holds(&self, seat: Seat) -> bool {
        match self.who {
            Some(Actor::Person(user)) => self.table.person(seat) == Some(user),
            Some(Actor::Computer(own)) => own == seat && self.table.is_computer(seat),
            Some(Actor::Peer) => self.table.peer() == Some(seat),
            None => false,
        }
    }

    /// The seat that the sender acts for: the one `named`, or else `likely` if it holds both.
    fn own_seat(&self, named: Option<Seat>, likely: Seat) -> Result<Seat, TableCode> {
        let seats = named.map_or([likely, !likely], |seat| [seat; 2]);
        seats.into_iter().find(|&seat| self.holds(seat)).ok_or(TableCode::NotYourSeat)
    }

    fn require_begun(&self) -> Result<(), TableCode> {
        match self.table.state {
            State::Waiting { .. } => Err(TableCode::NotStarted),
            State::Over { .. } => Err(TableCode::GameOver),
            State::Playing | State::Paused { .. } => Ok(()),
        }
    }

    fn require_playing(&self) -> Result<(), TableCode> {
        self.require_begun()?;
        if self.table.state == State::Playing { Ok(()) } else { Err(TableCode::Paused) }
    }

    /// The time to charge to the seat that is to act. Unless the command is its own, a move of
    /// its may be on the way, so it is forgiven the most that it could be.
    fn spent_ms(&self) -> u64 {
        let lag_ms = if self.holds(self.to_act) { self.now.lag_ms } else { MAX_LAG_REFUND_MS };
        let spent_ms = self.now.running_ms.saturating_sub(lag_ms.min(MAX_LAG_REFUND_MS));
        if self.table.state == State::Playing { spent_ms } else { 0 }
    }

    fn clocks(&self) -> Clocks {
        let mut clocks = self.table.clocks.after_thought(self.to_act, self.spent_ms());
        if self.table.state == State::Playing {
            clocks.elapsed_ms += self.now.uncharged_ms;
        }
        clocks
    }

    fn end(&self, ending: Ending) -> Event {
        Event::Ended { ending, clocks: self.clocks() }
    }

    fn ending_for(&self, outcome: Outcome) -> Ending {
        let Outcome { winner, reason } = outcome;
        match Seat::BOTH.into_iter().find(|&seat| Some(self.table.side(seat)) == winner) {
            Some(seat) => Ending::Win { seat, reason },
            None => Ending::Draw { reason },
        }
    }

    /// Nobody loses by their absence until both have moved, except in a tournament.
    fn forfeit(&self, loser: Seat, reason: Reason) -> Ending {
        match self.table.both_have_moved() {
            true => Ending::Win { seat: !loser, reason },
            false if self.table.tournament().is_some() => Ending::Forfeit { winner: Some(!loser) },
            false => Ending::Aborted,
        }
    }

    /// Takebacks and offers lengthen a table's log, but not its game.
    fn ended_if_endless(&self, mut events: Vec<Event>) -> Vec<Event> {
        let ends = events.iter().any(|event| matches!(event, Event::Ended { .. }));
        let is_over = ends || self.table.ending().is_some();
        let is_endless = self.table.began_at.is_some_and(|it| self.table.seq - it >= MOST_EVENTS);
        if is_endless && !events.is_empty() && !is_over {
            events = vec![self.end(Ending::Void)];
        }
        events
    }

    fn flag(&self) -> Vec<Event> {
        let Some(allowance_ms) = self.table.allowance_ms().filter(|&ms| self.spent_ms() >= ms)
        else {
            return Vec::new();
        };
        vec![Event::Ended {
            ending: self.forfeit(self.to_act, Reason::Timeout),
            clocks: self.table.clocks.after_thought(self.to_act, allowance_ms),
        }]
    }
}
