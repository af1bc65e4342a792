//! How a player's choices lean away from the general model's, in any position.

use qishe_human::network::{CHANNELS, HIDDEN, dot, rows};
use qishe_human::{ModelInput, Prediction};
use serde::{Deserialize, Serialize};

/// What a style can see of a move, and has a weight for: the network's channels, its hidden layer,
/// the logarithm of the move's general chance, and its traits.
pub const VIEWS: usize = CHANNELS + OUTER_VIEWS;
/// All but the channels.
pub(crate) const OUTER_VIEWS: usize = HIDDEN + 8;
/// The place of the chance among those.
pub(crate) const SHARPNESS: usize = HIDDEN;

const MOST_WEIGHT: f32 = 50.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preferences {
    /// One for each view.
    pub(crate) weights: Vec<f32>,
    /// What is added to the rating of a move with each habit, in the habits' order.
    pub(crate) habits: Vec<(u16, f32)>,
}

pub fn views(input: &ModelInput, prediction: &Prediction, choice: usize) -> [f32; VIEWS] {
    let (pass, mut views) = (&prediction.passes[choice], [0.0; VIEWS]);
    let (channels, outer) = views.split_at_mut(CHANNELS);
    channels.copy_from_slice(&pass.channels);
    outer[..SHARPNESS].copy_from_slice(&pass.hidden);
    outer[SHARPNESS] = prediction.chances[choice].ln();
    for (bit, view) in outer[SHARPNESS + 1..].iter_mut().enumerate() {
        *view = f32::from(input.choices[choice].traits >> bit & 1);
    }
    views
}

/// A player has other habits with the other side, which the top bit tells.
pub(crate) fn habit(input: &ModelInput, choice: usize) -> u16 {
    input.choices[choice].habit | u16::from(input.ply % 2 == 1) << 15
}

/// To four places, which keeps a file short.
pub(crate) fn rounded(figure: f32) -> f32 {
    (figure * 1e4).round() / 1e4
}

impl Preferences {
    pub(crate) fn new(
        weights: impl IntoIterator<Item = f32>,
        habits: Vec<(u16, f32)>,
    ) -> Preferences {
        let weights = weights.into_iter().map(|it| rounded(it.clamp(-MOST_WEIGHT, MOST_WEIGHT)));
        Preferences { weights: weights.collect(), habits }
    }

    /// Whether it has a weight for each of so many `views`, and all its figures are in range.
    pub(crate) fn is_sound(&self, views: usize) -> bool {
        let mut figures = self.weights.iter().chain(self.habits.iter().map(|habit| &habit.1));
        self.weights.len() == views
            && self.habits.is_sorted_by_key(|habit| habit.0)
            && figures.all(|figure| figure.abs() <= MOST_WEIGHT)
    }

    pub(crate) fn ratings(&self, input: &ModelInput, prediction: &Prediction) -> Vec<f32> {
        let weights = &rows::<VIEWS>(&self.weights)[0];
        let rating = |choice| {
            let views = views(input, prediction, choice);
            let known = self.habits.binary_search_by_key(&habit(input, choice), |habit| habit.0);
            views[CHANNELS + SHARPNESS]
                + dot(&views, weights)
                + known.map_or(0.0, |at| self.habits[at].1)
        };
        (0..input.choices.len()).map(rating).collect()
    }
}
