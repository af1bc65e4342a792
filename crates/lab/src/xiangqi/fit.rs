//! Fits the model to samples and choices, by Adam with a falling rate and a decay toward the first
//! weights.

use std::f32::consts::PI;

use fastrand::Rng;
use qishe_boards::accelerated;
use qishe_engine::xiangqi::network::{FIRST_OUTPUT_ROW, ROWS, WIDTH};

use super::choices::Choice;
use super::gradient::FIRST_SHARPNESS;
use super::model::Model;
use super::samples::Sample;

const BATCH: usize = 2_048;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
/// Keeps a weight that has hardly been seen from leaping at its first gradient.
const LEAST_NOISE: f32 = 1e-3;
/// The rate grows from nothing over this many steps, or over a quarter of a short schedule.
const WARM_UP_STEPS: f32 = 100.0;

#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub(super) epochs: usize,
    pub(super) rate: f32,
    /// The share of its distance from its first value that a weight gives up, for each unit of rate.
    pub(super) decay: f32,
    /// If not, the neurons keep the say that they have, and only the classical lanes matter.
    pub(super) trains_outputs: bool,
}

struct Adam {
    gradient: Model,
    mean: Model,
    variance: Model,
    prior: Model,
    steps: i32,
}

/// The mean losses of one epoch.
#[derive(Clone, Copy, Default)]
pub(super) struct Losses {
    pub(super) samples: f64,
    pub(super) choices: f64,
}

/// Calls `note` after each epoch. Every other sample and choice is mirrored each time it is used.
pub(super) fn fit(
    model: &mut Model,
    (samples, choices): (&[Sample], &mut [Choice]),
    schedule: Schedule,
    rng: &mut Rng,
    mut note: impl FnMut(&Model, Losses),
) {
    let [gradient, mean, variance] = [(); 3].map(|()| Model::zeros());
    let mut adam = Adam { gradient, mean, variance, prior: Model::prior(), steps: 0 };
    let (batches, all_choices) = (samples.len().div_ceil(BATCH).max(1), choices.len().max(1));
    let all_steps = (schedule.epochs * batches) as f32;
    let mut order: Vec<&Sample> = samples.iter().collect();
    let (mut batch, mut sharpness) = (Vec::<Sample>::new(), FIRST_SHARPNESS);
    for _ in 0..schedule.epochs {
        rng.shuffle(&mut order);
        rng.shuffle(choices);
        let mut losses = Losses::default();
        let mut shares = choices.chunks_mut(all_choices.div_ceil(batches));
        for chosen in order.chunks(BATCH) {
            // Copying them first lets the processor wait for many scattered samples at once.
            batch.clear();
            batch.extend(chosen.iter().copied().cloned());
            for sample in batch.iter_mut().step_by(2) {
                sample.features.pieces.iter_mut().for_each(|slot| *slot = slot.mirrored());
            }
            let share = shares.next().unwrap_or_default();
            share.iter_mut().step_by(2).for_each(Choice::mirror);

            let done = adam.steps as f32 / all_steps;
            let warmth = ((adam.steps + 1) as f32 / WARM_UP_STEPS.min(all_steps / 4.0)).min(1.0);
            let rate = schedule.rate * warmth * (1.0 + (PI * done).cos()) / 2.0;
            accelerated(
                #[inline(always)]
                || {
                    for sample in &batch {
                        let loss = model.learn_sample(sample, &mut adam.gradient);
                        losses.samples += f64::from(loss) / samples.len() as f64;
                    }
                    for choice in &*share {
                        let loss = model.learn_choice(choice, &mut sharpness, &mut adam.gradient);
                        losses.choices += f64::from(loss) / all_choices as f64;
                    }
                    adam.step(model, Schedule { rate, ..schedule });
                },
            );
        }
        note(model, losses);
    }
}

impl Adam {
    #[inline(always)]
    fn step(&mut self, model: &mut Model, schedule: Schedule) {
        self.steps += 1;
        let unbias = 1.0 / (1.0 - SMOOTHING.powi(self.steps));
        for row in 0..if schedule.trains_outputs { ROWS } else { FIRST_OUTPUT_ROW } {
            let gradient = std::mem::replace(&mut self.gradient.0[row].0, [0.0; WIDTH]);
            let (mean, variance) = (&mut self.mean.0[row].0, &mut self.variance.0[row].0);
            let (weights, prior) = (&mut model.0[row].0, &self.prior.0[row].0);
            for lane in 0..WIDTH {
                mean[lane] = flushed(MOMENTUM * mean[lane] + (1.0 - MOMENTUM) * gradient[lane]);
                variance[lane] = flushed(
                    SMOOTHING * variance[lane] + (1.0 - SMOOTHING) * gradient[lane].powi(2),
                );
                let step = mean[lane] / ((variance[lane] * unbias).sqrt() + LEAST_NOISE);
                weights[lane] -=
                    schedule.rate * (step + schedule.decay * (weights[lane] - prior[lane]));
            }
        }
        model.clip();
    }
}

/// Arithmetic on numbers too small to matter is very slow.
#[inline(always)]
fn flushed(number: f32) -> f32 {
    if number.abs() < 1e-20 { 0.0 } else { number }
}

/// The mean squared error of `model` on `samples`.
pub(super) fn error(model: &Model, samples: &[Sample]) -> f64 {
    let squared =
        |sample: &Sample| f64::from(model.expect(&sample.features) - sample.target).powi(2);
    samples.iter().map(squared).fold(0.0, |sum, more| sum + more) / samples.len().max(1) as f64
}
