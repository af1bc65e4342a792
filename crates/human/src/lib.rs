//! How likely a person is to play each legal move.
//!
//! A game encodes a position as a [`ModelInput`] of numbered features, and a [`Network`] rates the
//! moves from them. The masters' opening [`Theory`] corrects that, and last a [`SecondLook`] reads
//! the likeliest moves out. Whatever is scored on the way is scored by the model's own [`Evaluator`].
//!
//! Styles are fitted to a model's very weights, so nothing here may use an engine, and the features
//! and the files in `data` belong to the style format: see `docs/styles.md` before changing either.
//!
//! Internal to Qishe: this interface may change in any release.

mod buckets;
pub mod evaluator;
mod file;
mod gomoku;
mod input;
mod model;
pub mod network;
mod othello;
pub mod second_look;
mod theory;
mod xiangqi;

use qishe_rules::{Game, Line};

pub use evaluator::Evaluator;
use input::InputBuilder;
pub use input::{Choice, Decision, ModelInput};
pub use model::{Attention, BUILT_IN_MODELS, Model, Prediction, softmax};
pub use network::Network;
pub use second_look::SecondLook;
pub use theory::{Theory, TheoryMove, Trust};

/// The opening is the first so many plies.
pub const OPENING_PLIES: usize = 20;

/// How good a position is for the side to move: 100 is a small edge, and 600 usually wins.
pub type Score = i32;
/// The score of a game that is won, beyond any that an [`Evaluator`] gives.
const WIN: Score = 10_000;

/// A game whose positions can be encoded for the model.
pub trait Encodable: Game {
    /// Caches that make the next encoding quicker. They never change one.
    type Cache: Default;

    /// How many different terms its [`Evaluator`] knows, and how many weights each has.
    const EVALUATOR: evaluator::Shape;

    /// Whether people care which of two mirrored moves they play. If so they prefer the one that
    /// `habitual_first` puts first.
    const IS_HANDED: bool = false;

    /// How many plies into the game the end of `line` is, as far as can be told.
    fn ply(line: &Line<Self>) -> usize;

    fn is_pass(mv: Self::Move) -> bool;

    fn habitual_first(_line: &Line<Self>, _moves: &mut [Self::Move]) {}

    /// Writes the features of the position, and then those of each of `moves`, none of them a pass.
    fn encode(
        cache: &mut Self::Cache,
        evaluator: &Evaluator,
        line: &Line<Self>,
        moves: &[Self::Move],
        builder: &mut InputBuilder,
    );

    /// What the evaluator is shown after each of `moves`, unless something is then forced.
    fn terms_after(
        cache: &mut Self::Cache,
        line: &Line<Self>,
        moves: &[Self::Move],
    ) -> Vec<Option<evaluator::Terms>>;
}
