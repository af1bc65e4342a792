//! Fits [`Preferences`] to a player's moves, shrunk toward the general model.

use std::collections::BTreeMap;

use fastrand::Rng;
use qishe_rules::{ByGame, GameKind};

use super::Decision;
use super::preferences::{
    Preferences, SHARPNESS, STYLE_FEATURES, StyleFeatures, habit, rounded, style_features,
};
use crate::human::network::{add_scaled, dot};
use crate::human::{Prediction, softmax};

/// How strongly the fit of one stage of the game is held to the general model.
pub(super) struct Regularisation {
    /// A game counts half as much once this many have followed it, a third after twice as many.
    half_weight_games: f32,
    /// The penalty on the square of a trait's weight.
    traits: f32,
    /// A habit is judged as if it had also been chosen, and expected, this many times.
    habits: f32,
    /// Weights on the general model's hidden layer must gain this much a move. In Xiangqi less is
    /// the model's memory of the masters' games, which harms the forecast of new ones. In Gomoku
    /// they tell how well someone calculates, which the level decides.
    least_gain: ByGame<f32>,
}

/// In the opening, and after it.
pub(super) const REGULARISATION: [Regularisation; 2] = [
    Regularisation {
        half_weight_games: 30.0,
        traits: 150.0,
        habits: 15.0,
        least_gain: ByGame { xiangqi: 0.02, gomoku: 0.15, othello: 0.0 },
    },
    Regularisation {
        half_weight_games: 300.0,
        traits: 700.0,
        habits: 130.0,
        least_gain: ByGame { xiangqi: 0.005, gomoku: 0.04, othello: 0.0 },
    },
];

const HIDDEN_PENALTY: f32 = 600.0;
const SHARPNESS_PENALTY: f32 = 200.0;
/// Holds a weight at nothing.
const FROZEN: f32 = 1e9;

impl Regularisation {
    pub(super) fn weight(&self, games_since: usize) -> f32 {
        self.half_weight_games / (self.half_weight_games + games_since as f32)
    }

    fn penalties(&self, hidden: f32, sharpness: f32) -> StyleFeatures {
        std::array::from_fn(|feature| match feature {
            ..SHARPNESS => hidden,
            SHARPNESS => sharpness,
            _ => self.traits,
        })
    }
}

const SLIGHTEST_HABIT: f32 = 0.02;
const MOST_HABITS: usize = 1_000;

const STEPS: usize = 8;
/// A step that gains less than this, over all the moves, is the last.
const SETTLED: f64 = 0.1;

/// Moves less likely than this are sampled, each standing for the others.
const UNLIKELY: f32 = 0.02;
const RAREST_SAMPLE: f32 = 1.0 / 40.0;

/// A decision with only the moves that matter to a fit.
pub(super) struct Sample {
    /// The one that was played is first.
    alternatives: Vec<Alternative>,
    weight: f32,
}

struct Alternative {
    style_features: StyleFeatures,
    habit: u16,
    /// How many such moves it stands for.
    stands_for: f32,
}

impl Sample {
    pub(super) fn new(
        decision: &Decision,
        prediction: &Prediction,
        weight: f32,
        rng: &mut Rng,
    ) -> Sample {
        let Decision { input, played } = decision;
        let kept =
            |choice: usize| (prediction.chances[choice] / UNLIKELY).clamp(RAREST_SAMPLE, 1.0);
        let others = (0..input.choices.len()).filter(|&it| it != *played && rng.f32() < kept(it));
        let alternative = |choice| Alternative {
            style_features: style_features(input, prediction, choice),
            habit: habit(input, choice),
            stands_for: 1.0 / kept(choice),
        };
        let mut alternatives: Vec<Alternative> =
            [*played].into_iter().chain(others).map(alternative).collect();
        alternatives.shrink_to_fit();
        Sample { alternatives, weight }
    }

    fn chances(&self, weights: &StyleFeatures) -> Vec<f32> {
        let rating = |it: &Alternative| {
            it.style_features[SHARPNESS] + it.stands_for.ln() + dot(&it.style_features, weights)
        };
        let mut chances: Vec<f32> = self.alternatives.iter().map(rating).collect();
        softmax(&mut chances);
        chances
    }
}

