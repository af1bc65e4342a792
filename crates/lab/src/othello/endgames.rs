//! `qishe-lab othello endgames`: solves problems whose answers are known, such as the FFO's.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use clap::Args;
use qishe_engine::othello::lead_in_discs;
use qishe_engine::{Knowledge, Limits, Resources, Searcher};
use qishe_rules::othello::Position;
use qishe_rules::{Game, Line};

/// Solve endgame problems, check the answers, and print the nodes and the time
#[derive(Args)]
pub(super) struct Endgames {
    /// A header, then lines of: number, board, side, empties, score, best moves; between tabs
    file: PathBuf,
    /// The first problem's number
    first: u32,
    /// The last problem's number
    last: u32,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

const TABLE_BYTES: usize = 64 << 20;

impl Endgames {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let text = fs::read_to_string(&self.file)
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        let mut searcher = Searcher::new(
            &Knowledge::default(),
            Resources { threads: self.threads.into(), table_bytes: TABLE_BYTES },
        );
        let (mut nodes, start) = (0, Instant::now());
        for row in text.lines().skip(1) {
            let [number, board, side, _, score, best_moves, ..] =
                row.split('\t').collect::<Vec<_>>()[..]
            else {
                bail!("a problem has too few columns: {row:.40}");
            };
            if !(self.first..=self.last)
                .contains(&number.parse().context("a problem has no number")?)
            {
                continue;
            }
            let line = Line::new((), Position::read(&format!("{board} {side}"), ())?);
            let began = Instant::now();
            searcher.new_game();
            let report =
                searcher.search(&line, &line.legal_moves(), Limits::nodes(u64::MAX), &mut |_| ());
            let best = report.candidates.first().context("a problem has no move")?;
            let (mv, lead, seconds) =
                (best.mv.to_string(), lead_in_discs(best.score), began.elapsed().as_secs_f64());
            writeln!(
                io::stdout(),
                "{number:>3} {mv} {lead:+3} {:>12} nodes {seconds:7.2} s",
                report.nodes
            )?;
            let is_right =
                score.parse() == Ok(lead) && best_moves.split(',').any(|best| best == mv);
            ensure!(is_right, "the answer to problem {number} is {best_moves}, {score}");
            nodes += report.nodes;
        }
        Ok(writeln!(io::stdout(), "{nodes} nodes in {:.2} s", start.elapsed().as_secs_f64())?)
    }
}
