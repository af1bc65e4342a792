//! The `qishe-lab` command. It leaves out the club and its runtime, so that it builds quickly.

mod collection;
mod counts;
mod engine;
mod gomoku;
mod matches;
mod odds;
mod othello;
mod play;
mod proofs;
mod puzzles;
mod styles;
mod training;
mod tune;
mod xiangqi;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Matches, trainers and benches for Qishe's engines.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Match(Box<matches::Match>),
    Tally(matches::Tally),
    Engine(engine::Engine),
    Counts(counts::Counts),
    Odds(odds::Odds),
    Gomoku(gomoku::Gomoku),
    Xiangqi(xiangqi::Xiangqi),
    Othello(othello::Othello),
    Styles(styles::Styles),
    #[command(subcommand)]
    Proofs(proofs::Proofs),
    #[command(subcommand)]
    Puzzles(puzzles::Puzzles),
}

impl Command {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Match(it) => it.run(),
            Command::Tally(it) => it.run(),
            Command::Engine(it) => it.run(),
            Command::Counts(it) => it.run(),
            Command::Odds(it) => it.run(),
            Command::Gomoku(it) => it.run(),
            Command::Xiangqi(it) => it.run(),
            Command::Othello(it) => it.run(),
            Command::Styles(it) => it.run(),
            Command::Proofs(it) => it.run(),
            Command::Puzzles(it) => it.run(),
        }
    }
}

fn main() -> ExitCode {
    let Err(error) = Arguments::parse().command.run() else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::FAILURE
}
