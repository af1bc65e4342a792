//! Timed runs. They stay on the device, since the club could not vouch for its clock.

use qishe_engine::Knowledge;
use qishe_puzzles::{Run, Solver};
use qishe_rules::GameKind;
use qishe_wire::ClubCode;
use qishe_wire::puzzles::{NewRun, RunAnswer, RunMove, RunView, Tried};
use serde::{Deserialize, Serialize};

use crate::call::Device;
use crate::storage::Result;

#[derive(Default, Serialize, Deserialize)]
struct OwnRun {
    began_at: i64,
    /// Of the runs before it.
    best: u32,
    run: Option<Run>,
}

fn key(game: GameKind) -> String {
    format!("run/{game}")
}

impl Device<'_> {
    pub(crate) fn run(&self, game: GameKind) -> Result<RunView> {
        let OwnRun { began_at, best, run } = self.storage.get(&key(game))?.unwrap_or_default();
        let best = best.max(self.progress(game)?.standing.best_run);
        Ok(RunView::new(run.as_ref(), began_at, best, self.call.now)?)
    }

    pub(crate) fn begin_run(&mut self, &NewRun { game, after }: &NewRun) -> Result<RunView> {
        let last = self.run(game)?;
        if after == last.began_at || last.puzzle.is_none() {
            let run = Some(Run::new(game, self.call.seed));
            self.storage.put(
                &key(game),
                &OwnRun { began_at: self.call.now, best: last.best_so_far(), run },
            );
        }
        self.run(game)
    }

    pub(crate) fn move_in_run(&mut self, sent: &RunMove) -> Result<RunAnswer> {
        let mut own: OwnRun = self.storage.get(&key(sent.game))?.unwrap_or_default();
        let mut tried = None;
        if let Some(run) = &mut own.run
            && let Some((entry, attempt)) = run.current()
            && (&entry.id, attempt.played().len()) == (&sent.puzzle, sent.ply)
            && RunView::left_ms(own.began_at, self.call.now) > 0
        {
            if self.progress(sent.game)?.is_homework(&entry.puzzle.position) {
                return Err(ClubCode::HomeworkFirst.into());
            }
            let (mv, ruling, attempt) =
                run.try_move(&sent.mv, Solver::new(&Knowledge::default(), &|| false))?;
            tried = Some(Tried::new(&entry.puzzle, &attempt, &mv, ruling)?);
            self.storage.put(&key(sent.game), &own);
        }
        Ok(RunAnswer { run: self.run(sent.game)?, tried })
    }
}
