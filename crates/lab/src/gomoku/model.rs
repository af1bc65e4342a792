//! The engine's network in floating point.

use fastrand::Rng;
use qishe_engine::gomoku::layout::{
    CEILING, CHANNELS, HIDDEN, MOST_WEIGHT, NEARNESSES, PATTERNS, PERSPECTIVES, POOL_WEIGHT,
    WEIGHTS, blank_rows, perspective_of, rows_of_segments, start_of,
};
use qishe_rules::Side;
use qishe_rules::gomoku::Goal;

use super::sample::Sample;
use crate::training::{Floats, Matrix, Model, Tape, Vector, loss};

/// The score and the ratings share their weights, and the score's errors are much the smaller.
const VALUE_WEIGHT: f32 = 25.0;

/// One perspective's matrices, in the order of the engine's layout.
struct Perspective {
    rows: Matrix,
    hidden: Matrix,
    hidden_bias: Matrix,
    deep: Matrix,
    deep_bias: Matrix,
    value: Matrix,
    policy: Matrix,
    policy_bias: Matrix,
    nearness: Matrix,
    value_bias: Matrix,
    /// By the colour of the side to move.
    rows_of_segments: [Vec<[usize; 2]>; 2],
}

pub(super) struct Network {
    perspectives: [Perspective; PERSPECTIVES],
    blank_rows: Vec<usize>,
}

/// All the weights, taken as rows.
const ROWS: Matrix = Matrix { start: 0, rows: WEIGHTS / CHANNELS, width: CHANNELS };

impl Network {
    pub(super) fn new() -> Network {
        let sizes = [
            (PATTERNS, CHANNELS),
            (CHANNELS, HIDDEN),
            (1, HIDDEN),
            (HIDDEN, HIDDEN),
            (1, HIDDEN),
            (1, HIDDEN),
            (HIDDEN, CHANNELS),
            (1, CHANNELS),
            (2 * NEARNESSES, 1),
            (1, 1),
        ];
        let perspectives = std::array::from_fn(|nth| {
            let [
                rows,
                hidden,
                hidden_bias,
                deep,
                deep_bias,
                value,
                policy,
                policy_bias,
                nearness,
                value_bias,
            ] = Matrix::all(sizes).map(|it| Matrix { start: start_of(nth) + it.start, ..it });
            let goal = if nth == 0 { Goal::Freestyle } else { Goal::Renju };
            let rows_of_segments = Side::ALL.map(|side| rows_of_segments(goal, side));
            Perspective {
                rows,
                hidden,
                hidden_bias,
                deep,
                deep_bias,
                value,
                policy,
                policy_bias,
                nearness,
                value_bias,
                rows_of_segments,
            }
        });
        Network { perspectives, blank_rows: blank_rows() }
    }

    pub(super) fn untrained(&self, rng: &mut Rng) -> Floats {
        let mut noise = |size: f32| size * (2.0 * rng.f32() - 1.0);
        let (first, mut weights) = (&self.perspectives[0], vec![0.0; WEIGHTS]);
        // A pattern is a shape for each side, and a stronger shape starts out with more to say.
        for shape in 0..32 {
            let row: [f32; CHANNELS] = std::array::from_fn(|_| noise((shape % 16) as f32 / 16.0));
            let has_it = |&pattern: &u8| [pattern % 16, 16 + pattern / 16].contains(&shape);
            for pattern in (0..=u8::MAX).filter(has_it) {
                weights[first.rows.row(pattern.into())]
                    .iter_mut()
                    .zip(row)
                    .for_each(|(sum, it)| *sum += it);
            }
        }
        weights[first.hidden.range()].fill_with(|| noise(0.15));
        weights[first.deep.range()].fill_with(|| noise(0.15));
        weights[first.hidden_bias.range()].fill(0.3);
        weights[first.value.start..first.policy_bias.start].fill_with(|| noise(0.03));
        for perspective in 1..PERSPECTIVES {
            weights.copy_within(start_of(0)..start_of(1), start_of(perspective));
        }
        self.constrain(&mut weights);
        weights[..].into()
    }

