//! `qishe-lab gomoku train`.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use fastrand::Rng;
use qishe_engine::{Knowledge, NetworkFile, gomoku};
use qishe_rules::GameKind;

use super::games::{self, GOALS};
use super::model::Network;
use super::sample::samples;
use super::self_play::SelfPlay;
use crate::training::{Course, Examples, Rounds, Schedule};

const BATCH: usize = 1_024;

/// Train the network by self-play, half freestyle and half renju. Run it again to go on where it stopped
#[derive(Args)]
pub(super) struct Train {
    #[command(flatten)]
    rounds: Rounds,
    /// The most nodes for a move
    #[arg(long, default_value_t = 1_500)]
    nodes: u64,
    /// Passes over the positions in each round
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    #[arg(long, default_value_t = 1e-2)]
    rate: f32,
    #[arg(long, default_value_t = 0.01)]
    decay: f32,
    /// Fit from random weights, and not from the last round's
    #[arg(long)]
    afresh: bool,
}

impl Train {
    pub(super) fn run(self) -> anyhow::Result<()> {
        self.rounds.run(&self, Knowledge::default())
    }
}

impl Course for Train {
    const GAME: GameKind = GameKind::Gomoku;

    fn play(&self, knowledge: &Knowledge, games: usize, rng: &mut Rng) -> Vec<u8> {
        let mut player = SelfPlay::new(knowledge, self.nodes);
        let goals = GOALS.into_iter().flat_map(|(goal, _)| vec![goal; games.div_ceil(2)]);
        games::write(&Vec::from_iter(goals.map(|goal| player.play(goal, rng)))).into()
    }

    fn fit(
        &self,
        (last, _): (&NetworkFile, &Knowledge),
        played: &[PathBuf],
        rng: &mut Rng,
    ) -> anyhow::Result<NetworkFile> {
        let mut examples = Examples::new();
        for path in played {
            let read = || games::read(&fs::read_to_string(path)?);
            let games = read().with_context(|| format!("cannot use {}", path.display()))?;
            for (number, game) in games.iter().enumerate() {
                examples.add("self-play", number, samples(game));
            }
        }
        let network = Network::new();
        let mut weights = match self.afresh {
            true => network.untrained(rng),
            false => gomoku::Network::weights(last)?[..].into(),
        };
        let schedule =
            Schedule { epochs: self.epochs, batch: BATCH, rate: self.rate, decay: self.decay };
        examples.teach(&network, &mut weights, schedule, rng);
        Ok(gomoku::Network::file(&weights))
    }
}
