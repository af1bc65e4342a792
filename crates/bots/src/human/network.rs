//! The network that rates a move from its features, and its file.
//!
//! The position's features add up to a bias and a gain for each channel, and a move's features to a
//! sum. The channels `bias + sum * (1 + gain)`, cut off at zero, pass through one hidden layer.

use std::array::from_fn;

use qishe_engine::accelerated;

pub const CHANNELS: usize = 64;
pub const HIDDEN: usize = CHANNELS / 2;
pub type Row = [f32; CHANNELS];
pub type Hidden = [f32; HIDDEN];

/// The rows before this hold the hidden layer's weights, two channels to a row.
pub const BIAS_AND_OUTPUT: usize = CHANNELS / 2;
/// What each channel adds to the rating directly.
pub const SHORTCUT: usize = BIAS_AND_OUTPUT + 1;
/// From here each context feature has a row of bias and one of gain. The moves' features follow.
pub const CONTEXTS: usize = SHORTCUT + 1;

/// In a file a feature's weights are bytes, of which this many make one.
const UNIT: f32 = 40.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub rows: Vec<Row>,
    /// The row of a move's feature 0.
    pub first_feature: usize,
}

/// What the position's features add up to.
pub struct Context {
    pub bias: Row,
    pub gain: Row,
}

/// One move's way through the network.
pub struct Pass {
    pub sum: Row,
    pub channels: Row,
    pub hidden: Hidden,
    pub rating: f32,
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
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

impl Network {
    /// All zeros, for a game with this [`feature_counts`](super::ModelInput::feature_counts).
    pub fn blank([contexts, features]: [usize; 2]) -> Network {
        let first_feature = CONTEXTS + 2 * contexts;
        Network { rows: vec![[0.0; CHANNELS]; first_feature + features], first_feature }
    }

    /// Each channel's weights in the hidden layer, then that layer's bias, then its output.
    #[inline(always)]
    pub fn layer(&self) -> &[Hidden] {
        self.rows[..SHORTCUT].as_flattened().as_chunks().0
    }

    pub fn context(&self, features: &[u16]) -> Context {
        accelerated(
            #[inline(always)]
            || {
                let (mut bias, mut gain) = ([0.0; CHANNELS], [1.0; CHANNELS]);
                for &feature in features {
                    add_scaled(&mut bias, &self.rows[CONTEXTS + 2 * usize::from(feature)], 1.0);
                    add_scaled(&mut gain, &self.rows[CONTEXTS + 2 * usize::from(feature) + 1], 1.0);
                }
                Context { bias, gain }
            },
        )
    }

    pub fn pass(&self, context: &Context, features: &[u16]) -> Pass {
        accelerated(
            #[inline(always)]
            || {
                let (mut sum, layer) = ([0.0; CHANNELS], self.layer());
                for &feature in features {
                    add_scaled(
                        &mut sum,
                        &self.rows[self.first_feature + usize::from(feature)],
                        1.0,
                    );
                }
                let mut channels = [0.0; CHANNELS];
                for channel in 0..CHANNELS {
                    channels[channel] =
                        positive(context.bias[channel] + sum[channel] * context.gain[channel]);
                }
                let mut hidden = layer[CHANNELS];
                for (weights, &channel) in layer.iter().zip(&channels) {
                    add_scaled(&mut hidden, weights, channel);
                }
                for unit in &mut hidden {
                    *unit = positive(*unit);
                }
                let rating =
                    dot(&hidden, &layer[CHANNELS + 1]) + dot(&channels, &self.rows[SHORTCUT]);
                Pass { sum, channels, hidden, rating }
            },
        )
    }

    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(
            [self.rows.len(), self.first_feature].map(|it| (it as u32).to_le_bytes()).concat(),
        );
        let (dense, sparse) = self.rows.split_at(CONTEXTS);
        bytes.extend(dense.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(sparse.as_flattened().iter().map(|it| (it * UNIT).round() as i8 as u8));
    }

    /// Takes a network off the front of `bytes`.
    pub(super) fn read(bytes: &mut &[u8]) -> Option<Network> {
        let mut word = || bytes.split_off(..4)?.try_into().ok();
        let [count, first_feature] = [word()?, word()?].map(|it| u32::from_le_bytes(it) as usize);
        let dense = bytes.split_off(..CONTEXTS * size_of::<Row>())?.as_chunks::<4>().0;
        let sparse = bytes.split_off(..count.checked_sub(CONTEXTS)? * CHANNELS)?;
        let dense =
            dense.chunks(CHANNELS).map(|row| from_fn(|channel| f32::from_le_bytes(row[channel])));
        let sparse =
            sparse.chunks(CHANNELS).map(|row| from_fn(|it| f32::from(row[it] as i8) / UNIT));
        Some(Network { rows: dense.chain(sparse).collect(), first_feature })
    }
}
