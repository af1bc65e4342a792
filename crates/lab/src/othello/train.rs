//! `qishe-lab othello train`: from recorded games to weights, through generations of self-play.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use clap::Args;
use qishe_engine::Knowledge;
use qishe_engine::othello::Weights;
use qishe_rules::othello::{Move, Position};
use qishe_rules::{AnyLine, GameKind};

use super::fit::Model;
use super::recorded::with_hindsight;
use super::sample::{self, Sample, read_or_make};
use super::self_play::self_play;
use crate::collection::each_record;

/// Games played with the last weights, and the next weights fitted to them.
struct Generation {
    depth: u8,
    /// In rounds of `--round` games.
    rounds: usize,
    /// How many generations' games the fit learns from, this one's included.
    remembers: usize,
}

const GENERATIONS: [Generation; 4] = [
    Generation { depth: 2, rounds: 3, remembers: 1 },
    Generation { depth: 4, rounds: 3, remembers: 2 },
    Generation { depth: 2, rounds: 6, remembers: 2 },
    Generation { depth: 2, rounds: 10, remembers: 3 },
];
/// One sample in so many is kept out of a fit, to measure it.
const HELD_OUT: usize = 100;

/// Train the evaluation. Run again with the same options, it carries on where it was stopped
#[derive(Args)]
pub(super) struct Train {
    /// Files, zips or folders of games, such as WTHOR's
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A folder for each generation's samples and weights
    #[arg(long)]
    work: PathBuf,
    /// Where to write the last weights
    #[arg(short, long)]
    out: PathBuf,
    /// The games in a round of self-play
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    round: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Train {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let recorded = self.recorded_games()?;
        fs::create_dir_all(&self.work)
            .with_context(|| format!("cannot make {}", self.work.display()))?;
        let labelled = |weights: Option<&Weights>| -> Vec<Sample> {
            recorded.iter().flat_map(|game| with_hindsight(game, weights)).collect()
        };
        let mut file = read_or_make(&self.path("0.weights"), || Ok(self.fit(0, labelled(None))))?;
        for (number, generation) in (1_usize..).zip(&GENERATIONS) {
            let weights = Knowledge::default()
                .with_network(&file)
                .context("the work folder has bad weights")?
                .othello();
            file = read_or_make(&self.path(&format!("{number}.weights")), || {
                let mut samples = labelled(Some(&weights));
                for played in number + 1 - generation.remembers..=number {
                    self.gather(played, &weights, &recorded, &mut samples)?;
                }
                Ok(self.fit(number, samples))
            })?;
        }
        fs::write(&self.out, file).with_context(|| format!("cannot write {}", self.out.display()))
    }

    /// The moves of the games that begin at the usual start.
    fn recorded_games(&self) -> anyhow::Result<Vec<Vec<Move>>> {
        let mut games = Vec::new();
        each_record(&self.games, GameKind::Othello, &mut |record| {
            if let AnyLine::Othello(line) = record.main_line()
                && *line.start() == Position::default()
            {
                games.push(line.moves().to_vec());
            }
        })?;
        ensure!(!games.is_empty(), "the files hold no game of Othello");
        Ok(games)
    }

    /// Adds the samples of generation `number`, first playing any round that is not on disk.
    fn gather(
        &self,
        number: usize,
        weights: &Arc<Weights>,
        recorded: &[Vec<Move>],
        samples: &mut Vec<Sample>,
    ) -> anyhow::Result<()> {
        let Generation { depth, rounds, .. } = GENERATIONS[number - 1];
        for round in 1..=rounds {
            let path = self.path(&format!("{number}-{round}.samples"));
            let file = read_or_make(&path, || {
                eprintln!("generation {number}: round {round} of {rounds}");
                let seed = u64::from(self.seed) << 32 | (number << 16 | round) as u64;
                let played =
                    self_play(Arc::clone(weights), recorded, depth, self.round as usize, seed);
                Ok(sample::encode(&played))
            })?;
            samples.extend(sample::decode(&file).with_context(|| path.display().to_string())?);
        }
        Ok(())
    }

    fn fit(&self, number: usize, mut samples: Vec<Sample>) -> Vec<u8> {
        let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
        let count = samples.len();
        let model = Model::fit(samples, self.seed.into());
        let error = model.error(held_out.iter());
        eprintln!("generation {number}: {count} samples, off by {error:.2} discs on others");
        model.to_file()
    }

    /// Runs with other options keep to files of their own.
    fn path(&self, name: &str) -> PathBuf {
        self.work.join(format!("{}-{}-{name}", self.seed, self.round))
    }
}
