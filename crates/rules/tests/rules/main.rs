//! The rules against reference tables, worked examples and their own laws.

#![allow(clippy::unwrap_used)]

mod by_game;
mod gomoku;
mod key;
mod laws;
mod othello;
mod perft;
mod reference;
mod repetition;
mod xiangqi;

use qishe_rules::{Game, Line};

/// The line after `moves`, from `start` or, if that is empty, from the usual start.
fn played<G: Game>(rule: G::Rule, start: &str, moves: &str) -> Line<G> {
    let start = if start.is_empty() { G::default() } else { G::read(start, rule).unwrap() };
    let mut line = Line::new(rule, start);
    for mv in moves.split_whitespace() {
        line.try_play_text(mv).unwrap_or_else(|error| panic!("{mv} in {moves}: {error}"));
    }
    line
}
