//! The network that rates a move from its features.
//!
//! The position's features add up to a bias and a gain for each channel, and a move's features to a
//! sum. The channels `bias + sum * (1 + gain)`, cut off at zero, pass through one hidden layer.

use std::hint::black_box;
use std::ops::Range;

use aligned_vec::{AVec, ConstAlign};
use qishe_boards::accelerated;
use serde::{Deserialize, Serialize};

use crate::file::fixed_point;

pub const CHANNELS: usize = 96;
pub const HIDDEN: usize = 32;
/// In how many ways players' tastes differ, at each of the two stages of a game.
pub const TASTES: usize = 24;
/// Rows begin on cache lines, which makes adding them up much quicker.
pub type Weights = AVec<f32, ConstAlign<64>>;
pub type Row = [f32; CHANNELS];
pub type Hidden = [f32; HIDDEN];

/// A game has a feature for each of these years that it was played before, so the latest have none.
const ERAS: [u16; 14] =
    [1960, 1970, 1980, 1985, 1990, 1994, 1997, 2000, 2003, 2006, 2009, 2012, 2015, 2019];
/// The feature after those is for games whose year is not known.
pub const UNDATED: u16 = ERAS.len() as u16;
/// The games' own features of a position begin here.
pub const FIRST_CONTEXT: usize = ERAS.len() + 1;

/// The features of a game of `year`.
pub fn era(year: u16) -> Range<u16> {
    ERAS.partition_point(|&era| era <= year) as u16..UNDATED
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// Each channel's weights in the hidden layer, then that layer's bias, then its output.
    pub layer: Weights,
    /// What each channel adds to the rating directly.
    pub shortcut: Weights,
    /// Rows like the shortcut, along which players differ from it: [`TASTES`] for the opening, and
    /// as many for the rest. They are scaled so that a player's weight on each is about one.
    pub tastes: Weights,
    /// For each feature of a position, a row of bias and one of gain.
    #[serde(with = "fixed_point::fine")]
    pub contexts: Weights,
    /// A row for each feature of a move.
    #[serde(with = "fixed_point::coarse")]
    pub features: Weights,
}

/// What the position's features add up to.
#[derive(Clone)]
pub struct Context {
    pub bias: Row,
    pub gain: Row,
}

/// One move's way through the network.
#[derive(Clone)]
pub struct Pass {
    pub sum: Row,
    pub channels: Row,
    pub hidden: Hidden,
    pub rating: f32,
}

pub fn zeros(count: usize) -> Weights {
    Weights::from_iter(64, std::iter::repeat_n(0.0, count))
}

#[inline(always)]
pub fn rows<const N: usize>(weights: &[f32]) -> &[[f32; N]] {
    weights.as_chunks().0
}

#[inline(always)]
pub fn add_scaled<const N: usize>(to: &mut [f32; N], row: &[f32; N], by: f32) {
    // Plain loops, here and below, are always inlined and so vectorised with their caller.
    let row = *row;
    for channel in 0..N {
        to[channel] += row[channel] * by;
    }
}

#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for start in 0..N / 8 {
        for channel in 0..8 {
            sums[channel] += a[8 * start + channel] * b[8 * start + channel];
        }
    }
    let [a, b, c, d, e, f, g, h] = black_box(sums);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// The sum of some rows.
#[inline(always)]
pub(crate) fn sum_of<const N: usize>(rows: &[[f32; N]], numbers: &[u16]) -> [f32; N] {
    let mut sum = [0.0; N];
    for &number in numbers {
        add_scaled(&mut sum, &rows[usize::from(number)], 1.0);
    }
    // Left to itself the compiler fits the loop's lanes to what is done with them next.
    black_box(sum)
}

#[inline(always)]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

impl Network {
    /// All zeros, for a game with this [`feature_counts`](super::ModelInput::feature_counts).
    pub fn blank([contexts, features]: [usize; 2]) -> Network {
        Network {
            layer: zeros((CHANNELS + 2) * HIDDEN),
            shortcut: zeros(CHANNELS),
            tastes: zeros(2 * TASTES * CHANNELS),
            contexts: zeros(2 * contexts * CHANNELS),
            features: zeros(features * CHANNELS),
        }
    }

    /// The rows along which players differ at `stage`: 0 in the opening, and 1 after it.
    pub fn tastes(&self, stage: usize) -> &[Row] {
        &rows(&self.tastes)[stage * TASTES..][..TASTES]
    }

    pub fn context(&self, features: impl Iterator<Item = u16>) -> Context {
        accelerated(
            #[inline(always)]
            || {
                let (mut bias, mut gain) = ([0.0; CHANNELS], [1.0; CHANNELS]);
                for feature in features.map(usize::from) {
                    add_scaled(&mut bias, &rows(&self.contexts)[2 * feature], 1.0);
                    add_scaled(&mut gain, &rows(&self.contexts)[2 * feature + 1], 1.0);
                }
                Context { bias, gain }
            },
        )
    }

    pub fn pass(&self, context: &Context, features: &[u16]) -> Pass {
        accelerated(
            #[inline(always)]
            || {
                let (sum, layer) =
                    (sum_of(rows(&self.features), features), rows::<HIDDEN>(&self.layer));
                let mut channels = [0.0; CHANNELS];
                for channel in 0..CHANNELS {
                    channels[channel] =
                        positive(context.bias[channel] + sum[channel] * context.gain[channel]);
                }
                let channels = black_box(channels);
                // Two sums, so that neither waits long for the one before.
                let (mut hidden, mut odd) = (layer[CHANNELS], [0.0; HIDDEN]);
                for pair in 0..CHANNELS / 2 {
                    add_scaled(&mut hidden, &layer[2 * pair], channels[2 * pair]);
                    add_scaled(&mut odd, &layer[2 * pair + 1], channels[2 * pair + 1]);
                }
                for unit in 0..HIDDEN {
                    hidden[unit] = positive(hidden[unit] + odd[unit]);
                }
                let hidden = black_box(hidden);
                let rating =
                    dot(&hidden, &layer[CHANNELS + 1]) + dot(&channels, &rows(&self.shortcut)[0]);
                Pass { sum, channels, hidden, rating }
            },
        )
    }
}
