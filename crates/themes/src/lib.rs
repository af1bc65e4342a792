//! The named mates, shapes and tactics of each game, recognised by rule. Nothing here searches.
//!
//! Internal to Qishe: this interface may change in any release.

mod gomoku;
mod othello;
mod theme;
mod xiangqi;

use qishe_rules::{AnyLine, Game, Line, each_game};

pub use theme::Theme;

/// The finish of a game at a table is looked for among so many of its last plies.
const PLIES_OF_A_FINISH: usize = 7;

/// A game that has themes. Each list has the most telling first.
pub trait Themed: Game {
    /// How the last `plies` of `end` won it. Empty unless the rules have ended it with a win.
    fn finish(end: &Line<Self>, plies: usize) -> Vec<Theme>;

    /// What the side to move on `start` does in `moves`, which are legal, short of how they end.
    fn tactics(start: &Line<Self>, moves: &[Self::Move]) -> Vec<Theme>;
}

/// The name of the way in which a game has been won, if it has one.
pub fn finish_of(game: &AnyLine) -> Option<Theme> {
    each_game!(game, game => Themed::finish(game, PLIES_OF_A_FINISH).first().copied())
}

/// The last `plies` moves of `line`, each with the position that it was made in.
fn last_plies<G: Game>(line: &Line<G>, plies: usize) -> Vec<(G, G::Move)> {
    line.history().skip(line.moves().len().saturating_sub(plies)).collect()
}

/// The themes whose tests hold.
fn those_that_hold(tests: impl IntoIterator<Item = (Theme, bool)>) -> Vec<Theme> {
    tests.into_iter().filter_map(|(theme, holds)| holds.then_some(theme)).collect()
}
