//! How someone stands: their rating, their strong and weak themes, and how far they have come.

use std::collections::{BTreeMap, HashMap};

use qishe_puzzles::{BOOKS, Book, Catalogue, Entry, Mark, STAGES};
use qishe_rules::GameKind;
use qishe_store::Marked;
use qishe_table::UserId;
use qishe_themes::Theme;

use super::stored::mark_of;
use super::wire::{BookRecord, DueQuery, PuzzleOverview, SetCard, ThemeRecord};
use super::{LADDER, Puzzles};
use crate::Error;

/// Fewer first tries say nothing of a theme.
const FEWEST_TRIES: usize = 5;
/// Solving all is worth so much above the puzzles' mean rating, and solving none as much below.
const PERFORMANCE_SPAN: i64 = 400;

pub(super) type Marks = HashMap<String, Marked>;

impl Puzzles {
    pub(super) async fn marks(
        &self,
        user: Option<UserId>,
        game: Option<GameKind>,
    ) -> Result<Marks, Error> {
        let Some(user) = user else { return Ok(Marks::new()) };
        Ok(self.store.puzzle_marks(user, game).await?.into_iter().collect())
    }

    pub(super) async fn stages_passed(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<usize, Error> {
        Ok(self.store.progress(user, game).await?.remove(LADDER).unwrap_or_default())
    }

    pub async fn overview(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<PuzzleOverview, Error> {
        let (catalogue, marks) = (Catalogue::of(game), self.marks(user, Some(game)).await?);
        let is_solved = |it: &&Entry| {
            marks.get(&it.id).and_then(|it| mark_of(it.best)).is_some_and(|it| it < Mark::Shown)
        };
        let book = |book: Book| BookRecord {
            book,
            puzzles: catalogue.of_book(book.id).count(),
            solved: catalogue.of_book(book.id).filter(is_solved).count(),
        };
        let (sets, own) = match user {
            Some(user) => {
                (self.store.puzzle_sets(user).await?, self.store.count_own_puzzles(user).await?)
            }
            None => Default::default(),
        };
        let run = self.run(user, game).await?;
        Ok(PuzzleOverview {
            rating: self.store.solver_rating(user, game).await?.into(),
            puzzles: catalogue.all().len(),
            solved: catalogue.all().iter().filter(is_solved).count(),
            themes: themes(catalogue, &marks),
            stage: self.stages_passed(user, game).await?,
            stages: STAGES,
            best_run: run.done.iter().filter(|it| it.solved).count().max(run.best as usize),
            due: self.next_due(user, DueQuery::default()).await?.count,
            books: BOOKS.into_iter().map(book).filter(|it| it.puzzles > 0).collect(),
            loose: own.saturating_sub(sets.iter().map(|(_, counts)| counts.all).sum()),
            sets: sets
                .into_iter()
                .map(|(set, counts)| SetCard {
                    id: set.id,
                    title: set.title,
                    problems: counts.all,
                    proved: counts.proved,
                })
                .collect(),
        })
    }
}

/// A try that ended with a hint counts neither way.
fn themes(catalogue: &Catalogue, marks: &Marks) -> Vec<ThemeRecord> {
    let mut entries: BTreeMap<Theme, Vec<&Entry>> = BTreeMap::new();
    for entry in catalogue.mined() {
        entry.puzzle.themes.iter().for_each(|&theme| entries.entry(theme).or_default().push(entry));
    }
    let record = |(theme, entries): (Theme, Vec<&Entry>)| {
        let result = |it: &&Entry| {
            let mark = mark_of(marks.get(&it.id)?.first).filter(|&mark| mark != Mark::Hinted)?;
            Some((i64::from(it.rating), mark == Mark::Clean))
        };
        let results: Vec<(i64, bool)> = entries.iter().filter_map(result).collect();
        let worth = |&(rating, is_solved): &(i64, bool)| {
            rating + if is_solved { PERFORMANCE_SPAN } else { -PERFORMANCE_SPAN }
        };
        let tries = results.len();
        ThemeRecord {
            theme,
            puzzles: entries.len(),
            tries,
            solved: results.iter().filter(|it| it.1).count(),
            performance: (tries >= FEWEST_TRIES)
                .then(|| (results.iter().map(worth).sum::<i64>() / tries as i64) as i32),
        }
    };
    entries.into_iter().map(record).collect()
}
