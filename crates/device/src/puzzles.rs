//! The puzzles that ship: finding the next, and each step through one.

use qishe_engine::Knowledge;
use qishe_portable::choice;
use qishe_puzzles::{Catalogue, Entry, Solver};
use qishe_rules::GameKind;
use qishe_table::Rating;
use qishe_wire::ClubCode;
use qishe_wire::device::Delivery;
use qishe_wire::puzzles::{
    Collection, DueQuery, LADDER, NextDue, NextQuery, PuzzleAction, PuzzleAnswer, PuzzleOverview,
    PuzzleStep, PuzzleView, StoredTry,
};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::call::Device;
use crate::progress::Progress;
use crate::storage::Result;

#[derive(Serialize, Deserialize)]
struct OwnTry {
    latest: StoredTry,
    /// Those of this round that changed it, which the club will judge again.
    actions: Vec<PuzzleAction>,
    rating_change: Option<i32>,
}

fn key(entry: &Entry) -> String {
    format!("try/{}", entry.id)
}

/// The solver's rating after a first try. The club works out its own, when it hears of the try.
fn rated(solver: Rating, entry: &Entry, is_solved: bool) -> Rating {
    let [own, other] = [solver, Rating::of_untried_puzzle(entry.rating.into())].map(
        |Rating { rating, deviation, .. }| Glicko2Rating {
            rating,
            deviation,
            ..Glicko2Rating::new()
        },
    );
    let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
    let (Glicko2Rating { rating, deviation, .. }, _) =
        glicko2(&own, &other, &outcome, &Glicko2Config::new());
    Rating { rating, deviation, games: solver.games + 1 }
}

