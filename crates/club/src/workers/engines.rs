//! The admin's outside engines. Each has a bounded number of low-priority processes, which are
//! started when a move is wanted, shared among its tables, and ended when they have long been idle.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use qishe_bots::{Answer, Job};
use qishe_pipes::outside::{Engine, FaultKind, NoMove, Played, Program, Timeouts};
use qishe_protocols::asking::{Limits, Protocol, Question};
use qishe_rules::{AnyLine, GameKind};
use qishe_table::{EngineFault, EngineName};
use tokio::sync::oneshot;

use super::{Found, Search, lower_priority};
use crate::shares::{Caps, FairQueue};
use crate::workers::wire::{EngineCard, EngineHealth, LastFault};

/// Large weights can take this long to load from a slow disk.
const TO_GET_READY: Duration = Duration::from_secs(20);
/// An engine that is this far past its time is told to stop.
const HURRY_AFTER: Duration = Duration::from_millis(300);
/// One that is this far past it has hung.
const GRACE: Duration = Duration::from_secs(5);
const IDLE_FOR: Duration = Duration::from_secs(5 * 60);

/// An engine as the configuration file describes it.
#[derive(Clone, Debug)]
pub struct OutsideEngine {
    pub name: EngineName,
    pub program: Program,
    /// For a move, when the table's clock allows as much.
    pub time: Duration,
    pub depth: Option<u32>,
    /// The most that run at once. Further tables wait their turn, off the clock.
    pub processes: usize,
}

pub struct Engines(Vec<Arc<Pool>>);

pub(crate) struct Pool {
    pub(crate) engine: OutsideEngine,
    turns: FairQueue,
    idle: Mutex<Vec<Idle>>,
    faults: Mutex<(u32, Option<LastFault>)>,
}

struct Idle {
    process: Engine,
    /// What it was last asked.
    job: Job,
    since: Instant,
}

impl Engines {
    pub(crate) fn new(engines: &[OutsideEngine]) -> Engines {
        let pool = |engine: &OutsideEngine| {
            let OutsideEngine { name, program: Program { path, .. }, processes, .. } = engine;
            if path.is_absolute() && !path.is_file() {
                tracing::warn!(engine = %name, path = %path.display(), "an engine's program is not there");
            }
            let (idle, faults) = Default::default();
            Arc::new(Pool {
                engine: engine.clone(),
                turns: FairQueue::new("searches", Caps::only_in_all(*processes as u64), Caps::NONE),
                idle,
                faults,
            })
        };
        Engines(engines.iter().map(pool).collect())
    }

    pub(crate) fn find(&self, name: EngineName, game: GameKind) -> Option<&Arc<Pool>> {
        self.0.iter().find(|pool| pool.engine.name == name && pool.card().game == game)
    }

    /// Those that can be given a seat.
    pub fn cards(&self) -> Vec<EngineCard> {
        self.0.iter().map(|pool| pool.card()).collect()
    }

    pub(crate) fn health(&self) -> Vec<EngineHealth> {
        let health = |pool: &Arc<Pool>| {
            let (faults, last_fault) = *pool.faults.lock();
            EngineHealth { card: pool.card(), faults, last_fault }
        };
        self.0.iter().map(health).collect()
    }
}

impl Pool {
    fn card(&self) -> EngineCard {
        EngineCard { name: self.engine.name.into(), game: self.engine.program.protocol.game() }
    }

    /// Asks for the move at the end of the job's game. Dropping the receiver ends the search.
    pub(crate) fn submit(self: &Arc<Pool>, search: Search) -> oneshot::Receiver<Found> {
        let (pool, (mut reply, found)) = (self.clone(), oneshot::channel());
        tokio::spawn(async move {
            let turn = tokio::select! {
                turn = pool.turns.permit(search.claimant) => turn,
                () = reply.closed() => return,
            };
            let (worker, (done, finished)) = (pool.clone(), oneshot::channel::<()>());
            // A thread of its own, since a priority that has been lowered cannot be raised again.
            let _ = thread::Builder::new().name("engine".into()).spawn(move || {
                lower_priority();
                let found = worker.search(&search, &|| reply.is_closed());
                let _ = (reply.send(found), done);
            });
            let _ = finished.await;
            drop(turn);
            tokio::time::sleep(IDLE_FOR).await;
            tokio::task::spawn_blocking(move || pool.dismiss_idle());
        });
        found
    }

