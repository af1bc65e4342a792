//! What the network is shown of a position, in the form that the trainer learns from.

use qishe_boards::gomoku::board::{Board, Threat};
use qishe_boards::gomoku::cell::{CELLS, Cell};
use qishe_boards::gomoku::lane::Lanes;
use qishe_rules::gomoku::{Goal, Move, Position};
use qishe_rules::{Line, Side};

use super::segments::{self, Segments};
use crate::gomoku::fours::win_by_fours;

/// The last move, and the one before. A pass, or a move that is not known, is [`Cell::NOWHERE`].
pub(in crate::gomoku) type Recent = [Cell; 2];

/// Where `cell` lies from `from`, counting turns and mirrors as one. Zero is far away.
#[inline(always)]
pub(in crate::gomoku) fn nearness(from: Cell, cell: Cell) -> usize {
    const REACH: usize = 5;
    static BY_DIFFERENCE: [u8; 2 * CELLS] = {
        let (mut table, middle) = ([0; 2 * CELLS], Cell::new(REACH, REACH));
        let mut index = 0;
        while index < CELLS {
            let (long, short) = middle.gap(Cell(index as u16));
            if long <= REACH {
                table[CELLS + index - middle.index()] = (long * (long + 1) / 2 + short) as u8;
            }
            index += 1;
        }
        table
    };
    BY_DIFFERENCE[CELLS + cell.index() - from.index()].into()
}

/// One empty point.
#[derive(Clone, Copy, Debug)]
pub struct PointFeatures {
    pub segments: [u16; 4],
    /// Where it lies from the last move, and from the one before.
    pub nearness: [u8; 2],
}

/// One position.
#[derive(Clone, Debug)]
pub struct Features {
    pub goal: Goal,
    pub side: Side,
    /// First the moves that a search would choose among, then the other points in play.
    pub spots: Vec<PointFeatures>,
    /// How many of the spots are moves.
    pub moves: usize,
    /// Which of them is the best, if any is.
    pub best: Option<usize>,
    /// Whether the search would find a win by fours here, and so need no estimate.
    pub is_won_by_fours: bool,
}

impl Features {
    /// The position before each move of `line`, unless the network has no say there because the
    /// move is forced or wins on the spot. `best` has the move to learn in each.
    pub fn along(line: &Line<Position>, best: &[Move]) -> Vec<Option<Features>> {
        let mut board = Board::new(line.start(), Lanes::new(line.rule().goal));
        let (mut segments, mut recent) = (Segments::of(&board), [Cell::NOWHERE; 2]);
        let before = |(&mv, &best): (&Move, &Move)| {
            let played = Cell::of(mv);
            let features = Features::of(&mut board, &segments, recent, Cell::of(best));
            if let Some(cell) = played {
                segments.place(board.turn(), cell);
                board.place(board.turn(), cell);
            }
            board.pass();
            recent = [played.unwrap_or(Cell::NOWHERE), recent[0]];
            features
        };
        line.moves().iter().zip(best).map(before).collect()
    }

    fn of(
        board: &mut Board,
        segments: &Segments,
        recent: Recent,
        best: Option<Cell>,
    ) -> Option<Features> {
        let side = board.turn();
        if Side::ALL.iter().any(|&side| board.has(side, Threat::Five))
            || board.find(side, Threat::Unstoppable).is_some()
        {
            return None;
        }
        let picker = match board.find(!side, Threat::Unstoppable) {
            Some(danger) => board.defences(danger),
            None => board.neighbourhood(),
        };
        let mut cells: Vec<Cell> = picker.cells().collect();
        let moves = cells.len();
        let best = cells.iter().position(|&cell| Some(cell) == best);
        let is_in_play = |&cell: &Cell| !segments.at(cell).into_iter().all(segments::is_empty);
        let vacant = board.vacant_cells();
        cells.extend(vacant.cells().filter(|&cell| !picker.contains(cell)).filter(is_in_play));
        let spot = |cell| PointFeatures {
            segments: segments.at(cell),
            nearness: recent.map(|from| nearness(from, cell) as u8),
        };
        Some(Features {
            goal: board.goal(),
            side,
            spots: cells.into_iter().map(spot).collect(),
            moves,
            best,
            is_won_by_fours: win_by_fours(board, u8::MAX, &mut 0).is_some(),
        })
    }
}
