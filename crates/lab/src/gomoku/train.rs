//! `qishe-lab gomoku train`: from random weights, rounds of self-play and fitting.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use clap::Args;
use fastrand::Rng;
use qishe_engine::gomoku::Network;

use super::descent;
use super::games::{self, GOALS, Played};
use super::sample::{Sample, samples};
use super::self_play::SelfPlay;
use crate::xiangqi::save;

/// Deep searches are wasted on the first weights, so a move gets this many nodes more each round.
const NODES_PER_ROUND: u64 = 250;
const RATE: f32 = 3e-3;
/// Each round shows this many samples for every new one.
const SAMPLES_PER_NEW_SAMPLE: usize = 12;
/// One game in so many is kept out of training, to show the errors on games never seen.
const ONE_HELD_OUT_IN: usize = 25;

/// Train the network by self-play. Run it again to go on where it stopped
#[derive(Args)]
pub(super) struct Train {
    /// The folder for each round's games and weights
    #[arg(long)]
    work: PathBuf,
    /// Where to put the weights, after a last and longer fit
    #[arg(long, short)]
    output: Option<PathBuf>,
    #[arg(long, default_value_t = 30)]
    rounds: u64,
    /// Games in each round, half of them freestyle and half renju
    #[arg(long, default_value_t = 800)]
    games: usize,
    /// The most nodes for a move
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// Passes over the samples in the last fit
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The samples of one round.
#[derive(Default)]
struct Round {
    training: Vec<Sample>,
    held_out: Vec<Sample>,
}

impl Train {
    pub(super) fn run(self) -> anyhow::Result<()> {
        fs::create_dir_all(&self.work)
            .with_context(|| format!("cannot make {}", self.work.display()))?;
        let mut file = Network::write(&descent::untrained(&mut self.rng(0)));
        let mut rounds = Vec::new();
        for round in 1..=self.rounds {
            let path = |kind| self.work.join(format!("round-{round}.{kind}"));
            let text = kept(&path("games"), || Ok(games::write(&self.play(round, &file)?).into()))?;
            let games = games::read(&String::from_utf8_lossy(&text));
            rounds.push(Round::of(
                &games.with_context(|| format!("cannot use {}", path("games").display()))?,
            ));
            let count = SAMPLES_PER_NEW_SAMPLE * rounds.last().map_or(0, |new| new.training.len());
            file = kept(&path("network"), || self.fit(&file, &rounds, |_| count))?;
            anyhow::ensure!(
                Network::read(&file).is_some(),
                "{} is damaged",
                path("network").display()
            );
        }
        let Some(output) = &self.output else { return Ok(()) };
        save(output, &self.fit(&file, &rounds, |samples| self.epochs * samples)?)
    }

    fn rng(&self, round: u64) -> Rng {
        Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ round).fork()
    }

    fn play(&self, round: u64, file: &[u8]) -> anyhow::Result<Vec<Played>> {
        let network = Arc::new(Network::read(file).context("the weights are damaged")?);
        let mut player = SelfPlay::new(network, self.nodes.min(round * NODES_PER_ROUND));
        let mut rng = self.rng(round);
        let goals = GOALS.into_iter().flat_map(|(goal, _)| vec![goal; self.games.div_ceil(2)]);
        Ok(goals.map(|goal| player.play(goal, &mut rng)).collect())
    }

    /// Fits the weights in `file` to the later rounds. `count` is told how many samples those have.
    fn fit(
        &self,
        file: &[u8],
        rounds: &[Round],
        count: impl Fn(usize) -> usize,
    ) -> anyhow::Result<Vec<u8>> {
        let mut weights = Network::weights(file).context("the weights are damaged")?;
        // The early games were played too badly to go on learning from.
        let later = &rounds[rounds.len() / 3..];
        let training: Vec<_> = later.iter().flat_map(|round| &round.training).collect();
        let held_out: Vec<_> = later.iter().flat_map(|round| &round.held_out).collect();
        let mut rng = self.rng(rounds.len() as u64).fork();
        descent::fit(&mut weights, &training, count(training.len()), RATE, &mut rng);
        let errors = descent::errors(&weights, &held_out);
        eprintln!("round {}: {} positions; on unseen games {errors}", rounds.len(), training.len());
        Ok(Network::write(&weights))
    }
}

impl Round {
    fn of(games: &[Played]) -> Round {
        let mut round = Round::default();
        for (number, game) in (1..).zip(games) {
            let set = if number % ONE_HELD_OUT_IN == 0 {
                &mut round.held_out
            } else {
                &mut round.training
            };
            set.extend(samples(game));
        }
        round
    }
}

/// The file at `path`, which is made first if no earlier run made it.
fn kept(path: &Path, make: impl FnOnce() -> anyhow::Result<Vec<u8>>) -> anyhow::Result<Vec<u8>> {
    if !path.exists() {
        save(path, &make()?)?;
    }
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trained(folder: &Path, rounds: u64) -> anyhow::Result<Vec<u8>> {
        let (work, output) = (folder.join("work"), folder.join("weights"));
        let train = Train {
            work,
            output: Some(output.clone()),
            rounds,
            games: 2,
            nodes: 50,
            epochs: 60,
            seed: 1,
        };
        train.run().map(|()| fs::read(output).unwrap())
    }

    #[test]
    fn a_run_that_is_resumed_ends_as_an_unbroken_one_and_a_damaged_file_is_named() {
        let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let early = trained(broken.path(), 1).unwrap();
        let late = trained(broken.path(), 2).unwrap();
        assert!(late != early && late == trained(whole.path(), 2).unwrap());

        fs::write(broken.path().join("work/round-2.games"), "qishe gomoku games 1\nrenju h8 h8\n")
            .unwrap();
        let refusal = format!("{:#}", trained(broken.path(), 2).unwrap_err());
        assert!(refusal.ends_with("round-2.games: line 2 is damaged"), "{refusal}");
    }
}
