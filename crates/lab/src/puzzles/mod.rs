//! `qishe-lab puzzles`: makes the puzzles that ship, and checks a course of lessons.

mod classics;
mod difficulty;
mod endings;
mod games;
mod mine;
mod scan;
mod selection;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use qishe_engine::Knowledge;
use qishe_puzzles::lessons::Course;
use qishe_puzzles::{Entry, Solver, pack};

/// Make the puzzles that ship, and check lessons
#[derive(clap::Subcommand)]
pub(crate) enum Puzzles {
    Mine(mine::Mine),
    Classics(classics::Classics),
    /// Play every exercise of a course, and list its flaws
    Lessons {
        course: PathBuf,
    },
}

impl Puzzles {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Puzzles::Mine(it) => it.run(),
            Puzzles::Classics(it) => it.run(),
            Puzzles::Lessons { course } => {
                let text = fs::read_to_string(&course);
                let course =
                    Course::read(&text.with_context(|| format!("cannot read {course:?}"))?)?;
                let flaws = course.flaws(Solver::new(&Knowledge::default(), &|| false));
                ensure!(flaws.is_empty(), "the course has flaws\n{}", flaws.join("\n"));
                println!("{} lessons were played", course.lessons().count());
                Ok(())
            }
        }
    }
}

/// The entries in `file`, which `make` is asked for if it is not there, so that a stopped run goes on.
fn kept(
    file: &Path,
    make: impl FnOnce() -> anyhow::Result<Vec<Entry>>,
) -> anyhow::Result<Vec<Entry>> {
    if !file.exists() {
        let part = file.with_extension("part");
        fs::write(&part, serde_json::to_vec(&make()?)?).and_then(|()| fs::rename(&part, file))?;
    }
    let entries: Vec<Entry> = serde_json::from_slice(&fs::read(file)?)?;
    Ok(entries.into_iter().map(|it| Entry::new(it.puzzle, it.rating, it.source)).collect())
}

fn write(entries: &[Entry], output: &Path) -> anyhow::Result<()> {
    let file = pack(entries)?;
    println!("{} puzzles in {} bytes", entries.len(), file.len());
    fs::write(output, file).with_context(|| format!("cannot write {output:?}"))
}
