//! `qishe review`.

use std::io::{self, Cursor, Read, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::{fs, thread};

use anyhow::{Context, bail, ensure};
use clap::{Args, ValueEnum};
use qishe_engine::search_thread;
use qishe_records::{Format, Imported, Reader, Record};
use qishe_rules::{Colour, GameKind, Side};
use qishe_study::{Grade, Language, MoveReview, Reviewer, Why, accuracy, annotate};
use serde::Serialize;

use crate::names;

/// Judge every move of each game in a file, and print a line of JSON a game
///
/// A game that cannot be read is reported, the others still come out, and the exit status is 1.
#[derive(Args)]
pub(crate) struct Review {
    /// A record file or a zip of them, or - for standard input
    file: PathBuf,
    /// The game of bare moves that could be another's
    #[arg(long, value_parser = names::game())]
    game: Option<GameKind>,
    /// Print the games instead, with the review as comments, in this format
    #[arg(long, value_name = "FORMAT", value_parser = names::format())]
    to: Option<Format>,
    /// The language of the comments
    #[arg(long, default_value = "en", requires = "to")]
    language: LanguageName,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageName {
    En,
    Zh,
}

#[derive(Serialize)]
struct Game<'a> {
    game: GameKind,
    accuracy: [SideAccuracy; 2],
    moves: Vec<Move<'a>>,
}

#[derive(Serialize)]
struct SideAccuracy {
    side: Colour,
    percent: Option<u8>,
}

#[derive(Serialize)]
struct Move<'a> {
    #[serde(rename = "move")]
    mv: &'a str,
    best: &'a str,
    verdict: Grade,
    side: Colour,
    chances: u8,
    line: Vec<&'a str>,
    why: &'a [Why],
}

impl<'a> From<&'a MoveReview> for Move<'a> {
    fn from(review: &'a MoveReview) -> Move<'a> {
        let MoveReview { side, played, grade, chances, best, why, .. } = review;
        let line: Vec<&str> = best.iter().map(|step| step.mv.as_str()).collect();
        let (mv, best) = (&played.mv, best.first().unwrap_or(played));
        Move { mv, best: &best.mv, verdict: *grade, side: *side, chances: *chances, line, why }
    }
}

impl Review {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let name = self.file.to_string_lossy();
        let bytes = self.read().with_context(|| format!("cannot read {name}"))?;
        let (mut written, mut failed, mut stopped) = (0, 0, None);
        let _ = Reader::new().with_game(self.game).read(&name, Cursor::new(bytes), |game| {
            match game {
                Ok(imported) => {
                    stopped = self.write(imported, written == 0).err();
                    written += 1;
                }
                Err(problem) => {
                    eprintln!("error: {}", problem.to_string().replace(char::is_control, " "));
                    failed += 1;
                }
            }
            if stopped.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match (stopped, written, failed) {
            (Some(error), ..) => Err(error),
            (_, 0, 0) => bail!("no games were found"),
            (_, _, 0) => Ok(()),
            _ => bail!(crate::Reported),
        }
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        if self.file.as_os_str() != "-" {
            return fs::read(&self.file);
        }
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    }

    fn write(&self, Imported { mut record, .. }: Imported, is_first: bool) -> anyhow::Result<()> {
        let Some(format) = self.to else {
            let (game, moves) = (record.game(), review(&record)?);
            let accuracy = Side::ALL
                .map(|side| game.colour(side))
                .map(|side| SideAccuracy { side, percent: accuracy(&moves, side) });
            let line = Game { game, accuracy, moves: moves.iter().map(Move::from).collect() };
            return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)?);
        };
        ensure!(is_first || format.holds_many(), "{format} holds one game, and there are more");
        // A format that cannot hold the game is refused before the wait, not after it.
        record.write(format)?;
        let language = match self.language {
            LanguageName::En => Language::En,
            LanguageName::Zh => Language::Zh,
        };
        let moves = review(&record)?;
        annotate(&mut record, &moves, language)?;
        let exported = record.write(format)?;
        exported.losses.iter().for_each(|loss| eprintln!("warning: {format} cannot hold {loss}"));
        Ok(io::stdout().write_all(&exported.bytes)?)
    }
}

/// Each core takes a stretch of the game.
fn review(record: &Record) -> anyhow::Result<Vec<MoveReview>> {
    let reviewer = &Reviewer::new(record);
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let stretch = reviewer.plies().div_ceil(cores).max(1);
    thread::scope(|scope| {
        let begin = |first: usize| {
            search_thread("review").spawn_scoped(scope, move || {
                let mut moves = Vec::new();
                reviewer.review(first..first + stretch, &|| false, &mut |mv| moves.push(mv));
                moves
            })
        };
        let threads: io::Result<Vec<_>> =
            (0..reviewer.plies()).step_by(stretch).map(begin).collect();
        let stretches: Result<Vec<_>, _> = threads?.into_iter().map(|it| it.join()).collect();
        Ok(stretches.ok().context("the search failed")?.concat())
    })
}
