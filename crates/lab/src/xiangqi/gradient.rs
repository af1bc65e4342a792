//! The two things that the model learns from, each with its loss and that loss's gradient.

use arrayvec::ArrayVec;
use qishe_engine::xiangqi::network::{BIAS_ROW, LINEAR_LANES, TERM_WIDTH, WIDTH, output_row};
use qishe_engine::xiangqi::{Features, Slot};

use super::choices::{Branch, Choice, MOST_BRANCHES};
use super::model::{BLOCK, Model, Pass, Sums, add, expectation, linear_weights, term_row};
use super::samples::Sample;

/// How much a choice counts beside a sample.
const CHOICE_WEIGHT: f32 = 0.1;
/// How sharply a master prefers the better score is learned too, so that choices set the order of
/// positions and leave the scale to the results.
pub(super) const FIRST_SHARPNESS: f32 = 5.0;
const SHARPNESS_RATE: f32 = 2e-4;
/// A branch that is expected this closely has nothing to teach.
const NEGLIGIBLE: f32 = 0.01;

impl Model {
    /// Adds the gradient of the squared error on `sample` to `gradient`, and returns that error.
    #[inline(always)]
    pub(super) fn learn_sample(&self, sample: &Sample, gradient: &mut Model) -> f32 {
        let Sample { features: Features { pieces, terms, phase }, target } = sample;
        let pass = self.forward(self.sum_pieces(pieces), terms, *phase);
        let share = expectation(pass.score);
        let slope = (share - target) * share * (1.0 - share);
        let slopes = self.backward(&pass, terms, *phase, slope, gradient);
        gradient.add_to_pieces(&slopes, pieces);
        gradient.add_to_bias(&slopes);
        (share - target).powi(2)
    }

    /// The same for the log-loss of the master's move among the branches, by a softmax of scores.
    #[inline(always)]
    pub(super) fn learn_choice(
        &self,
        choice: &Choice,
        sharpness: &mut f32,
        gradient: &mut Model,
    ) -> f32 {
        let shared = self.sum_pieces(&choice.pieces);
        let mut passes = ArrayVec::<Pass, MOST_BRANCHES>::new();
        for branch in &choice.branches {
            passes.push(self.forward(self.sum_branch(shared, branch), &branch.terms, branch.phase));
        }
        // The scores are the opponent's, so the lowest is the best.
        let lowest = passes.iter().map(|pass| pass.score).fold(f32::MAX, f32::min);
        let odds: ArrayVec<f32, MOST_BRANCHES> = passes
            .iter()
            .map(|pass| (*sharpness * (lowest - pass.score)).max(-20.0).exp())
            .collect();
        let total: f32 = odds.iter().sum();

        let mut all_slopes = [[0.0; WIDTH]; 2];
        for (order, (branch, pass)) in choice.branches.iter().zip(&passes).enumerate() {
            let surprise = f32::from(order == 0) - odds[order] / total;
            *sharpness += SHARPNESS_RATE * surprise * (lowest - pass.score).max(-1.0);
            if surprise.abs() < NEGLIGIBLE {
                continue;
            }
            let slopes = self.backward(
                pass,
                &branch.terms,
                branch.phase,
                CHOICE_WEIGHT * surprise,
                gradient,
            );
            gradient.add_to_pieces(&slopes, &[branch.arrived]);
            gradient.add_to_pieces(&negated(slopes), &branch.gone);
            add(&mut all_slopes[0], &slopes[0]);
            add(&mut all_slopes[1], &slopes[1]);
        }
        gradient.add_to_pieces(&all_slopes, &choice.pieces);
        gradient.add_to_bias(&all_slopes);
        (total / odds[0]).ln()
    }

    #[inline(always)]
    fn sum_branch(&self, mut sums: Sums, branch: &Branch) -> Sums {
        for (view, sum) in sums.iter_mut().enumerate() {
            let row = |slot: Slot| &self.0[if view == 0 { slot } else { slot.turned() }.index()].0;
            add(sum, row(branch.arrived));
            for &slot in &branch.gone {
                sum.iter_mut().zip(row(slot)).for_each(|(sum, weight)| *sum -= weight);
            }
        }
        sums
    }

    /// Passes the loss's `slope` by the score back to the outputs and terms, and returns its slope
    /// by each sum.
    #[inline(always)]
    fn backward(
        &self,
        pass: &Pass,
        terms: &[u16],
        phase: usize,
        slope: f32,
        gradient: &mut Model,
    ) -> Sums {
        let mut slopes = [[0.0; WIDTH]; 2];
        for (view, (sums, slopes)) in pass.sums.iter().zip(&mut slopes).enumerate() {
            let row = output_row(phase) + view;
            let (weights, output) = (&self.0[row].0, &mut gradient.0[row].0);
            for lane in 0..WIDTH {
                let neuron = sums[lane].clamp(0.0, 1.0);
                output[lane] += slope * neuron * neuron;
                let unclipped = if neuron < 1.0 { neuron } else { 0.0 };
                slopes[lane] = 2.0 * slope * unclipped * weights[lane];
            }
            let signed = if view == 0 { slope } else { -slope };
            slopes[..LINEAR_LANES]
                .copy_from_slice(&linear_weights(phase).map(|weight| weight * signed));
        }
        gradient.add_to_rows(&slopes[0][..TERM_WIDTH], terms, term_row);
        slopes
    }

    #[inline(always)]
    fn add_to_pieces(&mut self, slopes: &Sums, pieces: &[Slot]) {
        self.add_to_rows(&slopes[0], pieces, Slot::index);
        self.add_to_rows(&slopes[1], pieces, |slot| slot.turned().index());
    }

    #[inline(always)]
    fn add_to_bias(&mut self, slopes: &Sums) {
        add(&mut self.0[BIAS_ROW].0, &slopes[0]);
        add(&mut self.0[BIAS_ROW].0, &slopes[1]);
    }

    #[inline(always)]
    fn add_to_rows<T: Copy>(&mut self, slope: &[f32], items: &[T], row: impl Fn(T) -> usize) {
        for (block, &slope) in slope.as_chunks::<BLOCK>().0.iter().enumerate() {
            for &item in items {
                add(&mut self.0[row(item)].0.as_chunks_mut().0[block], &slope);
            }
        }
    }
}

#[inline(always)]
fn negated(mut slopes: Sums) -> Sums {
    slopes.as_flattened_mut().iter_mut().for_each(|slope| *slope = -*slope);
    slopes
}

#[cfg(test)]
mod tests {
    use qishe_engine::xiangqi::network::Network;
    use qishe_rules::xiangqi::Position;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let model = Model::of(&Network::built_in());
        let sample =
            Sample { features: Features::of_quiet(&Position::default()).unwrap(), target: 1.0 };
        let mut gradient = Model::zeros();
        let error = model.learn_sample(&sample, &mut gradient);
        let (mut nudged, rate) = (model.clone(), 1e-3);
        let mut expected_fall = 0.0;
        for (row, slopes) in nudged.0.iter_mut().zip(&gradient.0) {
            for (weight, slope) in row.0.iter_mut().zip(slopes.0) {
                *weight -= rate * slope;
                expected_fall += 2.0 * rate * slope * slope;
            }
        }
        let fall = error - nudged.learn_sample(&sample, &mut Model::zeros());
        assert!((fall / expected_fall - 1.0).abs() < 0.05, "{fall} against {expected_fall}");
    }
}
