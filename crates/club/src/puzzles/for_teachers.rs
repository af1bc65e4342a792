//! Puzzles as a teacher chooses them, and as they come back from homework.

use qishe_puzzles::{Attempt, Catalogue, Entry, Mark, Puzzle};
use qishe_store::{Due, Marked, PuzzleTry, RatedTry};
use qishe_table::UserId;
use rand::seq::IndexedRandom;

use super::stored::VERSION;
use super::wire::{ChosenPuzzles, PuzzleChoice, PuzzleView, StoredTry};
use super::{Found, Puzzles};
use crate::spacing::after_a_miss;
use crate::text::json;
use crate::workers::compute;
use crate::{ClubCode, Error};

const MOST_CHOSEN: usize = 100;

fn preview(found: &Found) -> Result<PuzzleView, Error> {
    let view = found.view(0, &Attempt::new(&found.puzzle))?;
    Ok(PuzzleView { themes: found.puzzle.themes.clone(), ..view })
}

impl Puzzles {
    pub async fn choose(
        &self,
        teacher: UserId,
        choice: PuzzleChoice,
    ) -> Result<ChosenPuzzles, Error> {
        let too_many = || ClubCode::TooLong.because(format!("the limit is {MOST_CHOSEN} puzzles"));
        let (found, among) = match choice {
            PuzzleChoice::Named { ids } if ids.len() <= MOST_CHOSEN => {
                let mut found = Vec::new();
                for id in &ids {
                    found.push(self.find(id, Some(teacher)).await?);
                }
                (found, ids.len())
            }
            PuzzleChoice::Drawn { game, theme, from_rating, to_rating, count }
                if count <= MOST_CHOSEN =>
            {
                let mut fitting = Catalogue::of(game).nearest(from_rating, theme);
                fitting.retain(|it| (from_rating..=to_rating).contains(&it.rating));
                let mut drawn: Vec<&Entry> =
                    fitting.sample(&mut rand::rng(), count).copied().collect();
                drawn.sort_by_key(|it| it.rating);
                (drawn.into_iter().map(Found::from).collect(), fitting.len())
            }
            _ => return Err(too_many()),
        };
        let puzzles = compute(move || found.iter().map(preview).collect()).await?;
        Ok(ChosenPuzzles { puzzles, among })
    }

    /// With its answer.
    pub(crate) async fn whole(&self, teacher: UserId, id: &str) -> Result<Puzzle, Error> {
        Ok(self.find(id, Some(teacher)).await?.puzzle.into_owned())
    }

    /// Counts the result of a piece of homework as a first try, unless there has been one.
    pub(crate) async fn note_homework(
        &self,
        user: UserId,
        id: &str,
        mark: Mark,
    ) -> Result<(), Error> {
        let Some(Entry { puzzle, rating, .. }) = Catalogue::find(id) else { return Ok(()) };
        let is_solved = mark == Mark::Clean;
        let row = PuzzleTry {
            marked: Marked { first: Some(mark), best: Some(mark) },
            due: if is_solved { Due::default() } else { after_a_miss() },
            version: VERSION,
            body: json(&StoredTry::fresh(puzzle, 0)),
            ..PuzzleTry::default()
        };
        let rated = RatedTry { is_solved, first_rating: (*rating).into() };
        Ok(self
            .store
            .save_puzzle_try(user, (puzzle.variant.game(), id), &row, Some(rated))
            .await
            .map(drop)?)
    }
}
