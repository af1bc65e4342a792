//! `qishe-lab gomoku`: what makes and measures the Gomoku engine's network.

mod bench;
mod games;
mod model;
mod sample;
mod self_play;
mod train;
mod tune;
mod wins;

use clap::{Args, Subcommand};

/// Train, tune or bench the Gomoku engine
#[derive(Args)]
pub(crate) struct Gomoku {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Train(train::Train),
    Tune(tune::TuneGomoku),
    Bench(bench::Bench),
    Wins(wins::Wins),
}

impl Gomoku {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Train(train) => train.run(),
            Command::Tune(tune) => tune.run(),
            Command::Bench(bench) => bench.run(),
            Command::Wins(wins) => wins.run(),
        }
    }
}
