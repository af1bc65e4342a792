//! Fits the evaluation's weights to samples, by stochastic gradient descent.

use std::array;
use std::f32::consts::PI;

use fastrand::Rng;
use qishe_boards::accelerated;
use qishe_engine::othello::{
    BLEND_SCALE, DISC, FEATURES, SLOTS, STAGES, TERMS, Weights, equivalent_slots, slots_of,
    stage_of,
};

use super::sample::Sample;

type Terms = [f32; TERMS];

/// The first step's share of the error. It falls evenly to nothing.
const RATE: f32 = 0.008;
/// Swapping a pattern's colours nearly negates its worth, so each step teaches the opposite too.
const TO_THE_OPPOSITE: f32 = -0.7;
/// A greater error counts as this, so that lopsided games do not drown the close ones.
const GREATEST_ERROR: f32 = 12.0 * DISC as f32;

/// A stage's blend: ever smaller and quicker waves over the game, then two terms for parity.
fn blend(stage: usize) -> Terms {
    const HEIGHTS: [f32; 6] = [1.0, 0.8, 0.5, 0.35, 0.25, 0.2];
    let empties = (stage / 2 * 4 + 1 + stage % 2) as f32;
    let progress = 1.0 - ((empties - 4.0) / 50.0).clamp(0.0, 1.0);
    let wave = |half_waves: f32| (half_waves * PI * progress).cos();
    let parity = if stage.is_multiple_of(2) { 1.0 } else { -1.0 };
    let late_parity = |power| 0.35 * parity * progress.powi(power);
    let [a, b, c, d, e, f] = array::from_fn(|nth| HEIGHTS[nth] * wave(nth as f32));
    [a, b, c, d, e, f, late_parity(1), late_parity(4)]
}

/// Coefficients, in units of score. Those of a slot and of its opposite lie side by side.
pub(super) struct Model {
    places: Vec<u32>,
    coefficients: Vec<Terms>,
    blends: [Terms; STAGES],
}

impl Model {
    /// Learns from `samples`, in one pass and in an order that `seed` gives.
    pub(super) fn fit(mut samples: Vec<Sample>, seed: u64) -> Model {
        let mut model = Model::blank();
        Rng::with_seed(seed).shuffle(&mut samples);
        accelerated(
            #[inline(always)]
            || {
                for (left, sample) in samples.iter().enumerate().rev() {
                    model.learn(sample, RATE * left as f32 / samples.len() as f32);
                }
            },
        );
        model
    }

    #[inline(always)]
    fn learn(&mut self, sample: &Sample, rate: f32) {
        let (places, blend, error) = self.consider(sample);
        let step = blend.map(|part| part * rate * error.clamp(-GREATEST_ERROR, GREATEST_ERROR));
        let opposite = step.map(|step| step * TO_THE_OPPOSITE);
        for place in places {
            add(&mut self.coefficients[place as usize], step);
            add(&mut self.coefficients[place as usize ^ 1], opposite);
        }
    }

    fn blank() -> Model {
        let (equivalents, mut places, mut pairs) = (equivalent_slots(), vec![None; SLOTS], 0);
        for own in &equivalents {
            if places[own.mirror as usize].is_none() {
                places[equivalents[own.opposite as usize].mirror as usize] = Some(2 * pairs + 1);
                places[own.mirror as usize] = Some(2 * pairs);
                pairs += 1;
            }
        }
        Model {
            places: equivalents
                .iter()
                .filter_map(|equivalents| places[equivalents.mirror as usize])
                .collect(),
            coefficients: vec![[0.0; TERMS]; 2 * pairs as usize],
            blends: array::from_fn(blend),
        }
    }

    /// The places of a sample's coefficients, its blend, and by how much the model falls short.
    #[inline(always)]
    fn consider(&self, sample: &Sample) -> ([u32; FEATURES], Terms, f32) {
        let places = slots_of(sample.board).map(|slot| self.places[slot as usize]);
        let blend = self.blends[stage_of(sample.board.empties())];
        let mut sum = [0.0; TERMS];
        places.iter().for_each(|&place| add(&mut sum, self.coefficients[place as usize]));
        let score: f32 = sum.iter().zip(blend).map(|(term, part)| term * part).sum();
        (places, blend, f32::from(sample.score) - score)
    }

    /// The root of the mean squared error, in discs.
    pub(super) fn error<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> f64 {
        let errors: Vec<f64> = samples.map(|sample| self.consider(sample).2.into()).collect();
        let squares: f64 = errors.iter().map(|error| error * error).sum();
        (squares / errors.len() as f64).sqrt() / f64::from(DISC)
    }

    /// The weights file. A term that blends in weakly is stored in coarser steps.
    pub(super) fn to_file(&self) -> Vec<u8> {
        let strongest = |term: usize| {
            self.blends.iter().fold(0.0, |most: f32, blend| most.max(blend[term].abs()))
        };
        let steps: Terms = array::from_fn(|term| 2.0 / strongest(term));
        let rounded = |terms: Terms, scale: &dyn Fn(f32) -> f32| {
            array::from_fn(|term| (terms[term] * scale(steps[term])).round() as i16)
        };
        Weights::file(
            |stage| rounded(self.blends[stage], &|step| step * BLEND_SCALE as f32),
            |slot| rounded(self.coefficients[self.places[slot] as usize], &f32::recip),
        )
        .to_bytes()
    }
}

#[inline(always)]
fn add(sum: &mut Terms, terms: Terms) {
    *sum = array::from_fn(|term| sum[term] + terms[term]);
}