    fn dismiss_idle(&self) {
        let is_stale = |idle: &mut Idle| idle.since.elapsed() >= IDLE_FOR;
        let stale: Vec<_> = self.idle.lock().extract_if(.., is_stale).collect();
        stale.into_iter().for_each(|idle| idle.process.dismiss());
    }

    fn search(&self, search: &Search, is_called_off: &dyn Fn() -> bool) -> Found {
        let _core = super::scheduler::claim_core();
        let waiting = self.take_idle(&search.job);
        let was_waiting = waiting.is_some();
        let mut played = self.ask(waiting, search, is_called_off);
        // A process may have died while nobody needed it, which no player need hear of.
        if let (Err(NoMove::Fault(fault)), true) = (&played, was_waiting)
            && fault.kind == FaultKind::Crash
        {
            self.note(fault);
            played = self.ask(None, search, is_called_off);
        }
        match played {
            Ok(Played { mv, took, .. }) => Found {
                answer: Some(Answer::Move(mv)),
                took: took.min(search.longest),
                fault: None,
            },
            Err(NoMove::Fault(fault)) => Found::failure(self.note(&fault)),
            Err(NoMove::CalledOff) => Found::default(),
        }
    }

    /// The process that was thinking about this game, or else the one that has waited longest.
    fn take_idle(&self, job: &Job) -> Option<Idle> {
        let mut idle = self.idle.lock();
        let at = idle.iter().position(|idle| continues(job, &idle.job)).unwrap_or(0);
        (!idle.is_empty()).then(|| idle.remove(at))
    }

    fn ask(
        &self,
        idle: Option<Idle>,
        Search { job, longest, .. }: &Search,
        is_called_off: &dyn Fn() -> bool,
    ) -> Result<Played, NoMove> {
        let OutsideEngine { program, time, depth, .. } = &self.engine;
        let timeouts = Timeouts {
            to_get_ready: TO_GET_READY,
            hurry_after: Some(*longest + HURRY_AFTER),
            for_move: *time + GRACE,
            is_called_off,
        };
        // UCCI takes one bound, so an engine with a depth is kept to its time by being hurried.
        let is_timed = depth.is_none() || program.protocol != Protocol::Ucci;
        let move_ms = is_timed.then_some(longest.as_millis() as u64);
        let question = Question {
            line: &line(job).ok_or(NoMove::CalledOff)?,
            is_new_game: idle.as_ref().is_none_or(|idle| !continues(job, &idle.job)),
            limits: Limits { move_ms, depth: *depth, ..Limits::default() },
        };
        let mut process =
            idle.map_or_else(|| Engine::start(program, timeouts), |it| Ok(it.process))?;
        let played = process.play(&question, timeouts)?;
        self.idle.lock().push(Idle { process, job: job.clone(), since: Instant::now() });
        Ok(played)
    }

    /// The detail may name the admin's files, so it goes to the log alone.
    fn note(&self, fault: &qishe_pipes::outside::Fault) -> EngineFault {
        tracing::warn!(engine = %self.engine.name, cause = %fault, "an engine failed");
        let kind = match fault.kind {
            FaultKind::Crash => EngineFault::Crashed,
            FaultKind::Timeout => EngineFault::Hung,
            FaultKind::IllegalMove => EngineFault::IllegalMove,
            FaultKind::Refusal => EngineFault::Refused,
        };
        let mut faults = self.faults.lock();
        *faults = (faults.0.saturating_add(1), Some(LastFault { kind, at: qishe_store::now_ms() }));
        kind
    }
}

fn continues(job: &Job, earlier: &Job) -> bool {
    (job.variant, &job.start) == (earlier.variant, &earlier.start)
        && job.moves.starts_with(&earlier.moves)
}

fn line(job: &Job) -> Option<AnyLine> {
    let mut line = AnyLine::new(job.variant, Some(&job.start)).ok()?;
    job.moves.iter().try_for_each(|mv| line.play_unchecked(mv)).ok()?;
    Some(line)
}
