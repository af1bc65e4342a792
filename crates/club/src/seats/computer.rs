//! The computer as a player: what it must think about, and the command that follows.

use std::sync::Arc;
use std::time::Duration;

use qishe_bots::{Answer, Job, LEVELS, Style, Task};
use qishe_table::{Claim, Command, EngineFault, OfferKind, Seat, State, Table};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use super::{opening, outside};
use crate::Club;
use crate::jobs::{Found, Search};

const LONGEST_THOUGHT: Duration = Duration::from_secs(5);
const MOVES_TO_PLAN_FOR: u64 = 25;

/// The computer takes a draw when it stands this badly, or no better than level in a long game.
const LOSING_SCORE: i32 = -200;
const LEVEL_SCORE: i32 = 30;
const LONG_GAME_PLIES: usize = 40;

/// Something that a table is waiting for a computer to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Duty {
    pub(crate) seat: Seat,
    step: u32,
    answers_draw: bool,
}

impl Duty {
    /// An offer is answered before a move is made, since the move would make it lapse.
    pub(crate) fn at(table: &Table) -> Option<Duty> {
        let draw = table.offer().filter(|offer| offer.what == OfferKind::Draw);
        let asked = draw.map(|offer| !offer.seat).filter(|&seat| table.is_computer(seat));
        let to_act = (table.state() == State::Playing).then(|| table.stage().to_act);
        let seat = asked.or(to_act).filter(|&seat| table.is_computer(seat))?;
        Some(Duty { seat, step: table.step(), answers_draw: asked.is_some() })
    }

    fn submit(
        self,
        table: &Table,
        style: Option<Arc<Style>>,
        club: &Club,
    ) -> Option<oneshot::Receiver<Found>> {
        let task = match self.answers_draw {
            true => Task::Assess,
            false => opening::task(&table.stage(), &table.line().ok()?),
        };
        let job = Job {
            variant: table.terms().variant,
            start: table.start().to_owned(),
            moves: table.moves().map(str::to_owned).collect(),
            level: table.level(self.seat).unwrap_or(*LEVELS.end()),
            seed: rand::random(),
            task,
            style,
        };
        let claimant = club.claimant(table.persons().next().unwrap_or(table.opener()));
        let search = |job, most| Search { claimant, job, longest: self.time_to_think(table, most) };
        let engine = table.engine(self.seat).filter(|_| !self.answers_draw);
        let Some((name, job)) =
            engine.and_then(|name| Some((name, outside::job_for_engine(table, &job)?)))
        else {
            return Some(club.search(search(job, LONGEST_THOUGHT)));
        };
        if let Some(pool) = club.engines.find(name, job.variant.game()) {
            return Some(pool.submit(search(job, pool.engine.time)));
        }
        tracing::warn!(engine = %name, "a game waits for an engine that the club no longer has");
        let (reply, found) = oneshot::channel();
        reply.send(Found::failure(EngineFault::Removed)).ok().map(|()| found)
    }

    fn time_to_think(self, table: &Table, most: Duration) -> Duration {
        let (time, clocks) = (table.terms().time, table.clocks());
        let share = clocks.game_ms[self.seat] / MOVES_TO_PLAN_FOR
            + u64::from(time.increment_seconds) * 1000 / 2;
        let allowance = clocks.allowance_ms(time, self.seat).map(|ms| ms / 2);
        let limits = [(time.game_seconds > 0).then_some(share), allowance];
        limits.into_iter().flatten().map(Duration::from_millis).fold(most, Duration::min)
    }

    /// A search that failed still gives a command, so that no game hangs on it.
    pub(crate) fn command(self, table: &Table, answer: Option<Answer>) -> Option<Command> {
        let (step, line, stage) = (self.step, table.line().ok()?, table.stage());
        if !self.answers_draw && line.claimable_foul().is_some() {
            return Some(Command::Claim { what: Claim::Foul });
        }
        let (movers_score, fifths) = match answer {
            Some(Answer::Move(mv)) => return Some(Command::Move { mv, step }),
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
            Some(Command::Move { mv: stage.phase.moves(&line).into_iter().next()?, step })
        })
    }
}

/// A duty under way. Dropping it stops its search.
pub(crate) struct Thinking {
    pub(crate) duty: Duty,
    found: oneshot::Receiver<Found>,
    pub(crate) not_before: Instant,
}

impl Thinking {
    pub(crate) fn begin(
        duty: Duty,
        table: &Table,
        style: Option<Arc<Style>>,
        club: &Club,
        not_before: Instant,
    ) -> Option<Thinking> {
        Some(Thinking { duty, found: duty.submit(table, style, club)?, not_before })
    }

    /// Safe to cancel and call again, until it has returned.
    pub(crate) async fn finished(&mut self) -> Found {
        sleep_until(self.not_before).await;
        (&mut self.found).await.unwrap_or_default()
    }
}
