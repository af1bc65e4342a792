//! Xiangqi's mates, its endings from the tables, and the pieces that a line wins.

use qishe_boards::xiangqi::{Board, Step, worth};
use qishe_engine::xiangqi::tablebase::{Tablebase, Verdict};
use qishe_engine::xiangqi::{mate_by, solve_within};
use qishe_engine::{Score, Status};
use qishe_rules::xiangqi::{Move, Position, Rule};
use qishe_rules::{BadPosition, Line, Reason};

use super::Posed;
use crate::{Goal, Solver};

/// By [`worth`]: an officer for a guard, at the least.
const LEAST_GAIN: i32 = 250;
/// An ending that takes longer is a study, and not a puzzle.
const MOST_ENDING_PLIES: usize = 39;

impl Posed for Position {
    const TRY_NODES: u64 = 4_000;
    const WINNING: Score = 300;
    const NOT_WINNING: Score = 100;

    fn goals(&self) -> &'static [Goal] {
        &[Goal::Mate, Goal::Ending, Goal::Gain, Goal::Defend]
    }

    fn solve(line: &Line<Position>, goal: Goal, solver: Solver) -> Option<Vec<Move>> {
        let limits = solver.limits::<Position>();
        if goal == Goal::Ending {
            let (tables, board) = (solver.knowledge.tablebase(), Board::of(line.position())?);
            let Verdict::Win(plies) = tables.probe_surely(&board)? else { return None };
            return by_table(&tables, &board, quickest(&tables, &board, plies)?, MOST_ENDING_PLIES);
        }
        let found = solve_within(solver.knowledge, line, limits.nodes, limits.must_stop);
        (found.status == Status::Proved).then(|| Position::vouch(line, &found.line, goal))?
    }

    fn prove(
        line: &Line<Position>,
        mv: Move,
        goal: Goal,
        plies: usize,
        solver: Solver,
    ) -> Option<Vec<Move>> {
        match goal {
            Goal::Ending => {
                let board = Board::of(line.position())?;
                by_table(&solver.knowledge.tablebase(), &board, Step::of(mv), plies)
            }
            _ => mate_by(line, mv, plies, solver.limits::<Position>()),
        }
    }

    fn vouch(line: &Line<Position>, moves: &[Move], _: Goal) -> Option<Vec<Move>> {
        let mut end = line.clone();
        moves.iter().try_for_each(|&mv| end.try_play(mv)).ok()?;
        let is_mate = matches!(end.outcome()?.reason, Reason::Checkmate | Reason::Stalemate);
        (is_mate && moves.len() % 2 == 1).then(|| moves.to_vec())
    }

    fn attacks_among(line: &Line<Position>, mut moves: Vec<Move>) -> Vec<Move> {
        moves.retain(|&mv| Position::only_delays(line, mv));
        moves
    }

    /// Any check does.
    fn only_delays(line: &Line<Position>, mv: Move) -> bool {
        Board::of(line.position()).is_some_and(|board| board.gives_check(Step::of(mv)))
    }

    fn has_gained(&self, moves: &[Move], reply: Option<Move>) -> bool {
        let Some(mut board) = Board::of(self) else { return false };
        let mut take = |&mv: &Move| {
            let taken = worth(board.man_at(Step::of(mv).to()));
            board = board.after(Step::of(mv));
            taken
        };
        let taken: Vec<i32> = moves.iter().chain(&reply).map(&mut take).collect();
        let gain: i32 = taken.iter().zip([1, -1].iter().cycle()).map(|(it, sign)| it * sign).sum();
        reply.is_some() && taken[moves.len() - 1] > 0 && gain >= LEAST_GAIN
    }

    fn pointers(_: &Line<Position>, mv: Move) -> Vec<String> {
        vec![mv.from.to_string()]
    }

    fn passed(&self) -> Option<Position> {
        self.after_pass()
    }

    fn read_practice(text: &str, _: Rule) -> Result<Position, BadPosition> {
        Position::read_without_generals(text)
    }
}

/// The move that keeps to a win in so many `plies`. A mate comes before a capture.
fn quickest(tables: &Tablebase, board: &Board, plies: u8) -> Option<Step> {
    let keeps = |&step: &Step| match tables.probe(&board.after(step)) {
        Some(Verdict::Loss(left)) if board.is_capture(step) || left + 1 == plies => {
            Some((left, step))
        }
        _ => None,
    };
    board.legal_moves().iter().filter_map(keeps).min_by_key(|it| it.0).map(|it| it.1)
}

/// The best play after `step`, if that mates or takes a piece within `plies`, and keeps the win.
fn by_table(tables: &Tablebase, board: &Board, step: Step, plies: usize) -> Option<Vec<Move>> {
    let next = board.after(step);
    let Verdict::Loss(left) = tables.probe_surely(&next)? else { return None };
    if board.is_capture(step) || left == 0 {
        return Some(vec![step.to_move()]);
    }
    let lasts = |&reply: &Step| {
        !next.is_capture(reply) && tables.probe(&next.after(reply)) == Some(Verdict::Win(left - 1))
    };
    let reply = next.legal_moves().into_iter().find(lasts).filter(|_| usize::from(left) < plies)?;
    let then = next.after(reply);
    let rest = by_table(tables, &then, quickest(tables, &then, left - 1)?, plies - 2)?;
    Some([vec![step.to_move(), reply.to_move()], rest].concat())
}
