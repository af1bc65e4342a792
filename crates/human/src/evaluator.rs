//! How good a position looks at a glance.
//!
//! A game lists the numbered terms that a position has, and their rows of weights are added up. The
//! first few lanes of the sum count as they are, and the others only above zero. A row of output
//! weights, one for each stage of the game, turns the lanes into a score.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::Score;
use crate::file::fixed_point;
use crate::network::{Weights, dot, rows, sum_of, zeros};

/// The output rows come first, and then each term's.
pub const STAGES: usize = 16;
pub const LINEAR_LANES: usize = 4;
/// The score of an output of one.
pub const UNIT: f32 = 400.0;
const MOST_LEAD: f32 = 5_000.0;
const MOST_TERMS: usize = 160;

#[derive(Clone, Copy)]
pub struct Shape {
    pub terms: usize,
    pub lanes: usize,
}

/// One position, as the side to move sees it.
#[derive(Clone, Default)]
pub struct Terms {
    /// Below [`STAGES`].
    pub stage: usize,
    pub numbers: ArrayVec<u16, MOST_TERMS>,
}

impl Terms {
    /// Past [`MOST_TERMS`], which only a crowded Gomoku board reaches, a term is left out.
    #[inline(always)]
    pub(crate) fn note(&mut self, number: usize) {
        let _ = self.numbers.try_push(number as u16);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluator {
    #[serde(with = "fixed_point::fine")]
    pub weights: Weights,
}

impl Evaluator {
    pub fn blank(Shape { terms, lanes }: Shape) -> Evaluator {
        Evaluator { weights: zeros((STAGES + terms) * lanes) }
    }

    #[inline(always)]
    pub fn sum<const LANES: usize>(&self, numbers: &[u16]) -> [f32; LANES] {
        let mut sum = sum_of(&rows::<LANES>(&self.weights)[STAGES..], numbers);
        for (lane, value) in sum.iter_mut().enumerate() {
            let least = if lane < LINEAR_LANES { f32::MIN } else { 0.0 };
            *value = if *value > least { *value } else { least };
        }
        sum
    }

    #[inline(always)]
    pub(crate) fn score<const LANES: usize>(&self, terms: &Terms) -> Score {
        let output = &self.weights.as_chunks::<LANES>().0[terms.stage];
        let score = UNIT * dot(&self.sum(&terms.numbers), output);
        score.clamp(-MOST_LEAD, MOST_LEAD) as Score
    }
}
