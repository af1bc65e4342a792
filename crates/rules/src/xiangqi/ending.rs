//! When a game of Xiangqi is over, and the signs that it may soon be.

use super::repetition::QuietRun;
use super::{Position, QUIET_PLIES_TO_DRAW, Rule};
use crate::{Game, GameKind, Line, Marks, Outcome, Reason, Warning};

pub(super) fn outcome(line: &Line<Position>) -> Option<Outcome> {
    let (position, rule) = (line.position(), line.rule());
    let loss = |reason| Some(Outcome::win(!position.turn(), reason));
    if position.general(position.turn()).is_none() {
        return loss(Reason::GeneralCaptured);
    }
    if !position.can_move(rule) {
        return loss(if position.is_check() { Reason::Checkmate } else { Reason::Stalemate });
    }
    if rule == Rule::Capture {
        return None;
    }
    if let Some(ruling) = QuietRun::that_may_repeat(line).and_then(|run| run.ruling(position, 3)) {
        return Some(ruling.outcome);
    }
    if !position.pieces().any(|(_, piece)| piece.role.crosses_river()) {
        return Some(Outcome::draw(Reason::NoAttackers));
    }
    (position.counted_plies() >= QUIET_PLIES_TO_DRAW).then_some(Outcome::draw(Reason::NoCapture))
}

pub(super) fn marks(line: &Line<Position>) -> Marks {
    let position = line.position();
    let check = position.general(position.turn()).filter(|_| position.is_check());
    let run = (line.rule() == Rule::Wxf).then(|| QuietRun::that_may_repeat(line)).flatten();
    let run = run.filter(|_| outcome(line).is_none());
    let ahead = run.and_then(|run| run.ruling_ahead(position));
    Marks {
        check: check.map(|square| square.to_string()),
        warning: ahead.map(|ruling| Warning {
            reason: ruling.outcome.reason,
            loser: ruling.outcome.winner.map(|winner| GameKind::Xiangqi.colour(!winner)),
            chased: ruling.chased.map(|square| square.to_string()),
        }),
        ..Marks::default()
    }
}
