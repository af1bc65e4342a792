//! The engine's network in floating point, forwards and backwards, for one position at a time.

use std::array::from_fn;
use std::ops::AddAssign;

use qishe_engine::gomoku::PointFeatures;
use qishe_engine::gomoku::layout::{
    CEILING, CHANNELS, HIDDEN, HIDDEN_BIAS, HIDDEN_WEIGHTS, NEARNESS, NEARNESSES, POLICY,
    POLICY_BIAS, POOL_WEIGHT, ROWS, VALUE, VALUE_BIAS,
};

use super::sample::Sample;

/// The score and the ratings share their weights, and the score's errors are much the smaller.
const VALUE_LOSS_WEIGHT: f32 = 5.0;

type Channels = [f32; CHANNELS];

/// Sums over some samples.
#[derive(Clone, Copy, Default)]
pub(super) struct Errors {
    values: f32,
    squared_error: f32,
    moves: f32,
    surprisal: f32,
    hits: f32,
}

impl AddAssign for Errors {
    fn add_assign(&mut self, other: Errors) {
        self.values += other.values;
        self.squared_error += other.squared_error;
        self.moves += other.moves;
        self.surprisal += other.surprisal;
        self.hits += other.hits;
    }
}

impl std::fmt::Display for Errors {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (values, moves) = (self.values.max(1.0), self.moves.max(1.0));
        let (error, surprisal) = (self.squared_error / values, self.surprisal / moves);
        let hits = 100.0 * self.hits / moves;
        write!(f, "chances off by {:.4}, move loss {surprisal:.3}, {hits:.1}% right", error.sqrt())
    }
}

/// What the network made of the last position.
pub(super) struct ForwardPass {
    activities: Vec<Channels>,
    pool: Channels,
    hidden: [f32; HIDDEN],
    policy: Channels,
    pub(super) logit: f32,
    /// Each move's probability.
    odds: Vec<f32>,
}

impl ForwardPass {
    /// `weights` are those of the sample's perspective.
    #[inline(always)]
    pub(super) fn new(weights: &[f32], sample: &Sample) -> ForwardPass {
        let (spots, moves) = (&sample.features.spots, sample.features.moves);
        let (mut activities, mut pool) = (Vec::with_capacity(spots.len()), [0.0; CHANNELS]);
        for spot in spots {
            let mut activity = [0.0; CHANNELS];
            for pattern in spot.patterns {
                add(&mut activity, part(weights, row(pattern)), 1.0);
            }
            for sum in &mut activity {
                *sum = sum.clamp(0.0, CEILING);
            }
            add(&mut pool, &activity, POOL_WEIGHT);
            activities.push(activity);
        }
        let mut hidden = *part(weights, HIDDEN_BIAS);
        for (channel, &sum) in pool.iter().enumerate() {
            add(&mut hidden, part(weights, HIDDEN_WEIGHTS + channel * HIDDEN), sum);
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        let mut policy = *part(weights, POLICY_BIAS);
        for (unit, &sum) in hidden.iter().enumerate() {
            add(&mut policy, part(weights, POLICY + unit * CHANNELS), sum);
        }
        let mut odds = Vec::with_capacity(moves);
        for (spot, activity) in spots[..moves].iter().zip(&activities) {
            let [last, before] = nearness(spot);
            odds.push(dot(activity, &policy) + weights[last] + weights[before]);
        }
        let best = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|rating| *rating = (*rating - best).max(-30.0).exp());
        let total: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|odds| *odds /= total);
        let logit = weights[VALUE_BIAS] + dot(&hidden, part(weights, VALUE));
        ForwardPass { activities, pool, hidden, policy, logit, odds }
    }

    pub(super) fn errors(&self, sample: &Sample) -> Errors {
        let mut errors = Errors::default();
        if let Some(chances) = sample.chances {
            (errors.values, errors.squared_error) = (1.0, (sigmoid(self.logit) - chances).powi(2));
        }
        if let Some(odds) = sample.features.best.map(|best| self.odds[best]) {
            (errors.moves, errors.surprisal) = (1.0, -odds.ln());
            errors.hits = f32::from(self.odds.iter().all(|&other| other <= odds));
        }
        errors
    }

    /// Adds to `gradient` how the cross-entropy of both answers grows with each weight.
    #[inline(always)]
    pub(super) fn backward(mut self, weights: &[f32], sample: &Sample, gradient: &mut [f32]) {
        let spots = &sample.features.spots;
        match sample.features.best {
            Some(best) => self.odds[best] -= 1.0,
            None => self.odds.clear(),
        }
        let mut of_policy = [0.0; CHANNELS];
        for ((spot, activity), &of_rating) in spots.iter().zip(&self.activities).zip(&self.odds) {
            add(&mut of_policy, activity, of_rating);
            nearness(spot).into_iter().for_each(|index| gradient[index] += of_rating);
        }
        let of_logit =
            sample.chances.map_or(0.0, |it| VALUE_LOSS_WEIGHT * (sigmoid(self.logit) - it));
        gradient[VALUE_BIAS] += of_logit;
        add(part_mut(gradient, VALUE), &self.hidden, of_logit);
        add(part_mut(gradient, POLICY_BIAS), &of_policy, 1.0);

        let mut of_hidden = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| self.hidden[unit] > 0.0) {
            let start = POLICY + unit * CHANNELS;
            add(part_mut(gradient, start), &of_policy, self.hidden[unit]);
            of_hidden[unit] =
                of_logit * weights[VALUE + unit] + dot(&of_policy, part(weights, start));
        }
        add(part_mut(gradient, HIDDEN_BIAS), &of_hidden, 1.0);

        let mut of_pooled = [0.0; CHANNELS];
        for (channel, of_pooled) in of_pooled.iter_mut().enumerate() {
            let start = HIDDEN_WEIGHTS + channel * HIDDEN;
            add(part_mut(gradient, start), &of_hidden, self.pool[channel]);
            *of_pooled = POOL_WEIGHT * dot(&of_hidden, part(weights, start));
        }
        self.odds.resize(spots.len(), 0.0);
        for ((spot, activity), of_rating) in spots.iter().zip(&self.activities).zip(&self.odds) {
            let mut of_sum = [0.0; CHANNELS];
            for i in 0..CHANNELS {
                let is_unclipped = (activity[i] > 0.0) & (activity[i] < CEILING);
                let of_activity = of_pooled[i] + of_rating * self.policy[i];
                of_sum[i] = if is_unclipped { of_activity } else { 0.0 };
            }
            for pattern in spot.patterns {
                add(part_mut(gradient, row(pattern)), &of_sum, 1.0);
            }
        }
    }
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[inline(always)]
pub(super) fn row(pattern: u8) -> usize {
    ROWS + usize::from(pattern) * CHANNELS
}

