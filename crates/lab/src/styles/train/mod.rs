//! `qishe-lab styles train`.

mod descent;
mod evaluator;
mod network;
mod second_look;
mod theory;

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use qishe_bots::Example;
use qishe_human::{Evaluator, Model, Network, OPENING_PLIES, SecondLook, Theory};
use qishe_rules::GameKind;

use self::network::Lessons;
use super::collection::{Archives, Played};
use super::split::{Purpose, Split, sides};

/// A position that this many of the engines' games reach was handed to them.
const HANDED_OUT: usize = 100;

/// In the order in which they are trained. Each needs those before it.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Taught by the engine, on positions near those of the games
    Evaluator,
    /// The network and the theory, without the validation games
    Trial,
    /// The trust in the theory and the second look, on the validation games
    SecondLook,
    /// The network and the theory again, with the validation games
    Final,
}

/// Train a game's model of human moves
#[derive(clap::Args)]
pub(super) struct Train {
    game: GameKind,
    #[command(flatten)]
    archives: Archives,
    /// Train only these parts, and keep the others as they are in the output
    #[arg(long, value_delimiter = ',', default_value = "evaluator,trial,second-look,final")]
    parts: Vec<Part>,
    /// Learn from no more than the latest so many games
    #[arg(long, default_value_t = 60_000)]
    games: usize,
    #[command(flatten)]
    schedule: network::Schedule,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Train {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (began, collection) = (Instant::now(), self.archives.read(self.game)?);
        let [trial, last] =
            [Purpose::Validation, Purpose::Test].map(|it| Split::of(self.game, &collection, it));
        let latest = |split: &Split| {
            chosen_moves(&split.learned[split.learned.len().saturating_sub(self.games)..])
        };
        let mut model =
            if self.parts.contains(&Part::Evaluator) { blank() } else { self.earlier()? };
        let mut lessons = None;
        for &part in &self.parts {
            match part {
                Part::Evaluator => {
                    model.evaluator = evaluator::train(&latest(&trial), self.schedule.seed)?
                }
                Part::Trial | Part::Final => {
                    let split = if part == Part::Trial { &trial } else { &last };
                    let watched =
                        trial.tested.iter().filter(|_| part == Part::Trial).flat_map(sides);
                    let watched: Vec<Example> = watched.collect();
                    let encode =
                        || Lessons::of(&latest(&last), &collection.roster, &model.evaluator);
                    lessons.get_or_insert_with(encode).train(
                        &mut model,
                        split,
                        &watched,
                        &self.schedule,
                    )?;
                }
                Part::SecondLook => second_look::train(&mut model, &trial, self.schedule.seed),
            }
            // What follows is fitted to the weights as they are stored.
            let file = model.to_bytes()?;
            model = Model::read(&file).context("the model cannot be read back")?;
            eprintln!("{} bytes after {:.0?}", file.len(), began.elapsed());
            fs::write(&self.output, file)
                .with_context(|| format!("cannot write {:?}", self.output))?;
        }
        Ok(())
    }

    fn earlier(&self) -> anyhow::Result<Model> {
        let file =
            fs::read(&self.output).with_context(|| format!("cannot read {:?}", self.output))?;
        Model::read(&file).with_context(|| format!("{:?} is no model", self.output))
    }
}

fn blank() -> Model {
    Model {
        evaluator: Evaluator { weights: qishe_human::network::zeros(0) },
        network: Network::blank([0, 0]),
        theory: Theory::new(Vec::new(), 0, theory::FIRST_TRUST),
        second_look: SecondLook::default(),
    }
}

/// The games without the opening moves that a tournament handed to its engines.
fn chosen_moves(games: &[Played]) -> Vec<Example> {
    let keys = |game: &Played| {
        let plies = if game.is_between_engines { OPENING_PLIES } else { 0 };
        (1..=plies).map_while(|ply| Some(game.example.beginning(ply)?.0)).collect::<Vec<_>>()
    };
    let mut counts = HashMap::<u64, usize>::new();
    games.iter().flat_map(keys).for_each(|key| *counts.entry(key).or_default() += 1);
    let handed = |game| keys(game).iter().take_while(|key| counts[key] >= HANDED_OUT).count();
    games.iter().map(|game| game.example.starting_at(handed(game))).collect()
}
