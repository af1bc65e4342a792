//! One bucket of the engine's network, in floating point.

use std::ops::Range;

use arrayvec::ArrayVec;
use fastrand::Rng;
use qishe_boards::xiangqi::{SLOTS, Slot};
use qishe_engine::xiangqi::network::{FULL_PHASE, HEAD_UNIT, SCORE_UNIT, SUM_UNIT, Shape};
use qishe_rules::Side;
use qishe_rules::xiangqi::Role;

use super::choices::{Choice, MOST_BRANCHES};
use super::samples::Sample;
use crate::training::{Floats, Matrix, Model, Tape, Vector, loss};

/// The lanes that count as they are.
const LINEAR_LANES: usize = 2;
/// How sharply a master prefers the position with the better score.
const SHARPNESS: f32 = 5.0;

/// The rows of the pieces begin within this of zero, and the bias here.
const FIRST_SPREAD: f32 = 0.06;
const FIRST_BIAS: f32 = 0.2;
/// The same for the hidden units.
const FIRST_HIDDEN_SPREAD: f32 = 0.15;
/// No weight is further than this from zero, so that the engine's sums cannot overflow.
const MOST_WEIGHT: f32 = 6.0;

#[derive(Clone)]
pub(super) enum Example {
    Sample(Sample),
    Choice(Choice),
}

pub(super) struct Bucket {
    shape: Shape,
    phases: Range<usize>,
    /// How much a choice counts beside a sample.
    choice_weight: f32,
    pieces: Matrix,
    terms: Matrix,
    columns: Matrix,
    biases: Matrix,
    outputs: Matrix,
}

/// What the textbook makes of a piece, in a linear lane. The weights here are what training adds to
/// that, so that they decay toward it. Each piece counts twice: as one side's own, and as the
/// other's enemy.
#[inline(always)]
fn textbook_worth(slot: Slot) -> f32 {
    let worth = match slot.role() {
        Role::General => 0.0,
        Role::Advisor | Role::Elephant => 130.0,
        Role::Horse => 360.0,
        Role::Cannon => 380.0,
        Role::Chariot => 820.0,
        Role::Pawn => 80.0,
    };
    worth / f32::from(SUM_UNIT) * if slot.side() == Side::First { 0.5 } else { -0.5 }
}

/// Both sides' sums of some pieces, the mover's first, and the textbook's count of those.
#[derive(Clone, Copy)]
struct Sums {
    views: [Vector; 2],
    textbook: f32,
}

impl Bucket {
    pub(super) fn new(shape: Shape, phases: Range<usize>, choice_weight: f32) -> Bucket {
        let [pieces, terms, columns, biases, outputs] = Matrix::all(shape.matrices());
        Bucket { shape, phases, choice_weight, pieces, terms, columns, biases, outputs }
    }

    pub(super) fn size(&self) -> usize {
        self.outputs.range().end
    }

    pub(super) fn untrained(&self, rng: &mut Rng) -> Floats {
        let mut weights = Floats::zeros(self.size());
        let mut noise = |spread: f32| (2.0 * rng.f32() - 1.0) * spread;
        for slot in 0..SLOTS {
            weights[self.pieces.row(slot)][LINEAR_LANES..].fill_with(|| noise(FIRST_SPREAD));
        }
        weights[self.pieces.row(SLOTS)][LINEAR_LANES..].fill(FIRST_BIAS);
        // The heads begin alike, so that the neurons mean the same to them all.
        for matrix in [self.columns, self.outputs] {
            let first: Vec<f32> = (0..matrix.range().len() / self.shape.heads)
                .map(|_| noise(FIRST_HIDDEN_SPREAD))
                .collect();
            weights[matrix.range()].copy_from_slice(&first.repeat(self.shape.heads));
        }
        weights[self.biases.range()].fill(FIRST_BIAS);
        weights
    }

    /// What stands for one at each index of the file, and what is added to the weight there.
    fn storage(&self) -> impl Iterator<Item = (f32, f32)> {
        let slots: Vec<Slot> = Slot::all().collect();
        (0..self.size()).map(move |index| {
            let (row, lane) = (index / self.shape.width, index % self.shape.width);
            let slot = slots.get(row).filter(|_| lane < LINEAR_LANES);
            let unit = if index < self.columns.start { SUM_UNIT } else { HEAD_UNIT };
            (unit.into(), slot.map_or(0.0, |&slot| textbook_worth(slot)))
        })
    }

    pub(super) fn read(&self, stored: &[i16]) -> Floats {
        let weight = |(&stored, (unit, added))| f32::from(stored) / unit - added;
        stored.iter().zip(self.storage()).map(weight).collect::<Vec<f32>>()[..].into()
    }

    pub(super) fn stored(&self, weights: &[f32]) -> Vec<i16> {
        let stored =
            |(weight, (unit, added)): (&f32, (f32, f32))| ((weight + added) * unit).round() as i16;
        weights.iter().zip(self.storage()).map(stored).collect()
    }

    #[inline(always)]
    fn sums(&self, tape: &mut Tape, pieces: &[Slot], has_bias: bool, is_mirrored: bool) -> Sums {
        let slots = pieces.iter().map(|&slot| if is_mirrored { slot.mirrored() } else { slot });
        let bias = has_bias.then_some(SLOTS);
        let own = tape.sum_rows(self.pieces, slots.clone().map(Slot::index).chain(bias));
        let other = tape.sum_rows(self.pieces, slots.map(|it| it.turned().index()).chain(bias));
        Sums { views: [own, other], textbook: pieces.iter().copied().map(textbook_worth).sum() }
    }

