//! Playing a win by perpetual. The tables count all the ways round a trap alike, but only those on
//! which the winner offends less than the loser are won.

use qishe_boards::xiangqi::Board;

use super::{Tablebase, Verdict};
use crate::xiangqi::repetition::{RepetitionStack, Ruling};

/// A way that has not come round after this many positions is taken to be sound.
const MOST_POSITIONS: u32 = 500;

struct Trap<'a> {
    tablebase: &'a Tablebase,
    /// Of the loss. A move that leaves fewer is a way out, and loses in the usual way.
    plies: u8,
    positions_left: u32,
}

/// Whether the side to move on `board`, which ends `repetitions`, is lost but can bring about a
/// cycle that is not judged against it, or go round until the draw by quiet plies is too near.
pub(in crate::xiangqi) fn may_escape(
    tablebase: &Tablebase,
    repetitions: &mut RepetitionStack,
    board: &Board,
) -> bool {
    let Some(Verdict::Loss(plies)) = tablebase.probe(board) else { return false };
    let goes_round = |step| {
        let lasts = |verdict| verdict == Verdict::Win(plies + 1);
        !board.is_capture(step) && tablebase.probe(&board.after(step)).is_none_or(lasts)
    };
    board.legal_moves().into_iter().any(goes_round)
        && !Trap { tablebase, plies, positions_left: MOST_POSITIONS }.holds(repetitions, board)
}

impl Trap<'_> {
    /// With the loser to move.
    fn holds(&mut self, repetitions: &mut RepetitionStack, board: &Board) -> bool {
        if let Some(cycle) = repetitions.cycle(usize::MAX) {
            return repetitions.judge(board, cycle) == Ruling::Loss;
        }
        let Some(left) = self.positions_left.checked_sub(1) else { return true };
        self.positions_left = left;
        board.legal_moves().into_iter().filter(|&step| !board.is_capture(step)).all(|step| {
            repetitions.peek(board, step, |repetitions, next| {
                self.tablebase.probe(next).is_some_and(|verdict| {
                    verdict != Verdict::Win(self.plies + 1) || self.closes(repetitions, next)
                })
            })
        })
    }

    /// With the winner to move.
    fn closes(&mut self, repetitions: &mut RepetitionStack, board: &Board) -> bool {
        if let Some(cycle) = repetitions.cycle(usize::MAX) {
            return repetitions.judge(board, cycle) == Ruling::Win;
        }
        board.legal_moves().into_iter().any(|step| {
            repetitions.peek(board, step, |repetitions, next| {
                self.tablebase.probe(next) == Some(Verdict::Loss(self.plies))
                    && self.holds(repetitions, next)
            })
        })
    }
}
