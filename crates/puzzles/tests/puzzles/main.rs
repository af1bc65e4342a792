//! Composing, judging and hinting, and the puzzles and lessons that ship.

#![allow(clippy::unwrap_used)]

mod attempts;
mod catalogue;
mod lessons;
mod themes;

use qishe_engine::Knowledge;
use qishe_puzzles::{Attempt, Composer, Puzzle, Ruling, Solver};
use qishe_rules::{AnyLine, GameKind, Variant};

fn with_solver<T>(work: impl FnOnce(Solver) -> T) -> T {
    work(Solver::new(&Knowledge::default(), &|| false))
}

/// `rule` is a game's name, or `renju`.
fn line(rule: &str, position: &str) -> (Variant, AnyLine) {
    let variant = match rule.parse() {
        Ok(game) => Variant::new(game, None, None),
        Err(_) => Variant::new(GameKind::Gomoku, Some(rule), None),
    };
    let variant = variant.unwrap();
    (variant, AnyLine::new(variant, Some(position)).unwrap())
}

fn compose(rule: &str, position: &str) -> Option<Puzzle> {
    let (variant, line) = line(rule, position);
    with_solver(|solver| {
        Composer { solver, solving: 25, first_move: 5, later_moves: 2 }
            .compose(variant, &line, None)
    })
}

fn try_move(attempt: &mut Attempt, puzzle: &Puzzle, mv: &str) -> Ruling {
    with_solver(|solver| attempt.try_move(puzzle, mv, solver).unwrap().1)
}
