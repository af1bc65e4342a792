//! `qishe-lab styles train`.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use fastrand::Rng;
use qishe_bots::human::{Attention, BOOK_PLIES, Book, Model};
use qishe_bots::{Decision, Example, Fit};
use qishe_rules::GameKind;

use super::collection::{Archives, Played};
use super::descent::Optimiser;
use super::split::{Split, sides};

/// This share of the decisions is learned without the features that look ahead, for the low levels.
const HASTY_SHARE: f32 = 0.12;
const WARM_UP: f32 = 0.03;
/// One game in so many is watched, and not learned from.
const WATCHED_EVERY: usize = 60;

/// The book's games fade by half over this share of the collection.
const BOOK_HALF_LIFE: f32 = 0.2;
const BOOK_DOUBT: f32 = 6.0;
/// The book keeps the positions that so many games reached.
const BOOK_GAMES: u32 = 8;
/// A position that this many of the engines' games reach was handed to them.
const HANDED_OUT: usize = 100;

/// Train a game's model of human moves
#[derive(clap::Args)]
pub(super) struct Train {
    game: GameKind,
    #[command(flatten)]
    archives: Archives,
    /// Learn from no more than the latest so many games
    #[arg(long, default_value_t = 30_000)]
    games: usize,
    /// Passes over the games
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// Decisions in a step
    #[arg(long, default_value_t = 2_048)]
    batch: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.012)]
    rate: f32,
    /// Weight decay
    #[arg(long, default_value_t = 0.1)]
    decay: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Train {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let began = Instant::now();
        let Split { learned, .. } = Split::of(self.game, self.archives.read(self.game)?);
        let games = chosen_moves(&learned[learned.len().saturating_sub(self.games)..]);
        let (mut samples, mut validation, mut counts) = (Vec::new(), Vec::new(), Counts::default());
        let mut rng = Rng::with_seed(self.seed);
        for (index, game) in games.iter().enumerate() {
            let decisions = sides(game).into_iter().flat_map(|side| side.decisions());
            if index % WATCHED_EVERY == 0 {
                validation.extend(decisions);
                continue;
            }
            let weight = ((index as f32 / games.len() as f32 - 1.0) / BOOK_HALF_LIFE).exp2();
            // The book will answer for the common positions, so the network sees them less often.
            samples.extend(decisions.filter(|decision| {
                let seen = counts.add(decision, weight);
                decision.input.choices.len() > 1
                    && rng.f32() * seen as f32 <= 4.0 * BOOK_GAMES as f32
            }));
        }
        eprintln!("{} games, {} decisions, {:.0?}", games.len(), samples.len(), began.elapsed());

        let feature_counts =
            samples.first().context("there is nothing to learn from")?.input.feature_counts;
        let (mut descent, book) = (Optimiser::new(feature_counts, self.seed), counts.book());
        for epoch in 0..self.epochs {
            rng.shuffle(&mut samples);
            let (batches, mut loss) = (samples.len().div_ceil(self.batch), 0.0);
            for (index, batch) in samples.chunks(self.batch).enumerate() {
                for sample in batch {
                    loss += f64::from(descent.accumulate(sample, rng.f32() < HASTY_SHARE));
                }
                let done = (epoch * batches + index + 1) as f32 / (self.epochs * batches) as f32;
                descent.step(self.rate * (done / WARM_UP).min(1.0 - done), self.decay);
            }
            let file = Model { network: descent.network.clone(), book: book.clone() }.to_bytes()?;
            let model = Model::read(&file).context("the model cannot be read back")?;
            let (loss, fits) = (loss / samples.len() as f64, validate(&model, &validation));
            eprintln!(
                "epoch {}: loss {loss:.4}; watched{fits}; {:.0?}",
                epoch + 1,
                began.elapsed()
            );
            fs::write(&self.output, file)
                .with_context(|| format!("cannot write {:?}", self.output))?;
        }
        Ok(())
    }
}

fn validate(model: &Model, decisions: &[Decision]) -> String {
    let figures = [Attention::Hasty, Attention::Careful, Attention::WithBook].map(|attention| {
        let mut fit = Fit::default();
        for decision in decisions {
            fit += Fit::at(decision, &model.predict(&decision.input, attention).chances);
        }
        format!(" {attention:?} {:.1}% {:.4}", 100.0 * fit.top1(), fit.log_loss())
    });
    figures.concat()
}

/// The games without the opening moves that a tournament handed to its engines.
fn chosen_moves(games: &[Played]) -> Vec<Example> {
    let keys = |game: &Played| {
        let plies = if game.is_between_engines { BOOK_PLIES } else { 0 };
        (1..=plies).map_while(|ply| Some(game.example.beginning(ply)?.0)).collect::<Vec<_>>()
    };
    let mut counts = HashMap::<u64, usize>::new();
    games.iter().flat_map(keys).for_each(|key| *counts.entry(key).or_default() += 1);
    let handed = |game| keys(game).iter().take_while(|key| counts[key] >= HANDED_OUT).count();
    games.iter().map(|game| game.example.starting_at(handed(game))).collect()
}

/// The opening moves that have been seen.
#[derive(Default)]
struct Counts {
    visits: HashMap<u32, u32>,
    weights: BTreeMap<(u32, u16), f32>,
}

impl Counts {
    /// Returns how often the position has now been seen, if it is in the opening.
    fn add(&mut self, Decision { input, played }: &Decision, weight: f32) -> u32 {
        if input.ply >= BOOK_PLIES {
            return 0;
        }
        *self.weights.entry((input.key, input.choices[*played].number)).or_default() += weight;
        *self.visits.entry(input.key).and_modify(|visits| *visits += 1).or_insert(1)
    }

    fn book(mut self) -> Book {
        self.weights.retain(|(key, _), _| self.visits[key] >= BOOK_GAMES);
        self.weights.values_mut().for_each(|weight| *weight = (*weight * 32.0).ceil() / 32.0);
        Book::new(self.weights, BOOK_DOUBT)
    }
}
