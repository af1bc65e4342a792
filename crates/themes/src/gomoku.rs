//! The shapes with which a game of Gomoku is won.

use qishe_boards::gomoku::board::{Board, Threat};
use qishe_boards::gomoku::cell::Cell;
use qishe_boards::gomoku::lane::Lanes;
use qishe_boards::gomoku::shape::Shape;
use qishe_rules::gomoku::{Move, Position};
use qishe_rules::{Line, Reason};

use crate::{Theme, Themed, last_plies, those_that_hold};

/// What one of the attacker's stones makes.
#[derive(Clone, Copy, Default)]
struct Stone {
    fours: usize,
    is_open_four: bool,
    threes: usize,
    /// It blocks a four.
    is_forced: bool,
    /// Its four could be blocked, were that point not forbidden.
    forces_foul: bool,
}

/// Every other one of `moves`, from the first on.
fn stones(start: &Position, line: &Line<Position>, moves: &[Move]) -> Vec<Stone> {
    let mut board = Board::new(start, Lanes::new(line.rule().goal));
    let mut play = |&mv: &Move| {
        let Some(cell) = Cell::of(mv) else {
            board.pass();
            return Stone::default();
        };
        let (side, shapes) = (board.turn(), board.shapes(board.turn(), cell));
        let is_forced = board.has(!side, Threat::Five);
        board.make(cell);
        let five = board.find(side, Threat::Five).filter(|_| board.count(side, Threat::Five) == 1);
        Stone {
            fours: shapes.iter().filter(|it| matches!(it, Shape::Four | Shape::OpenFour)).count(),
            is_open_four: shapes.contains(&Shape::OpenFour),
            threes: shapes.iter().filter(|it| it.is_open_three()).count(),
            is_forced,
            forces_foul: five.is_some_and(|block| board.is_foul(!side, block)),
        }
    };
    moves.iter().map(&mut play).collect::<Vec<_>>().into_iter().step_by(2).collect()
}

impl Themed for Position {
    fn finish(end: &Line<Position>, plies: usize) -> Vec<Theme> {
        // An odd count begins with the winner's move.
        let plies = (plies.min(end.moves().len()).max(1) - 1) | 1;
        let attack = last_plies(end, plies);
        let (Some(Reason::Five), Some((start, _))) =
            (end.outcome().map(|it| it.reason), attack.first())
        else {
            return Vec::new();
        };
        let moves: Vec<Move> = attack.iter().map(|(_, mv)| *mv).collect();
        let stones = stones(start, end, &moves);
        let back = |count| stones.iter().rev().nth(count).copied().unwrap_or_default();
        let (four, before) = (back(1), back(2));
        let is_plain_open_four = four.is_open_four && four.fours == 1;
        those_that_hold([
            (Theme::ForcedFoul, four.forces_foul),
            (Theme::DoubleFour, four.fours > 1),
            (Theme::FourThree, is_plain_open_four && before.fours == 1 && before.threes > 0),
            (Theme::DoubleThree, is_plain_open_four && before.fours == 0 && before.threes > 1),
            (Theme::OpenFour, is_plain_open_four && before.fours + before.threes < 2),
        ])
    }

    fn tactics(start: &Line<Position>, moves: &[Move]) -> Vec<Theme> {
        let stones = stones(start.position(), start, moves);
        those_that_hold([(
            Theme::CounterFour,
            stones.iter().any(|it| it.is_forced && it.fours > 0),
        )])
    }
}
