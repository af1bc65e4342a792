//! Seeded games of random moves, on which tests compare a board's parts with the rules.

use fastrand::Rng;
use qishe_rules::gomoku::{Goal, Position};
use qishe_rules::{Line, Side};

use super::board::{Board, Threat};
use super::cell::Cell;
use super::lane::Lanes;

const GOALS: [Goal; 4] = [Goal::Freestyle, Goal::Standard, Goal::Renju, Goal::Caro];

/// Calls `check` after each move of some random games, which keep to a corner to be crowded and
/// never make a five. Each game is then taken back.
pub fn after_random_moves(games: u64, mut check: impl FnMut(&Line<Position>, &mut Board)) {
    for (seed, goal) in (0..games).flat_map(|seed| GOALS.map(|goal| (seed, goal))) {
        let mut rng = Rng::with_seed(seed);
        let empty = Position::empty(rng.u8(Position::SIZES)).expect("it is one of the sizes");
        let (mut line, first) =
            (Line::new(goal.into(), empty.clone()), (empty.size() - 9) * rng.u8(..2));
        let mut board = Board::new(&empty, Lanes::new(goal));
        let key = board.key();
        for _ in 0..70 {
            let mut line_number = || usize::from(first + rng.u8(..9));
            let cell = Cell::new(line_number(), line_number());
            if board.vacant_cells().contains(cell)
                && board.threat(board.turn(), cell) != Threat::Five
            {
                line.play_unchecked(cell.into());
                board.make(cell);
                check(&line, &mut board);
            }
        }
        line.moves().iter().for_each(|_| board.unmake());
        assert_eq!(board.key(), key);
        assert!(Side::ALL.iter().all(|&side| board.fours(side).is_empty()));
    }
}
