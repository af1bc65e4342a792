//! Finds the weights under which some choices were likeliest, by Newton's method.

use qishe_boards::accelerated;
use qishe_human::network::{add_scaled, dot};
use qishe_human::softmax;

const STEPS: usize = 12;
/// A step that gains less than this, over all the samples, is the last.
const SETTLED: f64 = 0.2;
/// The curvature is judged from so many samples.
const CURVATURE_SAMPLES: usize = 3_000;

/// One choice.
pub(crate) struct Sample<const N: usize> {
    /// Each with its rating before any weights, and its features. The one that was chosen is first.
    pub(crate) options: Vec<(f32, [f32; N])>,
    pub(crate) weight: f32,
}

impl<const N: usize> Sample<N> {
    #[inline(always)]
    pub(crate) fn chances(&self, weights: &[f32; N]) -> Vec<f32> {
        let mut chances = Vec::with_capacity(self.options.len());
        for (rating, features) in &self.options {
            chances.push(rating + dot(features, weights));
        }
        softmax(&mut chances);
        chances
    }

    /// The mean of the features under these `chances`.
    #[inline(always)]
    fn expected(&self, chances: &[f32]) -> [f32; N] {
        let mut expected = [0.0; N];
        for ((_, features), &chance) in self.options.iter().zip(chances) {
            add_scaled(&mut expected, features, chance);
        }
        expected
    }
}

/// Some weights, with their penalised log-loss and the way in which that falls fastest.
pub(crate) struct Point<const N: usize> {
    pub(crate) weights: [f32; N],
    pub(crate) loss: f64,
    downhill: [f32; N],
}

impl<const N: usize> Point<N> {
    #[inline(always)]
    fn at(weights: [f32; N], samples: &[Sample<N>], penalties: &[f32; N]) -> Point<N> {
        let mut downhill = std::array::from_fn(|it| -penalties[it] * weights[it]);
        let mut loss = (0..N).map(|it| f64::from(penalties[it] * weights[it].powi(2)) / 2.0).sum();
        for sample in samples {
            let chances = sample.chances(&weights);
            loss -= f64::from(sample.weight * chances[0].ln());
            let mut surplus = sample.options[0].1;
            add_scaled(&mut surplus, &sample.expected(&chances), -1.0);
            add_scaled(&mut downhill, &surplus, sample.weight);
        }
        Point { weights, loss, downhill }
    }

    #[inline(always)]
    fn step(&self, samples: &[Sample<N>], penalties: &[f32; N]) -> [f32; N] {
        let (every, mut hessian) =
            (samples.len().div_ceil(CURVATURE_SAMPLES).max(1), [[0.0; N]; N]);
        for sample in samples.iter().step_by(every) {
            let chances = sample.chances(&self.weights);
            let expected = sample.expected(&chances);
            for (&(_, mut apart), chance) in sample.options.iter().zip(chances) {
                add_scaled(&mut apart, &expected, -1.0);
                for (row, by) in hessian.iter_mut().zip(apart) {
                    add_scaled(row, &apart, every as f32 * sample.weight * chance * by);
                }
            }
        }
        (0..N).for_each(|it| hessian[it][it] += penalties[it]);
        solve(hessian, self.downhill)
    }
}

/// Gauss-Jordan elimination. The `matrix` is positive definite, so no row need be swapped.
pub fn solve<const N: usize>(mut matrix: [[f32; N]; N], mut sides: [f32; N]) -> [f32; N] {
    for pivot in 0..N {
        let (row, side) = (matrix[pivot], sides[pivot]);
        for other in (0..N).filter(|&other| other != pivot) {
            let ratio = matrix[other][pivot] / row[pivot];
            add_scaled(&mut matrix[other], &row, -ratio);
            sides[other] -= ratio * side;
        }
    }
    std::array::from_fn(|it| sides[it] / matrix[it][it])
}

/// The weights with the least log-loss, given a penalty on the square of each.
pub(crate) fn descend<const N: usize>(samples: &[Sample<N>], penalties: &[f32; N]) -> Point<N> {
    let at = |weights| {
        accelerated(
            #[inline(always)]
            || Point::at(weights, samples, penalties),
        )
    };
    let mut best = at([0.0; N]);
    for _ in 0..STEPS {
        let step = accelerated(
            #[inline(always)]
            || best.step(samples, penalties),
        );
        let mut tried = (0..6).map(|halvings| {
            let mut next = best.weights;
            add_scaled(&mut next, &step, 0.5_f32.powi(halvings));
            at(next)
        });
        let Some(next) = tried.find(|next| next.loss < best.loss) else { break };
        if std::mem::replace(&mut best, next).loss - best.loss < SETTLED {
            break;
        }
    }
    best
}
