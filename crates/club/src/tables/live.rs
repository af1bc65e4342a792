//! A table in memory, with its stopwatch. Its one way to change is to store events first.

use std::sync::Arc;
use std::time::Duration;

use qishe_play::{Player, Shown};
use qishe_store::{Append, Finished, Grant, Heading, Hold, Log};
use qishe_table::{
    Actor, BySeat, Event, Moment, PauseCause, RESTART_GRACE_MS, Seat, State, Status, SystemCommand,
    Table, TableId, notice,
};
use tokio::time::Instant;

use super::ownership::was_interrupted;
use super::presence::Presence;
use super::stopwatch::WaitingClock;
use crate::tables::{TableNotice, Tables};
use crate::{ClubCode, Error};

pub(super) struct LiveTable {
    pub(super) tables: Arc<Tables>,
    pub(super) id: TableId,
    pub(super) table: Table,
    pub(super) players: BySeat<Player>,
    /// The number that it has in the hall, or last had.
    pub(super) number: Option<u32>,
    pub(super) presence: Presence,
    /// When the event that last set the clocks reached the disk, so that commits cost nobody.
    pub(super) running_since: Instant,
    grace_until: Instant,
    /// Set on one of several nodes.
    pub(super) hold: Option<Hold>,
    pub(super) waiting_clock: Option<WaitingClock>,
    /// Who has not been told that play has begun or resumed.
    pub(super) is_unaware: BySeat<bool>,
    /// Whether its stored heading names this process.
    is_owner: bool,
    /// Whether it is waiting for the store to take writes again.
    pub(super) is_stalled: bool,
    pub(super) published: Option<Shown>,
}

pub(super) fn millis(duration: Duration) -> u64 {
    duration.as_millis() as u64
}

/// Moves change nothing that lists or the chat know about.
pub(super) fn are_moves(events: &[Event]) -> bool {
    events.iter().all(|event| matches!(event, Event::Moved { .. } | Event::MovedFor { .. }))
}

fn replay(log: &Log) -> Result<Table, ClubCode> {
    Table::replay(&log.events).ok_or(ClubCode::NoSuchTable)
}

impl LiveTable {
    pub(super) async fn load(
        tables: Arc<Tables>,
        id: TableId,
        grant: Option<Grant>,
    ) -> Result<LiveTable, Error> {
        let log = tables.play_store.log(id).await?.ok_or(ClubCode::NoSuchTable)?;
        let (now, number) = (Instant::now(), tables.index.lock().number_of(id));
        let mut live = LiveTable {
            id,
            table: replay(&log)?,
            players: BySeat::default(),
            number,
            presence: Presence::new(now),
            running_since: now,
            grace_until: now,
            hold: grant.map(|grant| grant.hold),
            waiting_clock: None,
            is_unaware: BySeat::default(),
            is_owner: false,
            is_stalled: tables.play_store.is_out(),
            published: None,
            tables,
        };
        let must_wait = grant.is_some_and(|grant| was_interrupted(&grant, &live.table));
        live.is_unaware = BySeat::from_fn(|seat| !live.table.has_moved_here(seat));
        if let Some(grant) = &grant {
            live.take_number_of(grant);
        }
        // Its players may have lost their connections with the last node.
        let taken_over = grant.filter(|grant| grant.was_held);
        taken_over.inspect(|_| live.await_players());
        let running = taken_over.map(|grant| grant.running).unwrap_or_default();
        live.take_up(&log, running, must_wait).await?;
        Ok(live)
    }

    /// Goes on from `log`, with the clocks as of its last move and `running` more. If the club has
    /// been restarted since, or it `must_wait`, it is paused until its players are back.
    pub(super) async fn take_up(
        &mut self,
        log: &Log,
        running: Duration,
        must_wait: bool,
    ) -> Result<(), Error> {
        self.is_owner = log.owner == self.tables.process;
        let was_restarted = !self.is_owner && self.hold.is_none();
        let (now, was_interrupted) = (Instant::now(), must_wait || was_restarted);
        let table = replay(log)?;
        let players = self.players_at(&table, |_| true).await?;
        self.table = table;
        self.set_players(players);
        self.presence.count_absence_from(now);
        if self.table.ending().is_some() {
            self.tables.index.lock().free_number(self.id);
        }
        self.start_clock(running);
        if was_interrupted {
            self.report(None, SystemCommand::Restarted, Moment::default()).await?;
        }
        if let State::Paused { cause, .. } = self.table.state()
            && (was_interrupted || cause == PauseCause::Restart)
        {
            self.grace_until = now + Duration::from_millis(RESTART_GRACE_MS);
        }
        self.publish()
    }

    pub(super) async fn read_players(&mut self) -> Result<(), Error> {
        let players = self.players_at(&self.table, |_| true).await?;
        self.set_players(players);
        Ok(())
    }

