//! Analysis by the admin's outside engines. Each has one process for it, apart from those that
//! play, so that no table waits for an analysis. People take turns at it, a short search each.

use std::sync::Arc;
use std::time::{Duration, Instant};

use qishe_pipes::outside::{Engine, NoMove, Played, Timeouts};
use qishe_protocols::asking::{Limits, PrincipalVariation, Question};
use qishe_rules::{AnyLine, GameKind, xiangqi};
use qishe_study::{Analysis, Variation, Worth};
use tokio::sync::Mutex;

use super::streams::Worker;
use crate::workers::OutsideEngine;
use crate::{ClubCode, Error};

/// An engine remembers its last search, so each of these goes further than the one before.
const SEARCH_MS: [u64; 6] = [200, 500, 1_000, 1_000, 1_000, 1_000];

/// The lines and the milliseconds for each position of a review.
const ADVICE: (usize, u64) = (2, 1_000);

const TO_GET_READY: Duration = Duration::from_secs(20);
const HURRY_AFTER: Duration = Duration::from_millis(200);
/// Some engines cannot be hurried, and count in whole seconds.
const GRACE: Duration = Duration::from_secs(10);
const IDLE_FOR: Duration = Duration::from_secs(5 * 60);

pub(crate) struct Analysts(Vec<Arc<OutsideAnalyst>>);

pub(crate) struct OutsideAnalyst {
    engine: OutsideEngine,
    /// With when it was last used. The lock is given in the order in which it was asked for.
    process: Mutex<Option<(Engine, Instant)>>,
}

impl Analysts {
    pub(crate) fn new(engines: &[OutsideEngine]) -> Analysts {
        let analyst = |engine| Arc::new(OutsideAnalyst { engine, process: Mutex::default() });
        Analysts(engines.iter().cloned().map(analyst).collect())
    }

    pub(crate) fn find(&self, name: &str, game: GameKind) -> Result<Arc<OutsideAnalyst>, Error> {
        let is_it = |engine: &OutsideEngine| {
            engine.name.to_string() == name && engine.program.protocol.game() == game
        };
        let why = || format!("the club has no engine {name:?} for {game}");
        let found = self.0.iter().find(|analyst| is_it(&analyst.engine));
        found.cloned().ok_or_else(|| ClubCode::BadRequest.because(why()))
    }

    pub(crate) fn dismiss_idle(&self) {
        for mut process in self.0.iter().filter_map(|analyst| analyst.process.try_lock().ok()) {
            if let Some((idle, _)) = process.take_if(|(_, used)| used.elapsed() >= IDLE_FOR) {
                tokio::task::spawn_blocking(move || idle.dismiss());
            }
        }
    }
}

/// Their protocols have no word for a finished game, a forced pass or a general that can be taken.
pub(crate) fn can_be_asked(line: &AnyLine) -> bool {
    let takes_generals =
        matches!(line, AnyLine::Xiangqi(it) if it.rule() == xiangqi::Rule::Capture);
    line.outcome().is_none() && line.automatic_move().is_none() && !takes_generals
}

impl OutsideAnalyst {
    pub(crate) fn analyse<N: From<Result<(), Error>>>(
        &self,
        line: &AnyLine,
        lines: usize,
        worker: &Worker<N>,
        hear: &mut dyn FnMut(Analysis),
    ) -> Result<(), Error> {
        for ms in SEARCH_MS {
            let must_stop = || worker.must_stop_or_give_way();
            let Some(analysis) = self.search(line, (lines, ms), worker, must_stop)? else { break };
            hear(analysis);
        }
        Ok(())
    }

    /// The best lines, for a review.
    pub(crate) fn advise<N: From<Result<(), Error>>>(
        &self,
        line: &AnyLine,
        worker: &Worker<N>,
    ) -> Result<Vec<Variation>, Error> {
        let must_stop = || !can_be_asked(line) || worker.must_stop();
        Ok(self.search(line, ADVICE, worker, must_stop)?.unwrap_or_default().lines)
    }

    /// Waits for its turn. `None` if it `must_stop` by then.
    fn search<N: From<Result<(), Error>>>(
        &self,
        line: &AnyLine,
        (lines, ms): (usize, u64),
        worker: &Worker<N>,
        must_stop: impl Fn() -> bool,
    ) -> Result<Option<Analysis>, Error> {
        let mut process = worker.wait_for(self.process.lock());
        if must_stop() {
            return Ok(None);
        }
        let time = Duration::from_millis(ms).min(self.engine.time);
        let (engine, played) = self.ask(process.take(), line, lines, time).map_err(|cause| {
            tracing::warn!(engine = %self.engine.name, ?cause, "an engine failed to analyse");
            ClubCode::EngineFailed
        })?;
        *process = Some((engine, Instant::now()));
        Ok(Some(analysis(line, lines, played)))
    }

    /// The search is short, and is left to end: calling it off would end the process too.
    fn ask(
        &self,
        idle: Option<(Engine, Instant)>,
        line: &AnyLine,
        lines: usize,
        time: Duration,
    ) -> Result<(Engine, Played), NoMove> {
        let timeouts = Timeouts {
            to_get_ready: TO_GET_READY,
            hurry_after: Some(time + HURRY_AFTER),
            for_move: time + GRACE,
            is_called_off: &|| false,
        };
        let limits = Limits {
            move_ms: Some(time.as_millis() as u64),
            depth: self.engine.depth,
            lines: Some(lines as u32),
            ..Limits::default()
        };
        let is_new_game = idle.is_none() || !self.engine.program.protocol.sends_whole_position();
        let mut engine = match idle {
            Some((engine, _)) => engine,
            None => Engine::start(&self.engine.program, timeouts)?,
        };
        let played = engine.play(&Question { line, is_new_game, limits }, timeouts)?;
        Ok((engine, played))
    }
}

fn analysis(line: &AnyLine, most: usize, Played { mv, output, .. }: Played) -> Analysis {
    let mut variations = output.lines;
    let best = variations.iter().position(|variation| variation.moves.first() == Some(&mv));
    let bare = || PrincipalVariation { score: output.score, moves: vec![mv.clone()] };
    let best = best.map_or_else(bare, |at| variations.remove(at));
    variations.retain(|other| other.moves.first() != Some(&mv));
    let worth = |variation: &PrincipalVariation| match (variation.mate_in(), line) {
        // NBoard counts hundredths of a disc.
        (_, AnyLine::Othello(_)) => variation.score.map(|it| Worth::Estimate { score: it / 2 }),
        (Some(moves), AnyLine::Xiangqi(_) | AnyLine::Gomoku(_)) => {
            let plies = 2 * moves.unsigned_abs() - u32::from(moves > 0);
            Some(Worth::Forced { wins: moves > 0, plies })
        }
        (None, _) => {
            variation.score.map(|score| Worth::Estimate { score: score.clamp(-9_999, 9_999) })
        }
    };
    let quoted = [best].into_iter().chain(variations);
    let lines = quoted.map(|it| Variation::quoted(line, worth(&it), &it.moves));
    let lines = lines.filter(|line| !line.steps.is_empty()).take(most);
    Analysis { depth: output.depth, nodes: None, lines: lines.collect() }
}
