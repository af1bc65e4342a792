//! `qishe-lab gomoku tune`.

use clap::Args;
use fastrand::Rng;
use qishe_engine::gomoku::layout::SCORE_PER_LOGIT;

use super::games::GOALS;
use super::self_play::scattered;
use crate::tune::{Bouts, Tune};

/// Tune the search's constants by self-play, and print them as --set takes them
#[derive(Args)]
pub(super) struct TuneGomoku {
    #[command(flatten)]
    tune: Tune,
}

impl TuneGomoku {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let start = &|rng: &mut Rng| {
            let stones = rng.u8(3..=8);
            Some(scattered(rng.choice(GOALS)?.0, stones, rng).line)
        };
        self.tune.run(&Bouts {
            plies: 26,
            leads: [200, 700],
            score_unit: SCORE_PER_LOGIT as i32,
            start,
        })
    }
}
