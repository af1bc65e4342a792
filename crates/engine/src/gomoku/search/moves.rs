//! Trying a position's moves: which of them, in what order, and how deep.

use arrayvec::ArrayVec;
use qishe_boards::gomoku::cell::{Cell, CellSet};

use super::transposition::Entry;
use super::{Depth, Outcome, PLY, Search};
use crate::Score;
use crate::gomoku::network::{Activations, BIT, MOST_ESTIMATE, PolicyInput};
use crate::gomoku::picker::{MovePicker, Surprisal};
use crate::score::{DRAW, INFINITY, Window, win_at};
use crate::transposition::Bound;

/// The score when every likely move loses, but some unlikely ones were not tried.
const ALL_BUT_LOST: Score = -MOST_ESTIMATE - 500;

/// Answering a threat is cheap, as there are few answers.
const DEFENCE_COST: Depth = PLY / 2;

/// Beyond this, each bit of surprisal reduces a move by so many hundredths of a ply, and by some
/// more for each doubling of the depth. The principal variation is let off a little.
const FREE_SURPRISAL: Surprisal = 240;
const REDUCTION_RATE: i32 = 42;
const REDUCTION_GROWTH: i32 = 5;
const PRINCIPAL_DISCOUNT: i32 = 40;

/// The most surprisal that a move may have and still be tried.
const WIDTH: Surprisal = 750;
const WIDTH_PER_PLY: Surprisal = 195;
const PRINCIPAL_WIDTH: Surprisal = 180;
/// This is added while every move so far loses.
const WIDTH_WHILE_LOSING: Surprisal = 600;

/// A position whose moves must be tried.
pub(super) struct Node {
    pub(super) depth: Depth,
    pub(super) window: Window,
    pub(super) entry: Option<Entry>,
    /// Where the opponent threatens an unstoppable four.
    pub(super) danger: Option<Cell>,
    pub(super) activations: Activations,
}

impl Node {
    /// What is left after one of its moves.
    pub(super) fn next_depth(&self) -> Depth {
        self.depth - if self.danger.is_some() { DEFENCE_COST } else { PLY }
    }

    /// How much shallower a move other than the first is searched, until it proves good.
    pub(super) fn reduction(&self, surprisal: Surprisal) -> Depth {
        let rate = REDUCTION_RATE + REDUCTION_GROWTH * (self.depth.max(1) as u32).ilog2() as i32;
        let discount = if self.window.is_open() { PRINCIPAL_DISCOUNT } else { 0 };
        (((surprisal - FREE_SURPRISAL) * rate / BIT - discount) * PLY / 100).max(0)
    }

    /// Whether a move is too unlikely to try at this depth, given the `best` score so far.
    pub(super) fn prunes(&self, surprisal: Surprisal, best: Score) -> bool {
        let allowed = WIDTH + WIDTH_PER_PLY * self.depth / PLY;
        let allowed = allowed + if self.window.is_open() { PRINCIPAL_WIDTH } else { 0 };
        match best {
            _ if best > -MOST_ESTIMATE => surprisal > allowed,
            // The window asks for a proof, or there are few enough moves to give one.
            ..ALL_BUT_LOST if self.window.alpha < ALL_BUT_LOST || self.danger.is_some() => false,
            _ => surprisal > allowed + WIDTH_WHILE_LOSING,
        }
    }
}

impl Search<'_> {
    pub(super) fn try_moves(&mut self, node: &Node) -> Outcome {
        let (side, last) = (self.board.turn(), self.frames[self.ply].recent[0]);
        let cells = match node.danger {
            Some(danger) => self.board.defences(danger),
            None => self.board.neighbourhood(),
        };
        let hint = node.entry.map(|entry| entry.cell).filter(|&cell| cells.contains(cell));
        let (mut best, mut best_cell) = (-INFINITY, Cell::NOWHERE);
        let mut failures = ArrayVec::<Cell, 16>::new();
        let (mut picker, mut first) = (MovePicker::none(), hint);
        while best < node.window.beta {
            // The table's move often settles the node before the others need rating.
            if first.is_none() && !picker.is_weighed() {
                self.weigh(&mut picker, &cells, &node.activations);
            }
            let others = || picker.find(|&(cell, _)| Some(cell) != hint);
            let Some((cell, surprisal)) = first.take().map(|cell| (cell, 0)).or_else(others) else {
                break;
            };
            if best > -INFINITY && node.prunes(surprisal, best) {
                best = best.max(ALL_BUT_LOST);
                break;
            }
            if self.board.is_foul(side, cell) {
                continue;
            }
            let reduction = (best > -INFINITY).then(|| node.reduction(surprisal));
            let window = node.window.raised_to(best);
            let score = self.try_move(cell, node.next_depth(), window, reduction)?;
            best = best.max(score);
            if score > window.alpha {
                best_cell = cell;
                self.extend_line(cell);
            } else {
                let _ = failures.try_push(cell);
            }
        }
        if best == -INFINITY {
            return Ok(if node.danger.is_some() { -win_at(self.ply + 4) } else { DRAW });
        }
        if best >= node.window.beta {
            self.history.note(side, last, best_cell, &failures, node.depth);
        }
        let bound = Bound::of(best, node.window);
        let entry = Entry { cell: best_cell, score: best, bound, depth: node.depth };
        self.table.store(self.board.key(), self.ply, entry);
        Ok(best)
    }

    pub(super) fn weigh(
        &self,
        picker: &mut MovePicker,
        cells: &CellSet,
        activations: &Activations,
    ) {
        let recent = self.frames[self.ply].recent;
        let bonus = self.history.bonus(self.board.turn(), recent[0]);
        picker.weigh(
            cells,
            self.perspective(),
            PolicyInput { board: &self.board, activations, recent },
            bonus,
        );
    }

    /// The score of `cell` for the side that plays it, with `depth` left after it. A move with a
    /// `reduction` must first beat alpha in a narrow search that is so much shallower.
    pub(super) fn try_move(
        &mut self,
        cell: Cell,
        depth: Depth,
        window: Window,
        reduction: Option<Depth>,
    ) -> Outcome {
        self.after(cell, |next| {
            if let Some(reduction) = reduction {
                let narrow = -Window::above(window.alpha);
                let mut score = -next.negamax(depth - reduction, narrow)?;
                if score > window.alpha && reduction > 0 && depth > 0 {
                    score = -next.negamax(depth, narrow)?;
                }
                if score <= window.alpha || score >= window.beta {
                    return Ok(score);
                }
                next.frames[next.ply].line.clear();
            }
            Ok(-next.negamax(depth, -window)?)
        })
    }
}
