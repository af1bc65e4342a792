//! `qishe-lab puzzles classics`. Of each file it keeps the position, the number and the title.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use qishe_engine::Knowledge;
use qishe_puzzles::{BOOKS, Book, Composer, Entry, Goal, Solver, Source};
use qishe_records::{GameResult, Record};
use qishe_rules::{AnyLine, GameKind};

use super::{difficulty, kept, write};
use crate::collection::each_record;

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
                let found = self.work.join(format!("{}-{place}-{}.json", book.id, self.effort));
                entries.extend(kept(&found, || self.prove(book, &file))?);
            }
            // Where the files do not tell the book's order, the easiest come first.
            entries.sort_by_key(|it| (it.source.as_ref().and_then(|it| it.number), it.rating));
            entries.retain(|it| ids.insert(it.id.clone()));
            println!("{}: {}", book.chinese, entries.len());
            all.extend(entries);
        }
        write(&all, &self.output)
    }

    fn prove(&self, book: Book, file: &Path) -> anyhow::Result<Vec<Entry>> {
        let (knowledge, mut records) = (Knowledge::default(), Vec::new());
        each_record(&[file.to_owned()], GameKind::Xiangqi, &mut |record| records.push(record))?;
        let solver = Solver::new(&knowledge, &|| false);
        let composer = Composer { solver, solving: self.effort, first_move: 25, later_moves: 8 };
        let mut entries = Vec::new();
        for record in records.iter().filter(|it| is_a_problem(it)) {
            let start = AnyLine::new(record.variant(), Some(&record.start()))?;
            if let Some(puzzle) = composer.compose(record.variant(), &start, Some(Goal::Mate)) {
                let rating = difficulty::rate(&puzzle)?;
                entries.push(Entry::new(puzzle, rating, Some(source(book, record, file))));
            }
        }
        Ok(entries)
    }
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

/// Whether it is no whole game, and is not given as a draw.
fn is_a_problem(record: &Record) -> bool {
    let is_drawn = record.result() == Some(GameResult::Draw)
        || record.tag("Title").is_some_and(|it| it.contains("正和"));
    !is_drawn && !record.start().starts_with("rnbakabnr")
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
