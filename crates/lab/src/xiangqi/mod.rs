//! `qishe-lab xiangqi`: what makes and measures the Xiangqi engine's data.

mod bench;
mod book;
mod choices;
mod endings;
mod games;
mod masters;
mod model;
mod samples;
mod self_play;
mod starts;
mod tablebase;
mod textbook;
mod train;
mod tune;

use clap::{Args, Subcommand};

/// Train or tune the Xiangqi engine, make its book or its tablebase, or bench it
#[derive(Args)]
pub(crate) struct Xiangqi {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Train(train::Train),
    Tune(tune::TuneXiangqi),
    Book(book::MakeBook),
    Tablebase(tablebase::MakeTablebase),
    Textbook(textbook::Textbook),
    Bench(bench::Bench),
}

impl Xiangqi {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Train(train) => train.run(),
            Command::Tune(tune) => tune.run(),
            Command::Book(book) => book.run(),
            Command::Tablebase(tablebase) => tablebase.run(),
            Command::Textbook(textbook) => textbook.run(),
            Command::Bench(bench) => bench.run(),
        }
    }
}
