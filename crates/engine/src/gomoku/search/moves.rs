//! Trying a position's moves: which of them, in what order, and how deep.

use arrayvec::ArrayVec;
use qishe_boards::gomoku::cell::{Cell, CellSet};

use super::transposition::Entry;
use super::{Depth, Outcome, PLY, Search, Tuning, hundredths};
use crate::Score;
use crate::gomoku::network::{Activations, BIT, MOST_ESTIMATE, PolicyInput};
use crate::gomoku::picker::{MovePicker, Surprisal};
use crate::score::{DRAW, INFINITY, Window, win_at};
use crate::transposition::Bound;

/// The score when every likely move loses, but some unlikely ones were not tried.
const ALL_BUT_LOST: Score = -MOST_ESTIMATE - 500;

/// An estimate further below alpha than this counts the same.
const MOST_SHORTFALL: Score = 400;

/// A position whose moves must be tried.
pub(super) struct Node<'a> {
    pub(super) depth: Depth,
    pub(super) window: Window,
    pub(super) entry: Option<Entry>,
    /// Where the opponent threatens an unstoppable four.
    pub(super) danger: Option<Cell>,
    pub(super) activations: Activations,
    /// The best estimate of its score.
    pub(super) hope: Score,
    pub(super) tuning: &'a Tuning,
}

impl Node<'_> {
    /// What is left after one of its moves.
    fn next_depth(&self, cell: Cell) -> Depth {
        let tuning = self.tuning;
        let has_refuted = |it: Entry| {
            it.cell == cell && it.bound != Bound::Upper && it.depth >= self.depth - 3 * PLY
        };
        let cost = if self.danger.is_some() { tuning.defence_cost } else { 100 }
            - tuning.refuter_discount * i32::from(self.entry.is_some_and(has_refuted));
        self.depth - hundredths(cost).max(1)
    }

    fn shortfall(&self) -> Score {
        (self.window.alpha - self.hope).clamp(0, MOST_SHORTFALL)
    }

    /// How much shallower a move other than the first is searched, until it proves good.
    pub(super) fn reduction(&self, surprisal: Surprisal, failures: usize) -> Depth {
        let tuning = self.tuning;
        let rate =
            tuning.reduction_rate + tuning.reduction_growth * self.depth.max(1).ilog2() as i32;
        let reduction = (surprisal - tuning.free_surprisal) * rate / BIT
            + tuning.shortfall_reduction * self.shortfall() / 100
            + tuning.failure_reduction * failures as i32
            + tuning.defence_reduction * i32::from(self.danger.is_some())
            - tuning.principal_discount * i32::from(self.window.is_open());
        (reduction * PLY / 100).max(0)
    }

    /// Whether a move is too unlikely to try at this depth, given the `best` score so far.
    pub(super) fn prunes(&self, surprisal: Surprisal, best: Score) -> bool {
        let tuning = self.tuning;
        let allowed = tuning.width
            + tuning.width_per_ply * self.depth / PLY
            + tuning.principal_width * i32::from(self.window.is_open())
            + tuning.width_in_danger * i32::from(self.danger.is_some())
            - tuning.shortfall_narrowing * self.shortfall() / 100;
        match best {
            _ if best > -MOST_ESTIMATE => surprisal > allowed,
            // The window asks for a proof, or there are few enough moves to give one.
            ..ALL_BUT_LOST if self.window.alpha < ALL_BUT_LOST || self.danger.is_some() => false,
            _ => surprisal > allowed + tuning.width_while_losing,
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
            let reduction = (best > -INFINITY).then(|| node.reduction(surprisal, failures.len()));
            let window = node.window.raised_to(best);
            let score = self.try_move(cell, node.next_depth(cell), window, reduction)?;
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
            self.history.note(side, last, best_cell, &failures, node.depth, self.tuning);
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
        let bonus = self.history.bonus(self.board.turn(), recent[0], self.tuning);
        picker.weigh(
            cells,
            self.perspective(),
            PolicyInput { segments: &self.segments, activations, recent },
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
                    let is_convincing = score - window.alpha > next.tuning.convincing_margin;
                    let lasting = if is_convincing {
                        0
                    } else {
                        reduction * next.tuning.lasting_reduction / 100
                    };
                    score = -next.negamax(depth - lasting.max(0), narrow)?;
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
