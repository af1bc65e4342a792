//! Xiangqi's themes.

mod mate;
mod names;
mod tactics;

use qishe_boards::xiangqi::{Board, Step};
use qishe_rules::xiangqi::{Move, Position};
use qishe_rules::{Line, Reason};

use self::mate::Mate;
use crate::{Theme, Themed, last_plies};

/// A move, with the board that it was made on.
type Ply = (Board, Step);

impl Themed for Position {
    fn finish(end: &Line<Position>, plies: usize) -> Vec<Theme> {
        match (end.outcome().map(|it| it.reason), Board::of(end.position())) {
            (Some(Reason::Stalemate), _) => vec![Theme::Stalemate],
            (Some(Reason::Checkmate), Some(board)) => {
                let ply = |(before, mv)| Some((Board::of(&before)?, Step::of(mv)));
                let attack = last_plies(end, plies).into_iter().filter_map(ply).collect();
                Mate::new(board, attack).names()
            }
            _ => Vec::new(),
        }
    }

    fn tactics(start: &Line<Position>, moves: &[Move]) -> Vec<Theme> {
        let Some(board) = Board::of(start.position()) else { return Vec::new() };
        let plies = moves
            .iter()
            .map(|&mv| Step::of(mv))
            .scan(board, |board, step| Some((std::mem::replace(board, board.after(step)), step)));
        tactics::of(&plies.collect::<Vec<_>>())
    }
}
