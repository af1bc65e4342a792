//! Counts move sequences with the search's generator.

use qishe_boards::accelerated;
use qishe_boards::xiangqi::Board;
use qishe_rules::xiangqi::Position;

/// The same count as [`qishe_rules::perft`], on one thread and with no table.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match Board::of(position).filter(|board| !board.is_exposed(!board.turn())) {
        Some(board) => count(&board, depth),
        None => qishe_rules::perft(position, depth),
    }
}

fn count(board: &Board, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => u64::from(board.count_legal_moves()),
        2 => accelerated(
            #[inline(always)]
            || {
                let mut total = 0;
                for &step in &board.legal_moves() {
                    total += u64::from(board.after(step).count_legal_moves());
                }
                total
            },
        ),
        _ => board.legal_moves().iter().map(|&step| count(&board.after(step), depth - 1)).sum(),
    }
}
