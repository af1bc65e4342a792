//! The gradient of the network's log-loss, and Adam's steps along it.

use std::array::from_fn;

use arrayvec::ArrayVec;
use fastrand::Rng;
use qishe_boards::accelerated;
use qishe_human::network::{
    CHANNELS, Context, FIRST_CONTEXT, HIDDEN, Hidden, Pass, Row, TASTES, UNDATED, Weights,
    add_scaled, dot, era, rows, zeros,
};
use qishe_human::{Decision, Network, softmax};

/// Moves whose share of the error is smaller are sampled.
const SLIGHT: f32 = 0.02;
const BETA1: f32 = 0.8;
const BETA2: f32 = 0.995;
/// Keeps a feature that is seldom seen from moving as fast as the others.
const EPSILON: f32 = 0.1;
/// On the square of each weight of a player's vector, over all their moves.
const VECTOR_PENALTY: f32 = 2.0;
/// Players with so many moves at a stage show how widely tastes are spread.
const TELLING_MOVES: f32 = 300.0;

type Vector = [f32; TASTES];

/// One decision, as it is to be learned.
pub(super) struct Lesson<'a> {
    pub(super) decision: &'a Decision,
    pub(super) year: Option<u16>,
    pub(super) player: Option<usize>,
    pub(super) is_hasty: bool,
}

/// What Adam keeps for a table of weights, in rows of `N`.
struct Moments<const N: usize> {
    /// The gradient, its mean and its mean square.
    rows: Weights,
    /// The rows that have a gradient. No others are visited, since memory is what bounds a step.
    touched: Vec<bool>,
}

impl<const N: usize> Moments<N> {
    fn of(weights: &[f32]) -> Moments<N> {
        Moments { rows: zeros(3 * weights.len()), touched: vec![false; weights.len() / N] }
    }

    #[inline(always)]
    fn add(&mut self, row: usize, gradient: &[f32; N], by: f32) {
        add_scaled(&mut self.rows.as_chunks_mut().0[3 * row], gradient, by);
        self.touched[row] = true;
    }

    /// Weights shrink by `decay` times `rate`.
    #[inline(always)]
    fn step(&mut self, weights: &mut [f32], rate: f32, decay: f32) {
        let all = weights
            .as_chunks_mut::<N>()
            .0
            .iter_mut()
            .zip(self.rows.as_chunks_mut::<N>().0.as_chunks_mut().0)
            .zip(&mut self.touched);
        for ((row, moments), touched) in all.filter(|it| *it.1) {
            // On copies, which the compiler knows to be apart.
            let (mut weights, [mut gradients, mut means, mut mean_squares]) = (*row, *moments);
            for lane in 0..N {
                // The small terms keep what fades from turning subnormal, which is slow.
                let gradient = std::mem::take(&mut gradients[lane]);
                means[lane] = BETA1 * means[lane] + (1.0 - BETA1) * gradient + 1e-15;
                mean_squares[lane] =
                    BETA2 * mean_squares[lane] + (1.0 - BETA2) * gradient * gradient + 1e-20;
                let update = means[lane] / (mean_squares[lane].sqrt() + EPSILON);
                weights[lane] -= rate * (update + decay * weights[lane]);
            }
            (*row, *moments, *touched) = (weights, [gradients, means, mean_squares], false);
        }
    }
}

struct Gradient {
    layer: Moments<HIDDEN>,
    shortcut: Moments<CHANNELS>,
    tastes: Moments<CHANNELS>,
    contexts: Moments<CHANNELS>,
    features: Moments<CHANNELS>,
    vectors: Moments<TASTES>,
}

pub(super) struct Optimiser {
    network: Network,
    /// Each player's weights on the network's tastes, for the opening and for the rest.
    vectors: Vec<f32>,
    /// How many moves an epoch has for each vector.
    moves: Vec<f32>,
    gradient: Gradient,
    /// The hidden layer unit by unit, with its gradient, since few units are active for one move.
    units: Vec<[Row; 2]>,
    /// The share of the features that is hidden at random, against learning games by heart.
    dropout: f32,
    rng: Rng,
}

