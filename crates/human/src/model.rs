//! A game's model as a whole, and the three that ship.

use std::sync::OnceLock;

use qishe_portable::{Shipped, shipped};
use qishe_rules::{ByGame, GameKind};
use serde::{Deserialize, Serialize};

use crate::network::{Context, Pass, era};
use crate::second_look::findings;
use crate::{Decision, Evaluator, ModelInput, Network, SecondLook, Theory};

pub static BUILT_IN_MODELS: ByGame<Shipped> = ByGame {
    xiangqi: shipped!("xiangqi.model", "../data/xiangqi.model"),
    gomoku: shipped!("gomoku.model", "../data/gomoku.model"),
    othello: shipped!("othello.model", "../data/othello.model"),
};

/// Anyone plays anything now and then, so this much of the chance is shared by all the moves.
const UNIFORM_SHARE: f32 = 0.001;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub evaluator: Evaluator,
    pub network: Network,
    pub theory: Theory,
    pub second_look: SecondLook,
}

/// How much of a position a player takes in. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attention {
    /// Nothing of the other side's reply.
    Hasty,
    Careful,
    /// The masters' openings.
    Theory,
    /// The likeliest moves, read out. This takes a few milliseconds, and the rest far less.
    Reading,
}

/// What the model makes of each choice of an input.
#[derive(Clone)]
pub struct Prediction {
    /// The year in whose fashion it is.
    pub year: u16,
    pub chances: Vec<f32>,
    /// What the network saw in each, on which a style has weights.
    pub passes: Vec<Pass>,
}

/// Turns ratings into chances.
pub fn softmax(ratings: &mut [f32]) {
    let best = ratings.iter().copied().fold(f32::MIN, f32::max);
    ratings.iter_mut().for_each(|rating| *rating = (*rating - best).max(-40.0).exp());
    let total: f32 = ratings.iter().sum();
    ratings.iter_mut().for_each(|rating| *rating /= total);
}

impl Model {
    pub fn built_in(game: GameKind) -> &'static Model {
        static KEPT: ByGame<OnceLock<Model>> =
            ByGame { xiangqi: OnceLock::new(), gomoku: OnceLock::new(), othello: OnceLock::new() };
        let read = || Model::read(BUILT_IN_MODELS[game].bytes());
        KEPT[game].get_or_init(|| read().expect("the models that ship are whole"))
    }

    /// In the fashion of `year`, or else of the latest that it knows.
    pub fn predict(
        &self,
        input: &ModelInput,
        attention: Attention,
        year: Option<u16>,
    ) -> Prediction {
        self.forecast(input, attention, year, None)
    }

    /// What [`Attention::Theory`] would have predicted before a decision was made, in a game that is
    /// `dated` so. The game may be one of those in the theory, which would then seem to have foreseen it.
    pub fn predict_unseen(
        &self,
        Decision { input, played }: &Decision,
        year: Option<u16>,
        dated: Option<u16>,
    ) -> Prediction {
        let seen = self.theory.weight_of_one(input, *played, dated.unwrap_or(0));
        self.forecast(input, Attention::Theory, year, Some((*played, seen)))
    }

    /// `unseen` is a choice, and a weight that it is to lose in the theory.
    fn forecast(
        &self,
        input: &ModelInput,
        attention: Attention,
        year: Option<u16>,
        unseen: Option<(usize, f32)>,
    ) -> Prediction {
        let year = year.unwrap_or(u16::MAX).min(self.theory.latest());
        let context = |view: &[u16]| self.network.context(era(year).chain(view.iter().copied()));
        let contexts: Vec<Context> = input.views().map(context).collect();
        let choices = input.choices.iter().zip(input.features(attention == Attention::Hasty));
        let passes: Vec<Pass> = choices
            .map(|(choice, features)| {
                self.network.pass(&contexts[usize::from(choice.view)], features)
            })
            .collect();
        let mut chances: Vec<f32> = passes.iter().map(|pass| pass.rating).collect();
        softmax(&mut chances);
        if attention >= Attention::Theory {
            let mut weights = self.theory.weights(input, year);
            if let Some((choice, weight)) = unseen {
                weights[choice] = (weights[choice] - weight).max(0.0);
            }
            self.theory.correct(&weights, &mut chances);
            if attention == Attention::Reading {
                let findings = findings(&self.evaluator, input, &chances, &weights);
                self.second_look.correct(&findings, &mut chances);
            }
        }
        let share = UNIFORM_SHARE / chances.len() as f32;
        chances.iter_mut().for_each(|chance| *chance = *chance * (1.0 - UNIFORM_SHARE) + share);
        Prediction { year, chances, passes }
    }
}
