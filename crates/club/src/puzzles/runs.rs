//! Timed runs. The club keeps the clock, so a reload loses nothing and gains nothing.

use qishe_puzzles::{Attempt, Entry, Ruling, Run, Solver};
use qishe_rules::GameKind;
use qishe_store::{Due, KeptRun, Marked, PuzzleTry, now_ms};
use qishe_table::UserId;

use super::Puzzles;
use super::stored::{VERSION, read_run};
use super::wire::{NewRun, RunAnswer, RunMove, RunView, StoredTry, Tried};
use crate::spacing::after_a_miss;
use crate::text::json;
use crate::workers::compute;
use crate::{ClubCode, Error};

/// A move that left the page in time may arrive so much later.
const GRACE_MS: i64 = 1_000;

impl Puzzles {
    async fn latest_run(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<(KeptRun, Option<Run>), Error> {
        let row = match user {
            Some(user) => self.store.puzzle_run(user, game).await?,
            None => None,
        };
        let run = row.as_ref().map(read_run).transpose()?;
        Ok((row.unwrap_or_default(), run))
    }

    pub async fn run(&self, user: Option<UserId>, game: GameKind) -> Result<RunView, Error> {
        let (row, run) = self.latest_run(user, game).await?;
        RunView::new(run.as_ref(), row.began_at, row.best, now_ms())
    }

    pub async fn begin_run(
        &self,
        user: UserId,
        NewRun { game, after }: NewRun,
    ) -> Result<RunView, Error> {
        let (row, last) = self.latest_run(Some(user), game).await?;
        if after == row.began_at {
            let best = row.best.max(last.map_or(0, |it| it.score() as u32));
            let (began_at, body) = (now_ms().max(after + 1), json(&Run::new(game, rand::random())));
            let row = KeptRun { began_at, best, version: VERSION, body, ..row };
            self.store.save_puzzle_run(user, game, &row).await?;
        }
        self.run(Some(user), game).await
    }

    pub async fn move_in_run(&self, user: UserId, sent: RunMove) -> Result<RunAnswer, Error> {
        let RunMove { game, puzzle, ply, mv } = sent;
        let (row, run) = self.latest_run(Some(user), game).await?;
        let is_meant = |(entry, attempt): &(&Entry, &Attempt)| {
            entry.id == puzzle
                && attempt.played().len() == ply
                && RunView::left_ms(row.began_at, now_ms()) > -GRACE_MS
        };
        let entry = run.as_ref().and_then(Run::current).filter(is_meant).map(|it| it.0);
        let mut tried = None;
        if let Some((mut run, entry)) = run.zip(entry) {
            if self.accounts.is_homework(Some(user), game, &entry.id).await? {
                return Err(ClubCode::HomeworkFirst.into());
            }
            let knowledge = self.workers.knowledge.clone();
            let (run, attempt, judged) = compute(move || {
                let (mv, ruling, attempt) =
                    run.try_move(&mv, Solver::new(&knowledge, &|| false))?;
                let tried = Tried::new(&entry.puzzle, &attempt, &mv, ruling)?;
                Ok((run, attempt, tried))
            })
            .await?;
            if self.store.save_puzzle_run(user, game, &KeptRun { body: json(&run), ..row }).await? {
                if attempt.is_over() || matches!(judged.ruling, Ruling::Wrong { .. }) {
                    self.note_met(user, entry, attempt).await?;
                }
                tried = Some(judged);
            }
        }
        Ok(RunAnswer { run: self.run(Some(user), game).await?, tried })
    }

    /// Keeps a puzzle of a run from being rated later, and has it come back if it was missed. One that
    /// has been touched before is left as it is.
    async fn note_met(&self, user: UserId, entry: &Entry, attempt: Attempt) -> Result<(), Error> {
        let mark = Some(attempt.mark());
        let row = PuzzleTry {
            marked: Marked { first: mark, best: mark.filter(|_| attempt.is_over()) },
            due: if attempt.is_over() { Due::default() } else { after_a_miss() },
            version: VERSION,
            body: json(&StoredTry::new(&entry.puzzle, 0, attempt)),
            ..PuzzleTry::default()
        };
        self.quotas.spend_growth(self.accounts.claimant(user), row.body.len())?;
        let puzzle = (entry.puzzle.variant.game(), entry.id.as_str());
        Ok(self.store.save_puzzle_try(user, puzzle, &row, None).await.map(drop)?)
    }
}
