//! How someone stands in the puzzles that ship: their themes, the ladder and the classic books.

use std::collections::{BTreeMap, HashMap};

use qishe_puzzles::{BOOKS, Book, Catalogue, Entry, Mark, Marked, STAGES};
use qishe_rules::GameKind;
use qishe_table::Rating;
use qishe_themes::Theme;

use super::{
    BookRecord, Collection, CollectionHeading, CollectionItem, ItemState, PuzzleOverview, RunView,
    ThemeRecord,
};

/// The name under which a game's ladder is kept, beside its lessons.
pub const LADDER: &str = "";

/// Fewer first tries say nothing of a theme.
const FEWEST_TRIES: usize = 5;
/// Solving all is worth so much above the puzzles' mean rating, and solving none as much below.
const PERFORMANCE_SPAN: i64 = 400;

/// By the puzzle's id.
pub type Marks = HashMap<String, Marked>;

impl PuzzleOverview {
    /// With nothing due, and none of the solver's own.
    pub fn new(
        game: GameKind,
        marks: &Marks,
        rating: Rating,
        stage: usize,
        run: &RunView,
    ) -> PuzzleOverview {
        let catalogue = Catalogue::of(game);
        let is_solved = |it: &&Entry| {
            marks.get(&it.id).and_then(|it| it.best).is_some_and(|it| it < Mark::Shown)
        };
        let book = |book: Book| BookRecord {
            book,
            puzzles: catalogue.of_book(book.id).count(),
            solved: catalogue.of_book(book.id).filter(is_solved).count(),
        };
        PuzzleOverview {
            rating: rating.into(),
            puzzles: catalogue.all().len(),
            solved: catalogue.all().iter().filter(is_solved).count(),
            themes: themes(catalogue, marks),
            stage,
            stages: STAGES,
            best_run: run.best_so_far() as usize,
            due: 0,
            books: BOOKS.into_iter().map(book).filter(|it| it.puzzles > 0).collect(),
            sets: Vec::new(),
            loose: 0,
        }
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
            let mark = marks.get(&it.id)?.first.filter(|&mark| mark != Mark::Hinted)?;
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

fn shipped(entry: &Entry) -> CollectionItem {
    let (number, title) = entry.source.clone().map(|it| (it.number, it.title)).unzip();
    CollectionItem {
        id: entry.id.clone(),
        number: number.flatten(),
        title,
        state: ItemState::Open,
        mark: None,
    }
}

impl Collection {
    /// For someone who has passed `stage` stages.
    pub fn ladder(game: GameKind, stage: usize) -> Collection {
        let item = |number: usize| {
            let entry = Catalogue::of(game).stage(number)?;
            let item = CollectionItem { number: Some(number as u32), ..shipped(entry) };
            let locked =
                CollectionItem { id: String::new(), state: ItemState::Locked, ..item.clone() };
            Some(if number > stage + 1 { locked } else { item })
        };
        let items = (1..=STAGES).filter_map(item).collect();
        Collection { heading: CollectionHeading::Ladder { game, stage }, items }
    }

    pub fn book(id: &str) -> Option<Collection> {
        let book = BOOKS.into_iter().find(|it| it.id == id)?;
        let items = Catalogue::of(GameKind::Xiangqi).of_book(id).map(shipped).collect();
        Some(Collection { heading: CollectionHeading::Book { book }, items })
    }

    pub fn with_marks(mut self, marks: &Marks) -> Collection {
        for item in &mut self.items {
            item.mark = marks.get(&item.id).and_then(|it| it.best);
        }
        self
    }
}
