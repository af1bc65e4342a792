//! `qishe-lab styles`: trains the models of human moves, learns the gallery, sets the levels, and
//! measures all three.

mod carry;
mod collection;
mod gallery;
mod identify;
mod levels;
mod measure;
mod split;
mod train;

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
    Views(carry::Views),
    Carry(carry::Carry),
    Ladder(levels::Climb),
    Calibrate(levels::Calibrate),
    Instincts(levels::Instincts),
}

impl Styles {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Train(it) => it.run(),
            Command::Gallery(it) => it.run(),
            Command::Measure(it) => it.run(),
            Command::Views(it) => it.run(),
            Command::Carry(it) => it.run(),
            Command::Ladder(it) => it.run(),
            Command::Calibrate(it) => it.run(),
            Command::Instincts(it) => it.run(),
        }
    }
}