    /// The logit of the mover's chances, and the rating of each move.
    #[inline(always)]
    fn forward(&self, tape: &mut Tape, sample: &Sample) -> (Vector, Vector) {
        let (spots, moves) = (&sample.features.spots, sample.features.moves);
        let it = &self.perspectives[perspective_of(sample.features.goal, sample.features.side)];
        let rows_of = &it.rows_of_segments[sample.features.side as usize];
        let rows = spots.iter().flat_map(|spot| {
            let [[a, b], [c, d], [e, f], [g, h]] = spot.segments.map(|it| rows_of[usize::from(it)]);
            [a, b, c, d, e, f, g, h]
        });
        let sums = tape.sums_of_rows(ROWS, rows, spots.len());
        let activities = tape.clip(sums, CEILING);
        let (pool, bias) =
            (tape.pool(activities, CHANNELS, POOL_WEIGHT), tape.sum_rows(it.hidden_bias, [0]));
        let hidden = tape.mix(pool, it.hidden);
        tape.add(hidden, bias, 1.0);
        let (hidden, bias) = (tape.clip(hidden, f32::MAX), tape.sum_rows(it.deep_bias, [0]));
        let deep = tape.mix(hidden, it.deep);
        tape.add(deep, bias, 1.0);
        let (deep, bias) = (tape.clip(deep, f32::MAX), tape.sum_rows(it.value_bias, [0]));
        tape.add(deep, hidden, 1.0);
        let logit = tape.layer(deep, it.value);
        tape.add(logit, bias, 1.0);

        let (bias, policy) = (tape.sum_rows(it.policy_bias, [0]), tape.mix(hidden, it.policy));
        tape.add(policy, bias, 1.0);
        let nearnesses = spots[..moves].iter().flat_map(|spot| {
            let [last, before] = spot.nearness.map(usize::from);
            [last, NEARNESSES + before]
        });
        let nearness = tape.sums_of_rows(it.nearness, nearnesses, moves);
        let ratings = tape.dots(activities.part(0..moves * CHANNELS), policy);
        tape.add(ratings, nearness, 1.0);
        (logit, ratings)
    }
}

impl Model for Network {
    type Example = Sample;

    #[inline(always)]
    fn loss(&self, tape: &mut Tape, sample: &Sample, _: &mut Rng) -> f32 {
        let ((logit, ratings), mut total) = (self.forward(tape, sample), 0.0);
        if let Some(chances) = sample.chances {
            total += VALUE_WEIGHT * loss::share(tape, logit, chances, VALUE_WEIGHT);
        }
        if let Some(best) = sample.features.best {
            total += loss::choice(tape, ratings, best, 1.0, 1.0);
        }
        total
    }

    fn constrain(&self, weights: &mut [f32]) {
        weights.iter_mut().for_each(|weight| *weight = weight.clamp(-MOST_WEIGHT, MOST_WEIGHT));
        for &row in &self.blank_rows {
            weights[ROWS.row(row)].iter_mut().for_each(|it| *it = it.min(0.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use qishe_engine::gomoku::layout::SCORE_PER_LOGIT;
    use qishe_engine::gomoku::{self, Features};
    use qishe_engine::{Knowledge, Limits, search};
    use qishe_rules::Line;
    use qishe_rules::gomoku::{Goal, Position};

    use super::*;

    /// A game, and a sample on the position before its last move.
    fn game(goal: Goal, moves: &str) -> (Line<Position>, Sample) {
        let mut line = Line::new(goal.into(), Position::default());
        moves.split(' ').for_each(|mv| assert!(line.try_play_text(mv).is_ok()));
        let features = Features::along(&line, line.moves()).pop().flatten().unwrap();
        (line, Sample { features, chances: Some(0.25) })
    }

    #[test]
    fn the_engine_scores_a_position_as_the_trainer_does() {
        let (mut rng, network) = (Rng::with_seed(1), Network::new());
        let mut weights = network.untrained(&mut rng);
        weights.iter_mut().for_each(|it| *it += 0.1 * (rng.f32() - 0.5));
        network.constrain(&mut weights);
        let file = gomoku::Network::file(&weights);
        let (weights, file) = (gomoku::Network::weights(&file).unwrap(), file.to_bytes());
        let knowledge = Knowledge::default().with_network(&file).unwrap();
        for goal in [Goal::Freestyle, Goal::Renju] {
            for (before, last) in [("h8 i9 j6 g9", "j9"), ("h8 i9 j6 g9 j9", "j8")] {
                let mut tape = Tape::new(weights[..].into());
                let (logit, _) =
                    network.forward(&mut tape, &game(goal, &format!("{before} {last} h10")).1);
                let one_ply = Limits { depth: 1, forcing_plies: 0, ..Limits::nodes(10) };
                let report =
                    search(&knowledge, &game(goal, before).0, &[last.parse().unwrap()], one_ply);
                let (logit, score) = (tape.values(logit)[0], -report.candidates[0].score as f32);
                assert!((logit * SCORE_PER_LOGIT - score).abs() < 3.0, "{logit} {score}");
            }
        }
    }
}
