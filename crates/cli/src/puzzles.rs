//! `qishe puzzles`.

use std::io::{self, BufWriter, Write};

use clap::Subcommand;
use qishe_puzzles::{Catalogue, Entry};
use qishe_rules::GameKind;
use serde_json::{Value, json};

/// The puzzles that ship
#[derive(Subcommand)]
pub(crate) enum Puzzles {
    /// Print a line of JSON for each, with its answer
    List {
        /// Only this game's
        #[arg(long, value_parser = crate::names::game())]
        game: Option<GameKind>,
    },
}

impl Puzzles {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (Puzzles::List { game }, mut out) = (self, BufWriter::new(io::stdout().lock()));
        for game in GameKind::ALL.into_iter().filter(|&it| game.is_none_or(|game| game == it)) {
            Catalogue::of(game).all().iter().try_for_each(|it| writeln!(out, "{}", listed(it)))?;
        }
        Ok(out.flush()?)
    }
}

fn listed(Entry { id, puzzle, rating, source }: &Entry) -> Value {
    json!({
        "id": id,
        "game": puzzle.variant.game(),
        "rule": puzzle.variant.rule_name(),
        "position": puzzle.position,
        "line": puzzle.line,
        "goal": if puzzle.ends_in_a_win() { json!("win") } else { json!(puzzle.goal) },
        "themes": puzzle.themes,
        "rating": rating,
        "source": source,
    })
}
