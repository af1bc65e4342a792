//! The computer as a player: what it must think about, and the command that follows.

mod concession;
mod opening;
mod outside;
mod pace;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use qishe_bots::{Answer, Job, LEVELS, Style, Task};
use qishe_table::{
    Actor, Claim, Command, EngineName, Event, Moment, OfferKind, Seat, State, Table, decide,
};

pub use concession::{Concession, Prospects};
pub use outside::job_for_engine;
pub use pace::Pace;
pub(crate) use pace::USUAL_PACE_MS;

const MOVES_TO_PLAN_FOR: u64 = 25;

/// The computer takes a draw when it stands this badly, or no better than level in a long game.
const LOSING_SCORE: i32 = -200;
const LEVEL_SCORE: i32 = 30;
const LONG_GAME_PLIES: usize = 40;

/// Something that a table is waiting for a computer to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ComputerTurn {
    pub seat: Seat,
    step: u32,
    answers_draw: bool,
}

impl ComputerTurn {
    /// An offer is answered before a move is made, since the move would make it lapse.
    pub fn at(table: &Table) -> Option<ComputerTurn> {
        let draw = table.offer().filter(|offer| offer.what == OfferKind::Draw);
        let asked = draw.map(|offer| !offer.seat).filter(|&seat| table.is_computer(seat));
        let to_act = (table.state() == State::Playing).then(|| table.stage().to_act);
        let seat = asked.or(to_act).filter(|&seat| table.is_computer(seat))?;
        Some(ComputerTurn { seat, step: table.step(), answers_draw: asked.is_some() })
    }

    /// What the computer must think about.
    pub fn job(self, table: &Table, style: Option<Arc<Style>>, seed: u64) -> Option<Job> {
        let task = match self.answers_draw {
            true => Task::Assess,
            false => opening::task(&table.stage(), table.line().ok()?),
        };
        let task = match task {
            Task::Move { among } if table.faces_person(self.seat) => {
                Task::Play { among, with_outlook: concession::may_concede(table, self.seat) }
            }
            task => task,
        };
        Some(Job {
            variant: table.terms().variant,
            start: table.start().to_owned(),
            moves: table.moves().map(str::to_owned).collect(),
            level: table.level(self.seat).unwrap_or(*LEVELS.end()),
            seed,
            task,
            style,
        })
    }

    /// The outside engine in this seat, unless the club's own computer answers for it.
    pub fn engine(self, table: &Table) -> Option<EngineName> {
        table.engine(self.seat).filter(|_| !self.answers_draw)
    }

    pub fn time_to_think(self, table: &Table, most: Duration) -> Duration {
        let (time, clocks) = (table.terms().time, table.clocks());
        let share = clocks.game_ms[self.seat] / MOVES_TO_PLAN_FOR
            + u64::from(time.increment_seconds) * 1000 / 2;
        let allowance = clocks.allowance_ms(time, self.seat).map(|ms| ms / 2);
        let limits = [(time.game_seconds > 0).then_some(share), allowance];
        limits.into_iter().flatten().map(Duration::from_millis).fold(most, Duration::min)
    }

    /// What the computer does about `answer`. If the table refuses that, it does whatever it may.
    pub fn events(
        self,
        table: &Table,
        answer: Option<Answer>,
        concession: Option<Concession>,
        now: Moment,
    ) -> Option<Vec<Event>> {
        let who = Actor::Computer(self.seat);
        let resignation = Command::Resign { seat: None };
        let commands = [answer, None].into_iter().filter_map(|answer| self.command(table, answer));
        let resigning = (concession == Some(Concession::Resign)).then_some(resignation);
        let mut events = resigning.into_iter().chain(commands).find_map(|command| {
            let refused = |why: &_| tracing::error!(?command, ?why, "the computer was refused");
            decide(table, who, &command, now).inspect_err(refused).ok()
        })?;
        if concession == Some(Concession::OfferDraw) {
            // Its move may have ended the game, and then there is nothing to offer.
            let (mut next, offer) =
                (table.clone(), Command::Offer { what: OfferKind::Draw, seat: None });
            events.iter().for_each(|event| next.apply(event));
            events.extend(decide(&next, who, &offer, Moment::default()).unwrap_or_default());
        }
        Some(events)
    }

    /// A search that failed still gives a command, so that no game hangs on it.
    pub fn command(self, table: &Table, answer: Option<Answer>) -> Option<Command> {
        let (step, line, stage) = (self.step, table.line().ok()?, table.stage());
        if !self.answers_draw && line.claimable_foul().is_some() {
            return Some(Command::Claim { what: Claim::Foul });
        }
        let (movers_score, fifths) = match answer {
            Some(Answer::Move(mv) | Answer::Played { mv, .. }) => {
                return Some(Command::Move { mv, step });
            }
            Some(Answer::Score(score)) => (score, Vec::new()),
            Some(Answer::Fifths(fifths)) => (0, fifths),
            None => (0, Vec::new()),
        };
        if self.answers_draw {
            let own =
                if line.turn() == table.side(self.seat) { movers_score } else { -movers_score };
            let is_long = table.moves().count() >= LONG_GAME_PLIES;
            let what = OfferKind::Draw;
            return Some(match own <= LOSING_SCORE || (is_long && own <= LEVEL_SCORE) {
                true => Command::Accept { what, step },
                false => Command::Decline { what, step },
            });
        }
        opening::reply(&stage, line.turn(), movers_score, &fifths, step).or_else(|| {
            Some(Command::Move { mv: stage.phase.moves(line).into_iter().next()?, step })
        })
    }
}
