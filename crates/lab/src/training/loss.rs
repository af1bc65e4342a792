//! What the networks are held to. Each function sets the slopes of an output, and returns the loss.

use super::{Tape, Vector};

/// The share of the point that goes with `logit`.
#[inline(always)]
pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The squared error of the share that `logit` expects. Its slope would vanish where the game is
/// decided, so a little of the cross-entropy's is added, which keeps great leads in their order.
#[inline(always)]
pub(crate) fn share(tape: &mut Tape, logit: Vector, target: f32, weight: f32) -> f32 {
    const CROSS_ENTROPY: f32 = 0.02;
    let expected = sigmoid(tape.values(logit)[0]);
    tape.slopes(logit)[0] +=
        weight * (expected - target) * (expected * (1.0 - expected) + CROSS_ENTROPY);
    (expected - target).powi(2)
}

/// The squared error of `output`. One greater than `most` pulls no harder than that.
#[inline(always)]
pub(crate) fn huber(tape: &mut Tape, output: Vector, target: f32, most: f32) -> f32 {
    let error = tape.values(output)[0] - target;
    tape.slopes(output)[0] += error.clamp(-most, most);
    error * error
}

/// The log-loss of the `chosen` one of `ratings`, by a softmax of `sharpness` times each.
#[inline(always)]
pub(crate) fn choice(
    tape: &mut Tape,
    ratings: Vector,
    chosen: usize,
    sharpness: f32,
    weight: f32,
) -> f32 {
    let (ratings, slopes) = tape.values_and_slopes(ratings);
    let best = ratings.iter().map(|rating| sharpness * rating).fold(f32::MIN, f32::max);
    for (odds, rating) in slopes.iter_mut().zip(ratings) {
        *odds = (sharpness * rating - best).max(-30.0).exp();
    }
    let total: f32 = slopes.iter().sum();
    let loss = (total / slopes[chosen]).ln();
    for (nth, slope) in slopes.iter_mut().enumerate() {
        *slope = weight * sharpness * (*slope / total - f32::from(nth == chosen));
    }
    loss
}