    /// The score in [`SCORE_UNIT`]s. `terms` were summed before `sums`, of which nothing has been made.
    #[inline(always)]
    fn score(&self, tape: &mut Tape, terms: Vector, sums: Sums, phase: usize) -> Vector {
        let Sums { views: [own, other], textbook } = sums;
        tape.add(own, terms, 1.0);
        // The linear lanes are neurons too, and the engine has the textbook's count in them.
        let [own_lanes, other_lanes] = [own, other].map(|it| it.part(0..LINEAR_LANES));
        tape.offset(own_lanes, textbook);
        tape.offset(other_lanes, -textbook);
        let (head, columns) = (self.shape.head(&self.phases, phase), self.shape.columns);
        let (neurons, biases) =
            (tape.squared_clip([own, other]), tape.sum_rows(self.biases, [head]));
        let units = tape.layer(neurons, self.columns.part(head * columns..(head + 1) * columns));
        tape.add(units, biases, 1.0);
        let (hidden, outputs) = (tape.clip(units, f32::MAX), tape.sum_rows(self.outputs, [head]));
        let score = tape.dots(hidden.part(1..columns), outputs.part(1..columns));
        tape.add(score, units.part(0..1), 1.0);

        let (full, unit) =
            (phase as f32 / FULL_PHASE as f32, f32::from(SUM_UNIT) / SCORE_UNIT as f32);
        for (lane, share) in [full, 1.0 - full].into_iter().enumerate() {
            tape.add(score, own.part(lane..lane + 1), share * unit);
            tape.add(score, other.part(lane..lane + 1), -share * unit);
        }
        score
    }

    #[inline(always)]
    fn terms(&self, tape: &mut Tape, terms: &[u16]) -> Vector {
        tape.sum_rows(self.terms, terms.iter().map(|&term| term.into()))
    }

    #[inline(always)]
    fn value(&self, tape: &mut Tape, sample: &Sample, is_mirrored: bool) -> Vector {
        let terms = self.terms(tape, &sample.features.terms);
        let sums = self.sums(tape, &sample.features.pieces, true, is_mirrored);
        self.score(tape, terms, sums, sample.features.phase)
    }

    /// Each branch's score for the side that chose among them.
    #[inline(always)]
    fn ratings(&self, tape: &mut Tape, choice: &Choice, is_mirrored: bool) -> Vector {
        let before = self.sums(tape, &choice.pieces, true, is_mirrored);
        let mut scores = ArrayVec::<Vector, MOST_BRANCHES>::new();
        for branch in &choice.branches {
            let terms = self.terms(tape, &branch.terms);
            let gone = self.sums(tape, &branch.gone, false, is_mirrored);
            let mut sums = self.sums(tape, &[branch.arrived], false, is_mirrored);
            for (more, times) in [(before, 1.0), (gone, -1.0)] {
                tape.add(sums.views[0], more.views[0], times);
                tape.add(sums.views[1], more.views[1], times);
                sums.textbook += times * more.textbook;
            }
            scores.push(self.score(tape, terms, sums, branch.phase));
        }
        let ratings = tape.zeros(scores.len());
        for (nth, &score) in scores.iter().enumerate() {
            tape.add(ratings.part(nth..nth + 1), score, -1.0);
        }
        ratings
    }
}

impl Model for Bucket {
    type Example = Example;

    #[inline(always)]
    fn loss(&self, tape: &mut Tape, example: &Example, rng: &mut Rng) -> f32 {
        match example {
            Example::Sample(sample) => {
                let score = self.value(tape, sample, rng.bool());
                loss::share(tape, score, sample.target, 1.0)
            }
            Example::Choice(choice) => {
                let ratings = self.ratings(tape, choice, rng.bool());
                loss::choice(tape, ratings, 0, SHARPNESS, self.choice_weight)
            }
        }
    }

    fn constrain(&self, weights: &mut [f32]) {
        weights[self.columns.range()]
            .iter_mut()
            .for_each(|it| *it = it.clamp(-MOST_WEIGHT, MOST_WEIGHT));
    }
}

#[cfg(test)]
mod tests {
    use qishe_boards::xiangqi::Board;
    use qishe_boards::xiangqi::random_games::positions;
    use qishe_engine::Knowledge;
    use qishe_engine::xiangqi::network::{BUCKETS, Network};
    use qishe_engine::xiangqi::{Features, evaluate};

    use super::*;

    #[test]
    fn the_engine_scores_a_position_as_the_trainer_does() {
        let (shape, mut rng) = (Shape { width: 128, heads: 2, columns: 8 }, Rng::with_seed(1));
        let buckets = BUCKETS.map(|phases| Bucket::new(shape, phases, 0.0));
        let stored = buckets.each_ref().map(|it| (shape, it.stored(&it.untrained(&mut rng))));
        let file = Network::file(stored.clone()).to_bytes();
        let network = Knowledge::default().with_network(&file).unwrap().xiangqi();
        let mut tried = [0; 2];
        for board in positions(10).filter_map(|position| Board::of(&position)) {
            let is_armed = Side::ALL.iter().all(|&side| board.attackers() & board.army(side) != 0);
            let Some(features) = Features::of_quiet(&board).filter(|_| is_armed) else { continue };
            let nth = usize::from(features.phase >= BUCKETS[1].start);
            let mut tape = Tape::new(buckets[nth].read(&stored[nth].1));
            let score = buckets[nth].value(&mut tape, &Sample { features, target: 0.0 }, false);
            let expected = tape.values(score)[0] * SCORE_UNIT as f32;
            assert!((evaluate(&network, &board) as f32 - expected).abs() < 3.0, "{expected}");
            tried[nth] += 1;
        }
        assert!(tried[0] > 10 && tried[1] > 10, "{tried:?}");
    }
}
