//! What draws a beginner to a move. The human model knows only the masters, who feel none of it.

use qishe_boards::gomoku::board::{Board as GomokuBoard, Threat};
use qishe_boards::gomoku::cell::Cell;
use qishe_boards::gomoku::lane::Lanes;
use qishe_boards::gomoku::shape::Shape;
use qishe_boards::xiangqi::{Board, Step, worth};
use qishe_engine::Score;
use qishe_rules::xiangqi::Role;
use qishe_rules::{Game, Line, Side, gomoku, othello, xiangqi};

/// How one move strikes a beginner. Figures are added to the logarithm of its chance.
#[derive(Clone, Copy, Default)]
pub(crate) struct Appeal {
    /// Whether it wins something that anybody can see: a piece for nothing, an open four, a corner.
    pub(crate) is_prize: bool,
    /// Taking things and making threats, whatever comes of it.
    pub(crate) urge: f32,
    /// As one of the first moves of someone who knows no openings.
    pub(crate) opening: f32,
}

pub(crate) trait Instinct: Game {
    /// A beginner opens by instinct alone for so many plies.
    const NAIVE_PLIES: usize;
    /// Whether one of those moves can lose something that a beginner would miss having.
    const CAN_BLUNDER_EARLY: bool = false;
    /// A level that searches still takes a prize that it finds this much worse than its best move.
    const GREED: Score;
    /// A level that would leave a prize after a search no longer than this looks again, this far.
    const SURE_NODES: u64;

    fn appeals(line: &Line<Self>, moves: &[Self::Move]) -> Vec<Appeal>;
}

/// An exchange that gains a horse or a cannon outright, or a chariot for one. Of several, the dearest
/// piece is the prize.
const PRIZE: Score = 350;

impl Instinct for xiangqi::Position {
    const NAIVE_PLIES: usize = 10;
    const CAN_BLUNDER_EARLY: bool = true;
    const GREED: Score = 150;
    const SURE_NODES: u64 = 70_000;

    fn appeals(line: &Line<Self>, moves: &[xiangqi::Move]) -> Vec<Appeal> {
        let Some(board) = Board::of(line.position()) else {
            return vec![Appeal::default(); moves.len()];
        };
        let forward = if board.turn() == Side::First { 1 } else { -1 };
        let victim = |step: Step| worth(board.man_at(step.to()));
        let steps = moves.iter().map(|&mv| Step::of(mv));
        let dearest = steps.filter(|&step| board.gains_at_least(step, PRIZE)).map(victim).max();
        let appeal = |mv: &xiangqi::Move| {
            let step = Step::of(*mv);
            let (gain, advance) = (victim(step), (mv.to.rank() - mv.from.rank()) * forward);
            let takes = if gain > 0 { 1.0 + gain.min(900) as f32 / 400.0 } else { 0.0 };
            let urge = takes + if board.gives_check(step) { 1.5 } else { 0.0 };
            let opening = match (board.man_at(step.from()).role(), advance) {
                (_, ..=-1) => -2.0,
                (Some(Role::Pawn), _) => 1.3,
                (Some(Role::Horse | Role::Chariot), 1..) => 0.7,
                (Some(Role::Cannon), 0) if mv.to.file() == 4 => 1.5,
                (Some(Role::Cannon), 1..) => 0.2,
                (Some(Role::General), _) => -3.0,
                _ => -0.6,
            };
            Appeal {
                is_prize: Some(gain) == dearest && board.gains_at_least(step, PRIZE),
                urge,
                opening,
            }
        };
        moves.iter().map(appeal).collect()
    }
}

impl Instinct for gomoku::Position {
    const NAIVE_PLIES: usize = 5;
    const GREED: Score = 0;
    const SURE_NODES: u64 = 0;

    fn appeals(line: &Line<Self>, moves: &[gomoku::Move]) -> Vec<Appeal> {
        let position = line.position();
        let (board, side) =
            (GomokuBoard::new(position, Lanes::new(line.rule().goal)), position.turn());
        let own: Vec<_> =
            position.points().filter(|&it| position.stone_at(it) == Some(side)).collect();
        let appeal = |mv: &gomoku::Move| {
            let gomoku::Move::Place(point) = *mv else {
                return Appeal { opening: -20.0, ..Appeal::default() };
            };
            let (cell, shapes) = (Cell::from(point), board.shapes(side, point.into()));
            let made = shapes.into_iter().filter(|&it| it != Shape::Foul).max();
            let urge = match made.unwrap_or(Shape::Dead) {
                made if made >= Shape::Four => 1.5,
                made if made >= Shape::Three => 1.0,
                _ => 0.0,
            };
            // A first stone goes near the middle. The next lengthen a row, and best a level or upright one.
            let beside = |it: &gomoku::Point| match Cell::from(*it).gap(cell) {
                (1, 0) => 6.0,
                (1, 1) => 5.0,
                _ => 0.0,
            };
            let from_centre = f32::from(point.distance(position.centre()));
            let opening = if own.is_empty() {
                -1.8 * from_centre
            } else {
                own.iter().map(beside).fold(0.0, f32::max) - 0.5 * from_centre
            };
            Appeal { is_prize: board.threat(side, cell) >= Threat::Unstoppable, urge, opening }
        };
        moves.iter().map(appeal).collect()
    }
}

const CORNERS: u64 = 0x8100_0000_0000_0081;
const EDGES: u64 = 0xFF81_8181_8181_81FF;

impl Instinct for othello::Position {
    const NAIVE_PLIES: usize = 10;
    const GREED: Score = 0;
    const SURE_NODES: u64 = 200_000;

    fn appeals(line: &Line<Self>, moves: &[othello::Move]) -> Vec<Appeal> {
        let [own, enemy] =
            [line.position().turn(), !line.position().turn()].map(|it| line.position().discs(it));
        let appeal = |mv: &othello::Move| {
            let othello::Move::Place(square) = *mv else { return Appeal::default() };
            let flips = othello::flips(own, enemy, square.bit()).count_ones().min(6) as f32;
            let urge = 0.35 * flips + if square.bit() & EDGES == 0 { 0.0 } else { 0.5 };
            Appeal { is_prize: square.bit() & CORNERS != 0, urge, opening: 0.5 * flips }
        };
        moves.iter().map(appeal).collect()
    }
}
