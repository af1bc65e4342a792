//! How often each opening move was played, as evidence that corrects a forecast.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ModelInput;

/// A book knows only the first so many plies.
pub const BOOK_PLIES: usize = 20;

/// A game that departs from a player's favourite move casts doubt on this many that keep to it.
const DEVIATION_WEIGHT: f32 = 30.0;

/// An input's key, a choice's number, and the weight of the games in which it was made.
type Entry = (u32, u16, f32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Book {
    /// The forecast counts for this many games against the book's.
    pub doubt: f32,
    /// In order.
    moves: Vec<Entry>,
}

impl Book {
    pub fn new(weights: BTreeMap<(u32, u16), f32>, doubt: f32) -> Book {
        let moves = weights.into_iter().map(|((key, number), weight)| (key, number, weight));
        Book { doubt, moves: moves.collect() }
    }

    pub fn size(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn is_sound(&self) -> bool {
        let is_weight = |weight: f32| (1e-4..1e6).contains(&weight);
        self.moves.is_sorted_by_key(|&(key, number, _)| (key, number))
            && self.moves.iter().map(|entry| entry.2).chain([self.doubt]).all(is_weight)
    }

    fn entries(&self, input: &ModelInput) -> &[Entry] {
        let rest = &self.moves[self.moves.partition_point(|entry| entry.0 < input.key)..];
        let count = rest.iter().take_while(|entry| entry.0 == input.key).count();
        &rest[..if input.ply < BOOK_PLIES { count } else { 0 }]
    }

    /// The numbers of the moves that it has for the position with an input's `key`, heaviest first.
    pub fn moves_at(&self, key: u32) -> Vec<u16> {
        let mut entries: Vec<_> = self.moves.iter().filter(|entry| entry.0 == key).collect();
        entries.sort_by(|a, b| b.2.total_cmp(&a.2));
        entries.into_iter().map(|entry| entry.1).collect()
    }

    pub(crate) fn knows(&self, input: &ModelInput) -> bool {
        !self.entries(input).is_empty()
    }

    /// Blends its games into the `chances` of the input's choices.
    pub fn correct(&self, input: &ModelInput, chances: &mut [f32]) {
        self.blend(input, chances, self.doubt);
    }

    /// The same for one player's book. People change their openings, so the doubt grows with the
    /// root of their games, unless those all but agree.
    pub fn correct_for_player(&self, input: &ModelInput, chances: &mut [f32]) {
        let weights = self.entries(input).iter().map(|entry| entry.2);
        let (all, favourite) = (weights.clone().sum::<f32>(), weights.fold(0.0, f32::max));
        let games = all.min(1.0 + DEVIATION_WEIGHT * (all - favourite));
        self.blend(input, chances, self.doubt * games.max(1.0).sqrt());
    }

    fn blend(&self, input: &ModelInput, chances: &mut [f32], doubt: f32) {
        let mut total = doubt;
        for &(_, number, weight) in self.entries(input) {
            if let Some(choice) = input.find(number) {
                chances[choice] += weight / doubt;
                total += weight;
            }
        }
        chances.iter_mut().for_each(|chance| *chance *= doubt / total);
    }

    /// Column by column, which packs best.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.doubt.to_le_bytes());
        bytes.extend(self.moves.iter().flat_map(|entry| entry.0.to_le_bytes()));
        bytes.extend(self.moves.iter().flat_map(|entry| entry.1.to_le_bytes()));
        bytes.extend(self.moves.iter().flat_map(|entry| entry.2.to_le_bytes()));
    }

    pub(super) fn read(bytes: &[u8]) -> Option<Book> {
        let (doubt, columns) = bytes.split_first_chunk()?;
        let (keys, rest) = columns.split_at(columns.len() / 10 * 4);
        let (numbers, weights) = rest.split_at(columns.len() / 10 * 2);
        let keys = keys.as_chunks().0.iter().copied().map(u32::from_le_bytes);
        let numbers = numbers.as_chunks().0.iter().copied().map(u16::from_le_bytes);
        let weights = weights.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        let moves = keys.zip(numbers).zip(weights).map(|((key, number), it)| (key, number, it));
        Some(Book { doubt: f32::from_le_bytes(*doubt), moves: moves.collect() })
            .filter(Book::is_sound)
    }
}