    /// They are read before `table` takes the place of this one. Otherwise an outage in between
    /// would show a result without its rating changes.
    async fn players_at(
        &self,
        table: &Table,
        has_changed: impl Fn(Seat) -> bool,
    ) -> Result<BySeat<Player>, Error> {
        let mut players = self.players.clone();
        for seat in Seat::BOTH {
            if has_changed(seat) {
                players[seat] = self.tables.player(self.id, table, seat).await?;
            }
        }
        Ok(players)
    }

    fn set_players(&mut self, players: BySeat<Player>) {
        self.presence.is_bot = BySeat::from_fn(|seat| players[seat].is_bot);
        self.players = players;
    }

    /// A computer is charged for its thinking once that is done, so on its turn no time is running.
    pub(super) fn moment(&self, now: Instant) -> Moment {
        let is_computers_turn = self.table.is_computer(self.table.stage().to_act);
        let passed_ms = millis(now - self.running_since);
        Moment {
            running_ms: if is_computers_turn { 0 } else { passed_ms },
            uncharged_ms: if is_computers_turn { passed_ms } else { 0 },
            lag_ms: 0,
            away_ms: BySeat::from_fn(|seat| self.presence.away(&self.table, seat, now).map(millis)),
            is_gone: BySeat::from_fn(|seat| self.presence.is_gone(&self.table, seat, now)),
            grace_ms: millis(self.grace_until - now),
        }
    }

    pub(super) async fn report(
        &mut self,
        who: Option<Actor>,
        reported: SystemCommand,
        now: Moment,
    ) -> Result<(), Error> {
        if self.is_stalled {
            Ok(())
        } else {
            self.commit(notice(&self.table, who, reported, now)).await
        }
    }

    /// Stores `events`, and only then applies and publishes them. After an error this table may
    /// be behind its log, and must take that up again.
    pub(super) async fn commit(&mut self, events: Vec<Event>) -> Result<(), Error> {
        if events.is_empty() {
            return Ok(());
        }
        if !are_moves(&events) {
            return Box::pin(self.commit_more_than_moves(events)).await;
        }
        self.append(events.clone(), None, None).await?;
        events.iter().for_each(|event| self.table.apply(event));
        self.start_clock(Duration::ZERO);
        self.publish()
    }

    pub(super) async fn append(
        &self,
        events: Vec<Event>,
        heading: Option<Box<Heading>>,
        finished: Option<Box<Finished>>,
    ) -> Result<(), Error> {
        let moves = events.iter().filter(|event| matches!(event, Event::Moved { .. })).count();
        let append =
            Append { table: self.id, after_seq: self.table.seq(), events, heading, finished };
        self.tables.play_store.append_under(self.hold, append).await?;
        metrics::counter!("qishe_moves_total").increment(moves as u64);
        Ok(())
    }

    async fn commit_more_than_moves(&mut self, events: Vec<Event>) -> Result<(), Error> {
        let mut next = self.table.clone();
        events.iter().for_each(|event| next.apply(event));
        let sets_clocks = events.iter().any(Event::sets_clocks);
        let just_ended = next.ending().is_some() && self.table.ending().is_none();
        let finished = just_ended.then(|| Finished::new(&next)).flatten().map(Box::new);
        let is_new = |heading: &_| !self.is_owner || *heading != self.heading(&self.table);
        self.append(events, Some(self.heading(&next)).filter(is_new), finished).await?;
        self.is_owner = true;

        let has_changed = |seat| {
            let follows_result = next.moves_ratings() || next.adaptive_step(seat).is_some();
            self.table.holder(seat) != next.holder(seat) || (just_ended && follows_result)
        };
        let players = self.players_at(&next, has_changed).await?;
        self.set_players(players);
        let before = std::mem::replace(&mut self.table, next);
        if just_ended {
            self.tables.index.lock().free_number(self.id);
        }
        self.announce_changes(&before);
        if before.status() != self.table.status() {
            self.presence.count_absence_from(Instant::now());
            self.await_players();
        }
        if sets_clocks {
            self.start_clock(Duration::ZERO);
        }
        self.publish()
    }

    /// Tells the table's chat, and whoever was challenged or has sat down, what has changed since `before`.
    fn announce_changes(&self, before: &Table) {
        let has_colours =
            |table: &Table| table.status() != Status::Waiting && table.stage().first.is_some();
        let notice = match self.table.ending() {
            Some(_) => before.ending().is_none().then_some(TableNotice::Ended),
            None => {
                (has_colours(&self.table) && !has_colours(before)).then_some(TableNotice::Begun)
            }
        };
        if let Some(notice) = notice {
            self.tables.notices.publish((self.id, notice));
        }
        if let Some(invited) = before.invited().filter(|_| self.table.invited().is_none()) {
            self.tables.accounts.inbox_changed(invited);
        }
        let newcomers = self.table.persons().filter(|&user| before.persons().all(|it| it != user));
        newcomers.for_each(|user| self.tables.announce_seat(user));
    }
}
