//! The task that owns a live table: it answers requests, drops flags and moves for computers.
//!
//! What is seldom done is boxed, or each of thousands of tasks would hold room for it.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use qishe_play::{ComputerTurn, Pace, Prospects};
use qishe_store::Grant;
use qishe_table::{Moment, Seat, SystemCommand, TableId};
use tokio::time::{Instant, sleep_until};

use super::announcements::Announcements;
use super::computers::Thinking;
use super::live::{LiveTable, millis};
use super::mailboxes::Mailbox;
use super::proxy::Proxy;
use super::request::Envelope;
use crate::cluster::Node;
use crate::tables::{TableNews, Tables};
use crate::workers::Found;
use crate::{ClubCode, Error};

/// How often arrivals and departures are announced, so that a crowd arriving is one message.
const ROUND: Duration = Duration::from_secs(1);

/// A round that is this late shows that the club could not have heard a move meanwhile.
const FROZEN_AFTER: Duration = Duration::from_secs(1);

/// A seat at someone else's public table is kept this long for a person who has walked away.
const SEAT_KEPT_FOR: Duration = Duration::from_secs(2 * 60);

const UNWATCHED_AFTER: Duration = Duration::from_secs(30);

/// Longer than the grace period after a restart, which would begin again if the table were reloaded.
const UNLOADED_AFTER: Duration = Duration::from_secs(6 * 60);

/// A finished game has nothing more to wait for, and a busy club finishes many.
const FINISHED_UNLOADED_AFTER: Duration = Duration::from_secs(5);

/// Runs a table until it is idle or fails. The next request loads it from its log.
pub(super) async fn run(tables: Arc<Tables>, id: TableId, mut mailbox: Mailbox) {
    let served = match &tables.cluster.node {
        Some(node) => Box::pin(run_on_a_node(&tables, node, id, &mut mailbox)).await,
        None => match Task::load(&tables, id, None).await {
            Ok(mut task) => task.serve(&mut mailbox, &mut VecDeque::new()).await.map(drop),
            Err(error) => Err(error),
        },
    };
    if let Err(error) = served {
        while !tables.mailboxes.release(id, &mailbox) {
            if let Some(envelope) = mailbox.recv().await {
                envelope.reply.send(Err(error.clone()));
            }
        }
    }
}

/// Stands in for the table while another node has it, and runs it while this one does.
async fn run_on_a_node(
    tables: &Arc<Tables>,
    node: &Node,
    id: TableId,
    mailbox: &mut Mailbox,
) -> Result<(), Error> {
    let mut backlog = VecDeque::new();
    while let Some(grant) = Proxy::new(tables, node, id).serve(mailbox, &mut backlog).await {
        node.note_grant(&grant);
        let mut task = Task::load(tables, id, Some(grant)).await?;
        if grant.was_held {
            tables.bus.publish(id, &TableNews::Reloaded(id));
        }
        if let (End::Idle, Some(hold)) = (task.serve(mailbox, &mut backlog).await?, task.live.hold)
        {
            // The mailbox has been given up, so nothing more may be done about a failure.
            let _ = tables.play_store.release(hold).await;
            break;
        }
    }
    Ok(())
}

enum End {
    Idle,
    /// Another node has the table, or is about to.
    Moved,
}

struct Task {
    live: LiveTable,
    thinking: Option<Thinking>,
    prospects: Prospects,
    announcements: Announcements,
    next_round: Instant,
}

enum Cause {
    Found(ComputerTurn, Found),
    Request(Box<Envelope>),
    Alarm,
}

impl Task {
    async fn load(
        tables: &Arc<Tables>,
        id: TableId,
        grant: Option<Grant>,
    ) -> Result<Box<Task>, Error> {
        let mut loading = Box::pin(LiveTable::load(tables.clone(), id, grant));
        let live = tables.play_store.unless_cut_short(loading.as_mut()).await?;
        let announcements = Announcements::new(grant.is_some_and(|grant| grant.was_held));
        Ok(Box::new(Task {
            live,
            thinking: None,
            prospects: Prospects::default(),
            announcements,
            next_round: Instant::now() + ROUND,
        }))
    }

    /// `backlog` comes before the mailbox, and is left with any request that is for the next node.
    async fn serve(
        &mut self,
        mailbox: &mut Mailbox,
        backlog: &mut VecDeque<Box<Envelope>>,
    ) -> Result<End, Error> {
        let (tables, mut alarm) = (self.live.tables.clone(), pin!(sleep_until(self.next_round)));
        loop {
            self.think();
            alarm.as_mut().reset(
                self.live.next_look_at_flag().map_or(self.next_round, |at| at.min(self.next_round)),
            );
            let (since, pace) = (self.live.running_since, self.pace());
            // Requests come before the alarm, so that a move which arrived in time is never flagged.
            let cause = tokio::select! {
                biased;
                Some(envelope) = async { backlog.pop_front() } => Cause::Request(envelope),
                (turn, found) = finished(&mut self.thinking, since, pace) => Cause::Found(turn, found),
                Some(envelope) = mailbox.recv() => Cause::Request(envelope),
                () = &mut alarm => Cause::Alarm,
            };
            if self.next_round.elapsed() >= FROZEN_AFTER {
                self.live.refund_time_since(self.next_round);
            }
            let is_round = Instant::now() >= self.next_round;
            if is_round {
                self.next_round = Instant::now() + ROUND;
            }
            let handled = match self.live.keeps_hold().await {
                Ok(true) => {
                    tables.play_store.unless_cut_short(pin!(self.handle(cause, is_round))).await
                }
                Ok(false) => {
                    if let Cause::Request(envelope) = cause {
                        backlog.push_front(envelope);
                    }
                    return Ok(End::Moved);
                }
                Err(error) => Err(error),
            };
            if let Err(error) = handled {
                Box::pin(self.live.survive(error)).await?;
            }
            if is_round && self.is_idle() && mailbox.is_empty() && backlog.is_empty() {
                // The card goes first: once the table is released, another task may put its own.
                tables.withdraw_card(self.live.id, self.live.hold);
                if tables.mailboxes.release(self.live.id, mailbox) {
                    return Ok(End::Idle);
                }
                self.live.publish()?;
            }
        }
    }

