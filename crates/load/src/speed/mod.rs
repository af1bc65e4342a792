//! The measurements of speed and memory.

mod classes;
mod crowd;
mod crowds;
mod delays;
mod games;
#[cfg(unix)]
mod nodes;
mod pair;
mod puzzles;
mod reviews;
mod start;
mod tournament;
mod watchers;

pub(crate) use classes::Classes;
pub(crate) use crowds::Crowds;
pub(crate) use games::{Games, Peak};
#[cfg(unix)]
pub(crate) use nodes::Nodes;
pub(crate) use puzzles::Puzzles;
pub(crate) use reviews::Reviews;
pub(crate) use start::Start;
pub(crate) use tournament::Tournament;
pub(crate) use watchers::Watchers;

use clap::builder::RangedU64ValueParser;

fn from_one_to(most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most)
}

fn or_unknown(figure: Option<impl ToString>) -> String {
    figure.map_or_else(|| "?".to_owned(), |figure| figure.to_string())
}
