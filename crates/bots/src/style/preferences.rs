//! How a player's choices lean away from the general model's, in any position.

use serde::{Deserialize, Serialize};

use crate::human::network::HIDDEN;
use crate::human::{ModelInput, Prediction};

/// The network's hidden layer for a move, the logarithm of its general chance, and its traits.
pub(super) const STYLE_FEATURES: usize = HIDDEN + 8;
pub(super) const SHARPNESS: usize = HIDDEN;
pub(super) type StyleFeatures = [f32; STYLE_FEATURES];

const MOST_WEIGHT: f32 = 50.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Preferences {
    /// One for each feature.
    pub(super) weights: Vec<f32>,
    /// What is added to the rating of a move with each habit, in the habits' order.
    pub(super) habits: Vec<(u16, f32)>,
}

pub(super) fn style_features(
    input: &ModelInput,
    prediction: &Prediction,
    choice: usize,
) -> StyleFeatures {
    std::array::from_fn(|feature| match feature {
        ..SHARPNESS => prediction.hidden[choice][feature],
        SHARPNESS => prediction.chances[choice].ln(),
        _ => f32::from(input.choices[choice].traits >> (feature - SHARPNESS - 1) & 1),
    })
}

/// A player has other habits with the other side, which the top bit tells.
pub(super) fn habit(input: &ModelInput, choice: usize) -> u16 {
    input.choices[choice].habit | u16::from(input.ply % 2 == 1) << 15
}

/// To four places, which keeps a file short.
pub(super) fn rounded(figure: f32) -> f32 {
    (figure * 1e4).round() / 1e4
}

impl Preferences {
    pub(super) fn new(weights: &StyleFeatures) -> Preferences {
        let weights = weights.iter().map(|it| rounded(it.clamp(-MOST_WEIGHT, MOST_WEIGHT)));
        Preferences { weights: weights.collect(), habits: Vec::new() }
    }

    pub(super) fn is_sound(&self) -> bool {
        let mut figures = self.weights.iter().chain(self.habits.iter().map(|habit| &habit.1));
        self.weights.len() == STYLE_FEATURES
            && self.habits.is_sorted_by_key(|habit| habit.0)
            && figures.all(|figure| figure.abs() <= MOST_WEIGHT)
    }

    /// What it adds to a move's rating.
    fn bonus(&self, style_features: &StyleFeatures, habit: u16) -> f32 {
        let known = self.habits.binary_search_by_key(&habit, |habit| habit.0);
        let bonus: f32 = self.weights.iter().zip(style_features).map(|(a, b)| a * b).sum();
        bonus + known.map_or(0.0, |at| self.habits[at].1)
    }

    pub(super) fn ratings(&self, input: &ModelInput, prediction: &Prediction) -> Vec<f32> {
        let rating = |choice| {
            let style_features = style_features(input, prediction, choice);
            style_features[SHARPNESS] + self.bonus(&style_features, habit(input, choice))
        };
        (0..input.choices.len()).map(rating).collect()
    }
}
