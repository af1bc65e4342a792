//! Finding the next puzzle, and each step through one. Only the first result counts for a rating.

use std::borrow::Cow;
use std::collections::HashSet;

use qishe_puzzles::{Attempt, Catalogue, Entry, Puzzle, Solver};
use qishe_rules::GameKind;
use qishe_store::{PuzzleTry, RatedTry, day_number, now_ms};
use qishe_table::UserId;
use rand::seq::IndexedRandom;

use super::stored::{VERSION, read_try};
use super::wire::{
    DueQuery, LADDER, NextDue, NextQuery, PuzzleAction, PuzzleAnswer, PuzzleStep, PuzzleView,
    StoredTry, Tried,
};
use super::{Found, Origin, Puzzles};
use crate::spacing::has_come;
use crate::text::json;
use crate::workers::compute;
use crate::{ClubCode, Error};

/// Of so many puzzles that might come next, it is the nearest by the rating that tries have given it.
const COMPARED: usize = 8;

impl Puzzles {
    pub async fn open(&self, user: Option<UserId>, id: &str) -> Result<PuzzleView, Error> {
        self.shown(user, &self.find(id, user).await?).await
    }

    pub async fn daily(&self, user: Option<UserId>, game: GameKind) -> Result<PuzzleView, Error> {
        let entry = Catalogue::of(game).daily(day_number()).ok_or(ClubCode::NoSuchPuzzle)?;
        self.shown(user, &entry.into()).await
    }

    /// One that `user` has not touched, unless they have touched all.
    pub async fn next(&self, user: Option<UserId>, query: NextQuery) -> Result<PuzzleView, Error> {
        let NextQuery { game, theme, after } = query;
        let rating = self.store.solver_rating(user, game).await?.rating;
        let mut touched: HashSet<String> =
            self.marks(user, Some(game)).await?.into_keys().collect();
        touched
            .extend(self.accounts.open_tasks(user, game).await?.into_iter().map(|it| it.subject));
        let closed = self.accounts.closed_to_guest(user, game).await?;
        let is_barred = |Entry { id, .. }: &Entry| {
            after.as_ref() == Some(id) || closed.iter().any(|it| it.subject == *id)
        };
        let near = Catalogue::of(game)
            .next_among(rating as u16, theme, is_barred, |id| touched.contains(id));
        let some: Vec<&Entry> = near.sample(&mut rand::rng(), COMPARED).copied().collect();
        let moved =
            self.store.puzzle_ratings(&Vec::from_iter(some.iter().map(|it| &*it.id))).await?;
        let distance =
            |it: &&Entry| (moved.get(&it.id).unwrap_or(&it.rating.into()) - rating).abs() as u32;
        let entry = some.into_iter().min_by_key(distance).ok_or(ClubCode::NoSuchPuzzle)?;
        self.shown(user, &entry.into()).await
    }

    /// Puzzles come before mistakes. What is skipped comes round again.
    pub async fn next_due(&self, user: Option<UserId>, query: DueQuery) -> Result<NextDue, Error> {
        let Some(user) = user else { return Ok(NextDue::default()) };
        let mut puzzles = Vec::new();
        for id in self.store.puzzles_due(user).await? {
            // It may have left the catalogue, or its maker may have become hidden.
            if self.find(&id, Some(user)).await.is_ok() {
                puzzles.push(id);
            }
        }
        let all = [puzzles.clone(), self.store.mistakes_due(user).await?].concat();
        let id = query.next(&all).cloned();
        let is_puzzle = id.as_ref().is_some_and(|id| puzzles.contains(id));
        let (puzzle, mistake) = if is_puzzle { (id, None) } else { (None, id) };
        Ok(NextDue { count: all.len(), puzzle, mistake })
    }

    async fn shown(&self, user: Option<UserId>, found: &Found) -> Result<PuzzleView, Error> {
        if self.is_homework(user, found).await? {
            let view = PuzzleView::nameless(&found.puzzle, &Attempt::new(&found.puzzle))?;
            return Ok(PuzzleView { id: found.id.clone(), ..view });
        }
        self.accounts.require_open_to_guest(user, &found.puzzle.start()?).await?;
        let row = self.row(user, found).await?;
        let StoredTry { round, attempt, .. } = read_try(&row, &found.puzzle)?;
        let mut view = found.view(round, &attempt)?;
        match &found.origin {
            Origin::Shipped(_) => {
                let moved = self.store.puzzle_ratings(&[&found.id]).await?.remove(&found.id);
                view.rating = moved.map(|it| it.round() as u32).or(view.rating);
                view.solver_rating = Some(self.store.solver_rating(user, view.game).await?.into());
            }
            Origin::Own(own) => view.is_mine = user == Some(own.owner),
        }
        let rating_change = row.rating_change.filter(|_| view.round == 0).map(|it| it as i32);
        Ok(PuzzleView { rating_change, is_due: has_come(row.due), ..view })
    }

    async fn is_homework(&self, user: Option<UserId>, found: &Found) -> Result<bool, Error> {
        self.accounts.is_homework(user, found.puzzle.variant.game(), &found.id).await
    }

