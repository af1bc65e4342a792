//! The engine as a whole: its memory, its threads and its share of the clock.

use std::sync::Arc;

use qishe_rules::othello::Move;

use super::board::Board;
use super::endgame::Endgame;
use super::kernel::{Kernel, Portable};
use super::search::{Search, Squares};
use super::transposition::TranspositionTable;
use super::{Network, Tuning};
use crate::limits::Budget;
use crate::threads::search_together;
use crate::{Clock, Knowledge, Limits, Progress, Report, Resources};

/// Searches bare boards, and learns from each search for the next.
pub struct BoardSearcher {
    network: Arc<Network>,
    tuning: Tuning,
    table: TranspositionTable,
    /// One for each thread.
    endgames: Vec<Endgame>,
}

/// From here on the engine solves the game in next to no time.
const QUICKLY_SOLVED: u8 = 18;
/// The rest of the game is given the time of this many moves.
const MOVES_FOR_THE_END: u32 = 2;

impl BoardSearcher {
    pub fn new(knowledge: &Knowledge, resources: Resources) -> BoardSearcher {
        let Resources { threads, table_bytes } = resources;
        let endgames = (0..threads.max(1)).map(|_| Endgame::new(table_bytes)).collect();
        let (network, tuning) = (knowledge.othello(), knowledge.othello_tuning);
        BoardSearcher { network, tuning, table: TranspositionTable::new(table_bytes), endgames }
    }

    /// Forgets all that was learned.
    pub(super) fn forget(&mut self) {
        self.table.clear();
        self.endgames.iter_mut().for_each(Endgame::clear);
    }

    /// As [`Searcher::search`](crate::Searcher::search).
    pub fn search(
        &mut self,
        board: Board,
        moves: &[Move],
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let mut limits = Limits { clock: spread_over(board.empties(), limits.clock), ..limits };
        if moves.len() == 1 && limits.clock.remaining.is_some() {
            limits.depth = limits.depth.min(1);
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::detect() {
            return self.search_with(avx2, board, moves, limits, progress);
        }
        self.search_with(Portable, board, moves, limits, progress)
    }

    fn search_with(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: &[Move],
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let BoardSearcher { network, tuning, table, endgames } = self;
        table.begin_search();
        let is_parallel = endgames.len() > 1;
        let workers = endgames.split_first_mut().expect("there is a thread");
        search_together(workers, limits, progress, |endgame, limits, progress| {
            let (budget, line, killers) = (Budget::new(limits), Squares::new(), [0; 64]);
            let mut search = Search {
                kernel,
                network,
                tuning,
                table,
                budget,
                confidence: 0,
                is_parallel,
                endgame,
                line,
                killers,
            };
            search.deepen(board, moves, progress)
        })
    }
}

/// `clock`, told that it need last only until the game is solved.
fn spread_over(empties: u8, clock: Clock) -> Clock {
    let moves_left = u32::from(empties.saturating_sub(QUICKLY_SOLVED) / 2) + MOVES_FOR_THE_END;
    // The opponent's passes could leave every one of the last squares to this side.
    let for_quick_moves = clock.overhead.saturating_mul(empties.min(QUICKLY_SOLVED).into());
    Clock {
        remaining: clock.remaining.map(|left| left.saturating_sub(for_quick_moves)),
        moves_to_go: Some(clock.moves_to_go.map_or(moves_left, |moves| moves.min(moves_left))),
        ..clock
    }
}

#[cfg(test)]
mod tests {
    use super::super::board::random_boards;
    use super::*;

    #[test]
    fn the_portable_search_visits_the_same_nodes_to_the_same_end() {
        let searcher = || BoardSearcher::new(&Knowledge::default(), Resources::for_nodes(100_000));
        let (mut chosen, mut portable, limits) = (searcher(), searcher(), Limits::nodes(30_000));
        for board in random_boards(2).step_by(3) {
            let moves = board.legal_moves();
            let expected = portable.search_with(Portable, board, &moves, limits, &mut |_| ());
            let found = chosen.search(board, &moves, limits, &mut |_| ());
            assert_eq!(format!("{found:?}"), format!("{expected:?}"));
        }
    }
}
