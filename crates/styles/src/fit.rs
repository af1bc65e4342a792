//! Fits [`Preferences`] to a player's moves, shrunk toward the general model.
//!
//! The weights on the network's channels are not free. They are a mix of the few rows along which
//! the players in the collections differ, so that a few games place a new player among them.

use std::collections::BTreeMap;

use fastrand::Rng;
use qishe_human::network::{CHANNELS, Row, TASTES, add_scaled, dot};
use qishe_human::{Decision, Prediction};
use qishe_rules::{ByGame, GameKind};

use crate::newton::{self, Sample};
use crate::preferences::{OUTER_VIEWS, Preferences, SHARPNESS, habit, rounded, views};

/// The tastes, and then the outer views.
const FREE: usize = TASTES + OUTER_VIEWS;

/// How strongly the fit of one stage of the game is held to the general model.
struct Regularisation {
    /// A game counts half as much once this many have followed it, a third after twice as many.
    half_weight_games: f32,
    /// The penalties on the squares of the weights.
    tastes: f32,
    traits: f32,
    /// A habit is judged as if it had also been chosen, and expected, this many times.
    habits: f32,
    /// Someone who is unlike all the known players also gets weights on the hidden layer and on the
    /// general chance, if those gain this much a move. In Gomoku they mostly tell how well someone
    /// calculates, which the level decides.
    least_gain: f32,
}

/// In the opening, and after it. Gomoku has too few people's games to choose its figures on.
static REGULARISATION: ByGame<[Regularisation; 2]> = ByGame {
    xiangqi: [
        Regularisation {
            half_weight_games: 15.0,
            tastes: 10.0,
            traits: 100.0,
            habits: 8.0,
            least_gain: 0.02,
        },
        Regularisation {
            half_weight_games: 150.0,
            tastes: 6.0,
            traits: 200.0,
            habits: 40.0,
            least_gain: 0.005,
        },
    ],
    gomoku: [
        Regularisation {
            half_weight_games: 30.0,
            tastes: 4.0,
            traits: 100.0,
            habits: 8.0,
            least_gain: 0.15,
        },
        Regularisation {
            half_weight_games: 300.0,
            tastes: 2.0,
            traits: 200.0,
            habits: 80.0,
            least_gain: 0.04,
        },
    ],
    othello: [
        Regularisation {
            half_weight_games: 30.0,
            tastes: 1.5,
            traits: 100.0,
            habits: 8.0,
            least_gain: 0.0,
        },
        Regularisation {
            half_weight_games: 300.0,
            tastes: 0.7,
            traits: 200.0,
            habits: 80.0,
            least_gain: 0.0,
        },
    ],
};

const HIDDEN_PENALTY: f32 = 300.0;
const SHARPNESS_PENALTY: f32 = 200.0;
/// Holds a weight at nothing.
const FROZEN: f32 = 1e9;

const SLIGHTEST_HABIT: f32 = 0.02;
const MOST_HABITS: usize = 1_000;

/// Moves less likely than this are sampled, each standing for the others.
const UNLIKELY: f32 = 0.03;
const RAREST_SAMPLE: f32 = 1.0 / 40.0;

/// A player's decisions at one stage of the game, with only the moves that matter to a fit.
pub(crate) struct Evidence {
    regularisation: &'static Regularisation,
    tastes: &'static [Row],
    samples: Vec<Sample<FREE>>,
    /// Of each sample's moves.
    habits: Vec<Vec<u16>>,
    rng: Rng,
}

impl Evidence {
    pub(crate) fn new(game: GameKind, stage: usize) -> Evidence {
        let tastes = qishe_human::Model::built_in(game).network.tastes(stage);
        Evidence {
            regularisation: &REGULARISATION[game][stage],
            tastes,
            samples: Vec::new(),
            habits: Vec::new(),
            rng: Rng::with_seed(1),
        }
    }

    /// What a game counts for once so many have followed it.
    pub(crate) fn weight(&self, games_since: usize) -> f32 {
        let half = self.regularisation.half_weight_games;
        half / (half + games_since as f32)
    }

    pub(crate) fn add(
        &mut self,
        Decision { input, played }: &Decision,
        prediction: &Prediction,
        weight: f32,
    ) {
        let kept =
            |choice: usize| (prediction.chances[choice] / UNLIKELY).clamp(RAREST_SAMPLE, 1.0);
        let others =
            (0..input.choices.len()).filter(|&it| it != *played && self.rng.f32() < kept(it));
        let choices: Vec<usize> = [*played].into_iter().chain(others).collect();
        let option = |&choice: &usize| {
            let (views, channels) =
                (views(input, prediction, choice), &prediction.passes[choice].channels);
            let features = std::array::from_fn(|it| match self.tastes.get(it) {
                Some(taste) => dot(taste, channels),
                None => views[CHANNELS + it - TASTES],
            });
            (views[CHANNELS + SHARPNESS] - kept(choice).ln(), features)
        };
        self.samples.push(Sample { options: choices.iter().map(option).collect(), weight });
        self.habits.push(choices.iter().map(|&choice| habit(input, choice)).collect());
    }

    pub(crate) fn fit(&self) -> Preferences {
        let regularisation = self.regularisation;
        let penalties = |hidden, sharpness| {
            std::array::from_fn(|feature| match feature.checked_sub(TASTES) {
                None => regularisation.tastes,
                Some(..SHARPNESS) => hidden,
                Some(SHARPNESS) => sharpness,
                Some(_) => regularisation.traits,
            })
        };
        let placed = newton::descend(&self.samples, &penalties(FROZEN, FROZEN));
        let free = newton::descend(&self.samples, &penalties(HIDDEN_PENALTY, SHARPNESS_PENALTY));
        let moves: f32 = self.samples.iter().map(|sample| sample.weight).sum();
        let least_gain = f64::from(regularisation.least_gain * moves);
        let weights =
            if placed.loss - free.loss > least_gain { free.weights } else { placed.weights };

        let mut on_channels = [0.0; CHANNELS];
        self.tastes.iter().zip(weights).for_each(|(row, by)| add_scaled(&mut on_channels, row, by));
        let habits = self.habits(&weights, regularisation.habits);
        Preferences::new(on_channels.into_iter().chain(weights.into_iter().skip(TASTES)), habits)
    }

    /// How much more often each habit was chosen than `weights` explain.
    fn habits(&self, weights: &[f32; FREE], prior: f32) -> Vec<(u16, f32)> {
        let mut counts = BTreeMap::<u16, [f32; 2]>::new();
        for (sample, habits) in self.samples.iter().zip(&self.habits) {
            for (index, (&habit, chance)) in habits.iter().zip(sample.chances(weights)).enumerate()
            {
                let [chosen, expected] = counts.entry(habit).or_insert([prior; 2]);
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
}
