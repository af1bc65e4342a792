//! One player's way of playing: what is added to the general model to imitate them.

mod archive;
mod bits;
mod card;
mod example;
mod file;
mod fit;
mod gallery;
mod learn;
mod likeness;
mod packing;
mod practice;
mod preferences;
mod refit;
mod repertoire;
mod roster;

use std::sync::Arc;

use qishe_rules::GameKind;
use serde::{Deserialize, Serialize};

use archive::{Archive, MOST_GAMES};
pub use card::{Card, Kind, Measure, Opening, Trait};
pub use example::{Decision, Example};
pub use file::BadStyle;
pub use gallery::{gallery, gallery_file};
pub use learn::{CannotLearn, FEWEST_GAMES, learn};
pub use likeness::{Fit, likeness};
pub use practice::{Citation, Departure, Practice, Precedent};
use preferences::Preferences;
pub use roster::Roster;

use crate::human::{BOOK_PLIES, Book, ModelInput, Prediction, softmax};

/// A learned style. Whatever it was read from, it is sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Contents")]
pub struct Style(Contents);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Contents {
    qishe_style: u32,
    game: GameKind,
    card: Card,
    /// In the opening, and after it.
    #[serde(rename = "tastes")]
    preferences: [Preferences; 2],
    book: Book,
    #[serde(default, skip_serializing_if = "Archive::is_empty")]
    games: Arc<Archive>,
}

fn stage(input: &ModelInput) -> usize {
    usize::from(input.ply >= BOOK_PLIES)
}

impl Style {
    pub fn game(&self) -> GameKind {
        self.0.game
    }

    pub fn card(&self) -> &Card {
        &self.0.card
    }

    pub fn rename(&mut self, name: &str) {
        (self.0.card.name, self.0.card.latin) = (card::label(name), None);
    }

    /// Says more of who it imitates than records can.
    pub fn introduce(&mut self, latin: Option<&str>, kind: Kind) {
        (self.0.card.latin, self.0.card.kind) = (latin.map(card::label), kind);
        // A tournament hands engines their openings.
        self.0.card.openings.retain(|_| kind != Kind::Engine);
    }

    /// The player's own opening moves.
    pub fn book(&self) -> &Book {
        &self.0.book
    }

    /// A style of format 1 has none, nor has one that was passed on without them.
    pub fn has_games(&self) -> bool {
        !self.0.games.is_empty()
    }

    /// The games that it was learned from, oldest first.
    pub fn examples(&self) -> Vec<Example> {
        self.0.games.examples().unwrap_or_default()
    }

    /// The same way of playing, with `examples` in place of its games.
    pub fn with_games(&self, examples: &[Example]) -> Style {
        let mut kept = example::latest(examples, MOST_GAMES);
        kept.retain(|example| example.game() == self.game());
        Style(Contents { games: Archive::new(&kept).into(), ..self.0.clone() })
    }

    /// All that it needs to play.
    pub fn without_games(&self) -> Style {
        self.with_games(&[])
    }

    /// How likely the player is to make each choice, given the general model's `prediction`.
    pub fn chances(&self, input: &ModelInput, prediction: &Prediction) -> Vec<f32> {
        let mut chances = self.0.preferences[stage(input)].ratings(input, prediction);
        softmax(&mut chances);
        self.0.book.correct_for_player(input, &mut chances);
        chances
    }
}
