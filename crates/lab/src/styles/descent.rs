//! The gradient of the log-loss, and Adam's steps along it.

use fastrand::Rng;
use qishe_bots::Decision;
use qishe_bots::human::network::{
    CHANNELS, CONTEXTS, Context, Hidden, Pass, SHORTCUT, add_scaled, dot,
};
use qishe_bots::human::{Network, softmax};
use qishe_engine::accelerated;

/// Moves whose share of the error is smaller are sampled.
const SLIGHT: f32 = 0.01;
const BETA1: f32 = 0.8;
const BETA2: f32 = 0.995;
/// Keeps a feature that is seldom seen from moving as fast as the others.
const EPSILON: f32 = 0.1;

pub(super) struct Optimiser {
    pub(super) network: Network,
    gradient: Network,
    mean: Network,
    mean_square: Network,
    /// The rows that have a gradient. No others are visited, since memory is what bounds a step.
    touched: Vec<bool>,
    rng: Rng,
}

impl Optimiser {
    pub(super) fn new(feature_counts: [usize; 2], seed: u64) -> Optimiser {
        let [mut network, gradient, mean, mean_square] =
            [(); 4].map(|()| Network::blank(feature_counts));
        let mut rng = Rng::with_seed(seed);
        // The features start at zero, so that one that is never seen means nothing.
        for weight in network.rows[..CONTEXTS].as_flattened_mut() {
            *weight = (rng.f32() - 0.5) * 0.4;
        }
        let context_rows = network.rows[CONTEXTS..network.first_feature].iter_mut().step_by(2);
        context_rows.flatten().for_each(|bias| *bias = (rng.f32() - 0.4) * 0.03);
        let touched = vec![false; network.rows.len()];
        Optimiser { network, gradient, mean, mean_square, touched, rng }
    }

    /// Adds the decision's gradient, and returns its loss.
    pub(super) fn accumulate(
        &mut self,
        Decision { input, played }: &Decision,
        is_hasty: bool,
    ) -> f32 {
        let context = self.network.context(&input.context);
        let passes: Vec<Pass> = input
            .features(is_hasty)
            .map(|features| self.network.pass(&context, features))
            .collect();
        let mut chances: Vec<f32> = passes.iter().map(|pass| pass.rating).collect();
        softmax(&mut chances);
        accelerated(
            #[inline(always)]
            || {
                let mut upstream = Context { bias: [0.0; CHANNELS], gain: [0.0; CHANNELS] };
                for (choice, features) in input.features(is_hasty).enumerate() {
                    let error = chances[choice] - f32::from(choice == *played);
                    if error.abs() > SLIGHT * self.rng.f32() {
                        let error = error.abs().max(SLIGHT).copysign(error);
                        self.backward(&passes[choice], features, &context, error, &mut upstream);
                    }
                }
                for &feature in &input.context {
                    let row = CONTEXTS + 2 * usize::from(feature);
                    add_scaled(&mut self.gradient.rows[row], &upstream.bias, 1.0);
                    add_scaled(&mut self.gradient.rows[row + 1], &upstream.gain, 1.0);
                    self.touched[row..row + 2].fill(true);
                }
            },
        );
        -chances[*played].ln()
    }

    /// Carries one move's `error` back to its features, and to `upstream` for the context's.
    #[inline(always)]
    fn backward(
        &mut self,
        pass: &Pass,
        features: &[u16],
        context: &Context,
        error: f32,
        upstream: &mut Context,
    ) {
        let (layer, shortcut) = (self.network.layer(), &self.network.rows[SHORTCUT]);
        let mut hidden: Hidden = layer[CHANNELS + 1];
        for (upstream, &unit) in hidden.iter_mut().zip(&pass.hidden) {
            *upstream *= if unit > 0.0 { error } else { 0.0 };
        }
        let gradients: &mut [Hidden] =
            self.gradient.rows[..SHORTCUT].as_flattened_mut().as_chunks_mut().0;
        add_scaled(&mut gradients[CHANNELS], &hidden, 1.0);
        add_scaled(&mut gradients[CHANNELS + 1], &pass.hidden, error);
        let mut channels = [0.0; CHANNELS];
        for channel in 0..CHANNELS {
            add_scaled(&mut gradients[channel], &hidden, pass.channels[channel]);
            let is_active = f32::from(pass.channels[channel] > 0.0);
            channels[channel] =
                is_active * (dot(&layer[channel], &hidden) + shortcut[channel] * error);
        }
        add_scaled(&mut self.gradient.rows[SHORTCUT], &pass.channels, error);
        for (channel, of_channel) in channels.iter_mut().enumerate() {
            upstream.bias[channel] += *of_channel;
            upstream.gain[channel] += *of_channel * pass.sum[channel];
            *of_channel *= context.gain[channel];
        }
        for &feature in features {
            let row = self.network.first_feature + usize::from(feature);
            add_scaled(&mut self.gradient.rows[row], &channels, 1.0);
            self.touched[row] = true;
        }
    }

    /// One step along what was studied since the last. Weights shrink by `decay` times `rate`.
    pub(super) fn step(&mut self, rate: f32, decay: f32) {
        self.touched[..CONTEXTS].fill(true);
        for (row, touched) in self.touched.iter_mut().enumerate().filter(|(_, touched)| **touched) {
            let [weights, gradients, means, mean_squares] =
                [&mut self.network, &mut self.gradient, &mut self.mean, &mut self.mean_square]
                    .map(|network| &mut network.rows[row]);
            for channel in 0..CHANNELS {
                // The small terms keep what fades from turning subnormal, which is slow.
                let gradient = std::mem::take(&mut gradients[channel]);
                means[channel] = BETA1 * means[channel] + (1.0 - BETA1) * gradient + 1e-15;
                mean_squares[channel] =
                    BETA2 * mean_squares[channel] + (1.0 - BETA2) * gradient * gradient + 1e-20;
                let update = means[channel] / (mean_squares[channel].sqrt() + EPSILON);
                weights[channel] -= rate * (update + decay * weights[channel]);
            }
            *touched = false;
        }
    }
}
