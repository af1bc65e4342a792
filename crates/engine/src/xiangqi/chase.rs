//! The WXF's chase, on the search's board. A test holds it equal to that of the rules.

use qishe_boards::xiangqi::{Board, HALVES, Point, Points, Step, each};
use qishe_rules::Side;
use qishe_rules::xiangqi::Role;

/// Those of `suspects` that `step` newly threatens, or threatens with a new piece.
pub(super) fn chased(before: &Board, step: Step, after: &Board, suspects: Points) -> Points {
    let mover = before.turn();
    let chasers = after.army(mover) & !after.all(Role::General) & !after.all(Role::Pawn);
    let mut chased = 0;
    for from in each(chasers) {
        let Some(role) = after.man_at(from).role() else { continue };
        let origin = if from == step.to() { step.from() } else { from };
        for to in each(after.occupancy().attacks(mover, role, from) & suspects) {
            if is_threat(after, mover, Step::new(from, to))
                && !(could_play(before, mover, Step::new(origin, to))
                    && is_threatened(before, mover, to))
            {
                chased |= to.bit();
            }
        }
    }
    chased
}

/// Whether `step` checks or chases, and so may not be repeated for ever.
#[inline(always)]
pub(super) fn is_forcing(board: &Board, step: Step) -> bool {
    let after = board.after(step);
    after.in_check() || chased(board, step, &after, after.army(after.turn())) != 0
}

fn could_play(board: &Board, side: Side, step: Step) -> bool {
    board.can_make(side, step) && board.is_safe_for(side, step)
}

fn captures(board: &Board, side: Side, to: Point) -> impl Iterator<Item = Step> {
    each(board.attackers_of(to, board.occupancy()) & board.army(side))
        .map(move |from| Step::new(from, to))
}

fn is_threatened(board: &Board, by: Side, victim: Point) -> bool {
    captures(board, by, victim).any(|capture| is_threat(board, by, capture))
}

/// Whether `capture` would win something, as opposed to being illegal, exempt or an exchange.
fn is_threat(board: &Board, side: Side, capture: Step) -> bool {
    let to = capture.to();
    let is_at_home = || to.bit() & HALVES[!side as usize] != 0;
    match (board.man_at(capture.from()).role(), board.man_at(to).role()) {
        (Some(Role::General | Role::Pawn), _) | (_, Some(Role::General)) => false,
        (_, Some(Role::Pawn)) if is_at_home() => false,
        _ if !board.is_safe_for(side, capture) => false,
        (Some(Role::Horse | Role::Cannon), Some(Role::Chariot)) => true,
        (a, b) if a == b && could_play(board, !side, capture.reversed()) => false,
        _ => {
            let after = board.after(capture);
            !captures(&after, !side, to).any(|recapture| after.is_safe_for(!side, recapture))
        }
    }
}