impl Device<'_> {
    pub(crate) fn overview(&self, game: GameKind) -> Result<PuzzleOverview> {
        let (progress, run) = (self.progress(game)?, self.run(game)?);
        let (standing, due) = (&progress.standing, self.next_due(&DueQuery::default())?.count);
        let stage = progress.steps_done(LADDER);
        Ok(PuzzleOverview {
            due,
            ..PuzzleOverview::new(game, &standing.marks, standing.rating, stage, &run)
        })
    }

    /// `id` is a game's name for its ladder, or a book's id.
    pub(crate) fn collection(&self, id: &str) -> Result<Collection> {
        let progress = self.progress(id.parse().unwrap_or(GameKind::Xiangqi))?;
        let collection = match id.parse() {
            Ok(game) => Collection::ladder(game, progress.steps_done(LADDER)),
            Err(_) => Collection::book(id).ok_or(ClubCode::NeedsClub)?,
        };
        Ok(collection.with_marks(&progress.standing.marks))
    }

    pub(crate) fn open_puzzle(&self, id: &str) -> Result<PuzzleView> {
        self.shown(Catalogue::find(id).ok_or(ClubCode::NeedsClub)?)
    }

    pub(crate) fn daily_puzzle(&self, game: GameKind) -> Result<PuzzleView> {
        self.shown(Catalogue::of(game).daily(self.call.day_number()).ok_or(ClubCode::NoSuchPuzzle)?)
    }

    pub(crate) fn next_puzzle(
        &self,
        NextQuery { game, theme, after }: &NextQuery,
    ) -> Result<PuzzleView> {
        let progress = self.progress(*game)?;
        let is_barred = |it: &Entry| {
            after.as_ref() == Some(&it.id) || progress.is_homework(&it.puzzle.position)
        };
        let is_touched = |id: &str| progress.standing.marks.contains_key(id);
        let near = Catalogue::of(*game).next_among(
            progress.standing.rating.rating as u16,
            *theme,
            is_barred,
            is_touched,
        );
        self.shown(
            choice(&mut fastrand::Rng::with_seed(self.call.seed), &near)
                .ok_or(ClubCode::NoSuchPuzzle)?,
        )
    }

    pub(crate) fn next_due(&self, query: &DueQuery) -> Result<NextDue> {
        let mut all = Vec::new();
        for game in GameKind::ALL {
            let due = self.progress(game)?.due.into_iter();
            all.extend(due.filter(|(_, due)| due.has_come(self.call.now)).map(|it| it.0));
        }
        Ok(NextDue { count: all.len(), puzzle: query.next(&all).cloned(), mistake: None })
    }

    fn own_try(&self, entry: &Entry) -> Result<(OwnTry, Progress)> {
        let progress = self.progress(entry.puzzle.variant.game())?;
        if progress.is_homework(&entry.puzzle.position) {
            return Err(ClubCode::HomeworkFirst.into());
        }
        let stored: Option<OwnTry> = self.storage.get(&key(entry))?;
        let latest = StoredTry::resumed(stored.as_ref().map(|it| it.latest.clone()), &entry.puzzle);
        let stored = stored.filter(|it| it.latest == latest);
        Ok((
            stored.unwrap_or(OwnTry { latest, actions: Vec::new(), rating_change: None }),
            progress,
        ))
    }

    fn shown(&self, entry: &Entry) -> Result<PuzzleView> {
        let (OwnTry { latest, rating_change, .. }, progress) = self.own_try(entry)?;
        Ok(PuzzleView {
            solver_rating: Some(progress.standing.rating.into()),
            rating_change: rating_change.filter(|_| latest.round == 0),
            is_due: progress.due.get(&entry.id).is_some_and(|it| it.has_come(self.call.now)),
            ..PuzzleView::shipped(entry, latest.round, &latest.attempt)?
        })
    }

    pub(crate) fn step(&mut self, id: &str, step: PuzzleStep) -> Result<PuzzleAnswer> {
        let entry = Catalogue::find(id).ok_or(ClubCode::NeedsClub)?;
        let ((mut own, mut progress), mut tried) = (self.own_try(entry)?, None);
        let before = own.latest.clone();
        if (step.round, step.ply) == (before.round, before.attempt.played().len()) {
            // The club will judge it with the tablebase, so the device must too.
            tried = own.latest.act(
                &entry.puzzle,
                &step.action,
                Solver::new(&Knowledge::default(), &|| false),
            )?;
        }
        if own.latest != before {
            match own.latest.round == before.round {
                true => own.actions.push(step.action),
                false => own.actions.clear(),
            }
            own.rating_change =
                own.rating_change.or(self.note(entry, [&before, &own.latest], &mut progress));
            let [before, after] = [&before.attempt, &own.latest.attempt];
            if after.result().is_some() && (before.result().is_none() || after.is_over()) {
                self.post(Delivery::Try {
                    puzzle: entry.id.clone(),
                    actions: own.actions.clone(),
                })?;
            }
            self.storage.put(&key(entry), &own);
            self.keep_progress(&progress);
        }
        Ok(PuzzleAnswer { puzzle: self.shown(entry)?, tried })
    }

    /// Returns the change in the solver's rating, if the step is rated.
    fn note(&self, entry: &Entry, tries: [&StoredTry; 2], progress: &mut Progress) -> Option<i32> {
        let (attempts, stage) = (tries.map(|it| &it.attempt), progress.steps_done(LADDER) + 1);
        let standing = &mut progress.standing;
        if attempts[1].is_solved() && Catalogue::of(standing.game).stage(stage) == Some(entry) {
            standing.progress.insert(LADDER.to_owned(), stage);
        }
        let due = progress.due.entry(entry.id.clone()).or_default();
        let is_solved =
            standing.marks.entry(entry.id.clone()).or_default().note(due, attempts, self.call.now);
        progress.due.retain(|_, due| due.at.is_some());
        let after = rated(standing.rating, entry, is_solved?);
        let before = std::mem::replace(&mut standing.rating, after);
        Some((after.rating.round() - before.rating.round()) as i32)
    }
}
