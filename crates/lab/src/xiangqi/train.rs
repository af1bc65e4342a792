//! `qishe-lab xiangqi train`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use fastrand::Rng;
use qishe_engine::xiangqi::network::{BUCKETS, FULL_PHASE, Network, Shape};
use qishe_engine::{Knowledge, NetworkFile};
use qishe_pipes::tablebase::knowledge_with;
use qishe_rules::GameKind;

use super::games::{self, Played};
use super::model::{Bucket, Example};
use super::self_play::SelfPlay;
use super::{choices, endings, masters, samples};
use crate::training::{Course, Examples, Rounds, Schedule, save};

/// Each bucket learns from its own phases, and from those next to them.
const LEARNED_PHASES: [RangeInclusive<usize>; 2] = [0..=8, 6..=FULL_PHASE];
const BATCH: usize = 4_096;

/// Train the evaluation on master games, self-play and endgame tables. Run it again to go on where it stopped
#[derive(Args)]
pub(super) struct Train {
    /// Files or folders of master games
    #[arg(required = true)]
    records: Vec<PathBuf>,
    #[command(flatten)]
    rounds: Rounds,
    /// A folder of endgame tables, besides those that ship
    #[arg(long)]
    tablebase: Option<PathBuf>,
    /// How many of their positions each round draws
    #[arg(long, default_value_t = 60_000_000)]
    endings: usize,
    /// The nodes for a move, after which no iteration begins
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    /// The width, heads and columns of each bucket. One whose shape changes starts from nothing
    #[arg(long, value_delimiter = 'x')]
    shape: Vec<usize>,
    /// Passes over the positions in each round, for the ending's bucket and for the other
    #[arg(long, num_args = 2, default_values_t = [6, 6])]
    epochs: Vec<usize>,
    #[arg(long, default_value_t = 2e-3)]
    rate: f32,
    #[arg(long, default_value_t = 0.03)]
    decay: f32,
    /// The share of the master games whose choices each bucket learns in a round
    #[arg(long, num_args = 2, default_values_t = [0.3, 1.0])]
    choices: Vec<f32>,
    /// How much a master's choice counts beside a position's value
    #[arg(long, default_value_t = 0.01)]
    choice_weight: f32,
}

struct Training {
    options: Train,
    masters: Vec<Played>,
}

impl Train {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let knowledge = knowledge_with(self.tablebase.as_deref())?;
        self.rounds.make_folder()?;
        let path = self.rounds.work.join("masters.games");
        if !path.exists() {
            save(&path, &games::to_file(&masters::gather(&self.records)?))?;
        }
        let training = Training { masters: games::read(&path)?, options: self };
        ensure!(!training.masters.is_empty(), "{} has no games", path.display());
        training.options.rounds.run(&training, knowledge)
    }
}

impl Course for Training {
    const GAME: GameKind = GameKind::Xiangqi;

    fn play(&self, knowledge: &Knowledge, games: usize, rng: &mut Rng) -> Vec<u8> {
        let mut player = SelfPlay::new(knowledge, self.options.nodes);
        games::to_file(&Vec::from_iter((0..games).map(|_| player.play(&self.masters, rng))))
    }

    fn fit(
        &self,
        (last, knowledge): (&NetworkFile, &Knowledge),
        played: &[PathBuf],
        rng: &mut Rng,
    ) -> anyhow::Result<NetworkFile> {
        let Train { shape, epochs, choice_weight, rate, decay, .. } = &self.options;
        let old_shapes = Shape::of_buckets(&last.shape).context("it is not Xiangqi's network")?;
        let shapes = if shape.is_empty() { Some(old_shapes) } else { Shape::of_buckets(shape) };
        let shapes = shapes.context("the engine cannot use that --shape")?;
        let mut stored = &last.weights[..];
        let mut fit = |nth: usize| {
            let [old, new] = [old_shapes, shapes]
                .map(|it| Bucket::new(it[nth], BUCKETS[nth].clone(), *choice_weight));
            let stored = stored.split_off(..old.size()).unwrap_or_default();
            let mut weights =
                if shapes[nth] == old_shapes[nth] { old.read(stored) } else { new.untrained(rng) };
            if epochs[nth] > 0 {
                let examples = self.examples(&LEARNED_PHASES[nth], knowledge, played, rng)?;
                let schedule =
                    Schedule { epochs: epochs[nth], batch: BATCH, rate: *rate, decay: *decay };
                examples.teach(&new, &mut weights, schedule, rng);
            }
            anyhow::Ok((shapes[nth], new.stored(&weights)))
        };
        Ok(Network::file([fit(0)?, fit(1)?]))
    }
}

impl Training {
    fn examples(
        &self,
        phases: &RangeInclusive<usize>,
        knowledge: &Knowledge,
        played: &[PathBuf],
        rng: &mut Rng,
    ) -> anyhow::Result<Examples<Example>> {
        let (mut examples, judge) = (Examples::new(), knowledge.xiangqi());
        let is_ending = phases.contains(&0);
        let wanted = |samples: Vec<samples::Sample>| {
            samples
                .into_iter()
                .filter(|it| phases.contains(&it.features.phase))
                .map(Example::Sample)
        };
        for path in played {
            for (number, game) in games::read(path)?.iter().enumerate() {
                examples.add("self-play", number, wanted(samples::of_self_play(game)));
            }
        }
        for (number, game) in self.masters.iter().enumerate() {
            examples.add("master games", number, wanted(samples::of_master(game, &judge)));
            if rng.f32() < self.options.choices[usize::from(!is_ending)] {
                let choices = choices::of_master(game, rng).filter(|it| phases.contains(&it.phase));
                examples.add("masters' choices", number, choices.map(Example::Choice));
            }
        }
        if is_ending {
            let samples = endings::samples(&knowledge.tablebase(), self.options.endings, rng);
            for (number, example) in wanted(samples).enumerate() {
                examples.add("tables", number, [example]);
            }
        }
        Ok(examples)
    }
}
