//! `qishe-lab styles views` and `carry`: how the tastes of a style that keeps no games pass from one
//! model to the next. The first runs in a build with the old model, and the second with the new.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context;
use qishe_human::network::add_scaled;
use qishe_human::{Attention, Decision, Model};
use qishe_records::Record;
use qishe_rules::{BySide, GameKind, Side, Variant};
use qishe_styles::{Example, VIEWS, solve, views};

use super::collection::Archives;
use super::split::sides;
use crate::play::{Bot, play};

const MASTERS_GAMES: usize = 400;
const BEGINNERS_GAMES: u64 = 150;
const LEAST_CHANCE: f32 = 0.0005;
/// A move counts by this power of its chance. Some styles like the moves that the masters do not.
const FLATTENING: f32 = 0.6;
/// On the square of each weight, for each decision.
const PENALTY: f32 = 0.002;

/// A choice's number, its chance, and the model's views of it.
type Seen = (u16, f32, Vec<f32>);
/// A game's rule, its moves, and for each side's decisions the choices that are at all likely.
type SeenGame = (Variant, Vec<String>, [Vec<Vec<Seen>>; 2]);

/// Print what this model sees in the moves of some games, so that tastes can be carried to the next
#[derive(clap::Args)]
pub(super) struct Views {
    game: GameKind,
    #[command(flatten)]
    archives: Archives,
}

impl Views {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let all = self.archives.read(self.game)?.games;
        let spread = all.iter().step_by(all.len().div_ceil(MASTERS_GAMES).max(1));
        let mut games: Vec<Example> = spread.map(|played| played.example.clone()).collect();
        let start = Record::new(Variant::new(self.game, None, None)?, None, [""; 0])?;
        for seed in 0..BEGINNERS_GAMES {
            let bot = Bot::at(self.game, 1 + (seed % 4) as u8);
            games
                .push(Example::new(&play(&start, &BySide([bot.clone(), bot]), seed)?, Side::First));
        }
        let (model, mut output) = (Model::built_in(self.game), BufWriter::new(io::stdout()));
        let seen = |Decision { input, .. }| {
            let prediction = model.predict(&input, Attention::Theory, None);
            let likely =
                (0..input.choices.len()).filter(|&it| prediction.chances[it] >= LEAST_CHANCE);
            let of = |it: usize| {
                (
                    input.choices[it].number,
                    prediction.chances[it],
                    views(&input, &prediction, it).into(),
                )
            };
            likely.map(of).collect()
        };
        for game in games {
            let moves = game.beginning(game.plies()).unwrap_or_default().1;
            let both = sides(&game).map(|side| side.decisions().into_iter().map(seen).collect());
            writeln!(
                output,
                "{}",
                serde_json::to_string::<SeenGame>(&(game.variant(), moves, both))?
            )?;
        }
        Ok(output.flush()?)
    }
}

/// Find the mix of this model's views that is most like each view of another model
#[derive(clap::Args)]
pub(super) struct Carry {
    /// What `views` printed with the other model
    #[arg(value_name = "FILE")]
    seen: PathBuf,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Carry {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let file =
            File::open(&self.seen).with_context(|| format!("cannot read {:?}", self.seen))?;
        let mut stages = [(); 2].map(|()| Regression::default());
        for game in
            serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter::<SeenGame>()
        {
            let (variant, moves, both) = game?;
            let game = Example::new(&Record::new(variant, None, moves)?, Side::First);
            for (side, seen) in sides(&game).iter().zip(both) {
                for (decision, seen) in side.decisions().iter().zip(seen) {
                    stages[decision.input.stage()].add(variant.game(), decision, &seen);
                }
            }
        }
        let bytes: Vec<u8> = stages
            .iter()
            .flat_map(Regression::mixes)
            .flatten()
            .flat_map(f32::to_le_bytes)
            .collect();
        fs::write(&self.output, bytes).with_context(|| format!("cannot write {:?}", self.output))
    }
}

/// Least squares on how each move differs from the others in its position, since only that tells.
#[derive(Default)]
struct Regression {
    decisions: usize,
    /// For each new view and then each old one, its products with the new ones.
    products: Vec<[f64; VIEWS]>,
}

impl Regression {
    fn add(&mut self, game: GameKind, Decision { input, .. }: &Decision, seen: &[Seen]) {
        let prediction = Model::built_in(game).predict(input, Attention::Theory, None);
        let both = |(number, chance, old): &Seen| {
            let new = views(input, &prediction, input.find(*number)?);
            Some((chance.powf(FLATTENING), [&new[..], old].concat()))
        };
        let moves: Vec<(f32, Vec<f32>)> = seen.iter().filter_map(both).collect();
        let (Some((_, first)), total) = (moves.first(), moves.iter().map(|it| it.0).sum::<f32>())
        else {
            return;
        };
        let mean =
            |view: usize| moves.iter().map(|(weight, all)| weight * all[view]).sum::<f32>() / total;
        let means: Vec<f32> = (0..first.len()).map(mean).collect();
        let mut products = vec![[0.0; VIEWS]; means.len()];
        for (weight, all) in &moves {
            let new = std::array::from_fn(|view| all[view] - means[view]);
            for ((row, view), mean) in products.iter_mut().zip(all).zip(&means) {
                add_scaled(row, &new, weight / total * (view - mean));
            }
        }
        self.products.resize(products.len(), [0.0; VIEWS]);
        let pairs = self.products.as_flattened_mut().iter_mut().zip(products.as_flattened());
        pairs.for_each(|(sum, &product)| *sum += f64::from(product));
        self.decisions += 1;
    }

    fn mixes(&self) -> Vec<[f32; VIEWS]> {
        let mean = |row: &[f64; VIEWS]| row.map(|sum| (sum / self.decisions as f64) as f32);
        let mix = |old| {
            let mut matrix: [_; VIEWS] = std::array::from_fn(|view| mean(&self.products[view]));
            (0..VIEWS).for_each(|view| matrix[view][view] += PENALTY);
            solve(matrix, mean(old))
        };
        self.products.iter().skip(VIEWS).map(mix).collect()
    }
}