#[inline(always)]
fn nearness(spot: &PointFeatures) -> [usize; 2] {
    from_fn(|age| NEARNESS + age * NEARNESSES + usize::from(spot.nearness[age]))
}

#[inline(always)]
pub(super) fn part<const N: usize>(weights: &[f32], start: usize) -> &[f32; N] {
    weights[start..].first_chunk().expect("the layout has room for each part")
}

#[inline(always)]
pub(super) fn part_mut<const N: usize>(weights: &mut [f32], start: usize) -> &mut [f32; N] {
    weights[start..].first_chunk_mut().expect("the layout has room for each part")
}

#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N], times: f32) {
    for i in 0..N {
        sums[i] += values[i] * times;
    }
}

/// In eight running sums, which the compiler can keep in one register.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for i in 0..8 {
            sums[i] += left[i] * right[i];
        }
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use fastrand::Rng;
    use qishe_engine::gomoku::layout::{SCORE_PER_LOGIT, WEIGHTS};
    use qishe_engine::gomoku::{Features, Network, searcher_with};
    use qishe_engine::{Limits, Resources};
    use qishe_rules::Line;
    use qishe_rules::gomoku::{Goal, Position};

    use super::*;
    use crate::gomoku::descent::untrained;

    /// A game, and a sample on the position before its last move.
    fn game(goal: Goal, moves: &str) -> (Line<Position>, Sample) {
        let mut line = Line::new(goal.into(), Position::default());
        moves.split(' ').for_each(|mv| assert!(line.try_play_text(mv).is_ok()));
        let features = Features::along(&line, line.moves()).pop().flatten().unwrap();
        (line, Sample { features, chances: Some(0.25) })
    }

    #[test]
    fn the_engine_scores_a_position_as_the_trainer_does() {
        let mut rng = Rng::with_seed(1);
        let mut perspective = || untrained(&mut rng)[..WEIGHTS].to_vec();
        let weights = [perspective(), perspective(), perspective()].concat();
        let network = Arc::new(Network::read(&Network::write(&weights)).unwrap());
        for goal in [Goal::Freestyle, Goal::Renju] {
            for (before, last) in [("h8 i9 j6 g9", "j9"), ("h8 i9 j6 g9 j9", "j8")] {
                let sample = game(goal, &format!("{before} {last} h10")).1;
                let logit =
                    ForwardPass::new(&weights[sample.features.perspective * WEIGHTS..], &sample)
                        .logit;
                let one_ply = Limits { depth: 1, forcing_plies: 0, ..Limits::nodes(10) };
                let report = searcher_with(network.clone(), Resources::for_nodes(10)).search(
                    &game(goal, before).0,
                    &[last.parse().unwrap()],
                    one_ply,
                    &mut |_| (),
                );
                let score = -report.candidates[0].score as f32;
                assert!((logit * SCORE_PER_LOGIT - score).abs() < 3.0, "{logit} {score}");
            }
        }
    }

    #[test]
    fn a_small_step_down_the_gradient_lowers_the_loss_by_what_the_gradient_says() {
        let sample = game(Goal::Freestyle, "h8 i9 j6 g9 j9 j8 h10").1;
        let loss = |weights: &[f32]| {
            let pass = ForwardPass::new(weights, &sample);
            let chances = sigmoid(pass.logit);
            let of_value = -0.25 * chances.ln() - 0.75 * (1.0 - chances).ln();
            VALUE_LOSS_WEIGHT * of_value + pass.errors(&sample).surprisal
        };
        let (weights, mut gradient) = (untrained(&mut Rng::with_seed(2)), vec![0.0; WEIGHTS]);
        ForwardPass::new(&weights, &sample).backward(&weights, &sample, &mut gradient);
        for part in [ROWS, HIDDEN_WEIGHTS, VALUE, POLICY, NEARNESS, WEIGHTS].windows(2) {
            let (mut stepped, part) = (weights.clone(), part[0]..part[1]);
            let steepness: f32 = gradient[part.clone()].iter().map(|it| it * it).sum();
            part.clone().for_each(|index| stepped[index] -= 1e-3 * gradient[index] / steepness);
            let fall = loss(&weights) - loss(&stepped);
            assert!((fall - 1e-3).abs() < 1e-4, "{part:?} {fall}");
        }
    }
}