impl Optimiser {
    pub(super) fn new(
        feature_counts: [usize; 2],
        moves: Vec<[f32; 2]>,
        dropout: f32,
        seed: u64,
    ) -> Optimiser {
        let (mut network, mut rng) = (Network::blank(feature_counts), Rng::with_seed(seed));
        let mut scatter = |weights: &mut [f32], centre: f32, width: f32| {
            weights.iter_mut().for_each(|weight| *weight = centre + (rng.f32() - 0.5) * width);
        };
        // The features start at zero, so that one that is never seen means nothing.
        scatter(&mut network.layer, 0.0, 0.3);
        scatter(&mut network.shortcut, 0.0, 0.3);
        scatter(&mut network.tastes, 0.0, 0.05);
        network
            .contexts
            .chunks_mut(CHANNELS)
            .step_by(2)
            .for_each(|bias| scatter(bias, 0.003, 0.03));
        let (moves, vectors) = (moves.concat(), vec![0.0; moves.len() * 2 * TASTES]);
        let gradient = Gradient {
            layer: Moments::of(&network.layer),
            shortcut: Moments::of(&network.shortcut),
            tastes: Moments::of(&network.tastes),
            contexts: Moments::of(&network.contexts),
            features: Moments::of(&network.features),
            vectors: Moments::of(&vectors),
        };
        Optimiser { units: units(&network), network, vectors, moves, gradient, dropout, rng }
    }

    /// Adds the lesson's gradient, and returns its loss.
    pub(super) fn accumulate(&mut self, lesson: Lesson) -> f32 {
        accelerated(
            #[inline(always)]
            || self.study(lesson),
        )
    }

    #[inline(always)]
    fn study(&mut self, Lesson { decision, year, player, is_hasty }: Lesson) -> f32 {
        let Decision { input, played } = decision;
        let dated = year.map_or(UNDATED..UNDATED + 1, era);
        let [of_views, of_moves] = [(); 2].map(|()| self.dropped());
        let views: Vec<_> = input.views().map(|view| kept(view, of_views)).collect();
        let moves: Vec<_> =
            input.features(is_hasty).map(|features| kept(features, of_moves)).collect();
        let contexts: Vec<Context> = views
            .iter()
            .map(|view| self.network.context(dated.clone().chain(view.iter().copied())))
            .collect();
        let vector = player.map(|player| 2 * player + input.stage());
        let mut taste = [0.0; CHANNELS];
        for vector in vector.map(|it| rows::<TASTES>(&self.vectors)[it]).into_iter() {
            for (row, weight) in self.network.tastes(input.stage()).iter().zip(vector) {
                add_scaled(&mut taste, row, weight);
            }
        }
        let choices = || input.choices.iter().map(|it| usize::from(it.view)).zip(&moves);
        let passes: Vec<Pass> = choices()
            .map(|(view, features)| self.network.pass(&contexts[view], features))
            .collect();
        let mut chances: Vec<f32> =
            passes.iter().map(|pass| pass.rating + dot(&pass.channels, &taste)).collect();
        softmax(&mut chances);

        let mut upstream =
            vec![Context { bias: [0.0; CHANNELS], gain: [0.0; CHANNELS] }; contexts.len()];
        let (mut shortcut, mut of_shortcut) = (taste, [0.0; CHANNELS]);
        add_scaled(&mut shortcut, &rows(&self.network.shortcut)[0], 1.0);
        for (choice, (view, features)) in choices().enumerate() {
            let error = chances[choice] - f32::from(choice == *played);
            if error.abs() > SLIGHT * self.rng.f32() {
                let (error, pass) = (error.abs().max(SLIGHT).copysign(error), &passes[choice]);
                add_scaled(&mut of_shortcut, &pass.channels, error);
                let mut channels = self.back_to_channels(pass, &shortcut, error);
                for (channel, of_channel) in channels.iter_mut().enumerate() {
                    upstream[view].bias[channel] += *of_channel;
                    upstream[view].gain[channel] += *of_channel * pass.sum[channel];
                    *of_channel *= contexts[view].gain[channel];
                }
                features
                    .iter()
                    .for_each(|&it| self.gradient.features.add(it.into(), &channels, 1.0));
            }
        }
        self.gradient.shortcut.add(0, &of_shortcut, 1.0);
        for (view, upstream) in
            views.iter().zip(&upstream).filter(|it| it.1.bias != [0.0; CHANNELS])
        {
            for feature in dated.clone().chain(view.iter().copied()).map(usize::from) {
                self.gradient.contexts.add(2 * feature, &upstream.bias, 1.0);
                self.gradient.contexts.add(2 * feature + 1, &upstream.gain, 1.0);
            }
        }
        if let Some(vector) = vector {
            self.back_to_taste(vector, &of_shortcut);
        }
        -chances[*played].ln()
    }

    /// A bit for each place in a list of features, if its feature is to be hidden.
    fn dropped(&mut self) -> u128 {
        (0..72).fold(0, |bits, _| bits << 1 | u128::from(self.rng.f32() < self.dropout))
    }

