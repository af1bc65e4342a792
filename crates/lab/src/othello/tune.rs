//! `qishe-lab othello tune`.

use std::path::PathBuf;

use clap::Args;
use fastrand::Rng;
use qishe_engine::othello::DISC;
use qishe_rules::Line;
use qishe_rules::othello::Position;

use super::recorded;
use crate::tune::{Bouts, Tune};

/// Tune the search's constants by self-play, and print them as --set takes them
#[derive(Args)]
pub(super) struct TuneOthello {
    /// Files, zips or folders of games to start from
    #[arg(required = true)]
    records: Vec<PathBuf>,
    #[command(flatten)]
    tune: Tune,
}

impl TuneOthello {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let games = recorded::gather(&self.records)?;
        let start = &|rng: &mut Rng| {
            let mut line = Line::new((), Position::default());
            rng.choice(&games)?
                .iter()
                .take(rng.usize(10..=28))
                .for_each(|&mv| line.play_unchecked(mv));
            line.play_unchecked(rng.choice(line.legal_moves())?);
            Some(line)
        };
        self.tune.run(&Bouts {
            plies: 12,
            leads: [8 * DISC, 24 * DISC],
            score_unit: 2 * DISC,
            start,
        })
    }
}
