//! Gomoku's forced wins, by fours and by threats.

use std::cell::Cell;

use qishe_engine::Status;
use qishe_engine::gomoku::solve;
use qishe_rules::gomoku::{Move, Position};
use qishe_rules::{Game, Line, Reason};

use super::Studied;
use crate::best_line::ScoredLine;
use crate::{MustStop, WinKind, Worth};

/// The solver takes no count of nodes, but asks whether to stop after each so many.
const NODES_BETWEEN_POLLS: u64 = 256;

impl Studied for Position {
    const REVIEW_NODES: u64 = 30_000;
    const ANALYSIS_NODES: u64 = 10_000_000;

    fn forced_win(
        line: &Line<Position>,
        nodes: u64,
        must_stop: MustStop,
    ) -> Option<ScoredLine<Move>> {
        let spent = Cell::new(0);
        let is_spent = || spent.replace(spent.get() + NODES_BETWEEN_POLLS) >= nodes || must_stop();
        let solution = solve(line.position(), line.rule(), &is_spent);
        let worth = Worth::Forced { wins: true, plies: solution.line.len() as u32 };
        (solution.status == Status::Proved).then_some(ScoredLine { worth, moves: solution.line })
    }

    fn kind_of_win(end: &Line<Position>, plies: usize) -> WinKind {
        let threatens_five = |(before, four): (Position, Move)| {
            let mut passed = before;
            [four, Move::Pass].into_iter().for_each(|mv| passed.play_unchecked(mv));
            passed.legal_moves(end.rule()).into_iter().any(|mv| {
                let mut line = Line::new(end.rule(), passed.clone());
                line.play_unchecked(mv);
                line.outcome().is_some_and(|outcome| outcome.reason == Reason::Five)
            })
        };
        let attack = end.history().skip(end.moves().len().saturating_sub(plies));
        let mut before_the_five = attack.take(plies.saturating_sub(1)).step_by(2);
        if before_the_five.all(threatens_five) { WinKind::Fours } else { WinKind::Force }
    }
}
