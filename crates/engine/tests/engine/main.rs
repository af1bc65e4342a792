//! The engines on positions whose answer is known.

#![allow(clippy::unwrap_used)]

mod book;
mod gomoku;
mod gomoku_proofs;
mod limits;
mod mates;
mod othello;
#[path = "../../../rules/tests/rules/reference.rs"]
mod reference;
mod tablebase;
mod xiangqi;

use qishe_engine::{Engine, Knowledge, Limits, Report, Score, search};
use qishe_rules::Line;

/// The line after `moves`, from `start` or, if that is empty, from the usual start.
fn line_of<G: Engine>(rule: G::Rule, start: &str, moves: &str) -> Line<G> {
    let read = Some(start).filter(|text| !text.is_empty()).map(|text| G::read(text, rule).unwrap());
    moves.split_whitespace().fold(Line::new(rule, read.unwrap_or_default()), |mut line, mv| {
        line.try_play_text(mv).expect(mv);
        line
    })
}

fn report<G: Engine>(line: &Line<G>, limits: Limits<'_>) -> Report<G::Move> {
    search(&Knowledge::default(), line, &line.legal_moves(), limits)
}

/// The best move and its score.
fn best<G: Engine>(line: &Line<G>, nodes: u64) -> (String, Score) {
    let best = &report(line, Limits::nodes(nodes)).candidates[0];
    (best.mv.to_string(), best.score)
}

/// Every move that the most careless search would consider playing.
fn conceivable<G: Engine>(line: &Line<G>) -> Vec<String> {
    let one_ply = Limits { depth: 1, forcing_plies: 0, margin: 20_000, ..Limits::nodes(10_000) };
    report(line, one_ply).candidates.iter().map(|candidate| candidate.mv.to_string()).collect()
}