    async fn handle(&mut self, cause: Cause, is_round: bool) -> Result<(), Error> {
        self.live.follow_store().await?;
        self.live.follow_mover()?;
        match cause {
            Cause::Found(..) if self.live.is_stalled => self.thinking = None,
            Cause::Found(turn, found) => self.act(turn, found).await?,
            Cause::Request(envelope) => {
                let reply = self.live.answer(envelope.request, envelope.received).await?;
                envelope.reply.send(reply);
            }
            Cause::Alarm => self.live.check_flag(None, 0, Instant::now()).await?,
        }
        if is_round { self.tick().await } else { Ok(()) }
    }

    /// Keeps the search under way in step with what the table is waiting for.
    fn think(&mut self) {
        let LiveTable { table, tables, players, .. } = &self.live;
        let turn = ComputerTurn::at(table).filter(|_| !self.live.is_stalled);
        if turn != self.thinking.as_ref().map(|thinking| thinking.turn) {
            self.thinking = turn.and_then(|turn| {
                let search = tables.search(turn, table, players[turn.seat].style.clone())?;
                Some(Thinking::new(turn, search))
            });
        }
    }

    fn pace(&self) -> Pace {
        Pace::at(&self.live.table, self.live.presence.has_visitors())
    }

    async fn act(&mut self, turn: ComputerTurn, found: Found) -> Result<(), Error> {
        self.thinking = None;
        if let Some(fault) = found.fault {
            return self
                .live
                .report(None, SystemCommand::EngineFailed(fault), Moment::default())
                .await;
        }
        let (table, answer) = (&self.live.table, found.answer);
        let mut now = self.live.moment(Instant::now());
        if table.stage().to_act == turn.seat {
            let moment_ms = millis(self.pace().moment(answer.as_ref())).min(now.uncharged_ms);
            now.running_ms = millis(found.took).max(moment_ms);
            now.uncharged_ms = now.uncharged_ms.saturating_sub(now.running_ms);
        }
        let concession = answer.as_ref().and_then(|it| self.prospects.weigh(table, turn.seat, it));
        let events = turn.events(table, answer, concession, now);
        self.live.commit(events.ok_or(ClubCode::Unavailable)?).await
    }

    async fn tick(&mut self) -> Result<(), Error> {
        let now = Instant::now();
        self.live.presence.forget_lapsed(now);
        if self.live.is_stalled {
            return self.live.announce_attendance();
        }
        if self.live.presence.deserted_for(now) >= UNWATCHED_AFTER {
            self.live.report(None, SystemCommand::Unwatched, Moment::default()).await?;
        }
        for seat in Seat::BOTH {
            let away = self.live.presence.away(&self.live.table, seat, now);
            if !self.live.table.terms().private && away >= Some(SEAT_KEPT_FOR) {
                self.live.report(None, SystemCommand::Deserted(seat), Moment::default()).await?;
            }
        }
        if self.live.table.tournament().is_some() {
            self.live.report(None, SystemCommand::Deadline, self.live.moment(now)).await?;
        }
        self.live.end_overlong_wait(now).await?;
        self.announce_visitors(now);
        self.live.open_sequel().await?;
        self.live.review_listing(now).await?;
        self.live.announce_attendance()
    }

    /// Nobody needs to be told of their own arrival at a table that they have to themselves, nor
    /// of each visit of whoever gives a simul.
    fn announce_visitors(&mut self, now: Instant) {
        let LiveTable { table, tables, presence, id, .. } = &self.live;
        let is_their_own = table.is_one_screen() || table.has_computer();
        let goes_round = |user| table.terms().class.is_some_and(|it| it.simul == Some(user));
        let is_news = |&user: &_| {
            !goes_round(user) && (!is_their_own || table.persons().all(|player| player != user))
        };
        for notice in self.announcements.changes(presence.named_visitors().filter(is_news), now) {
            tables.notices.publish((*id, notice));
        }
    }

    fn is_idle(&self) -> bool {
        let LiveTable { table, presence, is_stalled, .. } = &self.live;
        let is_finished = table.ending().is_some() && table.offer().is_none();
        let patience = if is_finished { FINISHED_UNLOADED_AFTER } else { UNLOADED_AFTER };
        presence.deserted_for(Instant::now()) >= patience
            && !is_stalled
            && (table.tournament().is_none() || table.ending().is_some())
            && self.thinking.is_none()
            && !self.live.is_listed()
            && self.live.flag_falls_at().is_none()
    }
}

async fn finished(
    thinking: &mut Option<Thinking>,
    since: Instant,
    pace: Pace,
) -> (ComputerTurn, Found) {
    match thinking {
        Some(thinking) => (thinking.turn, thinking.finished(since, pace).await),
        None => std::future::pending().await,
    }
}
