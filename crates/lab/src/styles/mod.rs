//! `qishe-lab styles`: trains the models of human moves, learns the gallery, and measures both.

mod collection;
mod descent;
mod gallery;
mod identify;
mod ladder;
mod measure;
mod play;
mod split;
mod train;
mod views;

use clap::{Args, Subcommand};

/// Train and measure the models of human moves, the levels and the styles
#[derive(Args)]
pub(crate) struct Styles {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Train(train::Train),
    Gallery(gallery::Gallery),
    Measure(measure::Measure),
    Ladder(ladder::Ladder),
    Views(views::Views),
}

impl Styles {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Train(it) => it.run(),
            Command::Gallery(it) => it.run(),
            Command::Measure(it) => it.run(),
            Command::Ladder(it) => it.run(),
            Command::Views(it) => it.run(),
        }
    }
}
