//! From a player's games to their style.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use qishe_human::{Decision, Model};
use thiserror::Error;

use crate::archive::{Archive, MOST_GAMES};
use crate::card::{career, label};
use crate::example::latest;
use crate::fit::Evidence;
use crate::preferences::rounded;
use crate::repertoire::{book, favourites};
use crate::{Card, Contents, Example, Kind, Measure, Style, Trait, file};

pub const FEWEST_GAMES: usize = 20;
/// So many of a player's games are later than their style's year.
const RECENT_GAMES: usize = 25;
/// The share of the work that is done once every game has been looked at.
const ENCODING_SHARE: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum CannotLearn {
    #[error("a style needs {FEWEST_GAMES} games, and there are only {found}")]
    TooFew { found: usize },
    #[error("the learning was stopped")]
    Stopped,
}

/// The style of `examples`, which are of one game. `progress` is told the share that is done.
pub fn learn(
    name: &str,
    source: &str,
    examples: &[Example],
    progress: &mut dyn FnMut(f32) -> ControlFlow<()>,
) -> Result<Style, CannotLearn> {
    let examples = latest(examples, MOST_GAMES);
    let found = examples.iter().filter(|example| example.is_whole()).count();
    if found < FEWEST_GAMES {
        return Err(CannotLearn::TooFew { found });
    }
    let mut report = |done| progress(done).continue_value().ok_or(CannotLearn::Stopped);
    let game = examples[0].game();
    let (model, year) = (Model::built_in(game), year_of(&examples));
    let (mut evidence, mut openings) =
        ([0, 1].map(|stage| Evidence::new(game, stage)), BTreeMap::new());
    let (mut tally, mut games_since) = (Tally::default(), found);
    for (done, example) in examples.iter().enumerate() {
        report(ENCODING_SHARE * done as f32 / examples.len() as f32)?;
        games_since -= usize::from(example.is_whole());
        for decision in example.decisions() {
            let Decision { input, played } = &decision;
            // Against the fashion of the game's own year, so that only what is the player's is left.
            let prediction =
                model.predict_unseen(&decision, example.year().or(year), example.year());
            tally.add(&decision, &prediction.chances);
            let weight = evidence[input.stage()].weight(games_since);
            evidence[input.stage()].add(&decision, &prediction, weight);
            if input.stage() == 0 {
                *openings.entry((input.key, input.choices[*played].number)).or_default() += weight;
            }
        }
    }
    let preferences = evidence.map(|stage| stage.fit());
    report(1.0)?;

    let years = examples.iter().filter_map(|it| it.year());
    let card = Card {
        name: label(name),
        latin: None,
        kind: Kind::Person,
        source: label(source),
        games: found as u32,
        years: career(years.collect()),
        openings: favourites(&examples),
        traits: tally.measures(Trait::of(game)),
    };
    Ok(Style(Contents {
        qishe_style: file::VERSION,
        game,
        card,
        year,
        preferences,
        book: book(game, openings),
        games: Archive::new(&examples).into(),
    }))
}

/// The year of the games that count most, which are the latest. A few misdated ones do not move it.
fn year_of(oldest_first: &[&Example]) -> Option<u16> {
    let years: Vec<u16> = oldest_first.iter().filter_map(|it| it.year()).collect();
    years.get(years.len().checked_sub(1 + (years.len() / 2).min(RECENT_GAMES))?).copied()
}

/// How many moves had each trait, and how many the general model expected.
#[derive(Default)]
struct Tally {
    moves: u32,
    own: [u32; 8],
    average: [f64; 8],
}

impl Tally {
    fn add(&mut self, Decision { input, played }: &Decision, chances: &[f32]) {
        self.moves += 1;
        for bit in 0..8 {
            let has = |choice: usize| input.choices[choice].traits >> bit & 1 == 1;
            self.own[bit] += u32::from(has(*played));
            let having = (0..chances.len()).filter(|&choice| has(choice));
            self.average[bit] += having.map(|choice| f64::from(chances[choice])).sum::<f64>();
        }
    }

    fn measures(&self, traits: &[Trait]) -> Vec<Measure> {
        let share = |count: f64| rounded((count / f64::from(self.moves.max(1))).min(1.0) as f32);
        let measure = |(bit, &name): (usize, _)| Measure {
            name,
            own: share(self.own[bit].into()),
            average: share(self.average[bit]),
        };
        traits.iter().enumerate().map(measure).collect()
    }
}
