//! `qishe-lab engine`.

use std::io;

use qishe_pipes::own::Strength;
use qishe_rules::GameKind;

/// The same as qishe engine, so that two builds can be matched without building the club
#[derive(clap::Args)]
pub(crate) struct Engine {
    game: GameKind,
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=10))]
    level: Option<u8>,
}

impl Engine {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        Ok(qishe_pipes::own::speak(
            self.game,
            Strength { level: self.level, style: None },
            io::stdin(),
            io::stdout(),
        )?)
    }
}
