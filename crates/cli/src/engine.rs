//! `qishe engine`.

use std::io;

use clap::Args;
use qishe_pipes::own::{Strength, speak};
use qishe_rules::GameKind;

use crate::tablebase::TablebaseFlag;

/// Be an engine that other boards can load, over UCCI or UCI, Gomocup, or NBoard
#[derive(Args)]
pub(crate) struct Engine {
    /// The game
    #[arg(value_parser = crate::names::game())]
    game: GameKind,
    /// Play as this level, from 1 to 10, and not at full strength
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    /// Imitate this style: a style file, or an id from `qishe style list`
    #[arg(long)]
    style: Option<String>,
    #[command(flatten)]
    tablebase: TablebaseFlag,
}

impl Engine {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let style =
            self.style.map(|name| crate::style::open(&name, Some(self.game))).transpose()?;
        Ok(speak(
            self.game,
            Strength { level: self.level, style, knowledge: self.tablebase.knowledge()? },
            io::stdin(),
            io::stdout(),
        )?)
    }
}
