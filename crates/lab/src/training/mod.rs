//! The one trainer of the engines' networks.
//!
//! A game says how to play itself (a [`Course`]), and what its network makes of an example (a
//! [`Model`]). `rounds` keeps the games and the weights in files, `examples` holds some out,
//! `tape` finds the gradient, and `adam` follows it.

mod adam;
mod examples;
mod floats;
pub(crate) mod loss;
mod rounds;
mod tape;

use std::f32::consts::PI;

use fastrand::Rng;
use qishe_boards::accelerated;

use self::adam::Adam;
pub(crate) use self::examples::Examples;
pub(crate) use self::floats::Floats;
pub(crate) use self::rounds::{Course, Rounds, save};
pub(crate) use self::tape::{Matrix, Tape, Vector};

/// The rate grows from nothing over this many steps, or over a quarter of a short fit.
const WARM_UP_STEPS: f32 = 100.0;

/// A network in floating point, with all its weights in one array.
pub(crate) trait Model {
    type Example;

    /// Runs the network on `tape`, sets the slopes of its outputs, and returns the loss. `rng` is
    /// for turning and mirroring the example. It and all that it calls should be `#[inline(always)]`.
    fn loss(&self, tape: &mut Tape, example: &Self::Example, rng: &mut Rng) -> f32;

    /// Holds the weights to what the engine can store.
    fn constrain(&self, _weights: &mut [f32]) {}
}

#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub(crate) epochs: usize,
    /// The examples for each step.
    pub(crate) batch: usize,
    /// At its height. It falls to nothing.
    pub(crate) rate: f32,
    /// The share of a weight that is given up for each unit of rate.
    pub(crate) decay: f32,
}

/// Fits `weights` to `examples`, and calls `note` after each epoch.
fn fit<M: Model>(
    model: &M,
    weights: &mut Floats,
    examples: &mut [M::Example],
    schedule: Schedule,
    rng: &mut Rng,
    mut note: impl FnMut(&Floats),
) {
    let (mut adam, mut tape) = (Adam::new(weights.len()), Tape::new(std::mem::take(weights)));
    let steps = (schedule.epochs * examples.len().div_ceil(schedule.batch)) as f32;
    for _ in 0..schedule.epochs {
        rng.shuffle(examples);
        for batch in examples.chunks(schedule.batch) {
            let warmth = ((adam.steps() + 1.0) / WARM_UP_STEPS.min(steps / 4.0)).min(1.0);
            let rate = schedule.rate * warmth * (1.0 + (PI * adam.steps() / steps).cos()) / 2.0;
            accelerated(
                #[inline(always)]
                || {
                    for example in batch {
                        model.loss(&mut tape, example, rng);
                        tape.rewind(&mut adam.gradient);
                    }
                    adam.step(&mut tape.weights, rate, schedule.decay);
                },
            );
            model.constrain(&mut tape.weights);
        }
        note(&tape.weights);
    }
    *weights = tape.weights;
}

/// The mean loss on `examples`.
fn mean_loss<M: Model>(model: &M, weights: &Floats, examples: &[M::Example]) -> f64 {
    let (mut tape, mut rng, mut total) = (Tape::new(weights.clone()), Rng::with_seed(0), 0.0);
    accelerated(
        #[inline(always)]
        || {
            for example in examples {
                total += f64::from(model.loss(&mut tape, example, &mut rng));
                tape.clear();
            }
        },
    );
    total / examples.len().max(1) as f64
}
