//! `qishe-lab xiangqi textbook`.

use std::fs;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::Args;
use qishe_records::Record;
use qishe_rules::{GameKind, Variant};
use qishe_study::{Analyst, Reviewer};

use crate::engine::KnowledgeFlags;

/// Chances of this much or more claim a win, and as little a loss.
const WINNING: u8 = 75;

/// Review the first moves of endings whose results a book gives, and count how often the two agree
#[derive(Args)]
pub(super) struct Textbook {
    /// A header, then lines of: position, first move, and red_wins or draw; between tabs
    table: PathBuf,
    /// Take one ending in so many
    #[arg(long, default_value = "1")]
    every: NonZero<usize>,
    /// After leaving out so many
    #[arg(long, default_value_t = 0)]
    skip: usize,
    #[command(flatten)]
    knowledge: KnowledgeFlags,
}

#[derive(Default)]
struct Tally {
    all: usize,
    agreed: usize,
    exact: usize,
    exact_and_agreed: usize,
}

impl Textbook {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let text = fs::read_to_string(&self.table);
        let text = text.with_context(|| format!("cannot read {}", self.table.display()))?;
        let (knowledge, variant) =
            (self.knowledge.read(GameKind::Xiangqi)?, Variant::new(GameKind::Xiangqi, None, None)?);
        let (mut wins, mut draws) = (Tally::default(), Tally::default());
        for row in text.lines().skip(1 + self.skip).step_by(self.every.get()) {
            let [position, mv, verdict] = row.split('\t').collect::<Vec<_>>()[..] else {
                bail!("{row:?} has not three columns");
            };
            let record = Record::new(variant, Some(position), [mv])?;
            let review =
                Reviewer::new(&record).finish(Analyst::new(&knowledge, &|| false)).remove(0);
            let (tally, agrees) = match verdict {
                "draw" => (&mut draws, (100 - WINNING..=WINNING).contains(&review.chances)),
                _ => (&mut wins, review.chances >= WINNING),
            };
            let is_exact = !review.worth.is_estimate();
            tally.all += 1;
            tally.agreed += usize::from(agrees);
            tally.exact += usize::from(is_exact);
            tally.exact_and_agreed += usize::from(is_exact && agrees);
            if !agrees {
                println!("{verdict}, but {}%, {:?}: {position} {mv}", review.chances, review.worth);
            }
        }
        for (name, Tally { all, agreed, exact, exact_and_agreed }) in
            [("wins", wins), ("draws", draws)]
        {
            let percent = 100.0 * agreed as f32 / all as f32;
            println!(
                "{name}: {agreed} of {all} agree ({percent:.1}%); of the {exact} that are exact, {exact_and_agreed}"
            );
        }
        Ok(())
    }
}
