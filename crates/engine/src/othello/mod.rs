//! The Othello engine. What is public here is for the commands and the lab's trainer.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod endgame;
mod evaluation;
mod kernel;
mod last_squares;
pub mod network;
mod ordering;
mod patterns;
mod probcut;
mod root;
mod search;
mod searcher;
mod solve;
mod stability;
mod transposition;
mod tuning;

use qishe_rules::Line;
use qishe_rules::othello::{Move, Position};

pub use board::Board;
pub use evaluation::{DISC, is_proved, lead_in_discs, score_of, slots_of};
pub(crate) use network::Network;
pub use patterns::stored_rows;
pub use searcher::BoardSearcher;
pub use solve::solve;
pub(crate) use tuning::Tuning;

use crate::root::win_at_once;
use crate::{Engine, Knowledge, Limits, Progress, Report, Resources};

impl Engine for Position {
    type Memory = BoardSearcher;

    fn blank_memory(knowledge: &Knowledge, resources: Resources) -> BoardSearcher {
        BoardSearcher::new(knowledge, resources)
    }

    fn forget(searcher: &mut BoardSearcher) {
        searcher.forget();
    }

    fn search_tree(
        searcher: &mut BoardSearcher,
        line: &Line<Position>,
        mut moves: Vec<Move>,
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        // Whoever picks at random among close moves must not miss a win in one.
        if limits.margin > 0
            && limits.lines <= 1
            && let Some(win) = win_at_once(line, &moves)
        {
            moves = vec![win];
        }
        searcher.search(Board::from(line.position()), &moves, limits, progress)
    }
}
