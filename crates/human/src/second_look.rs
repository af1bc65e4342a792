//! A second look at the likeliest moves: each is read out some plies, and the chances corrected.

use serde::{Deserialize, Serialize};

use crate::buckets::{Ranking, lead, rough_size, yes};
use crate::file::fixed_point;
use crate::input::{Category, Root, combined};
use crate::network::{Weights, zeros};
use crate::{Evaluator, ModelInput, Score, softmax};

/// So many moves are read, if they are at least so likely.
const CANDIDATES: usize = 6;
const LEAST_CHANCE: f32 = 0.03;

/// A move's score for the mover after a short reading, and after a longer one.
pub(crate) type Reading = [Score; 2];

/// The numbers of a move's weights.
pub type Findings = [u16; 9];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SecondLook {
    /// What each finding adds to a move's rating.
    #[serde(with = "fixed_point::fine")]
    pub weights: Weights,
}

impl Default for SecondLook {
    fn default() -> SecondLook {
        SecondLook { weights: zeros(2_048) }
    }
}

impl SecondLook {
    pub fn correct(&self, findings: &[Findings], chances: &mut [f32]) {
        for (chance, findings) in chances.iter_mut().zip(findings) {
            let weights = findings.iter().map(|&it| self.weights[usize::from(it)]);
            *chance = chance.ln() + weights.sum::<f32>();
        }
        softmax(chances);
    }
}

fn read(evaluator: &Evaluator, input: &ModelInput, chances: &[f32]) -> Vec<Option<Reading>> {
    let mut likely: Vec<usize> =
        (0..chances.len()).filter(|&it| chances[it] >= LEAST_CHANCE).collect();
    likely.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    likely.truncate(if likely.len() > 1 { CANDIDATES } else { 0 });
    let codes = likely.iter().map(|&choice| input.choices[choice].code);
    let found = match &input.root {
        Root::Xiangqi(root) => root.read(evaluator, codes),
        Root::Othello(discs) => discs.read(evaluator, codes),
        Root::Gomoku => Vec::new(),
    };
    let mut readings = vec![None; chances.len()];
    likely.into_iter().zip(found).for_each(|(choice, reading)| readings[choice] = Some(reading));
    readings
}

/// What is found of each choice, given its chance so far and its weight in the `theory`.
pub fn findings(
    evaluator: &Evaluator,
    input: &ModelInput,
    chances: &[f32],
    theory: &[f32],
) -> Vec<Findings> {
    let readings = read(evaluator, input, chances);
    let [short, long] =
        [0, 1].map(|it| Ranking::new(readings.iter().flatten().map(|read| read[it])));
    let (stage, games) = ((input.ply / 13, 5), theory.iter().sum::<f32>());
    let known: Category = ([0.001, 0.3, 1.0, 3.0, 10.0].partition_point(|&it| it <= games), 6);
    let of = |choice: usize| {
        let (surprise, reading) = (-chances[choice].ln(), readings[choice]);
        let [soon, later] = reading.unwrap_or_default();
        let if_read = |category: Category| match reading {
            Some(_) => (category.0 + 1, category.1 + 1),
            None => (0, category.1 + 1),
        };
        let (behind, share) = (rough_size(long.best() - later), theory[choice] / games.max(1e-6));
        [
            combined([((3.0 * surprise) as usize, 24), yes(reading.is_some()), stage]),
            combined([((share * 4.0).ceil() as usize, 5), known]),
            if_read(combined([long.behind(later), stage])),
            if_read(combined([short.behind(soon), stage])),
            if_read(combined([behind, ((1.5 * surprise) as usize, 6)])),
            if_read(combined([behind, known, yes(share > 0.0)])),
            if_read(combined([behind, lead(long.best())])),
            if_read(combined([long.place(later), long.clarity()])),
            if_read(combined([behind, rough_size(short.best() - soon)])),
        ]
    };
    (0..chances.len()).map(|choice| numbered(of(choice))).collect()
}

/// Gives each category its own range of numbers.
fn numbered<const N: usize>(categories: [Category; N]) -> [u16; N] {
    let mut next = 0;
    categories.map(|(value, count)| {
        next += count;
        (next - count + value) as u16
    })
}
