//! `qishe-lab xiangqi train`: rounds of self-play and fitting, each kept in files as it is done.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use anyhow::Context;
use clap::Args;
use fastrand::Rng;
use qishe_engine::xiangqi::network::Network;

use super::fit::{self, Losses, Schedule};
use super::games::{self, Played};
use super::model::Model;
use super::samples::{self, Sample};
use super::self_play::SelfPlay;
use super::{choices, masters, save};

/// Round 0 tunes the classical evaluation to the masters' results.
const FIRST_COURSE: Schedule =
    Schedule { epochs: 2, rate: 2e-3, decay: 0.3, trains_outputs: false };
const RATE: f32 = 2e-3;
const DECAY: f32 = 0.05;
/// One game in so many is kept out of training, to show the error on games never seen.
const ONE_HELD_OUT_IN: usize = 32;

/// Train the evaluation on master games and self-play. Run it again to go on where it stopped
#[derive(Args)]
pub(super) struct Train {
    /// Files or folders of master games
    #[arg(required = true)]
    records: Vec<PathBuf>,
    /// The folder for each round's games and weights
    #[arg(long)]
    work: PathBuf,
    /// Where to put the last round's weights
    #[arg(long, short)]
    output: Option<PathBuf>,
    /// Rounds of self-play
    #[arg(long, default_value_t = 8)]
    rounds: u64,
    /// Files of games in each round. A file is the most that an interruption loses
    #[arg(long, default_value_t = 10)]
    batches: u64,
    /// Games in each file
    #[arg(long, default_value_t = 1_000)]
    games: usize,
    /// The nodes for a move, after which no iteration begins
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    /// Passes over all the positions in each round
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    /// Threads for self-play. They do not change the outcome
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Train {
    pub(super) fn run(self) -> anyhow::Result<()> {
        fs::create_dir_all(&self.work)
            .with_context(|| format!("cannot make {}", self.work.display()))?;
        let path = self.work.join("masters.games");
        if !path.exists() {
            games::write(&path, &masters::gather(&self.records)?)?;
        }
        let masters = games::read(&path)?;
        anyhow::ensure!(!masters.is_empty(), "{} has no games", path.display());
        let mut network = self.weights(0, &masters, None)?;
        for round in 1..=self.rounds {
            if !self.weights_path(round).exists() {
                self.self_play(round, &masters, &network)?;
            }
            network = self.weights(round, &masters, Some(&network))?;
        }
        self.output.iter().try_for_each(|path| save(path, &network.to_bytes()))
    }

    fn weights_path(&self, round: u64) -> PathBuf {
        self.work.join(format!("round-{round}.network"))
    }

    fn games_path(&self, round: u64, batch: u64) -> PathBuf {
        self.work.join(format!("round-{round}-{batch}.games"))
    }

    fn rng(&self, round: u64, batch: u64) -> Rng {
        Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ round << 32 ^ batch).fork()
    }

    fn self_play(
        &self,
        round: u64,
        masters: &[Played],
        network: &Arc<Network>,
    ) -> anyhow::Result<()> {
        let play = |batch| {
            let mut player = SelfPlay::new(Arc::clone(network), self.nodes);
            let mut rng = self.rng(round, batch);
            let games: Vec<_> = (0..self.games).map(|_| player.play(masters, &mut rng)).collect();
            eprintln!("round {round}: played batch {batch} of {}", self.batches);
            games::write(&self.games_path(round, batch), &games)
        };
        let missing = (1..=self.batches).filter(|&batch| !self.games_path(round, batch).exists());
        let (missing, threads) = (missing.collect::<Vec<_>>(), self.threads.get());
        thread::scope(|scope| {
            let share = |first| missing.iter().copied().skip(first).step_by(threads);
            let start = |first| scope.spawn(move || share(first).try_for_each(play));
            let running: Vec<_> = (0..threads).map(start).collect();
            running
                .into_iter()
                .try_for_each(|thread| thread.join().expect("self-play does not panic"))
        })
    }

    /// The weights of `round`, read if they were fitted before.
    fn weights(
        &self,
        round: u64,
        masters: &[Played],
        last: Option<&Network>,
    ) -> anyhow::Result<Arc<Network>> {
        let path = self.weights_path(round);
        if !path.exists() {
            save(&path, &self.fit(round, masters, last)?.to_network().to_bytes())?;
        }
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let network = Network::read(&bytes);
        network
            .map(Arc::new)
            .with_context(|| format!("{} is not this engine's network", path.display()))
    }

    fn fit(&self, round: u64, masters: &[Played], last: Option<&Network>) -> anyhow::Result<Model> {
        let mut rng = self.rng(round, 0);
        let last = last.map(Model::of);
        let mut sets: [Vec<Sample>; 3] = Default::default();
        let [training, held_masters, held_own] = &mut sets;
        let mut choices = Vec::new();
        for (number, game) in (1..).zip(masters) {
            let set =
                if number % ONE_HELD_OUT_IN == 0 { &mut *held_masters } else { &mut *training };
            samples::add_master(game, last.as_ref(), set);
            if last.is_some() && number % ONE_HELD_OUT_IN != 0 {
                choices::add_master(game, &mut rng, &mut choices);
            }
        }
        for round in 1..=round {
            for path in
                (1..).map(|batch| self.games_path(round, batch)).take_while(|path| path.exists())
            {
                for (number, game) in (1..).zip(games::read(&path)?) {
                    let set =
                        if number % ONE_HELD_OUT_IN == 0 { &mut *held_own } else { &mut *training };
                    samples::add_self_play(&game, set);
                }
            }
        }
        let later =
            Schedule { epochs: self.epochs, rate: RATE, decay: DECAY, trains_outputs: true };
        let schedule = if last.is_some() { later } else { FIRST_COURSE };
        let mut model = last.unwrap_or_else(|| Model::untrained(&mut rng));
        let held_out = |model: &Model| {
            let (masters, own) = (fit::error(model, held_masters), fit::error(model, held_own));
            format!("{masters:.5} on unseen master games, {own:.5} on unseen self-play")
        };
        eprintln!("round {round}: {} positions; error {}", training.len(), held_out(&model));
        fit::fit(&mut model, (training, &mut choices), schedule, &mut rng, |model, losses| {
            let Losses { samples, choices } = losses;
            eprintln!(
                "round {round}: log-loss {choices:.3}; error {samples:.5} in training, {}",
                held_out(model)
            );
        });
        Ok(model)
    }
}
