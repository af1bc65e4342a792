//! One player's way of playing: what is added to the general model to imitate them.
//!
//! No engine is used here or in the model, so a stored style means the same under any of them.
//!
//! Internal to Qishe: this interface may change in any release.

mod archive;
mod bits;
mod book;
mod card;
mod example;
mod file;
mod fit;
mod format_1;
mod gallery;
mod learn;
mod likeness;
mod newton;
mod packing;
mod practice;
mod preferences;
mod refit;
mod repertoire;
mod roster;

use std::sync::Arc;

use qishe_human::{ModelInput, Prediction, softmax};
use qishe_rules::GameKind;
use serde::{Deserialize, Serialize};

use archive::{Archive, MOST_GAMES};
pub use book::Book;
pub use card::{Card, Kind, Measure, Opening, Trait};
pub use example::Example;
pub use file::BadStyle;
pub use gallery::{GALLERY_FILES, gallery, gallery_file, gallery_of};
pub use learn::{CannotLearn, FEWEST_GAMES, learn};
pub use likeness::{Fit, likeness};
pub use newton::solve;
pub use practice::{Citation, Departure, Practice, Precedent};
use preferences::Preferences;
pub use preferences::{VIEWS, views};
pub use roster::Roster;

/// A learned style. Whatever it was read from, it is sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Contents")]
pub struct Style(Contents);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Contents {
    qishe_style: u32,
    game: GameKind,
    card: Card,
    /// The year in whose fashion it opens, if its games are dated.
    #[serde(default)]
    year: Option<u16>,
    /// In the opening, and after it.
    #[serde(rename = "tastes")]
    preferences: [Preferences; 2],
    book: Book,
    #[serde(default, skip_serializing_if = "Archive::is_empty")]
    games: Arc<Archive>,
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

    /// The year for the general model's prediction, where a game has none of its own.
    pub fn year(&self) -> Option<u16> {
        self.0.year
    }

    /// How long after the player's games the year of a prediction is.
    pub fn years_before(&self, prediction: &Prediction) -> u16 {
        self.0.year.map_or(0, |year| prediction.year.saturating_sub(year))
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
        let mut chances = self.0.preferences[input.stage()].ratings(input, prediction);
        softmax(&mut chances);
        self.0.book.correct(input, &mut chances, self.years_before(prediction));
        chances
    }
}
