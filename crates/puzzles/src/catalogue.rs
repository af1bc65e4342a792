//! The puzzles that ship, and the orders in which they are offered.
//!
//! A file is a zlib stream with a line of JSON for each [`Entry`].

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use fastrand::Rng;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use qishe_portable::{Shipped, shipped, shuffle};
use qishe_rules::{ByGame, Canonical, GameKind, each_game};
use qishe_themes::Theme;
use serde::{Deserialize, Serialize};

use crate::{Puzzle, Source};

/// Of each game's ladder.
pub const STAGES: usize = 200;

pub static MINED: ByGame<Shipped> = ByGame {
    xiangqi: shipped!("xiangqi.puzzles", "../data/xiangqi.puzzles"),
    gomoku: shipped!("gomoku.puzzles", "../data/gomoku.puzzles"),
    othello: shipped!("othello.puzzles", "../data/othello.puzzles"),
};
pub static CLASSICS: ByGame<Option<Shipped>> = ByGame {
    xiangqi: Some(shipped!("xiangqi.classics", "../data/classics.puzzles")),
    gomoku: None,
    othello: None,
};

/// The day's puzzle comes from this part of the catalogue, in percent from its easiest.
const DAILY_PERCENTILES: RangeInclusive<usize> = 35..=75;
/// The next puzzle is one of so many whose first ratings are nearest to the solver's.
const NEAR: usize = 200;
const ID_BITS: u32 = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// It follows from the position, and so is the same in every release.
    #[serde(skip)]
    pub id: String,
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Before anybody has tried it. Model-labelled.
    pub rating: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

impl Entry {
    pub fn new(puzzle: Puzzle, rating: u16, source: Option<Source>) -> Entry {
        let key = puzzle.start().map(|it| each_game!(it, it => Canonical::of(it.position()).key()));
        let (letter, key) = (&puzzle.variant.game().name()[..1], key.unwrap_or_default());
        let id = format!("{letter}{:010x}", key % (1 << ID_BITS));
        Entry { id, puzzle, rating, source }
    }
}

/// The file for `entries`.
pub fn pack(entries: &[Entry]) -> serde_json::Result<Vec<u8>> {
    let lines = entries.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(compress_to_vec_zlib(lines.join("\n").as_bytes(), 10))
}

fn unpack(file: &Shipped) -> Vec<Entry> {
    let text = decompress_to_vec_zlib(file.bytes()).expect("the puzzles that ship are whole");
    let entries = serde_json::Deserializer::from_slice(&text).into_iter();
    let with_id = |Entry { puzzle, rating, source, .. }| Entry::new(puzzle, rating, source);
    entries.map(|it| with_id(it.expect("the puzzles that ship are whole"))).collect()
}

/// One game's puzzles.
pub struct Catalogue {
    /// The mined ones, easiest first, and then the classics in their books' order.
    entries: Vec<Entry>,
    mined: usize,
    places: HashMap<String, usize>,
}

impl Catalogue {
    /// It is unpacked when it is first needed.
    pub fn of(game: GameKind) -> &'static Catalogue {
        static KEPT: ByGame<OnceLock<Catalogue>> =
            ByGame { xiangqi: OnceLock::new(), gomoku: OnceLock::new(), othello: OnceLock::new() };
        KEPT[game].get_or_init(|| {
            let mut entries = unpack(&MINED[game]);
            entries.sort_by(|one, other| (one.rating, &one.id).cmp(&(other.rating, &other.id)));
            let mined = entries.len();
            entries.extend(CLASSICS[game].iter().flat_map(unpack));
            let places = entries.iter().map(|it| it.id.clone()).zip(0..).collect();
            Catalogue { entries, mined, places }
        })
    }

    /// Of any game.
    pub fn find(id: &str) -> Option<&'static Entry> {
        let game = GameKind::ALL.into_iter().find(|game| id.starts_with(&game.name()[..1]))?;
        let Catalogue { entries, places, .. } = Catalogue::of(game);
        places.get(id).map(|&place| &entries[place])
    }

    pub fn all(&self) -> &[Entry] {
        &self.entries
    }

    /// Easiest first.
    pub fn mined(&self) -> &[Entry] {
        &self.entries[..self.mined]
    }

    /// In the book's order.
    pub fn of_book(&self, book: &str) -> impl Iterator<Item = &Entry> {
        let is_in = move |it: &&Entry| it.source.as_ref().is_some_and(|it| it.book == book);
        self.entries[self.mined..].iter().filter(is_in)
    }

    /// The mined puzzles, or those with a `theme`, the nearest to `rating` first.
    pub fn nearest(&self, rating: u16, theme: Option<Theme>) -> Vec<&Entry> {
        let has_theme = |it: &&Entry| theme.is_none_or(|theme| it.puzzle.themes.contains(&theme));
        let mut entries: Vec<_> = self.mined().iter().filter(has_theme).collect();
        entries.sort_by_key(|it| it.rating.abs_diff(rating));
        entries
    }

    /// Those from which a solver's next is drawn: none that they have touched, unless they have touched all.
    pub fn next_among(
        &self,
        rating: u16,
        theme: Option<Theme>,
        is_barred: impl Fn(&Entry) -> bool,
        is_touched: impl Fn(&str) -> bool,
    ) -> Vec<&Entry> {
        let mut entries = self.nearest(rating, theme);
        entries.retain(|it| !is_barred(it));
        if !entries.iter().all(|it| is_touched(&it.id)) {
            entries.retain(|it| !is_touched(&it.id));
        }
        // A small theme must not reach far from the rating for the sake of variety.
        entries.truncate(entries.len().div_ceil(5).min(NEAR));
        entries
    }

    /// The puzzle of a stage of the ladder, from 1 to [`STAGES`]. The first half keeps to the easiest
    /// quarter of the catalogue.
    pub fn stage(&self, stage: usize) -> Option<&Entry> {
        let climbed = stage.checked_sub(1).filter(|&it| it < STAGES)?;
        let spare = self.mined.saturating_sub(STAGES);
        self.mined().get(climbed + spare * climbed.pow(2) / STAGES.pow(2))
    }

    /// The puzzle of a `day`, counted from any date. None comes twice before all have come.
    pub fn daily(&self, day: u64) -> Option<&Entry> {
        let [low, high] =
            [DAILY_PERCENTILES.start(), DAILY_PERCENTILES.end()].map(|it| it * self.mined / 100);
        let is_named = |it: &&Entry| it.puzzle.themes.len() > 1;
        let mut entries: Vec<_> = self.entries[low..high].iter().filter(is_named).collect();
        shuffle(&mut Rng::with_seed(0), &mut entries);
        entries.get(day.checked_rem(entries.len() as u64)? as usize).copied()
    }
}
