//! What puzzles need to know of each game beyond its rules, its engine and its themes.

mod gomoku;
mod othello;
mod xiangqi;

use qishe_engine::{Engine, Score};
use qishe_rules::{BadPosition, Line};
use qishe_themes::{Theme, Themed};

use crate::{Goal, Solver};

pub(crate) trait Posed: Engine + Themed {
    /// For each search that judges a try: a few milliseconds.
    const TRY_NODES: u64;
    /// A move that scores this much wins,
    const WINNING: Score;
    /// and one that scores no more than this does not.
    const NOT_WINNING: Score;
    /// What [`Goal::Gain`] wins.
    const PRIZE: Theme = Theme::Material;

    /// The goals that a puzzle here might have, in the order in which they are tried.
    fn goals(&self) -> &'static [Goal];

    /// Whether a search to the end of the game is short enough to need no bound.
    fn is_quickly_solved(&self) -> bool {
        false
    }

    /// The answer, for a goal that has a solver or a table of its own.
    fn solve(_line: &Line<Self>, _goal: Goal, _solver: Solver) -> Option<Vec<Self::Move>> {
        None
    }

    /// The same, beginning with `mv` and no longer than `plies`.
    fn prove(
        _line: &Line<Self>,
        _mv: Self::Move,
        _goal: Goal,
        _plies: usize,
        _solver: Solver,
    ) -> Option<Vec<Self::Move>> {
        None
    }

    /// A search's line, if that can stand for a proof.
    fn vouch(_line: &Line<Self>, _moves: &[Self::Move], _goal: Goal) -> Option<Vec<Self::Move>> {
        None
    }

    /// Those of `moves` that force a reply, so that a win after them may lie deeper than a search sees.
    fn attacks_among(_line: &Line<Self>, _moves: Vec<Self::Move>) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Whether `mv` leaves the threat that a defence must meet for the next move.
    fn only_delays(_line: &Line<Self>, _mv: Self::Move) -> bool {
        false
    }

    /// Whether the last of `moves`, which are played from here, wins what [`Goal::Gain`] asks for.
    fn has_gained(&self, _moves: &[Self::Move], _reply: Option<Self::Move>) -> bool {
        false
    }

    /// The squares that point towards `mv` without giving it away. None if there are no such.
    fn pointers(line: &Line<Self>, mv: Self::Move) -> Vec<String>;

    /// The same position with the other side to move, unless that could not be.
    fn passed(&self) -> Option<Self>;

    /// A board for a lesson, which no game need be playable from.
    fn read_practice(text: &str, rule: Self::Rule) -> Result<Self, BadPosition> {
        Self::read(text, rule)
    }
}

/// `mv` and so many of `decoys`, in an order that tells nothing.
fn among_decoys<M: ToString>(mv: M, mut decoys: Vec<M>, count: usize, seed: u64) -> Vec<String> {
    qishe_portable::shuffle(&mut fastrand::Rng::with_seed(seed), &mut decoys);
    let mut squares: Vec<_> = decoys.iter().take(count).chain([&mv]).map(M::to_string).collect();
    squares.sort();
    if squares.len() > 1 { squares } else { Vec::new() }
}
