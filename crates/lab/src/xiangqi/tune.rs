//! `qishe-lab xiangqi tune`.

use std::path::PathBuf;

use clap::Args;
use fastrand::Rng;
use qishe_engine::xiangqi::network::SCORE_UNIT;
use qishe_rules::Line;
use qishe_rules::xiangqi::Rule;

use super::masters;
use super::starts::Start;
use crate::tune::{Bouts, Tune};

/// Tune the search's constants by self-play, and print them as --set takes them
#[derive(Args)]
pub(super) struct TuneXiangqi {
    /// Files or folders of master games to start from
    #[arg(required = true)]
    records: Vec<PathBuf>,
    #[command(flatten)]
    tune: Tune,
}

impl TuneXiangqi {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let masters = masters::gather(&self.records)?;
        let start = &|rng: &mut Rng| {
            let position = Start::Branch.position(&masters[rng.usize(..masters.len())], rng);
            Some(Line::new(Rule::Wxf, position?))
        };
        self.tune.run(&Bouts { plies: 40, leads: [200, 600], score_unit: SCORE_UNIT, start })
    }
}
