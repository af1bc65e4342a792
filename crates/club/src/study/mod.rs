//! Study: analysis, reviews, hints, and mistakes to try again.

mod fair_play;
mod guesses;
mod mistakes;
mod reviews;
mod stored;

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use qishe_play::JudgeRequest;
use qishe_rules::AnyLine;
use qishe_store::Store;
use qishe_study::{Analysis, Analyst, Variation, after_pass, analyse, glance, hint};
use qishe_table::{TableId, UserId};
pub use qishe_wire::study as wire;
use tokio::time::timeout;

use crate::accounts::{Accounts, Caller};
use crate::library::Library;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::study::wire::{AnalysisRequest, StudyNews};
use crate::tables::Tables;
use crate::workers::{Kind, Stream, Worker, Workers, can_be_asked, compute};
use crate::{ClubCode, Error};

const HEARTBEAT: Duration = Duration::from_secs(5);
const GLANCES_KEPT: u64 = 4_096;

pub struct Study {
    store: Arc<Store>,
    quotas: Arc<Quotas>,
    workers: Arc<Workers>,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
    library: Arc<Library>,
    /// By rule and position, since all who watch a game ask about the same ones.
    glances: Cache<(Option<String>, String), Variation>,
}

/// The news of a search. Dropping it stops the search.
pub struct Feed(Stream<StudyNews>);

impl Feed {
    /// `None` after the last.
    pub async fn next(&mut self) -> Option<StudyNews> {
        timeout(HEARTBEAT, self.0.next()).await.unwrap_or(Some(StudyNews::Heartbeat))
    }
}

pub(crate) async fn line_of(line: JudgeRequest) -> Result<AnyLine, Error> {
    compute(move || Ok(line.record()?.main_line())).await
}

impl Study {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
        library: Arc<Library>,
    ) -> Arc<Study> {
        let Services { store, quotas, workers, .. } = services.clone();
        Arc::new(Study {
            store,
            quotas,
            workers,
            accounts,
            tables,
            library,
            glances: Cache::new(GLANCES_KEPT),
        })
    }

    fn start(
        &self,
        kind: Kind,
        user: UserId,
        work: impl FnOnce(&Worker<StudyNews>) -> Result<(), Error> + Send + 'static,
    ) -> Result<Feed, Error> {
        self.workers.streams.start(kind, self.accounts.claimant(user), work).map(Feed)
    }

    pub async fn analyse(&self, user: UserId, request: AnalysisRequest) -> Result<Feed, Error> {
        let (game, inquiry, is_of_threat) = (request.line.game, request.inquiry()?, request.threat);
        let engine =
            request.engine.map(|name| self.workers.analysts.find(&name, game)).transpose()?;
        let line = line_of(request.line).await?;
        self.require_not_playing(user, &line, None).await?;
        let knowledge = self.workers.knowledge.clone();
        self.start(Kind::Analysis, user, move |worker| {
            let hear = &mut |analysis| worker.tell(StudyNews::Analysis { analysis });
            let Some(line) = (if is_of_threat { after_pass(&line) } else { Some(line) }) else {
                hear(Analysis::default());
                return Ok(());
            };
            match engine.filter(|_| can_be_asked(&line)) {
                Some(engine) => engine.analyse(&line, inquiry.lines, worker, hear)?,
                // A page that has moved on before its first turn costs no table.
                None if worker.must_stop() => {}
                None => analyse(
                    &line,
                    inquiry,
                    Analyst::new(&knowledge, &|| worker.must_stop_or_give_way()),
                    hear,
                ),
            }
            Ok(())
        })
    }

    /// Refuses as an analysis of `line` would, for a page that would make it on its own device.
    pub async fn permit(&self, user: Option<UserId>, line: JudgeRequest) -> Result<(), Error> {
        self.require_open(user, &line_of(line).await?).await
    }

    /// How the end of `line` stands, for an evaluation bar.
    pub async fn glance(
        self: &Arc<Self>,
        caller: &Caller,
        line: JudgeRequest,
    ) -> Result<Feed, Error> {
        let (rule, study, line) = (line.rule.clone(), self.clone(), line_of(line).await?);
        self.require_open(caller.id(), &line).await?;
        let work = move |worker: &Worker<StudyNews>| {
            // How a game has ended cannot be told from its position alone.
            let key = line.outcome().is_none().then(|| (rule, line.position()));
            let known = key.as_ref().and_then(|key| worker.wait_for(study.glances.get(key)));
            let must_stop = || worker.must_stop();
            let best = known.unwrap_or_else(|| {
                glance(&line, Analyst::new(&study.workers.knowledge, &must_stop))
            });
            if !worker.is_cancelled() {
                if let Some(key) = key {
                    worker.wait_for(study.glances.insert(key, best.clone()));
                }
                worker.tell(StudyNews::Glance { turn: line.game().colour(line.turn()), best });
            }
            Ok(())
        };
        self.workers.streams.start(Kind::Glance, caller.claimant(), work).map(Feed)
    }

    /// A move for `user`, who is to make one against the computer.
    pub async fn hint(&self, user: UserId, table: TableId) -> Result<Feed, Error> {
        let view = self.tables.peek(table).await?;
        let line = line_of(wire::line_to_hint_at(&view, user)?).await?;
        self.require_not_playing(user, &line, None).await?;
        let knowledge = self.workers.knowledge.clone();
        self.start(Kind::OneMove, user, move |worker| {
            let step = hint(&line, Analyst::new(&knowledge, &|| worker.must_stop()))
                .ok_or(ClubCode::NoHint)?;
            worker.tell(StudyNews::Hint { step });
            Ok(())
        })
    }
}
