//! How often a player made each opening move, as evidence that corrects a forecast.

use std::collections::BTreeMap;

use qishe_human::{ModelInput, OPENING_PLIES};
use serde::{Deserialize, Serialize};

/// The doubt grows by this share for each year from the games to the one in play.
const DOUBT_A_YEAR: f32 = 0.6;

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

    pub(crate) fn is_sound(&self) -> bool {
        let is_weight = |weight: f32| (1e-4..1e6).contains(&weight);
        self.moves.is_sorted_by_key(|&(key, number, _)| (key, number))
            && self.moves.iter().map(|entry| entry.2).chain([self.doubt]).all(is_weight)
    }

    fn entries(&self, input: &ModelInput) -> &[Entry] {
        let rest = &self.moves[self.moves.partition_point(|entry| entry.0 < input.key)..];
        let count = rest.iter().take_while(|entry| entry.0 == input.key).count();
        &rest[..if input.ply < OPENING_PLIES { count } else { 0 }]
    }

    /// The numbers of the moves that it has for the position with an input's `key`, heaviest first.
    pub fn moves_at(&self, key: u32) -> Vec<u16> {
        let mut entries: Vec<_> = self.moves.iter().filter(|entry| entry.0 == key).collect();
        entries.sort_by(|a, b| b.2.total_cmp(&a.2));
        entries.into_iter().map(|entry| entry.1).collect()
    }

    pub fn knows(&self, input: &ModelInput) -> bool {
        !self.entries(input).is_empty()
    }

    /// Blends its games, which are `years` old, into the `chances` of the input's choices. People
    /// change their openings, so the doubt grows with those years.
    pub fn correct(&self, input: &ModelInput, chances: &mut [f32], years: u16) {
        let doubt = self.doubt * (1.0 + DOUBT_A_YEAR * f32::from(years));
        let mut total = doubt;
        for &(_, number, weight) in self.entries(input) {
            if let Some(choice) = input.find(number) {
                chances[choice] += weight / doubt;
                total += weight;
            }
        }
        chances.iter_mut().for_each(|chance| *chance *= doubt / total);
    }
}
