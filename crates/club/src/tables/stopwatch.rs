//! When a live table's clock runs. It waits for a player who has not seen that play has begun or
//! resumed, and nobody pays for time in which the club could not have heard from them.

use std::time::Duration;

use qishe_table::{Actor, BySeat, MAX_LAG_REFUND_MS, Moment, Seat, Status, SystemCommand, UserId};
use tokio::time::Instant;

use super::live::LiveTable;
use crate::Error;

/// After this a game that the player never moved in is aborted, and in any other their clock runs.
const CLOCK_WAITS_FOR: Duration = Duration::from_secs(60);

/// How often a flag that is held back for a command on its way is looked at again.
const HELD_FLAG_LOOK_EVERY: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub(super) struct WaitingClock {
    /// How long it had run.
    running: Duration,
    until: Instant,
}

impl LiveTable {
    /// Play has begun or resumed, or changed nodes, and neither player knows it yet.
    pub(super) fn await_players(&mut self) {
        self.is_unaware = BySeat([true; 2]);
    }

    /// For the turn under way, which has already lasted for `running`.
    pub(super) fn start_clock(&mut self, running: Duration) {
        let now = Instant::now();
        let is_timed = self.table.status() == Status::Playing && self.table.terms().time.is_timed();
        self.running_since = now.checked_sub(running).unwrap_or(now);
        self.waiting_clock = (is_timed && self.is_mover_unaware())
            .then(|| WaitingClock { running, until: now + CLOCK_WAITS_FOR });
    }

    /// A script reads all that its socket is sent. A page may be hidden, so it speaks for itself.
    fn is_mover_unaware(&self) -> bool {
        let seat = self.table.stage().to_act;
        self.is_unaware[seat]
            && self.table.person(seat).is_some_and(|user| !self.presence.has_script_of(user))
    }

    /// `user` has just been answered with the table as it stands.
    pub(super) fn note_aware(&mut self, user: Option<UserId>) -> Result<(), Error> {
        for seat in Seat::BOTH {
            self.is_unaware[seat] &= user.is_none() || self.table.person(seat) != user;
        }
        self.follow_mover()
    }

    /// Keeps a waiting clock where it stands, or starts it.
    pub(super) fn follow_mover(&mut self) -> Result<(), Error> {
        let Some(WaitingClock { running, .. }) = self.waiting_clock else { return Ok(()) };
        let now = Instant::now();
        self.running_since = now.checked_sub(running).unwrap_or(now);
        if self.is_mover_unaware() {
            return Ok(());
        }
        self.waiting_clock = None;
        self.publish()
    }

    pub(super) async fn end_overlong_wait(&mut self, now: Instant) -> Result<(), Error> {
        if self.waiting_clock.is_none_or(|clock| now < clock.until) {
            return Ok(());
        }
        self.report(None, SystemCommand::NoShow, Moment::default()).await?;
        self.note_aware(self.table.person(self.table.stage().to_act))
    }

    /// The task should have woken at `due` and could not, as when its machine sleeps.
    pub(super) fn refund_time_since(&mut self, due: Instant) {
        self.running_since += due.max(self.running_since).elapsed();
    }

    pub(super) fn flag_falls_at(&self) -> Option<Instant> {
        let is_running = !self.is_stalled && self.waiting_clock.is_none();
        self.table.person(self.table.stage().to_act).filter(|_| is_running)?;
        let allowance_ms = self.table.allowance_ms()? + MAX_LAG_REFUND_MS;
        Some(self.running_since + Duration::from_millis(allowance_ms))
    }

    pub(super) fn next_look_at_flag(&self) -> Option<Instant> {
        let (falls, now) = (self.flag_falls_at()?, Instant::now());
        Some(if falls > now { falls } else { now + HELD_FLAG_LOOK_EVERY })
    }

    /// Ends the game if the time was up `at` the arrival of a request, or of any that is on its way.
    pub(super) async fn check_flag(
        &mut self,
        sender: Option<UserId>,
        lag_ms: u64,
        mut at: Instant,
    ) -> Result<(), Error> {
        let is_movers = sender.is_some() && sender == self.table.person(self.table.stage().to_act);
        if !is_movers && self.flag_falls_at().is_some_and(|falls| falls <= at) {
            at = self.tables.arrivals.earliest(self.id).map_or(at, |earliest| earliest.min(at));
        }
        let now = Moment { lag_ms, ..self.moment(at) };
        self.report(sender.map(Actor::Person), SystemCommand::Tick, now).await
    }
}
