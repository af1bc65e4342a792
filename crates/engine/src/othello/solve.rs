//! The exact result of a position, as `qishe solve` gives it.

use qishe_rules::othello::{Move, Position};

use super::{Board, BoardSearcher, lead_in_discs};
use crate::{Knowledge, Limits, Report, Resources, Solution, Status};

/// The final lead of the side to move under perfect play, and a line that ends with it. Stopped
/// early, it gives only the likeliest move.
pub fn solve(
    knowledge: &Knowledge,
    position: &Position,
    must_stop: &dyn Fn() -> bool,
) -> Solution<Move> {
    let board = Board::from(position);
    // From 128 KiB at 12 empties to 64 MiB at 21, so that a small problem has little to clear.
    let table_bytes = 1 << (board.empties().clamp(12, 21) + 5);
    let mut searcher = BoardSearcher::new(knowledge, Resources { threads: 1, table_bytes });
    let limits = Limits { must_stop, ..Limits::nodes(u64::MAX) };
    let Report { candidates, nodes, is_exact, .. } =
        searcher.search(board, &board.legal_moves(), limits, &mut |_| ());
    let (status, score, line) = match candidates.first() {
        None => (Status::Proved, Some(board.final_lead()), Vec::new()),
        Some(best) if !is_exact => (Status::Timeout, None, vec![best.mv]),
        Some(best) => {
            let line = [&[best.mv], &best.replies[..]].concat();
            (Status::Proved, Some(lead_in_discs(best.score) as i32), line)
        }
    };
    Solution { status, score, line, nodes }
}