    async fn row(&self, user: Option<UserId>, found: &Found) -> Result<PuzzleTry, Error> {
        let Some(user) = user else { return Ok(PuzzleTry::default()) };
        Ok(self.store.puzzle_try(user, &found.id).await?.unwrap_or_default())
    }

    pub async fn step(
        &self,
        user: UserId,
        id: &str,
        step: PuzzleStep,
    ) -> Result<PuzzleAnswer, Error> {
        let found = self.find(id, Some(user)).await?;
        if self.is_homework(Some(user), &found).await? {
            return Err(ClubCode::HomeworkFirst.into());
        }
        self.accounts.require_open_to_guest(Some(user), &found.puzzle.start()?).await?;
        if let Origin::Own(_) = found.origin {
            // It may have been made of the position on their board.
            self.study.require_not_playing(user, &found.puzzle.start()?, None).await?;
        }
        let row = self.row(Some(user), &found).await?;
        let before = read_try(&row, &found.puzzle)?;
        let mut tried = None;
        if (step.round, step.ply) == (before.round, before.attempt.played().len()) {
            let (after, judged) = self.act(&found, before.clone(), vec![step.action]).await?;
            if after == before || self.save(user, &found, row, &before, &after).await? {
                tried = judged;
            }
        }
        Ok(PuzzleAnswer { puzzle: self.shown(Some(user), &found).await?, tried })
    }

    /// Takes in a try that was made on a device, from its start. One that is sent twice counts once,
    /// since only a first result is rated.
    pub(crate) async fn take_try(
        &self,
        user: UserId,
        id: &str,
        actions: Vec<PuzzleAction>,
    ) -> Result<(), Error> {
        let Some(found) = Catalogue::find(id).map(Found::from) else { return Ok(()) };
        if self.is_homework(Some(user), &found).await? {
            return Err(ClubCode::HomeworkFirst.into());
        }
        let row = self.row(Some(user), &found).await?;
        let mut before = read_try(&row, &found.puzzle)?;
        if before.attempt.is_over() || !before.attempt.played().is_empty() {
            before = StoredTry::fresh(&found.puzzle, before.round + 1);
        }
        let (after, _) = self.act(&found, before.clone(), actions).await?;
        let is_saved = self.save(user, &found, row, &before, &after).await?;
        if is_saved { Ok(()) } else { Err(ClubCode::Busy.into()) }
    }

    /// Returns the try after `actions`, and the ruling on the last if that was a move.
    async fn act(
        &self,
        found: &Found,
        mut it: StoredTry,
        actions: Vec<PuzzleAction>,
    ) -> Result<(StoredTry, Option<Tried>), Error> {
        let (puzzle, knowledge) = (found.puzzle.clone(), self.workers.knowledge.clone());
        compute(move || {
            let solver = Solver::new(&knowledge, &|| false);
            let tried =
                actions.iter().try_fold(None, |_, action| it.act(&puzzle, action, solver))?;
            Ok((it, tried))
        })
        .await
    }

    pub(crate) async fn judge(
        &self,
        puzzle: Cow<'static, Puzzle>,
        mut attempt: Attempt,
        mv: String,
    ) -> Result<(Attempt, Tried), Error> {
        let knowledge = self.workers.knowledge.clone();
        compute(move || {
            let (mv, ruling) =
                attempt.try_move(&puzzle, &mv, Solver::new(&knowledge, &|| false))?;
            let tried = Tried::new(&puzzle, &attempt, &mv, ruling)?;
            Ok((attempt, tried))
        })
        .await
    }

    /// Returns false if another step has come first.
    async fn save(
        &self,
        user: UserId,
        found: &Found,
        mut row: PuzzleTry,
        before: &StoredTry,
        after: &StoredTry,
    ) -> Result<bool, Error> {
        let (game, attempt) = (found.puzzle.variant.game(), &after.attempt);
        let is_solved = row.marked.note(&mut row.due, [&before.attempt, attempt], now_ms());
        let rated = match (&found.origin, is_solved) {
            (Origin::Shipped(entry), Some(is_solved)) => {
                Some(RatedTry { is_solved, first_rating: entry.rating.into() })
            }
            _ => None,
        };
        (row.version, row.body) = (VERSION, json(after));
        if row.revision == 0 {
            self.quotas.spend_growth(self.accounts.claimant(user), row.body.len())?;
        }
        // First, so that a kill between the two writes leaves a step that can be made again.
        if attempt.is_solved() {
            self.pass_stage(user, game, &found.id).await?;
        }
        Ok(self.store.save_puzzle_try(user, (game, &found.id), &row, rated).await?)
    }

    /// Notes that the puzzle `id` has been solved, if that is the stage at which `user` stands.
    async fn pass_stage(&self, user: UserId, game: GameKind, id: &str) -> Result<(), Error> {
        let stage = self.stages_passed(Some(user), game).await? + 1;
        if Catalogue::of(game).stage(stage).is_some_and(|it| it.id == id) {
            self.store.advance(user, (game, LADDER), stage).await?;
        }
        Ok(())
    }
}
