//! `qishe-lab counts`: counts the opening moves of a collection of games, for the explorer.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use qishe_engine::Book;
use qishe_records::{GameResult, Record};
use qishe_rules::{GameKind, Side, each_game};

use crate::collection::each_record;

/// Count the opening moves of finished games, for the explorer
#[derive(Args)]
pub(crate) struct Counts {
    game: GameKind,
    /// Files or folders of games
    #[arg(required = true)]
    records: Vec<PathBuf>,
    /// How many moves of each game to count
    #[arg(long, default_value_t = 30)]
    plies: usize,
    /// Leave out the moves that have fewer games than this
    #[arg(long, default_value_t = 4)]
    fewest: u32,
    /// Leave out games with a program, which WTHOR names as in `Ntest (welty)`
    #[arg(long)]
    people: bool,
    #[arg(long, short)]
    output: PathBuf,
}

fn has_a_program(record: &Record) -> bool {
    Side::ALL.into_iter().filter_map(|side| record.player(side)).any(|name| name.contains('('))
}

impl Counts {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (mut book, mut games) = (Book::default(), HashSet::new());
        let unreadable = each_record(&self.records, self.game, &mut |record| {
            let winner = match record.result() {
                Some(GameResult::Win(side)) => Some(side),
                Some(GameResult::Draw) => None,
                None => return,
            };
            let is_wanted = record.game() == self.game && !(self.people && has_a_program(&record));
            if is_wanted && games.insert(record.fingerprint()) {
                each_game!(record.main_line(), line => book.add(&line, winner, self.plies));
            }
        })?;
        ensure!(!games.is_empty(), "the records hold no finished game of {}", self.game);
        book.trim(self.fewest);
        eprintln!("{} moves from {} games; {unreadable} unreadable", book.size(), games.len());
        let cause = || format!("cannot write {}", self.output.display());
        fs::write(&self.output, book.to_bytes()).with_context(cause)
    }
}
