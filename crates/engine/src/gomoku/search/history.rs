//! Which moves have been refuting others lately, as a correction to the network's ratings.

use qishe_boards::gomoku::cell::{CELLS, Cell};
use qishe_rules::{BySide, Side};

use super::{Depth, PLY, Tuning};

pub(super) struct History {
    scores: BySide<[i16; CELLS]>,
    /// What last refuted a move on each cell.
    countermoves: BySide<[Cell; CELLS]>,
}

impl History {
    pub(super) fn new() -> History {
        History {
            scores: BySide([[0; CELLS]; 2]),
            countermoves: BySide([[Cell::NOWHERE; CELLS]; 2]),
        }
    }

    /// What to add to the rating of each move of `side` that follows one on `last`.
    #[inline]
    pub(super) fn bonus(&self, side: Side, last: Cell, tuning: &Tuning) -> impl Fn(Cell) -> i32 {
        let (scores, countermove) = (&self.scores[side], self.countermoves[side][last.index()]);
        move |cell| {
            i32::from(scores[cell.index()])
                + if cell == countermove { tuning.countermove_bonus } else { 0 }
        }
    }

    /// Notes that `refuter` answered `last`, after the `failures` did not.
    pub(super) fn note(
        &mut self,
        side: Side,
        last: Cell,
        refuter: Cell,
        failures: &[Cell],
        depth: Depth,
        tuning: &Tuning,
    ) {
        let most = tuning.most_history.max(1);
        let change = (tuning.history_per_ply * depth / PLY).min(most / 2);
        let mut shift = |cell: Cell, change: i32| {
            let scores = &mut self.scores[side][cell.index()];
            *scores += (change - i32::from(*scores) * change.abs() / most) as i16;
        };
        shift(refuter, change);
        failures.iter().for_each(|&failure| shift(failure, -change / 2));
        self.countermoves[side][last.index()] = refuter;
    }
}
