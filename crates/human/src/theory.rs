//! The masters' opening moves, year by year, as evidence that corrects a forecast.

use serde::{Deserialize, Serialize};

use crate::ModelInput;

/// The games of one year in which one move was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TheoryMove {
    /// An input's key.
    pub key: u32,
    /// A choice's number.
    pub number: u16,
    /// 0 if it is not known.
    pub year: u16,
    pub games: u16,
}

/// How much the games count for. Training chooses these figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trust {
    /// A game counts half as much for every so many years that it lies from the one in play,
    pub half_life: f32,
    /// but for this much at least.
    pub floor: f32,
    /// The forecast counts for this many games against one,
    pub doubt: f32,
    /// and for more against many, by this power of their number.
    pub growth: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Columns", into = "Columns")]
pub struct Theory {
    pub trust: Trust,
    /// The year whose fashion stands for today's.
    latest: u16,
    /// In order.
    moves: Vec<TheoryMove>,
}

impl Theory {
    pub fn new(mut moves: Vec<TheoryMove>, latest: u16, trust: Trust) -> Theory {
        moves.sort_unstable();
        Theory { trust, latest, moves }
    }

    pub fn latest(&self) -> u16 {
        self.latest
    }

    fn moves(&self, input: &ModelInput) -> &[TheoryMove] {
        let rest = &self.moves[self.moves.partition_point(|it| it.key < input.key)..];
        &rest[..rest.iter().take_while(|it| it.key == input.key).count()]
    }

    fn weight(&self, played: u16, seen_from: u16) -> f32 {
        let apart = played.abs_diff(seen_from.min(self.latest));
        (-f32::from(apart) / self.trust.half_life).exp2() + self.trust.floor
    }

    /// What one game of `year` adds to a choice's weight in that year, if there is such a game.
    pub(crate) fn weight_of_one(&self, input: &ModelInput, choice: usize, year: u16) -> f32 {
        let number = input.choices[choice].number;
        let is_there = self.moves(input).iter().any(|it| (it.number, it.year) == (number, year));
        if is_there { self.weight(year, if year == 0 { self.latest } else { year }) } else { 0.0 }
    }

    /// The weight of the games in which each choice was made, as seen from `year`.
    pub fn weights(&self, input: &ModelInput, year: u16) -> Vec<f32> {
        let mut weights = vec![0.0; input.choices.len()];
        for moves in self.moves(input).chunk_by(|a, b| a.number == b.number) {
            let weight = |it: &TheoryMove| f32::from(it.games) * self.weight(it.year, year);
            if let Some(choice) = input.find(moves[0].number) {
                weights[choice] = moves.iter().map(weight).sum();
            }
        }
        weights
    }

    /// Blends these [`Theory::weights`] into the `chances` of the same choices.
    pub fn correct(&self, weights: &[f32], chances: &mut [f32]) {
        let games: f32 = weights.iter().sum();
        let doubt = self.trust.doubt * games.max(1.0).powf(self.trust.growth);
        for (chance, weight) in chances.iter_mut().zip(weights) {
            *chance = (doubt * *chance + weight) / (doubt + games);
        }
    }
}

/// Column by column, which packs best. Each key is given by its distance from the one before.
#[derive(Serialize, Deserialize)]
struct Columns {
    trust: Trust,
    latest: u16,
    gaps: Vec<u32>,
    numbers: Vec<u16>,
    years: Vec<u16>,
    games: Vec<u16>,
}

impl From<Theory> for Columns {
    fn from(Theory { trust, latest, moves }: Theory) -> Columns {
        let column = |of: fn(&TheoryMove) -> u16| moves.iter().map(of).collect();
        let gaps = moves.iter().scan(0, |last, it| Some(it.key - std::mem::replace(last, it.key)));
        Columns {
            trust,
            latest,
            gaps: gaps.collect(),
            numbers: column(|it| it.number),
            years: column(|it| it.year),
            games: column(|it| it.games),
        }
    }
}

impl From<Columns> for Theory {
    fn from(Columns { trust, latest, gaps, numbers, years, games }: Columns) -> Theory {
        let mut key = 0_u32;
        let rows = gaps.into_iter().zip(numbers).zip(years).zip(games);
        let moves = rows.map(|(((gap, number), year), games)| {
            key = key.saturating_add(gap);
            TheoryMove { key, number, year, games }
        });
        Theory { trust, latest, moves: moves.collect() }
    }
}
