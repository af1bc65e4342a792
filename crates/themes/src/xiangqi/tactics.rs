//! The ways in which a combination wins a piece, or makes way for a mate.

use qishe_boards::xiangqi::{Board, Point, Points, Step, each, worth};

use super::Ply;
use crate::{Theme, those_that_hold};

/// By [`worth`], a horse or a cannon.
const OFFICER: i32 = 400;
/// Giving up less than this is no sacrifice.
const LEAST_SACRIFICE: i32 = 250;

/// `plies` begin and end with the attacker's moves.
pub(super) fn of(plies: &[Ply]) -> Vec<Theme> {
    let Some((board, key)) = plies.first() else { return Vec::new() };
    let (next, taken) = (board.after(*key), worth(board.man_at(key.to())));
    // The officer that the second move takes, if it stood there all along and the game goes on.
    let prize = plies.get(2).filter(|(before, step)| {
        let victim = before.man_at(step.to());
        worth(victim) >= OFFICER
            && victim == next.man_at(step.to())
            && !before.after(*step).is_stuck()
    });
    let prize = prize.map(|(_, step)| *step);
    let is_fork = |it: Step| it.from() == key.to() && targets(&next, key.to()).count_ones() > 1;
    let is_discovered =
        |it: Step| it.from() != key.to() && attacks(&next, it) && !attacks(board, it);
    let uncovers_check = next.in_check() && targets(&next, key.to()) & general(&next) == 0;
    those_that_hold([
        (Theme::FreePiece, plies.len() == 1 && taken >= OFFICER && !next.is_stuck()),
        (Theme::CheckAndTake, prize.is_some() && next.in_check()),
        (Theme::Fork, prize.is_some_and(is_fork)),
        (Theme::Discovery, prize.is_some_and(|it| is_discovered(it) || uncovers_check)),
        (Theme::Sacrifice, has_sacrifice(plies)),
        (Theme::QuietMove, plies.len() > 1 && taken == 0 && !next.in_check() && !board.in_check()),
    ])
}

fn general(board: &Board) -> Points {
    board.general(board.turn()).bit()
}

fn attacks(board: &Board, step: Step) -> bool {
    board.attackers_of(step.to(), board.occupancy()) & step.from().bit() != 0
}

/// The general and the officers of the side to move that the piece on `from` attacks.
fn targets(board: &Board, from: Point) -> Points {
    let dear = board.army(board.turn()) & board.officers() | general(board);
    each(dear).filter(|&to| attacks(board, Step::new(from, to))).map(Point::bit).sum()
}

/// Whether the attacker is ever well behind after a reply, and does not take back at once.
fn has_sacrifice(plies: &[Ply]) -> bool {
    let taken = |(board, step): &Ply| worth(board.man_at(step.to()));
    let mut gain = 0;
    plies.windows(3).step_by(2).any(|three| {
        gain += taken(&three[0]) - taken(&three[1]);
        let is_recapture = three[2].1.to() == three[1].1.to();
        gain + if is_recapture { taken(&three[2]) } else { 0 } <= -LEAST_SACRIFICE
    })
}
