//! The features of each point that the model of human moves is given. None needs a real search.

use qishe_rules::gomoku::{Move, Position};
use qishe_rules::{BySide, Line};

use super::board::{Board, Threat};
use super::cell::{CELLS, Cell};
use super::fours::win_by_fours;
use super::lane::{Lanes, shape_in};
use super::network::{BIT, Network, Perspective, PolicyInput};
use super::picker::MovePicker;
use super::shape::Shape;
use crate::{Score, WIN};

/// So many of the likeliest points are evaluated, and so does every four.
const EVALUATED_POINTS: usize = 14;
const PLIES_OF_FOURS: u8 = 12;

/// The features of one point.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveFeatures {
    /// What the mover's stone would make along each axis, from 0 (nothing) to 15 (five).
    pub own: [u8; 4],
    /// What the other side's would.
    pub enemy: [u8; 4],
    /// Its place in the order in which the engine would try the points.
    pub place: usize,
    /// How many times its chance of being best is halved, as the engine sees it.
    pub surprisal: f32,
    /// For the mover, once the fours that follow are over. Unlikely points have none.
    pub quiet_score: Option<Score>,
    /// Whether it prepares a win by fours.
    pub threatens: bool,
}

impl MoveFeatures {
    pub const OPEN_THREE: u8 = Shape::SplitThree as u8;
    pub const FOUL: u8 = Shape::Foul as u8;
    pub const FOUR: u8 = Shape::Four as u8;
}

/// Extracts features. It keeps only a cache, which makes the next position quicker.
#[derive(Default)]
pub struct Extractor(Option<Lanes>);

impl Extractor {
    /// The features of each of `moves` at the end of `line`.
    pub fn move_features(&mut self, line: &Line<Position>, moves: &[Move]) -> Vec<MoveFeatures> {
        let (goal, network) = (line.rule().goal, Network::built_in());
        let lanes = self.0.take().filter(|lanes| lanes.goal() == goal);
        let mut board = Board::new(line.position(), lanes.unwrap_or_else(|| Lanes::new(goal)));
        let (side, perspectives) = (board.turn(), network.perspectives(goal));

        let mut played = line.moves().iter().rev().map(|&mv| Cell::of(mv));
        let recent = [(); 2].map(|()| played.next().flatten().unwrap_or(Cell::NOWHERE));
        let activations = &perspectives[side].activations(&perspectives[side].pool(&board));
        let cells = moves.iter().copied().filter_map(Cell::of).collect();
        let mut picker = MovePicker::none();
        picker.weigh(
            &cells,
            perspectives[side],
            PolicyInput { board: &board, activations, recent },
            |_| 0,
        );

        let mut seen = vec![MoveFeatures::default(); CELLS];
        for (place, (cell, surprisal)) in picker.enumerate() {
            let [own, enemy] =
                [side, !side].map(|side| board.patterns(cell).map(|it| shape_in(it, side) as u8));
            let is_sharp = board.threat(side, cell) != Threat::None;
            let (quiet_score, threatens) = (place < EVALUATED_POINTS || is_sharp)
                .then(|| evaluate_move(&mut board, perspectives, cell))
                .unzip();
            let (surprisal, threatens) = (surprisal as f32 / BIT as f32, threatens == Some(true));
            seen[cell.index()] =
                MoveFeatures { own, enemy, place, surprisal, quiet_score, threatens };
        }
        self.0 = Some(board.into_lanes());
        let of = |&mv| Cell::of(mv).map(|cell| seen[cell.index()]).unwrap_or_default();
        moves.iter().map(of).collect()
    }
}

/// The mover's score after `cell`, and whether it prepares a win by fours.
fn evaluate_move(
    board: &mut Board,
    perspectives: BySide<&Perspective>,
    cell: Cell,
) -> (Score, bool) {
    let side = board.turn();
    if board.threat(side, cell) == Threat::Five {
        return (WIN, true);
    }
    if board.is_foul(side, cell) {
        return (-WIN, false);
    }
    board.make(cell);
    let score = -quiesce(board, perspectives, PLIES_OF_FOURS);
    board.pass();
    let is_quiet = !board.has(side, Threat::Five) && !board.has(!side, Threat::Five);
    let threatens = is_quiet && win_by_fours(board, PLIES_OF_FOURS, &mut 0).is_some();
    board.pass();
    board.unmake();
    (score, threatens)
}

/// The score for the side to move, after the blocks that are forced.
fn quiesce(board: &mut Board, perspectives: BySide<&Perspective>, plies: u8) -> Score {
    let side = board.turn();
    if board.has(side, Threat::Five) {
        return WIN;
    }
    if !board.has(!side, Threat::Five) {
        if win_by_fours(board, plies, &mut 0).is_some() {
            return WIN;
        }
    } else if plies > 0 {
        let Some(&block) = board.blocks().first() else { return -WIN };
        board.make(block);
        let score = -quiesce(board, perspectives, plies - 1);
        board.unmake();
        return score;
    }
    perspectives[side].score(&perspectives[side].activations(&perspectives[side].pool(board)))
}
