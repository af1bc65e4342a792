//! `qishe-lab othello`: what makes and measures the Othello engine's data.

mod bench;
mod endgames;
mod model;
mod openings;
mod recorded;
mod sample;
mod self_play;
mod train;
mod tune;

use clap::{Args, Subcommand};

/// Train or tune the Othello engine, make its balanced openings, or bench it
#[derive(Args)]
pub(crate) struct Othello {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Train(train::Train),
    Tune(tune::TuneOthello),
    Openings(openings::Openings),
    Bench(bench::Bench),
    Endgames(endgames::Endgames),
}

impl Othello {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Train(train) => train.run(),
            Command::Tune(tune) => tune.run(),
            Command::Openings(openings) => openings.run(),
            Command::Bench(bench) => bench.run(),
            Command::Endgames(endgames) => endgames.run(),
        }
    }
}
