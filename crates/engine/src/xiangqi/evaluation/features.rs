//! What the network is shown of a position, for the trainer.

use arrayvec::ArrayVec;
use qishe_boards::xiangqi::{Board, Slot};

use super::phase;
use super::terms::for_each_term;
use crate::Score;

/// More than a pawn or a guard, which are often left to be taken.
const DECISIVE_GAIN: Score = 200;

/// A quiet position as the side to move sees it.
#[derive(Clone)]
pub struct Features {
    /// With the side to move as Red.
    pub pieces: ArrayVec<Slot, 32>,
    pub terms: ArrayVec<u16, 72>,
    pub phase: usize,
}

impl Features {
    /// `None` if the side to move is in check or can win material at once, since the search never
    /// takes the evaluation's word there.
    pub fn of_quiet(board: &Board) -> Option<Features> {
        let mut is_quiet = !board.in_check();
        board.for_each_move(board.army(!board.turn()), |capture| {
            is_quiet = is_quiet
                && !(board.gains_at_least(capture, DECISIVE_GAIN) && board.is_safe(capture));
        });
        is_quiet.then(|| {
            let mut terms = ArrayVec::new();
            for_each_term(board, |number| terms.push(number as u16));
            let pieces = board.slots().map(|slot| slot.seen_by(board.turn())).collect();
            Features { pieces, terms, phase: phase(board) }
        })
    }
}
