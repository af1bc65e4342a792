//! The opening explorer: the moves played in a position, their results, and the openings' names.
//!
//! Positions and moves go by their [`Canonical`] keys and numbers, so those that are mirrored, or
//! reached in another order, are the same.

mod continuations;
mod masters;
mod names;

use std::collections::HashSet;

use qishe_records::Record;
use qishe_rules::gomoku::Goal;
use qishe_rules::{AnyLine, Canonical, Game, Line, each_game};

pub use continuations::{Continuation, Counts, Results, continuations};
pub use masters::{BUILT_IN_COUNTS, master_counts};
pub use names::{ListedOpening, OpeningName, listed_openings, opening};

/// How many moves of each record the library counts.
pub const PLIES: usize = 30;

/// Renju's fouls make other openings good, so its games are counted apart. This is in stored keys.
const RENJU: u64 = u64::from_be_bytes(*b"\0\0\0renju");

fn rule_key(line: &AnyLine) -> u64 {
    if matches!(line, AnyLine::Gomoku(line) if line.rule().goal == Goal::Renju) { RENJU } else { 0 }
}

/// Those under which the library counts the position that has the canonical `key`, by any rule.
pub fn position_keys(key: u64) -> [u64; 2] {
    [key, key ^ RENJU]
}

pub fn key_at_end(line: &AnyLine) -> u64 {
    each_game!(line, line => Canonical::of(line.position()).key())
}

/// The key under which the library counts the position at the end of `line`.
pub fn position_key(line: &AnyLine) -> u64 {
    key_at_end(line) ^ rule_key(line)
}

/// The first moves of the main line, each as its position's key and its number there. A position
/// that comes round again counts only the first time.
pub fn steps(record: &Record) -> Vec<(u64, u16)> {
    fn of<G: Game>(line: &Line<G>, rule_key: u64) -> Vec<(u64, u16)> {
        let mut seen = HashSet::new();
        let steps = line.history().take(PLIES).map(|(position, mv)| {
            let canonical = Canonical::of(&position);
            (canonical.key() ^ rule_key, canonical.number(mv))
        });
        steps.filter(|&(key, _)| seen.insert(key)).collect()
    }
    let any = record.main_line();
    each_game!(&any, line => of(line, rule_key(&any)))
}
