//! How well a style foretells some games, and which of the gallery does it best.

use std::ops::AddAssign;

use qishe_human::{Attention, Decision, Model, softmax};

use crate::example::latest;
use crate::{Example, Style, gallery};

const MOST_GAMES: usize = 50;
/// A player repeats their openings, so games are not separate evidence. The shares are those that
/// no more than this many typical games would give.
const EFFECTIVE_GAMES: f32 = 6.0;

/// The sum of a forecast's successes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fit {
    pub positions: u32,
    hits: u32,
    pub surprise: f64,
}

impl Fit {
    /// Of one decision, with a chance for each choice.
    pub fn at(decision: &Decision, chances: &[f32]) -> Fit {
        let first = (0..chances.len()).rev().max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        let surprise = -f64::from(chances[decision.played]).ln();
        Fit { positions: 1, hits: (first == Some(decision.played)).into(), surprise }
    }

    /// Of `style`, or else the general model, over the moves of `example`.
    pub fn over(example: &Example, style: Option<&Style>) -> Fit {
        let (model, mut fit) = (Model::built_in(example.game()), Fit::default());
        let year = example.year().or(style.and_then(Style::year));
        for decision in example.decisions() {
            let prediction = model.predict(&decision.input, Attention::Reading, year);
            let chances = style.map(|style| style.chances(&decision.input, &prediction));
            fit += Fit::at(&decision, chances.as_ref().unwrap_or(&prediction.chances));
        }
        fit
    }

    /// How often the first choice was the move played.
    pub fn top1(self) -> f64 {
        f64::from(self.hits) / f64::from(self.positions.max(1))
    }

    /// In nats a move.
    pub fn log_loss(self) -> f64 {
        self.surprise / f64::from(self.positions.max(1))
    }
}

impl AddAssign for Fit {
    fn add_assign(&mut self, other: Fit) {
        self.positions += other.positions;
        self.hits += other.hits;
        self.surprise += other.surprise;
    }
}

/// The gallery's ids for the examples' game, most alike first, with shares that add up to one.
pub fn likeness(examples: &[Example]) -> Vec<(&'static str, f32)> {
    let examples = latest(examples, MOST_GAMES);
    let Some(game) = examples.first().map(|example| example.game()) else { return Vec::new() };
    let styles: Vec<_> = gallery().iter().filter(|(_, style)| style.game() == game).collect();
    let mut evidence = vec![0.0; styles.len()];
    let weight = (EFFECTIVE_GAMES / examples.len() as f32).min(1.0);
    for Decision { input, played } in examples.iter().flat_map(|example| example.decisions()) {
        for (evidence, (_, style)) in evidence.iter_mut().zip(&styles) {
            // Each in the fashion of their own day.
            let prediction = Model::built_in(game).predict(&input, Attention::Theory, style.year());
            *evidence += weight * style.chances(&input, &prediction)[played].ln();
        }
    }
    let mut ranked: Vec<_> = styles.iter().map(|(id, _)| *id).zip(evidence).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (ids, mut shares): (Vec<_>, Vec<_>) = ranked.into_iter().unzip();
    softmax(&mut shares);
    ids.into_iter().zip(shares).collect()
}
