//! One player's way of playing: what is added to the general model to imitate them.

mod card;
mod example;
mod file;
mod fit;
mod gallery;
mod learn;
mod likeness;
mod preferences;
mod repertoire;
mod roster;

use qishe_rules::GameKind;
use serde::{Deserialize, Serialize};

pub use card::{Card, Kind, Measure, Opening, Trait};
pub use example::{Decision, Example};
pub use file::BadStyle;
pub use gallery::{gallery, gallery_file};
pub use learn::{CannotLearn, FEWEST_GAMES, learn};
pub use likeness::{Fit, likeness};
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

    /// How likely the player is to make each choice, given the general model's `prediction`.
    pub fn chances(&self, input: &ModelInput, prediction: &Prediction) -> Vec<f32> {
        let mut chances = self.0.preferences[stage(input)].ratings(input, prediction);
        softmax(&mut chances);
        self.0.book.correct_for_player(input, &mut chances);
        chances
    }
}
