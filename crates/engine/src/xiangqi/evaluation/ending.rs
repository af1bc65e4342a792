//! Endings in which a lead in material is known not to win.

use qishe_boards::xiangqi::{Board, Point};
use qishe_rules::xiangqi::Role;

use crate::Score;
use crate::score::DRAW;

/// A book draw can still be misplayed, so this much of the lead is kept: one part in so many.
const BOOK_DRAW_DIVISOR: Score = 6;

/// `lead`, which is for the side to move, cut down if the leader has too little to mate with.
#[inline(always)]
pub(super) fn discount(board: &Board, lead: Score) -> Score {
    let leader = if lead > 0 { board.turn() } else { !board.turn() };
    let attackers = board.attackers() & board.army(leader);
    if attackers == 0 {
        return DRAW;
    }
    if !attackers.is_power_of_two() {
        return lead;
    }
    let defenders_to_hold = match board.man_at(Point::lowest(attackers)).role() {
        Some(Role::Chariot) => 4,
        Some(Role::Cannon) if board.pieces(leader, Role::Advisor) == 0 => 0,
        Some(Role::Cannon) => 3,
        Some(Role::Horse) => 2,
        _ => 1,
    };
    let defenders = board.army(!leader) & !board.all(Role::General) & !board.all(Role::Pawn);
    if defenders.count_ones() >= defenders_to_hold { lead / BOOK_DRAW_DIVISOR } else { lead }
}
