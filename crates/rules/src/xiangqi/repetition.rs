//! Who is to blame when a position comes round again.

use super::{Move, Position, Rule, Square, chase};
use crate::{Game, Line, Outcome, Reason, Side};

/// What one side did all through a cycle, from harmless to worst.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Conduct {
    Harmless,
    /// The square is where the chased piece stands at the end of the cycle.
    Chase(Square),
    Check,
}

impl Conduct {
    fn blame(self) -> u8 {
        match self {
            Conduct::Harmless => 0,
            Conduct::Chase(_) => 1,
            Conduct::Check => 2,
        }
    }
}

/// How a cycle is judged.
pub(super) struct Ruling {
    pub(super) outcome: Outcome,
    pub(super) chased: Option<Square>,
}

/// The moves since the last capture, each with the position that it was made in.
pub(super) struct QuietRun(Vec<(Position, Move)>);

impl QuietRun {
    /// `None` unless the last move went to a square that the same side had left in the run.
    /// Otherwise neither this position nor the next can have stood before.
    pub(super) fn that_may_repeat(line: &Line<Position>) -> Option<QuietRun> {
        let before_capture =
            line.moves().len().saturating_sub(line.position().quiet_plies() as usize);
        let (last, earlier) = line.moves()[before_capture..].split_last()?;
        let has_returned = earlier.iter().rev().skip(1).step_by(2).any(|mv| mv.from == last.to);
        has_returned.then(|| QuietRun(line.history_from(before_capture).collect()))
    }

    /// Judges the moves since `position` first arose, if this is at least its `nth` occurrence.
    pub(super) fn ruling(&self, position: &Position, nth: usize) -> Option<Ruling> {
        let mut earlier = (0..self.0.len()).filter(|&ply| self.0[ply].0.repeats(position));
        let first = earlier.next()?;
        (earlier.count() + 2 >= nth).then(|| judge(&self.0[first..]))
    }

    /// The ruling that lies ahead of `position`: one move away, or once more round the cycle.
    pub(super) fn ruling_ahead(mut self, position: &Position) -> Option<Ruling> {
        let once_more = self.ruling(position, 2);
        let next_move = position.legal_moves(Rule::Wxf).into_iter().find_map(|mv| {
            self.0.push((position.clone(), mv));
            let ruling = self.ruling(&position.after(mv), 3);
            self.0.pop();
            ruling.map(|ruling| Ruling {
                chased: ruling.chased.map(|square| mv.reversed().carries(square)),
                ..ruling
            })
        });
        next_move.or(once_more)
    }
}

fn judge(cycle: &[(Position, Move)]) -> Ruling {
    let [red, black] = Side::ALL.map(|side| conduct(cycle, side));
    let (winner, worse) =
        if red.blame() > black.blame() { (Side::Second, red) } else { (Side::First, black) };
    let (outcome, chased) = match worse {
        Conduct::Check if red.blame() != black.blame() => {
            (Outcome::win(winner, Reason::PerpetualCheck), None)
        }
        Conduct::Chase(square) if red.blame() != black.blame() => {
            (Outcome::win(winner, Reason::PerpetualChase), Some(square))
        }
        _ => (Outcome::draw(Reason::Repetition), None),
    };
    Ruling { outcome, chased }
}

fn conduct(cycle: &[(Position, Move)], side: Side) -> Conduct {
    let own = || cycle.iter().filter(|(before, _)| before.turn() == side);
    let checks = own().filter(|(before, mv)| before.after(*mv).is_check()).count();
    if checks > 0 {
        return if checks == own().count() { Conduct::Check } else { Conduct::Harmless };
    }
    let mut always_chased: Vec<Square> = cycle[0].0.squares_of(!side).collect();
    for (before, mv) in cycle {
        if before.turn() == side {
            let chased = chase::chased_by(before, *mv);
            always_chased.retain(|square| chased.contains(square));
        } else {
            always_chased.iter_mut().for_each(|square| *square = mv.carries(*square));
        }
    }
    always_chased.first().map_or(Conduct::Harmless, |&square| Conduct::Chase(square))
}
