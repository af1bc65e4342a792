//! `qishe-lab xiangqi book`: counts the masters' opening moves.

use std::path::PathBuf;

use clap::Args;
use qishe_engine::Book;
use qishe_rules::xiangqi::Position;
use qishe_rules::{Line, Side};

use super::masters;
use crate::training::save;

const PLIES: usize = 30;
const FEWEST_GAMES: u32 = 4;

/// Make the opening book from master games
#[derive(Args)]
pub(super) struct MakeBook {
    /// Files or folders of master games
    #[arg(required = true)]
    records: Vec<PathBuf>,
    #[arg(long, short)]
    output: PathBuf,
}

impl MakeBook {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (games, mut book) = (masters::gather(&self.records)?, Book::default());
        for game in &games {
            let mut line = Line::<Position>::default();
            game.moves.iter().take(PLIES).for_each(|&(mv, _)| line.play_unchecked(mv));
            let winner = game.result.filter(|&share| share != 0.5);
            book.add(
                &line,
                winner.map(|share| if share > 0.5 { Side::First } else { Side::Second }),
                PLIES,
            );
        }
        book.trim(FEWEST_GAMES);
        eprintln!("{} moves from {} games", book.size(), games.len());
        save(&self.output, &book.to_bytes())
    }
}
