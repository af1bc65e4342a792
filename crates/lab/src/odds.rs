//! `qishe-lab odds`.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::ensure;
use fastrand::Rng;
use qishe_engine::Knowledge;
use qishe_records::{GameResult, Record};
use qishe_rules::{AnyLine, GameKind};
use qishe_study::{Analyst, OddsModel, Worth, glance, stage};

use crate::collection::each_record;

/// A shorter record is an opening study or a courtesy draw.
const FEWEST_PLIES: usize = 16;
/// The calibration is shown in so many bands of the expected share.
const BANDS: usize = 5;

/// Fit the chances of a win, a draw and a loss to the results of games, and check them on others
#[derive(clap::Args)]
pub(crate) struct Odds {
    game: GameKind,
    /// Record files, zips or folders
    #[arg(required = true)]
    records: Vec<PathBuf>,
    /// One position is taken from each. Two in three are fitted to, and the others check the fit
    #[arg(long, default_value_t = 3_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Observation {
    score: i32,
    stage: f32,
    /// For the side to move: 0 for a win, 1 for a draw and 2 for a loss.
    result: usize,
}

impl Odds {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (mut records, mut seen, mut rng) =
            (Vec::new(), HashSet::new(), Rng::with_seed(self.seed));
        each_record(&self.records, self.game, &mut |record| {
            let moves = record.moves();
            if record.result().is_some()
                && moves.len() >= FEWEST_PLIES
                && seen.insert(moves.concat())
            {
                records.push(record);
            }
        })?;
        rng.shuffle(&mut records);
        let all = records.iter().filter_map(|record| observe(record, &mut rng)).take(self.games);
        let all: Vec<_> = all.collect();
        let (fitted, unseen) = all.split_at(all.len() * 2 / 3);
        ensure!(!fitted.is_empty(), "the records hold too few finished games");
        let model = fit(OddsModel::of(self.game), fitted);
        println!("{model:.2?}, from {} positions", fitted.len());
        println!("log-loss on {} others: {:.4}", unseen.len(), log_loss(model, unseen));
        for band in 0..BANDS {
            let is_in_band = |it: &&Observation| {
                (model.at(it.stage).share(it.score) * BANDS as f32) as usize == band
            };
            let (mut expected, mut actual, mut count) = ([0.0; 3], [0.0; 3], 0.0);
            for it in unseen.iter().filter(is_in_band) {
                let shares = model.at(it.stage).shares(it.score);
                (0..3).for_each(|result| expected[result] += shares[result]);
                (actual[it.result], count) = (actual[it.result] + 1.0, count + 1.0);
            }
            let [expected, actual] =
                [expected, actual].map(|sums| sums.map(|it| 100.0 * it / count));
            println!(
                "{count:>5} positions: win, draw, loss {expected:>2.0?} expected, {actual:>2.0?} seen"
            );
        }
        Ok(())
    }
}

/// A position at random, unless its result is known exactly.
fn observe(record: &Record, rng: &mut Rng) -> Option<Observation> {
    let (moves, mut line) =
        (record.moves(), AnyLine::new(record.variant(), Some(&record.start())).ok()?);
    moves[..rng.usize(..moves.len())].iter().try_for_each(|mv| line.play_unchecked(mv)).ok()?;
    let best = glance(&line, Analyst::new(&Knowledge::default(), &|| false));
    let Some(Worth::Estimate { score }) = best.worth else { return None };
    let result = match record.result()? {
        GameResult::Win(side) => 2 * usize::from(side != line.turn()),
        GameResult::Draw => 1,
    };
    Some(Observation { score, stage: stage(&line), result })
}

fn log_loss(model: OddsModel, observations: &[Observation]) -> f64 {
    let loss = |it: &Observation| {
        -f64::from(model.at(it.stage).shares(it.score)[it.result].max(1e-4)).ln()
    };
    observations.iter().map(loss).sum::<f64>() / observations.len().max(1) as f64
}

/// Moves to the best neighbour, in ever smaller steps.
fn fit(mut model: OddsModel, observations: &[Observation]) -> OddsModel {
    let mut step = 0.5_f32;
    while step > 1e-3 {
        let neighbours =
            [(0, step), (0, -step), (1, step), (1, -step)].into_iter().flat_map(|(end, step)| {
                let (mut scaled, mut shifted) = (model, model);
                scaled.0[end].score_per_logit *= step.exp();
                shifted.0[end].drawishness += step;
                [scaled, shifted]
            });
        let losses = neighbours.map(|it| (log_loss(it, observations), it));
        match losses.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((loss, better)) if loss < log_loss(model, observations) - 1e-7 => model = better,
            _ => step /= 2.0,
        }
    }
    model
}
