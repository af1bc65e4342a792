//! `qishe-lab othello train`.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use fastrand::Rng;
use qishe_engine::{Knowledge, NetworkFile};
use qishe_rules::GameKind;
use qishe_rules::othello::Move;

use super::model::Patterns;
use super::self_play::self_play;
use super::{recorded, sample};
use crate::training::{Course, Examples, Rounds, Schedule};

const BATCH: usize = 16_384;
/// Samples are held out in runs of this many, so that few games are on both sides.
const RUN: usize = 500;

/// Train the evaluation by self-play. Run it again to go on where it stopped
#[derive(Args)]
pub(super) struct Train {
    /// Files, zips or folders of games to start from, such as WTHOR's
    #[arg(required = true)]
    records: Vec<PathBuf>,
    #[command(flatten)]
    rounds: Rounds,
    /// Of the search for a move
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..))]
    depth: u8,
    /// Passes over the positions in each round
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    #[arg(long, default_value_t = 3e-3)]
    rate: f32,
    #[arg(long, default_value_t = 0.1)]
    decay: f32,
    /// Fit from random weights, and not from the last round's
    #[arg(long)]
    afresh: bool,
}

struct Training {
    options: Train,
    recorded: Vec<Vec<Move>>,
}

impl Train {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let training = Training { recorded: recorded::gather(&self.records)?, options: self };
        training.options.rounds.run(&training, Knowledge::default())
    }
}

impl Course for Training {
    const GAME: GameKind = GameKind::Othello;

    fn play(&self, knowledge: &Knowledge, games: usize, rng: &mut Rng) -> Vec<u8> {
        sample::encode(&self_play(knowledge, &self.recorded, self.options.depth, games, rng))
    }

    fn fit(
        &self,
        (last, _): (&NetworkFile, &Knowledge),
        played: &[PathBuf],
        rng: &mut Rng,
    ) -> anyhow::Result<NetworkFile> {
        let mut examples = Examples::new();
        for path in played {
            let read = || sample::decode(&fs::read(path)?);
            let samples = read().with_context(|| format!("cannot use {}", path.display()))?;
            for (number, run) in samples.chunks(RUN).enumerate() {
                examples.add("self-play", number, run.iter().copied());
            }
        }
        let (Train { epochs, rate, decay, afresh, .. }, model) = (&self.options, Patterns::new());
        let mut weights = if *afresh { model.untrained(rng) } else { model.read(last) };
        let schedule = Schedule { epochs: *epochs, batch: BATCH, rate: *rate, decay: *decay };
        examples.teach(&model, &mut weights, schedule, rng);
        Ok(model.file(&weights))
    }
}
