//! `qishe-lab gomoku wins`: times the solver on a table of won positions.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use clap::Args;
use qishe_engine::Knowledge;
use qishe_engine::Status;
use qishe_engine::gomoku::solve;
use qishe_rules::{AnyLine, GameKind, Variant};

/// Solve each position of a table, and print the times
#[derive(Args)]
pub(super) struct Wins {
    /// Tab-separated, under a heading: id, rule, black, white, side to move, kind of win
    table: PathBuf,
    /// When to give up on a position
    #[arg(long, default_value_t = 5)]
    seconds: u64,
}

impl Wins {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let table = fs::read_to_string(&self.table);
        let table = table.with_context(|| format!("cannot read {}", self.table.display()))?;
        let mut results = Vec::new();
        for (number, row) in (1..).zip(table.lines()).skip(1) {
            let [id, rule, black, white, mover, kind, ..] = row.split('\t').collect::<Vec<_>>()[..]
            else {
                bail!("line {number} has too few columns");
            };
            let position = format!("15:{black}:{white}:{mover:.1}");
            let variant = Variant::new(GameKind::Gomoku, Some(rule), None)?;
            let line =
                AnyLine::new(variant, Some(&position)).with_context(|| format!("line {number}"))?;
            let AnyLine::Gomoku(line) = line else { continue };
            let (start, limit) = (Instant::now(), Duration::from_secs(self.seconds));
            let solution = solve(&Knowledge::default(), line.position(), line.rule(), &|| {
                start.elapsed() >= limit
            });
            let (time, plies) = (start.elapsed(), solution.line.len());
            let (status, nodes) = (solution.status, solution.nodes);
            writeln!(
                io::stdout(),
                "{id} {kind} {status:?} {plies} plies {nodes} nodes {time:.1?}"
            )?;
            results.push((kind, (status == Status::Proved).then_some(time)));
        }
        results.sort();
        for group in results.chunk_by(|left, right| left.0 == right.0) {
            let times: Vec<_> = group.iter().filter_map(|result| result.1).collect();
            let (kind, slowest) = (group[0].0, times.last().copied().unwrap_or_default());
            let (proved, all) = (times.len(), group.len());
            writeln!(
                io::stdout(),
                "{kind}: {proved} of {all} proved, the slowest in {slowest:.1?}"
            )?;
        }
        Ok(())
    }
}
