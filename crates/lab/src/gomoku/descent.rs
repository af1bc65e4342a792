//! Fitting the weights to samples by Adam.
//!
//! Data is scarce, so each weight takes several steps at once: one of its own, one that all the
//! perspectives share, and for a row, one shared with every pattern that has the same shape for a
//! side.

use fastrand::Rng;
use qishe_boards::accelerated;
use qishe_engine::gomoku::layout::{
    CHANNELS, HIDDEN_BIAS, HIDDEN_WEIGHTS, MOST_WEIGHT, PERSPECTIVES, POLICY_BIAS, VALUE, WEIGHTS,
    is_blank,
};

use super::model::{Errors, ForwardPass, add, part, part_mut, row};
use super::sample::Sample;

const BATCH: usize = 256;
/// A weight's own steps are this much shorter than the shared ones.
const OWN_PACE: f32 = 0.4;
/// The rate grows from nothing over this many steps, while Adam's averages fill.
const WARM_UP: f32 = 50.0;
/// Each step draws every weight toward zero by this share of the rate.
const DECAY: f32 = 0.01;
/// Sixteen shapes for the mover, then sixteen for the opponent.
const SHAPE_WEIGHTS: usize = 32 * CHANNELS;

/// All the perspectives' weights before any training.
pub(super) fn untrained(rng: &mut Rng) -> Vec<f32> {
    let mut noise = |size: f32| size * (2.0 * rng.f32() - 1.0);
    // A stronger shape starts out with more to say.
    let strength = |index: usize| (index / CHANNELS % 16) as f32 / 16.0;
    let shapes: Vec<f32> = (0..SHAPE_WEIGHTS).map(|index| noise(strength(index))).collect();
    let mut weights = vec![0.0; WEIGHTS];
    for (row, shape) in rows_and_shapes() {
        add::<CHANNELS>(part_mut(&mut weights, row), part(&shapes, shape), 1.0);
    }
    weights[HIDDEN_WEIGHTS..HIDDEN_BIAS].fill_with(|| noise(0.15));
    weights[HIDDEN_BIAS..VALUE].fill(0.3);
    weights[VALUE..POLICY_BIAS].fill_with(|| noise(0.03));
    weights.repeat(PERSPECTIVES)
}

/// Where each row in play starts, twice, with where the weights of one of its two shapes do.
fn rows_and_shapes() -> impl Iterator<Item = (usize, usize)> {
    (0..=u8::MAX).filter(|&pattern| !is_blank(pattern)).flat_map(|pattern| {
        [pattern % 16, 16 + pattern / 16].map(|shape| (row(pattern), usize::from(shape) * CHANNELS))
    })
}

/// Shows `count` samples, in shuffled passes, at a rate that falls from `rate` to nothing.
pub(super) fn fit(
    weights: &mut [f32],
    samples: &[&Sample],
    count: usize,
    rate: f32,
    rng: &mut Rng,
) {
    let mut adams = [PERSPECTIVES * WEIGHTS, WEIGHTS, SHAPE_WEIGHTS].map(Adam::new);
    let (mut unseen, steps) = (Vec::new(), count.div_ceil(BATCH));
    for step in 0..steps {
        let mut gradient = vec![0.0; PERSPECTIVES * WEIGHTS];
        for _ in 0..BATCH {
            if unseen.is_empty() {
                unseen = samples.to_vec();
                rng.shuffle(&mut unseen);
            }
            let Some(sample) = unseen.pop() else { return };
            let perspective = sample.features.perspective * WEIGHTS;
            let (weights, gradient) = (&weights[perspective..], &mut gradient[perspective..]);
            accelerated(
                #[inline(always)]
                || ForwardPass::new(weights, sample).backward(weights, sample, gradient),
            );
        }
        let pace = (step as f32 / WARM_UP).min(1.0) * (1.0 - step as f32 / steps as f32);
        descend(weights, gradient, &mut adams, rate * pace);
    }
}

fn descend(weights: &mut [f32], mut own: Vec<f32>, adams: &mut [Adam; 3], rate: f32) {
    let (mut shared, mut shapes) = (vec![0.0; WEIGHTS], vec![0.0; SHAPE_WEIGHTS]);
    for perspective in own.chunks(WEIGHTS) {
        add::<WEIGHTS>(part_mut(&mut shared, 0), part(perspective, 0), 1.0);
    }
    for (row, shape) in rows_and_shapes() {
        add::<CHANNELS>(part_mut(&mut shapes, shape), part(&shared, row), 1.0);
    }
    for (adam, gradient) in adams.iter_mut().zip([&mut own, &mut shared, &mut shapes]) {
        adam.normalise(gradient);
    }
    for (row, shape) in rows_and_shapes() {
        add::<CHANNELS>(part_mut(&mut shared, row), part(&shapes, shape), 1.0);
    }
    for (weights, own) in weights.chunks_mut(WEIGHTS).zip(own.chunks(WEIGHTS)) {
        for ((weight, own), shared) in weights.iter_mut().zip(own).zip(&shared) {
            let step = rate * (OWN_PACE * own + shared + DECAY * *weight);
            *weight = (*weight - step).clamp(-MOST_WEIGHT, MOST_WEIGHT);
        }
        for blank in (0..=u8::MAX).filter(|&pattern| is_blank(pattern)) {
            let row: &mut [f32; CHANNELS] = part_mut(weights, row(blank));
            *row = row.map(|weight| weight.min(0.0));
        }
    }
}

pub(super) fn errors(weights: &[f32], samples: &[&Sample]) -> Errors {
    let mut errors = Errors::default();
    for sample in samples {
        errors += ForwardPass::new(&weights[sample.features.perspective * WEIGHTS..], sample)
            .errors(sample);
    }
    errors
}

/// Running means of some gradients and of their squares.
struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    const BETA1: f32 = 0.9;
    const BETA2: f32 = 0.995;
    /// Gradients that stay below this, as those of rare patterns do, take short steps.
    const EPSILON: f32 = 0.02;
    /// Keeps the means of unused weights from fading into numbers that are slow to work with.
    const FLOOR: f32 = 1e-12;

    fn new(count: usize) -> Adam {
        Adam { means: vec![0.0; count], squares: vec![0.0; count], steps: 0 }
    }

    /// Replaces each gradient with the step that it calls for, which is about one at most.
    fn normalise(&mut self, gradients: &mut [f32]) {
        self.steps += 1;
        let filled = 1.0 - Adam::BETA2.powi(self.steps);
        for ((gradient, mean), square) in
            gradients.iter_mut().zip(&mut self.means).zip(&mut self.squares)
        {
            let new = *gradient + Adam::FLOOR;
            *mean += (1.0 - Adam::BETA1) * (new - *mean);
            *square += (1.0 - Adam::BETA2) * (new * new - *square);
            *gradient = *mean / ((*square / filled).sqrt() + Adam::EPSILON);
        }
    }
}
