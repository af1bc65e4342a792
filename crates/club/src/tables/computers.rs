//! The computer in a seat: its style and level before a game, and its search during one.

use std::sync::Arc;
use std::time::Duration;

use qishe_bots::Style;
use qishe_play::{ComputerTurn, Pace, job_for_engine};
use qishe_table::{EngineFault, Holder, Opened, Seat, Table};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use crate::Error;
use crate::tables::Tables;
use crate::workers::{Found, Search};

const LONGEST_THOUGHT: Duration = Duration::from_secs(5);

/// A computer's turn that is under way. Dropping it stops its search.
pub(super) struct Thinking {
    pub(super) turn: ComputerTurn,
    search: oneshot::Receiver<Found>,
    /// Held here while the pace is waited out, when its thread has long been free.
    found: Option<Found>,
}

impl Thinking {
    pub(super) fn new(turn: ComputerTurn, search: oneshot::Receiver<Found>) -> Thinking {
        Thinking { turn, search, found: None }
    }

    /// The turn began at `since`. Safe to cancel and call again, until it has returned.
    pub(super) async fn finished(&mut self, since: Instant, pace: Pace) -> Found {
        let found = match &self.found {
            Some(found) => found,
            None => self.found.insert((&mut self.search).await.unwrap_or_default()),
        };
        sleep_until(since + pace.wait(found.answer.as_ref())).await;
        self.found.take().unwrap_or_default()
    }
}

impl Tables {
    pub(super) fn search(
        &self,
        turn: ComputerTurn,
        table: &Table,
        style: Option<Arc<Style>>,
    ) -> Option<oneshot::Receiver<Found>> {
        let job = turn.job(table, style, rand::random())?;
        let claimant = self.accounts.claimant(table.persons().next().unwrap_or(table.opener()));
        let search = |job, most| Search { claimant, job, longest: turn.time_to_think(table, most) };
        let outside =
            turn.engine(table).and_then(|name| Some((name, job_for_engine(table, &job)?)));
        let Some((name, job)) = outside else {
            let seconds = table.seconds_a_move(turn.seat).filter(|_| job.is_long());
            let most = seconds.map_or(LONGEST_THOUGHT, |it| Duration::from_secs(it.into()));
            return Some(self.workers.searches.submit(search(job, most)));
        };
        if let Some(pool) = self.workers.engines.find(name, job.variant.game()) {
            return Some(pool.submit(search(job, pool.engine.time)));
        }
        tracing::warn!(engine = %name, "a game waits for an engine that the club no longer has");
        let (reply, found) = oneshot::channel();
        reply.send(Found::failure(EngineFault::Removed)).ok().map(|()| found)
    }

    /// Refuses a style that the opener may not use, and gives an adaptive opponent its level.
    pub(crate) async fn seat_computers(&self, opened: Opened) -> Result<Opened, Error> {
        for style in opened.holders.0.iter().flatten().filter_map(|holder| holder.style()) {
            self.catalog.require_style(style, opened.by, opened.terms.variant.game()).await?;
        }
        self.with_adaptive_level(opened).await
    }

    pub(crate) async fn with_adaptive_level(&self, mut opened: Opened) -> Result<Opened, Error> {
        let (user, game) = (opened.by, opened.terms.variant.game());
        for holder in opened.holders.0.iter_mut().flatten() {
            if let Holder::Computer { level, adaptive: true, .. } = holder {
                *level = self.store.adaptive_level(user, game).await?;
            }
        }
        Ok(opened)
    }

    /// A style sits down for another game only if it could be given a seat afresh.
    pub(crate) async fn require_same_styles(&self, table: &Table) -> Result<(), Error> {
        let (user, game) = (table.opener(), table.terms().variant.game());
        for style in Seat::BOTH.into_iter().filter_map(|seat| table.style(seat)) {
            self.catalog.require_style(style, user, game).await?;
        }
        Ok(())
    }
}
