//! `qishe-lab puzzles classics`. Of each file it keeps the position, the number and the title.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use qishe_engine::Knowledge;
use qishe_puzzles::{BOOKS, Book, Composer, Entry, Goal, Solver, Source};
use qishe_records::{GameResult, Record};
use qishe_rules::{AnyLine, GameKind, each_game};

use super::{difficulty, kept, write};
use crate::collection::each_record;

/// A problem has the first of these that can be proved. A defence is for a drawn one, and no other is.
const GOALS: [Goal; 4] = [Goal::Mate, Goal::Ending, Goal::Gain, Goal::Defend];

/// Prove the problems of the classic books
#[derive(clap::Args)]
pub(crate) struct Classics {
    /// Has a folder for each book, with the book's title in its name
    shelf: PathBuf,
    /// What the solver may spend on a problem, in tries' worth of nodes
    #[arg(long, default_value_t = 750)]
    effort: u64,
    /// Keeps what was found of each problem
    #[arg(long, value_name = "FOLDER")]
    work: PathBuf,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Classics {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (mut all, mut ids) = (Vec::new(), HashSet::new());
        fs::create_dir_all(&self.work)?;
        for book in BOOKS {
            let is_of_it = |file: &PathBuf| file.to_string_lossy().contains(book.chinese);
            let mut entries = Vec::new();
            for (place, file) in files(&self.shelf)?.into_iter().filter(is_of_it).enumerate() {
                entries.extend(self.problem(book, place, &file)?);
            }
            // Where the files do not tell the book's order, the easiest come first.
            entries.sort_by_key(|it| (it.source.as_ref().and_then(|it| it.number), it.rating));
            entries.retain(|it| ids.insert(it.id.clone()));
            let count = |goal| (goal, entries.iter().filter(|it| it.puzzle.goal == goal).count());
            println!("{}: {:?}", book.chinese, GOALS.map(count));
            all.extend(entries);
        }
        write(&all, &self.output)
    }

    fn problem(&self, book: Book, place: usize, file: &Path) -> anyhow::Result<Option<Entry>> {
        let mut records = Vec::new();
        each_record(&[file.to_owned()], GameKind::Xiangqi, &mut |record| records.push(record))?;
        let Some(record) = records.into_iter().find(is_a_problem) else { return Ok(None) };
        for goal in GOALS.into_iter().filter(|&goal| (goal == Goal::Defend) == is_drawn(&record)) {
            let found =
                self.work.join(format!("{}-{place}-{goal:?}-{}.json", book.id, self.effort));
            let prove = || self.prove(&record, goal, source(book, &record, file));
            if let Some(entry) = kept(&found, prove)?.pop() {
                return Ok(heeding_the_book(entry, &record));
            }
        }
        Ok(None)
    }

    fn prove(&self, record: &Record, goal: Goal, source: Source) -> anyhow::Result<Vec<Entry>> {
        let knowledge = Knowledge::default();
        let solver = Solver::new(&knowledge, &|| false);
        let (first_move, later_moves) =
            if rests_on_a_search(goal) { (self.effort / 3, self.effort / 10) } else { (25, 8) };
        let composer = Composer { solver, solving: self.effort, first_move, later_moves };
        let start = AnyLine::new(record.variant(), Some(&record.start()))?;
        let Some(puzzle) = composer.compose(record.variant(), &start, Some(goal)) else {
            return Ok(Vec::new());
        };
        let rating = difficulty::rate(&puzzle)?;
        Ok(vec![Entry::new(puzzle, rating, Some(source))])
    }
}

fn rests_on_a_search(goal: Goal) -> bool {
    matches!(goal, Goal::Gain | Goal::Defend)
}

/// A book that begins otherwise may see further than the search. Then what rests on one is given up,
/// and in a proved win no first move is wrong unless the judge sees its result.
fn heeding_the_book(mut entry: Entry, record: &Record) -> Option<Entry> {
    let key = each_game!(record.main_line(), line => line.moves().first().map(ToString::to_string));
    let puzzle = &mut entry.puzzle;
    if key.is_some() && key.as_ref() != puzzle.line.first() {
        if rests_on_a_search(puzzle.goal) {
            return None;
        }
        if !puzzle.unsettled.contains(&0) {
            puzzle.unsettled.insert(0, 0);
        }
    }
    Some(entry)
}

/// In the order of their names.
fn files(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        all.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    all.sort();
    Ok(all)
}

/// Whether it is no whole game.
fn is_a_problem(record: &Record) -> bool {
    !record.start().starts_with("rnbakabnr")
}

fn is_drawn(record: &Record) -> bool {
    record.result() == Some(GameResult::Draw)
        || record.tag("Title").is_some_and(|it| it.contains("正和"))
}

/// The files have the number in the title, in their own name, or in place of the annotator.
fn source(book: Book, record: &Record, file: &Path) -> Source {
    let (title, name) =
        (record.tag("Title").unwrap_or_default(), file.file_stem().unwrap_or_default());
    let three_digits = |text: &str| {
        text.split(|it: char| !it.is_ascii_digit()).find(|it| it.len() == 3)?.parse().ok()
    };
    let number = (three_digits(title).or_else(|| three_digits(&name.to_string_lossy())))
        .or_else(|| record.tag("Annotator")?.parse().ok());
    let mut words = title.split(|it: char| it.is_ascii() || !it.is_alphabetic());
    let title = words.find(|it| it.chars().count() > 1).unwrap_or_default().to_owned();
    Source { book: book.id.to_owned(), number, title }
}
