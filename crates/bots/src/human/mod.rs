//! The general model: how likely a person is to play each legal move.
//!
//! A game encodes a position as a [`ModelInput`] of numbered features, and one kind of [`Network`]
//! rates the moves from them. Styles are fitted to a model's very weights, so the features and the
//! files in `data` belong to the style format: see `docs/styles.md` before changing either.

mod book;
mod buckets;
mod gomoku;
mod input;
mod model;
pub mod network;
mod othello;
mod xiangqi;

use qishe_engine::Engine;
use qishe_rules::Line;

pub use book::{BOOK_PLIES, Book};
use input::InputBuilder;
pub use input::{Choice, ModelInput};
pub use model::{Attention, Model, Prediction, softmax};
pub use network::Network;

/// A game whose positions can be encoded for the model.
pub(crate) trait Encodable: Engine {
    /// Caches that make the next encoding quicker. They never change one.
    type Extractor: Default;

    /// How many plies into the game the end of `line` is, as far as can be told.
    fn ply(line: &Line<Self>) -> usize;

    /// Writes the features of the position, and then those of each of `moves`, none of them a pass.
    fn encode(
        extractor: &mut Self::Extractor,
        line: &Line<Self>,
        moves: &[Self::Move],
        builder: &mut InputBuilder,
    );

    fn is_pass(mv: Self::Move) -> bool;

    /// Whether people care which of two mirrored moves they play. If so they prefer the one that
    /// `habitual_first` puts first.
    const IS_HANDED: bool = false;

    fn habitual_first(_line: &Line<Self>, _moves: &mut [Self::Move]) {}
}
