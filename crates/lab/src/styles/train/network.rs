//! Trains the network on the games of all players at once, each with a vector for their taste.

use std::collections::{HashMap, HashSet};

use anyhow::Context;
use fastrand::Rng;
use qishe_bots::{Example, FEWEST_GAMES, Fit, Roster};
use qishe_human::{Attention, Decision, Evaluator, Model};

use super::descent::{Lesson, Optimiser};
use super::theory::Counts;
use crate::styles::split::{Split, sides};

/// This share of the decisions is learned without the features that look ahead, for the low levels,
const HASTY_SHARE: f32 = 0.08;
/// and this share without its player, for the model that has no style.
const NAMELESS_SHARE: f32 = 0.3;
const WARM_UP: f32 = 0.03;
/// The theory will answer for the common positions, so the network sees each about this often.
const MOST_VISITS: f32 = 150.0;

#[derive(clap::Args)]
pub(super) struct Schedule {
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
    /// The share of the features that is hidden at random
    #[arg(long, default_value_t = 0.04)]
    dropout: f32,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

struct Sample {
    decision: Decision,
    /// Its game's identity.
    game: u64,
    year: Option<u16>,
    player: Option<usize>,
}

/// A number for each player with enough games for a style, by a game's identity and their side.
fn number_players(roster: &Roster) -> (HashMap<(u64, usize), usize>, usize) {
    let names: Vec<_> = roster.names().into_iter().filter(|it| it.2 >= FEWEST_GAMES).collect();
    let mut numbers = HashMap::new();
    for (number, (name, game, _)) in names.iter().enumerate() {
        let games = roster.examples(name, Some(*game));
        numbers.extend(games.iter().map(|it| ((it.identity(), it.side() as usize), number)));
    }
    (numbers, names.len())
}

/// The decisions of the games that are learned from.
pub(super) struct Lessons {
    samples: Vec<Sample>,
    players: usize,
}

impl Lessons {
    pub(super) fn of(games: &[Example], roster: &Roster, evaluator: &Evaluator) -> Lessons {
        let (numbers, players) = number_players(roster);
        let samples_of = |game: Example| {
            let (identity, year) = (game.identity(), game.year());
            let player = numbers.get(&(identity, game.side() as usize)).copied();
            let choices =
                game.decisions_by(evaluator).into_iter().filter(|it| it.input.choices.len() > 1);
            choices.map(move |decision| Sample { decision, game: identity, year, player })
        };
        let samples: Vec<Sample> = games.iter().flat_map(sides).flat_map(samples_of).collect();
        eprintln!("{} games, {} decisions, {players} players", games.len(), samples.len());
        Lessons { samples, players }
    }

    /// Replaces the model's network and theory with those of the games that `split` learns from.
    pub(super) fn train(
        &self,
        model: &mut Model,
        split: &Split,
        watched: &[Example],
        schedule: &Schedule,
    ) -> anyhow::Result<()> {
        let games: HashSet<u64> = split.learned.iter().map(|it| it.example.identity()).collect();
        let samples: Vec<&Sample> =
            self.samples.iter().filter(|it| games.contains(&it.game)).collect();
        let mut counts = Counts::default();
        samples.iter().for_each(|sample| counts.add(&sample.decision, sample.year));
        let years: Vec<u16> = split.learned.iter().filter_map(|it| it.example.year()).collect();
        model.theory = counts.theory(&years, model.theory.trust);

        let chance =
            |it: &Sample| (MOST_VISITS / counts.visits(it.decision.input.key) as f32).min(1.0);
        let mut moves = vec![[0.0; 2]; self.players];
        for (sample, player) in samples.iter().filter_map(|it| Some((it, it.player?))) {
            moves[player][sample.decision.input.stage()] += chance(sample) * (1.0 - NAMELESS_SHARE);
        }
        let first = samples.first().context("there is nothing to learn from")?;
        let mut optimiser = Optimiser::new(
            first.decision.input.feature_counts,
            moves,
            schedule.dropout,
            schedule.seed,
        );
        let mut rng = Rng::with_seed(schedule.seed);
        let watched: Vec<_> =
            watched.iter().map(|it| (it.decisions_by(&model.evaluator), it.year())).collect();
        for epoch in 0..schedule.epochs {
            let mut drawn: Vec<&Sample> =
                samples.iter().copied().filter(|it| rng.f32() < chance(it)).collect();
            rng.shuffle(&mut drawn);
            let loss = schedule.run(epoch, &mut optimiser, &drawn, &mut rng);
            model.network = optimiser.network();
            eprintln!("epoch {}: loss {loss:.4};{}", epoch + 1, report(model, &watched));
        }
        Ok(())
    }
}

impl Schedule {
    /// One pass over `samples`. Returns their mean loss.
    fn run(
        &self,
        epoch: usize,
        optimiser: &mut Optimiser,
        samples: &[&Sample],
        rng: &mut Rng,
    ) -> f64 {
        let (batches, mut loss) = (samples.len().div_ceil(self.batch), 0.0);
        for (index, batch) in samples.chunks(self.batch).enumerate() {
            for Sample { decision, year, player, .. } in batch {
                let is_hasty = rng.f32() < HASTY_SHARE;
                let player = player.filter(|_| !is_hasty && rng.f32() >= NAMELESS_SHARE);
                loss += f64::from(optimiser.accumulate(Lesson {
                    decision,
                    year: *year,
                    player,
                    is_hasty,
                }));
            }
            let done = (epoch as f32 + (index + 1) as f32 / batches as f32) / self.epochs as f32;
            optimiser.step(self.rate * (done / WARM_UP).min(1.0 - done), self.decay);
        }
        loss / samples.len() as f64
    }
}

fn report(model: &Model, watched: &[(Vec<Decision>, Option<u16>)]) -> String {
    let figures = |attention| {
        let mut fit = Fit::default();
        for (decision, year) in
            watched.iter().flat_map(|(all, year)| all.iter().map(move |it| (it, *year)))
        {
            fit += Fit::at(decision, &model.predict(&decision.input, attention, year).chances);
        }
        (fit.positions > 0)
            .then(|| format!(" {attention:?} {:.2}% {:.4}", 100.0 * fit.top1(), fit.log_loss()))
    };
    [Attention::Hasty, Attention::Careful, Attention::Theory]
        .into_iter()
        .filter_map(figures)
        .collect()
}
