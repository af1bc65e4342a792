//! Gomoku's wins by fours and by threats.

use qishe_boards::gomoku::board::{Board, Threat};
use qishe_boards::gomoku::cell::Cell;
use qishe_boards::gomoku::lane::Lanes;
use qishe_boards::gomoku::shape::Shape;
use qishe_engine::gomoku::{Attack, solve_within};
use qishe_engine::{Score, Status};
use qishe_rules::gomoku::{Move, Position};
use qishe_rules::{Canonical, Game, Line};

use super::{Posed, among_decoys};
use crate::{Goal, Solver};

/// The solver's nodes cost far less than the search's.
const SOLVER_NODES_FACTOR: u64 = 3;
const DECOYS: usize = 2;
const DECOYS_WITHIN: u8 = 3;

fn win(
    line: &Line<Position>,
    first: Option<Move>,
    goal: Goal,
    solver: Solver,
) -> Option<Vec<Move>> {
    let attack = if goal == Goal::Fours { Attack::Fours } else { Attack::Threats };
    let mut limits = solver.limits::<Position>();
    limits.nodes *= SOLVER_NODES_FACTOR;
    let found = solve_within(solver.knowledge, line, attack, first, limits);
    (found.status == Status::Proved).then_some(found.line)
}

impl Posed for Position {
    const TRY_NODES: u64 = 2_000;
    const WINNING: Score = 400;
    const NOT_WINNING: Score = 100;

    fn goals(&self) -> &'static [Goal] {
        &[Goal::Fours, Goal::Threats, Goal::Defend]
    }

    fn solve(line: &Line<Position>, goal: Goal, solver: Solver) -> Option<Vec<Move>> {
        win(line, None, goal, solver)
    }

    fn prove(
        line: &Line<Position>,
        mv: Move,
        goal: Goal,
        plies: usize,
        solver: Solver,
    ) -> Option<Vec<Move>> {
        win(line, Some(mv), goal, solver).filter(|it| it.len() <= plies)
    }

    fn attacks_among(line: &Line<Position>, mut moves: Vec<Move>) -> Vec<Move> {
        let board = Board::new(line.position(), Lanes::new(line.rule().goal));
        let forces =
            |cell| board.shapes(board.turn(), cell).iter().any(|&it| it >= Shape::SplitThree);
        moves.retain(|&mv| Cell::of(mv).is_some_and(forces));
        moves
    }

    /// Any four does.
    fn only_delays(line: &Line<Position>, mv: Move) -> bool {
        let board = Board::new(line.position(), Lanes::new(line.rule().goal));
        Cell::of(mv).is_some_and(|cell| board.threat(board.turn(), cell) >= Threat::Four)
    }

    fn pointers(line: &Line<Position>, mv: Move) -> Vec<String> {
        let (position, Move::Place(point)) = (line.position(), mv) else { return Vec::new() };
        let stones: Vec<_> =
            position.points().filter(|&it| position.stone_at(it).is_some()).collect();
        let is_likely = |other: &Move| {
            matches!(*other, Move::Place(it) if (1..=DECOYS_WITHIN).contains(&it.distance(point))
                && stones.iter().any(|stone| stone.distance(it) == 1))
        };
        let decoys = line.legal_moves().into_iter().filter(is_likely).collect();
        among_decoys(mv, decoys, DECOYS, Canonical::of(position).key())
    }

    fn passed(&self) -> Option<Position> {
        let mut passed = self.clone();
        passed.play_unchecked(Move::Pass);
        Some(passed)
    }
}
