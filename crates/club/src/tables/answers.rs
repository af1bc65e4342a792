//! How a live table answers each request.

use qishe_table::{Actor, Command, Event, Moment, Status, SystemCommand, UserId, decide};
use tokio::time::Instant;

use super::live::{LiveTable, are_moves};
use super::numbering::Numbering;
use super::opening::{EVENT_BYTES, USUAL_EVENTS, derived_id};
use super::request::{Reply, Request};
use crate::tables::TableNews;
use crate::tables::wire::Held;
use crate::{ClubCode, Error};

impl LiveTable {
    /// The outer error is the table's own failure. A refusal is the inner one.
    pub(super) async fn answer(&mut self, request: Request, at: Instant) -> Result<Reply, Error> {
        if let Err(refusal) = self.admit(&request) {
            return Ok(Err(refusal.into()));
        }
        let look = request.is_a_look().then(|| request.clone());
        match (self.try_answer(request, at).await, look) {
            // A look may set off a write, and so be the first to meet an outage.
            (Err(error), Some(look)) => {
                Box::pin(self.survive(error)).await?;
                Box::pin(self.try_answer(look, at)).await
            }
            (answered, _) => answered,
        }
    }

    async fn try_answer(&mut self, request: Request, at: Instant) -> Result<Reply, Error> {
        if self.is_stalled && self.is_forfeit() {
            return Ok(Err(ClubCode::Unavailable.into()));
        }
        let seen_seq = match request {
            Request::Command { user, .. } if self.is_stalled => {
                self.presence.saw(&self.table, Some(user), at);
                return Ok(Err(ClubCode::Unavailable.into()));
            }
            Request::Report(_) | Request::PeerCommand(_) if self.is_stalled => {
                return Ok(Err(ClubCode::Unavailable.into()));
            }
            Request::Command { user, command, lag_ms, waited, wants_view } => {
                let arrived = at.checked_sub(waited).unwrap_or(at);
                let executed = self.execute(user, &command, lag_ms, arrived).await?;
                self.tables.capacity.delays.note(at.elapsed());
                return Ok(executed.and_then(|()| wants_view.then(|| self.view()).transpose()));
            }
            Request::Leave { visitor } => {
                self.presence.leave(&self.table, visitor, at);
                return Ok(Ok(None));
            }
            Request::Attend { visitor, seen_seq } => {
                self.presence.attend(visitor, at);
                self.note_visit(visitor.user, at).await?;
                seen_seq
            }
            Request::Look { viewer, is_shown } => {
                self.note_visit(viewer, at).await?;
                self.note_aware(viewer.filter(|_| is_shown))?;
                0
            }
            Request::Peek => 0,
            Request::PeekBehind { delay_ms } => return Ok(self.view_behind(delay_ms).map(Some)),
            Request::Wake => return Ok(Ok(None)),
            Request::Refresh => {
                Box::pin(self.read_players()).await?;
                return Ok(self.publish().map(|()| None));
            }
            Request::Report(reported) => {
                self.report(None, reported, self.moment(at)).await?;
                return Ok(Ok(None));
            }
            Request::PeerCommand(command) => {
                return match decide(&self.table, Actor::Peer, &command, self.moment(at)) {
                    Ok(events) => self.commit(events).await.map(|()| Ok(None)),
                    Err(refusal) => Ok(Err(refusal.into())),
                };
            }
            Request::Hold { user, square } => {
                self.show_held(user, square);
                return Ok(Ok(None));
            }
        };
        self.check_flag(None, 0, at).await?;
        Ok((seen_seq < self.table.seq()).then(|| self.view()).transpose())
    }

    fn show_held(&self, user: UserId, square: Option<String>) {
        let LiveTable { table, id, .. } = self;
        let is_square =
            |name: &String| name.len() <= 3 && name.bytes().all(|b| b.is_ascii_alphanumeric());
        let is_mover =
            table.status() == Status::Playing && table.person(table.stage().to_act) == Some(user);
        if table.terms().shows_held && is_mover && square.iter().all(is_square) {
            let held = Held { table: *id, step: table.step(), square };
            self.tell_visitors(TableNews::Held(held.into()));
        }
    }

    async fn note_visit(&mut self, user: Option<UserId>, at: Instant) -> Result<(), Error> {
        self.presence.saw(&self.table, user, at);
        self.follow_mover()?;
        self.report(None, SystemCommand::Watched, self.moment(at)).await
    }

    async fn execute(
        &mut self,
        user: UserId,
        command: &Command,
        lag_ms: u64,
        at: Instant,
    ) -> Result<Result<(), Error>, Error> {
        let who = Actor::Person(user);
        self.presence.saw(&self.table, Some(user), at);
        self.note_aware(Some(user))?;
        self.check_flag(Some(user), lag_ms, at).await?;
        let now = Moment { lag_ms, ..self.moment(at) };
        let events = match decide(&self.table, who, command, now) {
            Ok(events) => events,
            Err(refusal) => return Ok(Err(refusal.into())),
        };
        if !are_moves(&events)
            && let Err(refusal) =
                Box::pin(self.tables.require_allowed(user, &self.table, &events)).await
        {
            return Ok(Err(refusal));
        }
        let is_a_move = matches!(events.first(), Some(Event::Moved { .. }));
        if self.table.seq() > USUAL_EVENTS {
            // No running game is refused anything, but the next is paid for.
            let _ = self
                .tables
                .quotas
                .spend_growth(self.tables.accounts.claimant(user), events.len() * EVENT_BYTES);
        }
        self.commit(events).await?;
        self.note_aware(Some(user))?;
        if is_a_move {
            metrics::histogram!("qishe_move_delay_seconds").record(at.elapsed());
        }
        self.presence.saw(&self.table, Some(user), at);
        self.announce_attendance()?;
        self.open_sequel().await.map(Ok)
    }

    /// Opens the rematch or restart that was agreed, if one is due.
    pub(super) async fn open_sequel(&mut self) -> Result<(), Error> {
        let Some(opened) = self.table.sequel_due() else { return Ok(()) };
        let next = derived_id(self.id.as_str().as_bytes());
        let (tables, numbering) = (&self.tables, Numbering::Preferably(self.number));
        if !Box::pin(tables.has_table(next)).await? {
            let opened = Box::pin(tables.with_adaptive_level(opened)).await?;
            Box::pin(tables.store_opening(next, opened, numbering)).await?;
        }
        self.report(None, SystemCommand::SequelOpened(next), Moment::default()).await
    }
}
