//! A Gomoku move at a glance: the fours that follow it, and the terms that the evaluator is shown.

use qishe_boards::gomoku::board::{Board, Threat};
use qishe_boards::gomoku::cell::Cell;
use qishe_boards::gomoku::shape::Shape;

use crate::evaluator::{STAGES, Terms};
use crate::{Evaluator, Score, WIN};

pub(super) const LANES: usize = 32;
pub(super) const SHAPES: usize = 16;
/// A point has a term for each side that could make something there, by its three best shapes.
const A_SIDE: usize = SHAPES.pow(3);
/// The last are for the stage and for who is bound by fouls.
pub(super) const TERMS: usize = 2 * A_SIDE + 3 * STAGES;
/// A player follows a row of fours for so many tries.
const FOURS_TRIED: u32 = 40;

/// Strongest first, with a foul counting as nothing.
pub(super) fn ranked(shapes: [Shape; 4]) -> [usize; 4] {
    let mut shapes = shapes.map(|shape| if shape == Shape::Foul { 0 } else { shape as usize });
    shapes.sort_unstable_by(|a, b| b.cmp(a));
    shapes
}

pub(super) fn terms(board: &Board) -> Terms {
    let (mover, stage) = (board.turn(), (board.stones() / 4).min(STAGES - 1));
    let mut terms = Terms { stage, ..Terms::default() };
    let bound = usize::from(board.has_fouls(mover)) + 2 * usize::from(board.has_fouls(!mover));
    terms.note(2 * A_SIDE + bound * STAGES + stage);
    for cell in board.neighbourhood().cells() {
        for (whose, side) in [mover, !mover].into_iter().enumerate() {
            let shapes = board.shapes(side, cell);
            if shapes.iter().any(|&shape| shape >= Shape::SplitTwo) {
                let [a, b, c, _] =
                    if board.may_be_foul(side, cell) { [0; 4] } else { ranked(shapes) };
                terms.note(whose * A_SIDE + (a * SHAPES + b) * SHAPES + c);
            }
        }
    }
    terms
}

/// Whether the side to move wins by one four after another, each in line with the `last`.
fn wins_by_fours(board: &mut Board, last: Option<Cell>, tries: &mut u32) -> bool {
    let side = board.turn();
    if board.has(side, Threat::Five) || board.has(!side, Threat::Five) {
        return board.has(side, Threat::Five);
    } else if board.find(side, Threat::Unstoppable).is_some() {
        return true;
    }
    let fours = *board.fours(side);
    fours.cells().filter(|&four| last.is_none_or(|last| four.is_in_line_with(last))).any(|four| {
        if *tries == 0 || board.is_foul(side, four) {
            return false;
        }
        *tries -= 1;
        board.make(four);
        let wins = board.blocks().into_iter().all(|block| {
            board.make(block);
            let wins = wins_by_fours(board, Some(four), tries);
            board.unmake();
            wins
        });
        board.unmake();
        wins
    })
}

/// The score for the side to move, after the blocks that are forced.
fn quiet_score(evaluator: &Evaluator, board: &mut Board) -> Score {
    if wins_by_fours(board, None, &mut { FOURS_TRIED }) {
        return WIN;
    } else if !board.has(!board.turn(), Threat::Five) {
        return evaluator.score::<LANES>(&terms(board));
    }
    let Some(&block) = board.blocks().first() else { return -WIN };
    board.make(block);
    let score = -quiet_score(evaluator, board);
    board.unmake();
    score
}

#[derive(Clone, Copy)]
pub(super) struct Glance {
    /// For the mover, once the fours that follow are over.
    pub(super) score: Score,
    /// Whether it prepares a win by fours.
    pub(super) threatens: bool,
}

impl Glance {
    pub(super) fn of(evaluator: &Evaluator, board: &mut Board, cell: Cell) -> Glance {
        let side = board.turn();
        if board.threat(side, cell) == Threat::Five {
            return Glance { score: WIN, threatens: true };
        } else if board.is_foul(side, cell) {
            return Glance { score: -WIN, threatens: false };
        }
        board.make(cell);
        let score = -quiet_score(evaluator, board);
        board.pass();
        let threatens =
            !board.has(side, Threat::Five) && wins_by_fours(board, None, &mut { FOURS_TRIED });
        board.pass();
        board.unmake();
        Glance { score, threatens }
    }
}
