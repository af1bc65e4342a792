//! The computer in a seat: its style and level before a game, and its search during one.

use std::sync::Arc;
use std::time::Duration;

use qishe_bots::Style;
use qishe_play::{ComputerTurn, job_for_engine};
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
    pub(super) found: oneshot::Receiver<Found>,
    pub(super) not_before: Instant,
}

impl Thinking {
    /// Safe to cancel and call again, until it has returned.
    pub(super) async fn finished(&mut self) -> Found {
        sleep_until(self.not_before).await;
        (&mut self.found).await.unwrap_or_default()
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
            return Some(self.workers.searches.submit(search(job, LONGEST_THOUGHT)));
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
