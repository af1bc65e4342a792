//! Counts the masters' opening moves, and chooses how far to trust the counts.

use std::collections::{BTreeMap, HashMap};

use qishe_human::{Attention, Decision, Model, Theory, TheoryMove, Trust};

pub(super) const FIRST_TRUST: Trust =
    Trust { half_life: 4.0, floor: 0.05, doubt: 2.0, growth: 0.4 };

/// The theory ends at this ply,
const PLIES: usize = 40;
/// and holds the positions that so many games reached.
const FEWEST_GAMES: u32 = 2;
/// Today's fashion is that of the year by which all but so many of the games had been played.
const LATEST_GAMES: usize = 150;

#[derive(Default)]
pub(super) struct Counts {
    visits: HashMap<u32, u32>,
    /// By key, number and year.
    games: BTreeMap<(u32, u16, u16), u16>,
}

impl Counts {
    pub(super) fn add(&mut self, Decision { input, played }: &Decision, year: Option<u16>) {
        if input.ply < PLIES && input.choices.len() > 1 {
            let games = self
                .games
                .entry((input.key, input.choices[*played].number, year.unwrap_or(0)))
                .or_default();
            *games = games.saturating_add(1);
            *self.visits.entry(input.key).or_default() += 1;
        }
    }

    pub(super) fn visits(&self, key: u32) -> u32 {
        self.visits.get(&key).copied().unwrap_or(0)
    }

    /// `years` are the games', in order.
    pub(super) fn theory(&self, years: &[u16], trust: Trust) -> Theory {
        let moves = self.games.iter().map(|(&(key, number, year), &games)| TheoryMove {
            key,
            number,
            year,
            games,
        });
        let latest = years.get(years.len().saturating_sub(LATEST_GAMES)).copied().unwrap_or(0);
        Theory::new(moves.filter(|it| self.visits(it.key) >= FEWEST_GAMES).collect(), latest, trust)
    }
}

/// Changes one figure of the trust at a time, for as long as that lowers the loss on `decisions`.
pub(super) fn choose_trust(model: &mut Model, decisions: &[(Decision, Option<u16>)]) {
    let is_known = |it: &&(Decision, _)| {
        model.theory.weights(&it.0.input, 0).iter().any(|&weight| weight > 0.0)
    };
    let forecast = |(decision, year): &'_ (Decision, _)| {
        model.predict(&decision.input, Attention::Careful, *year)
    };
    let known: Vec<_> = decisions
        .iter()
        .filter(is_known)
        .map(|it| (&it.0, forecast(it).year, forecast(it).chances))
        .collect();
    let loss = |theory: &Theory| {
        let surprise = |(decision, year, chances): &(&Decision, u16, Vec<f32>)| {
            let mut chances = chances.clone();
            theory.correct(&theory.weights(&decision.input, *year), &mut chances);
            -f64::from(chances[decision.played]).ln()
        };
        known.iter().map(surprise).sum::<f64>()
    };
    let (theory, figures) = (&mut model.theory, 0..4);
    let mut least = loss(theory);
    for factor in [2.0, 2.0, 1.4, 1.4, 1.15_f32] {
        for (figure, by) in figures.clone().flat_map(|it| [(it, factor), (it, factor.recip())]) {
            let before = theory.trust;
            let Trust { half_life, floor, doubt, growth } = &mut theory.trust;
            *[half_life, floor, doubt, growth][figure] *= by;
            match loss(theory) {
                less if less < least => least = less,
                _ => theory.trust = before,
            }
        }
    }
    eprintln!("{:?}", theory.trust);
}
