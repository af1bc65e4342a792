//! The order in which a node's moves are tried: the table's move, and only then the rest, sorted.

use arrayvec::ArrayVec;

use super::Tuning;
use super::board::{each_square, weighted_count};
use super::evaluation::{DISC, evaluate};
use super::kernel::Kernel;
use super::patterns::PatternIndices;
use super::search::{Node, Search};
use crate::Score;
use crate::limits::Stopped;
use crate::score::Window;

/// Added to the cost of a move that has been put off, and more than any other part of a cost.
const DEFERRED: Score = 1 << 20;
/// A move that looks this much worse than alpha is sorted without a search.
const HOPELESS: Score = 16 * DISC;
/// A search that only sorts moves tells scores apart this far outside the window.
const NEAR: Score = 10 * DISC;

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) square: u8,
    pub(super) node: Node,
    /// The cheapest is tried first.
    cost: Score,
}

/// The moves of a node that have yet to be tried.
pub(super) struct Children {
    hinted: u64,
    unrated: u64,
    rated: ArrayVec<Child, 64>,
}

impl Children {
    #[inline(always)]
    pub(super) fn new(moves: u64, hint: u8) -> Children {
        let hinted = moves & 1_u64.unbounded_shl(hint.into());
        Children { hinted, unrated: moves ^ hinted, rated: ArrayVec::new() }
    }

    /// Every move, before the first is taken.
    pub(super) fn untried(&self) -> u64 {
        self.hinted | self.unrated
    }

    /// Puts `child` back behind the others, unless it has been put off before.
    pub(super) fn defer(&mut self, child: Child) -> bool {
        let first_time = child.cost < DEFERRED / 2;
        if first_time {
            self.rated.push(Child { cost: child.cost + DEFERRED, ..child });
        }
        first_time
    }
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn next_child(
        &mut self,
        parent: Node,
        children: &mut Children,
        window: Window,
    ) -> Result<Option<Child>, Stopped> {
        if children.hinted != 0 {
            let square = std::mem::take(&mut children.hinted).trailing_zeros() as u8;
            let board = parent.board.turned(square, self.kernel.flips(parent.board, square));
            let node = Node { board, depth: parent.depth - 1, static_eval: None };
            return Ok(Some(Child { square, node, cost: 0 }));
        }
        if children.unrated != 0 {
            self.rate(parent, children, window)?;
        }
        let rated = &mut children.rated;
        let cheapest = (0..rated.len()).min_by_key(|&place| rated[place].cost);
        Ok(cheapest.map(|place| rated.swap_remove(place)))
    }

    /// A move costs what it leaves the opponent: a good position, and many replies to refute.
    #[inline(always)]
    fn rate(
        &mut self,
        parent: Node,
        children: &mut Children,
        window: Window,
    ) -> Result<(), Stopped> {
        let (kernel, moves) = (self.kernel, std::mem::take(&mut children.unrated));
        let (indices, solving) = (PatternIndices::of(parent.board), parent.is_solving());
        let look_ahead = look_ahead(parent, window);
        let per_reply = cost_of_a_reply(parent, window, self.tuning);
        self.budget.visit_many(moves.count_ones().into())?;
        for square in each_square(moves) {
            let flips = kernel.flips(parent.board, square);
            let board = parent.board.turned(square, flips);
            if parent.depth > 2 && !solving {
                self.table.prefetch(board.key());
            }
            let replies = kernel.moves(board);
            let static_eval =
                evaluate(kernel, self.network, board, &indices.turned(square, flips), replies);
            let node = Node { board, depth: parent.depth - 1, static_eval: Some(static_eval) };
            let mut cost = static_eval;
            if look_ahead > 0 && -static_eval > window.alpha - HOPELESS {
                let near = Window { alpha: -window.beta - NEAR, beta: -window.alpha + NEAR };
                cost = self.negamax(Node { depth: look_ahead, ..node }, near)?;
            }
            cost += per_reply * weighted_count(replies) as Score;
            children.rated.push(Child { square, node, cost });
        }
        Ok(())
    }

    /// A move that the table already knows to reach beta, with its score.
    #[inline(always)]
    pub(super) fn transposed_refutation(
        &self,
        parent: Node,
        moves: u64,
        window: Window,
    ) -> Option<(Score, u8)> {
        let least_depth = if parent.is_solving() { 13 } else { 6 };
        if window.is_open() || parent.depth < least_depth {
            return None;
        }
        let mut keys = ArrayVec::<u64, 64>::new();
        for square in each_square(moves) {
            let key = parent.board.turned(square, self.kernel.flips(parent.board, square)).key();
            self.table.prefetch(key);
            keys.push(key);
        }
        let mut level = self.level(parent);
        level.depth -= 1;
        each_square(moves).zip(keys).find_map(|(square, key)| {
            let score = -self.table.probe(key)?.settles(level, -window)?;
            (score >= window.beta).then_some((score, square))
        })
    }
}

/// How deep each move of `parent` is searched just to sort it.
#[inline(always)]
fn look_ahead(parent: Node, window: Window) -> u8 {
    const MOST: u8 = 6;
    let depth = parent.depth + 2 * u8::from(window.is_open());
    let (from, plies_for_each) = if parent.is_solving() { (20, 2) } else { (7, 3) };
    (depth.saturating_sub(from) / plies_for_each).min(MOST)
}

/// Where any refutation will do, the one with the smallest tree is the best.
#[inline(always)]
fn cost_of_a_reply(parent: Node, window: Window, tuning: &Tuning) -> Score {
    match (parent.is_solving(), window.is_open()) {
        (true, false) if look_ahead(parent, window) == 0 => 3 * DISC,
        (true, false) => 3 * DISC / 2,
        (false, false) if parent.depth > 2 => tuning.reply_cost,
        _ => tuning.shallow_reply_cost,
    }
}
