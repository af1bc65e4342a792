//! When a game of Gomoku is over, and what its board should point out.

use super::{Foul, Fouls, Goal, Move, Point, Position, row};
use crate::{Forbidden, Game, Line, Marks, Outcome, Reason, Side};

pub(super) fn outcome(line: &Line<Position>) -> Option<Outcome> {
    let position = line.position();
    if let Some(five) = five(line) {
        return position.stone_at(five[0]).map(|side| Outcome::win(side, Reason::Five));
    }
    // A foul on the last empty point leaves White no turn in which to claim it.
    let foul_counts = match line.rule().fouls {
        Fouls::Refuse => false,
        Fouls::Lose => true,
        Fouls::Claim => position.is_full(),
    };
    if let Some(foul) = foul_counts.then(|| last_foul(line)).flatten() {
        return Some(Outcome::win(Side::Second, foul.into()));
    }
    if line.moves().ends_with(&[Move::Pass, Move::Pass]) {
        return Some(Outcome::draw(Reason::TwoPasses));
    }
    position.is_full().then_some(Outcome::draw(Reason::BoardFull))
}

pub(crate) fn claimable_foul(line: &Line<Position>) -> Option<Outcome> {
    let foul = (line.rule().fouls == Fouls::Claim).then(|| last_foul(line))??;
    Some(Outcome::win(Side::Second, foul.into()))
}

pub(super) fn marks(line: &Line<Position>) -> Marks {
    let position = line.position();
    let mut marks = Marks::default();
    marks.five.extend(five(line).iter().flatten().map(Point::to_string));
    if line.rule().goal == Goal::Renju && position.turn() == Side::First && outcome(line).is_none()
    {
        marks.forbidden.extend(position.points().filter_map(|point| {
            position
                .foul(point)
                .map(|foul| Forbidden { mv: point.to_string(), reason: foul.into() })
        }));
    }
    marks
}

fn five(line: &Line<Position>) -> Option<Vec<Point>> {
    let (position, goal) = (line.position(), line.rule().goal);
    match line.moves().last() {
        Some(&Move::Place(point)) => row::five_through(position, goal, point),
        Some(Move::Pass) => None,
        None => Side::ALL.into_iter().find_map(|side| row::five_of(position, goal, side)),
    }
}

fn last_foul(line: &Line<Position>) -> Option<Foul> {
    match line.history_from(line.moves().len().checked_sub(1)?).next()? {
        (before, Move::Place(point))
            if line.rule().goal == Goal::Renju && before.turn() == Side::First =>
        {
            before.foul(point)
        }
        _ => None,
    }
}
