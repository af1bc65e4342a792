//! `qishe convert`.

pub(crate) mod inputs;
mod output;
mod report;

use std::fs::File;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::bail;
use clap::Args;
use qishe_records::{Format, Imported, Problem, Reader};
use qishe_rules::GameKind;

use self::inputs::{Input, Stdin};
use self::output::Output;
use self::report::Report;
use crate::names;

/// Convert game records to another format
///
/// The game, format and encoding of each file are found from its content. A game that cannot be
/// read is reported, the others still come out, and the exit status is 1.
#[derive(Args)]
pub(crate) struct Convert {
    /// Record files, folders or zips, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Any game: json, moves. Xiangqi: pgn, pgn-wxf, pgn-iccs, pgn-algebraic, pgn-vietnamese,
    /// xqf, dhtmlxq. Gomoku: sgf, psq. Othello: transcript, ggf, pgn, sgf
    #[arg(long, value_name = "FORMAT", value_parser = names::format(), hide_possible_values = true)]
    to: Format,
    /// The game of bare moves that could be another's
    #[arg(long, value_parser = names::game())]
    game: Option<GameKind>,
    /// A file for all the games, or a folder (end it with /) for a file a game
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl Convert {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let target = self.output.filter(|path| path.as_os_str() != "-");
        let written_to = target.as_ref().and_then(|path| path.canonicalize().ok());
        let is_target =
            |path: &PathBuf| written_to.is_some() && path.canonicalize().ok() == written_to;
        if let Some(file) = self.files.iter().find(|file| !file.is_dir() && is_target(file)) {
            bail!("{} is both an input and the output", file.display());
        }
        let mut job = Job {
            output: Output::new(target, self.to)?,
            report: Report::new(self.to),
            format: self.to,
            stopped: None,
        };
        let mut reader = Reader::new().with_game(self.game);
        let _ = inputs::each(&self.files, &mut |input| job.read(&mut reader, input));
        let flushed = job.output.finish();
        let reported = job.report.finish(job.stopped.is_none());
        job.stopped.map_or(flushed, Err).and(reported)
    }
}

struct Job {
    output: Output,
    report: Report,
    format: Format,
    /// Why no more can be written.
    stopped: Option<anyhow::Error>,
}

impl Job {
    fn read(&mut self, reader: &mut Reader, input: Input) -> ControlFlow<()> {
        let (path, is_named) = match input {
            Input::Stdin => return reader.read("-", Stdin, |game| self.take(game, Some("-"))),
            Input::Named(path) => (path, true),
            Input::Found(path) if self.output.holds(path) => return ControlFlow::Continue(()),
            Input::Found(path) => (path, false),
            Input::Unlisted(path, error) => {
                self.report.error(format_args!("{}: {error}", path.display()));
                return ControlFlow::Continue(());
            }
        };
        let name = path.to_string_lossy();
        match File::open(path) {
            Ok(file) => reader.read(&name, file, |game| self.take(game, is_named.then_some(&name))),
            Err(error) => self.read(reader, Input::Unlisted(path, error)),
        }
    }

    /// Writes or reports one game. `named` is the file that the user named, if this is from one.
    fn take(&mut self, game: Result<Imported, Problem>, named: Option<&str>) -> ControlFlow<()> {
        match game {
            Ok(mut imported) => {
                // In a collection, a problem's name is often only its file's.
                if named != Some(&imported.file) && self.format.holds_titles() {
                    imported.name_after_file();
                }
                self.stopped = self.write(&imported).err();
            }
            Err(problem) if problem.is_harmless(named == Some(&problem.file)) => {
                self.report.warning(problem);
            }
            Err(problem) => self.report.error(problem),
        }
        if self.stopped.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn write(&mut self, imported: &Imported) -> anyhow::Result<()> {
        let Imported { record, file, game, warnings, .. } = imported;
        warnings.iter().for_each(|warning| self.report.warning(warning));
        match record.write(self.format) {
            Ok(exported) => {
                self.output.write(&exported.bytes, file)?;
                self.report.converted(&exported.losses);
            }
            Err(why) => self.report.error(format_args!("{file}: game {game}: {why}")),
        }
        Ok(())
    }
}
