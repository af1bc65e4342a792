//! Gomoku's forced wins, and the threes and fours that explain a mark.

use qishe_boards::gomoku::board::{self, Board};
use qishe_boards::gomoku::lane::Lanes;
use qishe_boards::gomoku::shape::Shape;
use qishe_engine::gomoku::{Attack, solve_within};
use qishe_rules::gomoku::{Move, Point, Position};
use qishe_rules::{AnyLine, Game, Line, Reason};

use super::Studied;
use crate::best_line::ScoredLine;
use crate::variation::after;
use crate::{Analyst, LineStep, Threat, Why, WinKind};

/// A stone this far from all the others takes no part in the fight.
const FAR: u8 = 3;

const STONES_OF_A_LONG_GAME: f32 = 80.0;

/// The board after the first `plies` of `scored`, if it has so many.
fn board_after(line: &Line<Position>, scored: &ScoredLine<Move>, plies: usize) -> Option<Board> {
    let position = after(line.position(), scored.moves.get(..plies)?);
    Some(Board::new(&position, Lanes::new(line.rule().goal)))
}

/// The move of `scored` at `ply`, if it makes an open three or a four.
fn attack_at(line: &Line<Position>, scored: &ScoredLine<Move>, ply: usize) -> Option<LineStep> {
    let mv @ Move::Place(point) = *scored.moves.get(ply)? else { return None };
    let board = board_after(line, scored, ply)?;
    let forces = |shape: &Shape| *shape >= Shape::SplitThree && *shape != Shape::Foul;
    let shapes = board.shapes(board.turn(), point.into());
    shapes.iter().any(forces).then(|| LineStep::new(line.position(), mv))
}

fn stones(position: &Position) -> impl Iterator<Item = Point> {
    position.points().filter(|&it| position.stone_at(it).is_some())
}

fn is_far_from_play(position: &Position, mv: Move) -> bool {
    let Move::Place(point) = mv else { return false };
    stones(position).map(|it| it.distance(point)).min().unwrap_or(position.centre().distance(point))
        >= FAR
}

impl Studied for Position {
    const REVIEW_NODES: u64 = 30_000;
    const ANALYSIS_NODES: u64 = 10_000_000;

    fn any(line: Line<Position>) -> AnyLine {
        AnyLine::Gomoku(line)
    }

    fn stage(&self) -> f32 {
        (stones(self).count() as f32 / STONES_OF_A_LONG_GAME).min(1.0)
    }

    fn is_set_up(&self) -> bool {
        stones(self).next().is_some()
    }

    fn forced_win(line: &Line<Position>, nodes: u64, analyst: Analyst) -> Option<ScoredLine<Move>> {
        let limits = analyst.limits(nodes);
        ScoredLine::of_solution(solve_within(
            analyst.knowledge,
            line,
            Attack::Threats,
            None,
            limits,
        ))
    }

    fn kind_of_win(end: &Line<Position>, plies: usize) -> WinKind {
        let threatens_five = |(before, four): (Position, Move)| {
            let passed = after(&before, &[four, Move::Pass]);
            passed.legal_moves(end.rule()).into_iter().any(|mv| {
                let mut line = Line::new(end.rule(), passed.clone());
                line.play_unchecked(mv);
                line.outcome().is_some_and(|outcome| outcome.reason == Reason::Five)
            })
        };
        let attack = end.history().skip(end.moves().len().saturating_sub(plies));
        let mut before_the_five = attack.take(plies.saturating_sub(1)).step_by(2);
        if before_the_five.all(threatens_five) { WinKind::Fours } else { WinKind::Force }
    }

    fn faults(line: &Line<Self>, played: &ScoredLine<Move>, best: &ScoredLine<Move>) -> Vec<Why> {
        let mut faults = Vec::new();
        if played.first().is_some_and(|mv| is_far_from_play(line.position(), mv)) {
            faults.push(Why::FarFromPlay);
        }
        let [own, reply] = [0, 1].map(|ply| [played, best].map(|it| attack_at(line, it, ply)));
        if let ([None, Some(with)], true) = (own, best.worth.is_estimate()) {
            faults.push(Why::MissesAttack { with });
        }
        if let ([Some(with), None], true) = (reply, played.worth.is_estimate()) {
            faults.push(Why::AllowsAttack { with });
        }
        faults
    }

    fn ignored_threat(
        line: &Line<Self>,
        played: &ScoredLine<Move>,
        _: &ScoredLine<Move>,
    ) -> Option<Threat> {
        let kind = match played.worth.loses_in()? {
            2 => board::Threat::Five,
            3 | 4 => board::Threat::Unstoppable,
            _ => return None,
        };
        let opponent = !line.position().turn();
        let (mut before, next) = (board_after(line, played, 0)?, board_after(line, played, 1)?);
        let danger = before.find(opponent, kind)?;
        if next.count(opponent, kind) < before.count(opponent, kind) {
            return None;
        }
        match kind {
            board::Threat::Five => Some(Threat::Four),
            _ if before.shapes(opponent, danger).contains(&Shape::OpenFour) => {
                Some(Threat::OpenThree)
            }
            _ => None,
        }
    }

    fn passed(&self) -> Option<Position> {
        Some(after(self, &[Move::Pass]))
    }
}