pub(super) fn fit(
    game: GameKind,
    samples: &[Sample],
    regularisation: &Regularisation,
) -> Preferences {
    let (mut weights, gain) =
        descend(samples, &regularisation.penalties(HIDDEN_PENALTY, SHARPNESS_PENALTY));
    let moves: f32 = samples.iter().map(|sample| sample.weight).sum();
    if gain < f64::from(regularisation.least_gain[game] * moves) {
        (weights, _) = descend(samples, &regularisation.penalties(FROZEN, FROZEN));
    }
    Preferences {
        habits: habits(samples, &weights, regularisation.habits),
        ..Preferences::new(&weights)
    }
}

/// The weights with the least penalised log-loss, by Newton's method, and what they gain.
fn descend(samples: &[Sample], penalties: &StyleFeatures) -> (StyleFeatures, f64) {
    let mut weights = [0.0; STYLE_FEATURES];
    let first = loss(samples, &weights, penalties);
    let mut least = first;
    for _ in 0..STEPS {
        let step = newton_step(samples, &weights, penalties);
        let tried = (0..6).map(|halvings| {
            let mut next = weights;
            add_scaled(&mut next, &step, 0.5_f32.powi(halvings));
            (next, loss(samples, &next, penalties))
        });
        let Some((next, less)) = tried.into_iter().find(|&(_, loss)| loss < least) else { break };
        let gain = least - less;
        (weights, least) = (next, less);
        if gain < SETTLED {
            break;
        }
    }
    (weights, first - least)
}

fn loss(samples: &[Sample], weights: &StyleFeatures, penalties: &StyleFeatures) -> f64 {
    let log_loss = |sample: &Sample| -sample.weight * sample.chances(weights)[0].ln();
    let penalties = (0..STYLE_FEATURES).map(|it| penalties[it] * weights[it].powi(2) / 2.0);
    samples.iter().map(log_loss).chain(penalties).map(f64::from).sum()
}

fn newton_step(
    samples: &[Sample],
    weights: &StyleFeatures,
    penalties: &StyleFeatures,
) -> StyleFeatures {
    let (mut gradient, mut hessian) =
        ([0.0; STYLE_FEATURES], [[0.0; STYLE_FEATURES]; STYLE_FEATURES]);
    for sample in samples {
        let chances = sample.chances(weights);
        let mut expected = [0.0; STYLE_FEATURES];
        for (alternative, &chance) in sample.alternatives.iter().zip(&chances) {
            add_scaled(&mut expected, &alternative.style_features, chance);
        }
        add_scaled(&mut gradient, &sample.alternatives[0].style_features, sample.weight);
        add_scaled(&mut gradient, &expected, -sample.weight);
        for (alternative, &chance) in sample.alternatives.iter().zip(&chances) {
            let mut apart = alternative.style_features;
            add_scaled(&mut apart, &expected, -1.0);
            hessian
                .iter_mut()
                .zip(apart)
                .for_each(|(row, by)| add_scaled(row, &apart, sample.weight * chance * by));
        }
    }
    for feature in 0..STYLE_FEATURES {
        gradient[feature] -= penalties[feature] * weights[feature];
        hessian[feature][feature] += penalties[feature];
    }
    // Gauss-Jordan elimination. The matrix is positive definite, so no row need be swapped.
    for pivot in 0..STYLE_FEATURES {
        let (row, side) = (hessian[pivot], gradient[pivot]);
        for other in (0..STYLE_FEATURES).filter(|&other| other != pivot) {
            let ratio = hessian[other][pivot] / row[pivot];
            add_scaled(&mut hessian[other], &row, -ratio);
            gradient[other] -= ratio * side;
        }
    }
    std::array::from_fn(|feature| gradient[feature] / hessian[feature][feature])
}

/// How much more often each habit was chosen than `weights` explain.
fn habits(samples: &[Sample], weights: &StyleFeatures, prior: f32) -> Vec<(u16, f32)> {
    let mut counts = BTreeMap::<u16, [f32; 2]>::new();
    for sample in samples {
        let chances = sample.chances(weights);
        for (index, (alternative, chance)) in sample.alternatives.iter().zip(chances).enumerate() {
            let [chosen, expected] = counts.entry(alternative.habit).or_insert([prior; 2]);
            *chosen += sample.weight * f32::from(index == 0);
            *expected += sample.weight * chance;
        }
    }
    let log_ratio =
        |(habit, [chosen, expected]): (_, [f32; 2])| (habit, rounded((chosen / expected).ln()));
    let mut habits: Vec<_> =
        counts.into_iter().map(log_ratio).filter(|it| it.1.abs() >= SLIGHTEST_HABIT).collect();
    habits.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    habits.truncate(MOST_HABITS);
    habits.sort_by_key(|habit| habit.0);
    habits
}
