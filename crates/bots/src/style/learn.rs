//! From a player's games to their style.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use fastrand::Rng;
use thiserror::Error;

use super::archive::{Archive, MOST_GAMES};
use super::card::{career, label};
use super::example::latest;
use super::fit::{REGULARISATION, Sample, fit};
use super::preferences::rounded;
use super::repertoire::{book, favourites};
use super::{Card, Contents, Decision, Example, Kind, Measure, Style, Trait, file, stage};
use crate::human::{Attention, Model};

pub const FEWEST_GAMES: usize = 20;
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
    let (model, mut rng) = (Model::built_in(game), Rng::with_seed(1));
    let (mut samples, mut openings) = ([Vec::new(), Vec::new()], BTreeMap::new());
    let (mut tally, mut games_since) = (Tally::default(), found);
    for (done, example) in examples.iter().enumerate() {
        report(ENCODING_SHARE * done as f32 / examples.len() as f32)?;
        games_since -= usize::from(example.is_whole());
        for decision in example.decisions() {
            let Decision { input, played } = &decision;
            let prediction = model.predict(input, Attention::WithBook);
            tally.add(&decision, &prediction.chances);
            let weight = REGULARISATION[stage(input)].weight(games_since);
            samples[stage(input)].push(Sample::new(&decision, &prediction, weight, &mut rng));
            if stage(input) == 0 {
                *openings.entry((input.key, input.choices[*played].number)).or_default() += weight;
            }
        }
    }
    let preferences = [0, 1].map(|stage| fit(game, &samples[stage], &REGULARISATION[stage]));
    report(1.0)?;

    let years = examples.iter().filter_map(|it| it.date()?.get(..4)?.parse::<u16>().ok());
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
        preferences,
        book: book(openings),
        games: Archive::new(&examples).into(),
    }))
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
