//! Adam, with a decay that is apart from the gradient.

use super::Floats;

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
/// Keeps a weight that has hardly been seen from leaping at its first gradient.
const LEAST_NOISE: f32 = 1e-3;
/// Keeps the means of unused weights from fading into numbers that are slow to work with.
const FLOOR: f32 = 1e-12;

pub(super) struct Adam {
    /// Summed over the examples since the last step.
    pub(super) gradient: Floats,
    means: Floats,
    squares: Floats,
    steps: i32,
}

impl Adam {
    pub(super) fn new(weights: usize) -> Adam {
        let [gradient, means, squares] = [weights; 3].map(Floats::zeros);
        Adam { gradient, means, squares, steps: 0 }
    }

    pub(super) fn steps(&self) -> f32 {
        self.steps as f32
    }

    #[inline(always)]
    pub(super) fn step(&mut self, weights: &mut [f32], rate: f32, decay: f32) {
        self.steps += 1;
        let unbias = 1.0 / (1.0 - SMOOTHING.powi(self.steps));
        let moments = self.means.iter_mut().zip(self.squares.iter_mut());
        for ((weight, gradient), (mean, square)) in
            weights.iter_mut().zip(self.gradient.iter_mut()).zip(moments)
        {
            let gradient = std::mem::take(gradient) + FLOOR;
            *mean += (1.0 - MOMENTUM) * (gradient - *mean);
            *square += (1.0 - SMOOTHING) * (gradient * gradient - *square);
            *weight -= rate * (*mean / ((*square * unbias).sqrt() + LEAST_NOISE) + decay * *weight);
        }
    }
}
