//! What one thread has learned of which moves succeed, and of where the evaluation errs.

use qishe_boards::xiangqi::{Board, SLOTS, Slot, Step};
use qishe_rules::Side;

use super::Tuning;
use crate::Score;
use crate::tree::Depth;

/// No count goes beyond this, either way.
const MOST: i32 = 8_192;
const MOST_REWARD: i32 = 1_400;

const VICTIMS: usize = 8;
const CORRECTIONS: usize = 1 << 13;
/// The counts that make one point of score.
const CORRECTION_GRAIN: i32 = 160;
const MOST_CORRECTION_STEP: i32 = MOST / 4;

/// The arrivals of the moves one, two and four plies back, unless they were passes.
pub(super) type Preceding = [Option<Slot>; 3];

impl Tuning {
    /// What a move earns by causing a cut-off at `depth`, and what those before it lose.
    #[inline]
    pub(super) fn reward(&self, depth: Depth) -> i32 {
        (self.reward_per_ply * depth - self.reward_per_ply / 2).min(MOST_REWARD)
    }
}

/// Moves `count` by `change`, and the less the nearer it is to its limit.
#[inline]
fn apply_bonus(count: &mut i16, change: i32) {
    let old = i32::from(*count);
    *count = (old + change - old * change.abs() / MOST) as i16;
}

/// The tables are allocated as zeros, so a short search pays only for the pages that it touches.
pub(super) struct History {
    /// Quiet moves by side, origin and destination.
    butterfly: Vec<i16>,
    /// Quiet moves by the arrival of an earlier move and their own. The last row stays zero.
    continuation: Vec<i16>,
    /// Captures by arrival and victim.
    captures: Vec<i16>,
    /// The evaluation's error by side to move and by each part of the key.
    corrections: Vec<i16>,
}

impl History {
    pub(super) fn new() -> History {
        History {
            butterfly: vec![0; 2 * Step::ROOM],
            continuation: vec![0; (SLOTS + 1) * SLOTS],
            captures: vec![0; SLOTS * VICTIMS],
            corrections: vec![0; 2 * 3 * CORRECTIONS],
        }
    }

    #[inline]
    pub(super) fn of_quiet(&self, board: &Board, preceding: &Preceding, step: Step) -> i32 {
        let arrival = board.arrival(step).index();
        let [last, own, older] = preceding.map(|earlier| {
            i32::from(self.continuation[earlier.map_or(SLOTS, Slot::index) * SLOTS + arrival])
        });
        i32::from(self.butterfly[butterfly(board.turn(), step)]) + last + own + older / 2
    }

    #[inline]
    pub(super) fn of_capture(&self, board: &Board, step: Step) -> i32 {
        i32::from(self.captures[capture(board, step)])
    }

    pub(super) fn learn(&mut self, board: &Board, preceding: &Preceding, step: Step, change: i32) {
        if board.is_capture(step) {
            apply_bonus(&mut self.captures[capture(board, step)], change);
        } else {
            self.learn_quiet(preceding, step, board.arrival(step), change);
        }
    }

    pub(super) fn learn_quiet(
        &mut self,
        preceding: &Preceding,
        step: Step,
        arrival: Slot,
        change: i32,
    ) {
        self.learn_butterfly(arrival.side(), step, change);
        for earlier in preceding.iter().flatten() {
            apply_bonus(&mut self.continuation[earlier.index() * SLOTS + arrival.index()], change);
        }
    }

    #[inline]
    pub(super) fn learn_butterfly(&mut self, side: Side, step: Step, change: i32) {
        apply_bonus(&mut self.butterfly[butterfly(side, step)], change);
    }

    /// What searches have lately added to the evaluation of positions like this.
    #[inline]
    pub(super) fn correction(&self, board: &Board) -> Score {
        let counts = corrections(board).map(|index| i32::from(self.corrections[index]));
        counts.iter().sum::<i32>() / CORRECTION_GRAIN
    }

    pub(super) fn learn_error(&mut self, board: &Board, error: Score, depth: Depth) {
        let change = (error * depth * 2).clamp(-MOST_CORRECTION_STEP, MOST_CORRECTION_STEP);
        for index in corrections(board) {
            apply_bonus(&mut self.corrections[index], change);
        }
    }
}

#[inline]
fn butterfly(side: Side, step: Step) -> usize {
    side as usize * Step::ROOM + step.index()
}

#[inline]
fn capture(board: &Board, step: Step) -> usize {
    board.arrival(step).index() * VICTIMS + board.man_at(step.to()).kind()
}

#[inline]
fn corrections(board: &Board) -> [usize; 3] {
    let keys = board.key_parts();
    [0, 1, 2].map(|part| {
        (part * CORRECTIONS + keys[part] as usize % CORRECTIONS) * 2 + board.turn() as usize
    })
}
