//! `qishe review`.

use std::io::{self, Cursor, Read, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::{fs, mem, thread};

use anyhow::{Context, bail, ensure};
use clap::{Args, ValueEnum};
use qishe_engine::{Knowledge, search_thread};
use qishe_records::{Format, Imported, Reader, Record};
use qishe_rules::{Colour, GameKind, Side};
use qishe_study::{Analyst, Grade, Language, MoveReview, Odds, Reviewer, Why, accuracy, annotate};
use serde::Serialize;

use crate::names;
use crate::tablebase::TablebaseFlag;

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
    /// Search twenty times as long
    #[arg(long)]
    deep: bool,
    #[command(flatten)]
    tablebase: TablebaseFlag,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageName {
    En,
    Zh,
}

#[derive(Serialize)]
struct Game<'a> {
    game: GameKind,
    network: String,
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
    brilliant: bool,
    side: Colour,
    chances: u8,
    odds: Option<Odds>,
    exact: bool,
    line: Vec<&'a str>,
    why: &'a [Why],
}

impl<'a> From<&'a MoveReview> for Move<'a> {
    fn from(review: &'a MoveReview) -> Move<'a> {
        let MoveReview { side, played, grade, worth, chances, odds, best, why, .. } = review;
        let line: Vec<&str> = best.iter().map(|step| step.mv.as_str()).collect();
        let (mv, best) = (&played.mv, best.first().unwrap_or(played));
        let (verdict, brilliant) = (*grade, review.is_brilliant());
        let (odds, exact) = (*odds, !worth.is_estimate());
        Move {
            mv,
            best: &best.mv,
            verdict,
            brilliant,
            side: *side,
            chances: *chances,
            odds,
            exact,
            line,
            why,
        }
    }
}

impl Review {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let name = self.file.to_string_lossy();
        let bytes = self.read().with_context(|| format!("cannot read {name}"))?;
        let knowledge = &self.tablebase.knowledge()?;
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let (mut waiting, mut found, mut failed, mut stopped) = (Vec::new(), 0, 0, Ok(()));
        let _ = Reader::new().with_game(self.game).read(&name, Cursor::new(bytes), |game| {
            match game {
                Ok(Imported { record, .. }) => {
                    stopped = self.admit(&record, found == 0).map(|()| waiting.push(record));
                    found += 1;
                }
                Err(problem) => {
                    eprintln!("error: {}", problem.to_string().replace(char::is_control, " "));
                    failed += 1;
                }
            }
            if waiting.len() == cores {
                stopped = self.write_all(knowledge, mem::take(&mut waiting));
            }
            if stopped.is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        self.write_all(knowledge, waiting).and(stopped)?;
        match (found, failed) {
            (0, 0) => bail!("no games were found"),
            (_, 0) => Ok(()),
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

    /// A format that cannot hold the game is refused before the wait, not after it.
    fn admit(&self, record: &Record, is_first: bool) -> anyhow::Result<()> {
        let Some(format) = self.to else { return Ok(()) };
        ensure!(is_first || format.holds_many(), "{format} holds one game, and there are more");
        Ok(record.write(format).map(drop)?)
    }

    /// Reviews `records` side by side, and writes them in order.
    fn write_all(&self, knowledge: &Knowledge, records: Vec<Record>) -> anyhow::Result<()> {
        let begin = |record: Record| {
            let (knowledge, is_deep) = (knowledge.clone(), self.deep);
            search_thread("review").spawn(move || {
                let usual = Analyst::new(&knowledge, &|| false);
                (
                    Reviewer::new(&record).finish(if is_deep { usual.deep(None) } else { usual }),
                    record,
                )
            })
        };
        for thread in records.into_iter().map(begin).collect::<io::Result<Vec<_>>>()? {
            let (moves, record) = thread.join().ok().context("the search failed")?;
            self.write(knowledge, record, &moves)?;
        }
        Ok(())
    }

    fn write(
        &self,
        knowledge: &Knowledge,
        mut record: Record,
        moves: &[MoveReview],
    ) -> anyhow::Result<()> {
        let Some(format) = self.to else {
            let game = record.game();
            let accuracy = Side::ALL
                .map(|side| game.colour(side))
                .map(|side| SideAccuracy { side, percent: accuracy(moves, side) });
            let line = Game {
                game,
                network: knowledge.network_name(game).into(),
                accuracy,
                moves: moves.iter().map(Move::from).collect(),
            };
            return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)?);
        };
        let language = match self.language {
            LanguageName::En => Language::En,
            LanguageName::Zh => Language::Zh,
        };
        annotate(&mut record, moves, language)?;
        let exported = record.write(format)?;
        exported.losses.iter().for_each(|loss| eprintln!("warning: {format} cannot hold {loss}"));
        Ok(io::stdout().write_all(&exported.bytes)?)
    }
}