    /// Carries one move's `error` through the hidden layer.
    #[inline(always)]
    fn back_to_channels(&mut self, pass: &Pass, shortcut: &Row, error: f32) -> Row {
        let mut hidden: Hidden = rows(&self.network.layer)[CHANNELS + 1];
        let mut channels = shortcut.map(|weight| weight * error);
        for (unit, upstream) in hidden.iter_mut().enumerate() {
            *upstream *= if pass.hidden[unit] > 0.0 { error } else { 0.0 };
            if *upstream != 0.0 {
                let [weights, gradient] = &mut self.units[unit];
                add_scaled(&mut channels, weights, *upstream);
                add_scaled(gradient, &pass.channels, *upstream);
            }
        }
        self.gradient.layer.add(CHANNELS, &hidden, 1.0);
        self.gradient.layer.add(CHANNELS + 1, &pass.hidden, error);
        for (gradient, &value) in channels.iter_mut().zip(&pass.channels) {
            *gradient *= f32::from(value > 0.0);
        }
        channels
    }

    /// Shares the gradient of a player's taste between their vector and the rows that it weighs.
    #[inline(always)]
    fn back_to_taste(&mut self, vector: usize, of_taste: &Row) {
        let (stage, weights) = (vector % 2, rows::<TASTES>(&self.vectors)[vector]);
        let mut of_vector =
            weights.map(|weight| VECTOR_PENALTY * weight / self.moves[vector].max(1.0));
        for (index, row) in self.network.tastes(stage).iter().enumerate() {
            of_vector[index] += dot(row, of_taste);
            self.gradient.tastes.add(stage * TASTES + index, of_taste, weights[index]);
        }
        self.gradient.vectors.add(vector, &of_vector, 1.0);
    }

    /// One step along what was studied since the last.
    pub(super) fn step(&mut self, rate: f32, decay: f32) {
        let Optimiser { network, vectors, gradient, .. } = self;
        for channel in 0..CHANNELS {
            gradient.layer.add(channel, &from_fn(|unit| self.units[unit][1][channel]), 1.0);
        }
        accelerated(
            #[inline(always)]
            || {
                gradient.layer.step(&mut network.layer, rate, decay);
                gradient.shortcut.step(&mut network.shortcut, rate, decay);
                gradient.tastes.step(&mut network.tastes, rate / 4.0, decay);
                gradient.contexts.step(&mut network.contexts, rate, decay);
                gradient.features.step(&mut network.features, rate, decay);
                gradient.vectors.step(vectors, rate, 0.0);
            },
        );
        self.units = units(network);
    }

    /// The network, with its tastes mixed so that the players' weights on them are independent and
    /// of size one. A new player is then placed among them by a penalty on the squares alone.
    pub(super) fn network(&self) -> Network {
        let mut network = self.network.clone();
        let contexts = &mut network.contexts[2 * FIRST_CONTEXT * CHANNELS..];
        contexts
            .iter_mut()
            .chain(network.features.iter_mut())
            .for_each(|it| *it *= 1.0 - self.dropout);
        for (stage, mixed) in network.tastes.as_chunks_mut().0.chunks_mut(TASTES).enumerate() {
            let all = rows::<TASTES>(&self.vectors).iter().zip(&self.moves).skip(stage).step_by(2);
            let telling: Vec<&Vector> =
                all.filter(|it| *it.1 >= TELLING_MOVES).map(|it| it.0).collect();
            let root = cholesky(|a, b| {
                telling.iter().map(|it| it[a] * it[b]).sum::<f32>() / telling.len().max(1) as f32
            });
            for (column, mixed) in mixed.iter_mut().enumerate() {
                *mixed = [0.0; CHANNELS];
                for (row, weights) in self.network.tastes(stage).iter().zip(&root) {
                    add_scaled(mixed, row, weights[column]);
                }
            }
        }
        network
    }
}

fn units(network: &Network) -> Vec<[Row; 2]> {
    let weights = |unit| from_fn(|channel| rows::<HIDDEN>(&network.layer)[channel][unit]);
    (0..HIDDEN).map(|unit| [weights(unit), [0.0; CHANNELS]]).collect()
}

/// The `features` whose places have no bit in `dropped`.
#[inline(always)]
fn kept(features: &[u16], dropped: u128) -> ArrayVec<u16, 128> {
    let mut kept = ArrayVec::new();
    for (place, &feature) in features.iter().enumerate() {
        if dropped >> place & 1 == 0 {
            kept.push(feature);
        }
    }
    kept
}

/// The lower triangle that gives a covariance when it is multiplied by its own transpose.
fn cholesky(covariance: impl Fn(usize, usize) -> f32) -> [Vector; TASTES] {
    let mut root = [[0.0; TASTES]; TASTES];
    for row in 0..TASTES {
        for column in 0..=row {
            let left = covariance(row, column) - dot(&root[row], &root[column]);
            root[row][column] =
                if row == column { left.max(1e-6).sqrt() } else { left / root[column][column] };
        }
    }
    root
}
