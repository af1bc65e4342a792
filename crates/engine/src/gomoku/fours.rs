//! The quick search at the leaves for a win by one four after another (VCF).
//!
//! Every win that it finds is real, but it follows only fours that build on each other, since
//! unrelated ones multiply and seldom help.

use qishe_boards::gomoku::board::{Board, Threat};
use qishe_boards::gomoku::cell::{AXES, Cell};
use qishe_boards::gomoku::lane::around;
use qishe_boards::gomoku::shape::Shape;

/// One search gives up after trying this many fours.
const MOST_FOURS: u32 = 150;

/// The longest line of a forced win, last move first. It ends with the four that has no answer.
pub(super) type Proof = Vec<Cell>;

/// Looks for a win with at most `plies` before the last four, and counts its work in `nodes`.
/// Neither side has a five to make.
#[inline]
pub(super) fn win_by_fours(board: &mut Board, plies: u8, nodes: &mut u64) -> Option<Proof> {
    if board.fours(board.turn()).is_empty() {
        return None;
    }
    let mut search = VcfSearch { board, tried: 0 };
    let win = search.attack(plies, None);
    *nodes += u64::from(search.tried);
    win
}

struct VcfSearch<'a> {
    board: &'a mut Board,
    tried: u32,
}

impl VcfSearch<'_> {
    fn attack(&mut self, plies: u8, last: Option<Cell>) -> Option<Proof> {
        let side = self.board.turn();
        if self.board.has(!side, Threat::Five) {
            let blocks = self.board.blocks();
            let four = blocks.into_iter().find(|&cell| self.board.fours(side).contains(cell))?;
            return self.try_four(four, plies);
        }
        if let Some(four) = self.board.find(side, Threat::Unstoppable) {
            return Some(vec![four]);
        }
        let fours = *self.board.fours(side);
        fours.cells().find_map(|four| {
            let follows = last.is_none_or(|last| four.is_in_line_with(last));
            let is_worth_trying = follows && self.leads_on(four) && !self.board.is_foul(side, four);
            is_worth_trying.then(|| self.try_four(four, plies))?
        })
    }

    /// Whether a four makes way for another, or may be aimed at a foul.
    fn leads_on(&mut self, four: Cell) -> bool {
        let side = self.board.turn();
        let shapes = self.board.shapes(side, four);
        let builds = |axis: usize| match shapes[axis] {
            Shape::Three | Shape::SplitThree | Shape::OpenThree => true,
            shape if (Shape::Two..Shape::Three).contains(&shape) => {
                let near = around(four.on(axis).1, 4) & self.board.lane(four, axis).sharp;
                let mut mates = four.mates(axis, near);
                mates.any(|mate| mate != four && self.board.fours(side).contains(mate))
            }
            _ => false,
        };
        AXES.into_iter().any(builds)
            || self.board.has_fouls(!side) && {
                let fives = self.board.fives_after(side, four);
                fives.iter().any(|&block| self.board.may_be_foul(!side, block))
            }
    }

    fn try_four(&mut self, four: Cell, plies: u8) -> Option<Proof> {
        if plies < 2 || self.tried >= MOST_FOURS {
            return None;
        }
        self.tried += 1;
        self.board.make(four);
        let longest = self.board.blocks().into_iter().try_fold(Proof::new(), |longest, block| {
            self.board.make(block);
            let proof = self.attack(plies - 2, Some(four));
            self.board.unmake();
            let mut proof = proof?;
            proof.push(block);
            Some(std::cmp::max_by_key(longest, proof, Proof::len))
        });
        self.board.unmake();
        let mut proof = longest?;
        proof.push(four);
        Some(proof)
    }
}
