//! The search below the root. A pass costs no depth, so a depth equal to the empties solves the game.

use arrayvec::ArrayVec;

use super::board::{BESIDE_CORNERS, Board, CORNERS, preferring};
use super::endgame::{Endgame, MOST_EMPTIES};
use super::evaluation::{DISC, evaluate};
use super::kernel::Kernel;
use super::ordering::Children;
use super::patterns::PatternIndices;
use super::probcut::PROBING_DEPTH;
use super::stability::ceiling_under;
use super::transposition::{SearchLevel, TranspositionTable};
use super::{Network, Tuning};
use crate::Score;
use crate::limits::{Budget, Stopped};
use crate::score::{INFINITY, Window};

/// From this depth a thread leaves for last the moves that another is busy with (ABDADA).
const SHARING_DEPTH: u8 = 7;
/// No square: the best move of a node that has none.
const NO_SQUARE: u8 = 64;

/// The squares played along a line, passes left out.
pub(super) type Squares = ArrayVec<u8, 64>;

/// A board, and how far to search it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) depth: u8,
    /// Its evaluation, if that is already known.
    pub(super) static_eval: Option<Score>,
}

impl Node {
    #[inline(always)]
    pub(super) fn is_solving(self) -> bool {
        self.depth >= self.board.empties()
    }
}

/// One thread's search.
pub(super) struct Search<'a, K> {
    pub(super) kernel: K,
    pub(super) network: &'a Network,
    pub(super) tuning: &'a Tuning,
    pub(super) table: &'a TranspositionTable,
    pub(super) budget: Budget<'a>,
    /// How sure a solving search must be to cut a branch short; see [`super::probcut`].
    pub(super) confidence: u8,
    pub(super) is_parallel: bool,
    pub(super) endgame: &'a mut Endgame,
    /// The best line from the last node that was searched in an open window.
    pub(super) line: Squares,
    /// By empties, the last move that refuted a line one ply from the leaves.
    pub(super) killers: [u8; 64],
}

impl<K: Kernel> Search<'_, K> {
    /// The score of `node` for its side to move.
    #[inline(always)]
    pub(super) fn negamax(&mut self, node: Node, window: Window) -> Result<Score, Stopped> {
        if window.is_open() {
            self.line.clear();
        }
        self.kernel.run(
            #[inline(always)]
            move || self.visit(node, window),
        )
    }

    #[inline(always)]
    fn visit(&mut self, mut node: Node, window: Window) -> Result<Score, Stopped> {
        let (board, solving) = (node.board, node.is_solving());
        if solving && !window.is_open() && node.depth <= MOST_EMPTIES {
            let alpha = window.alpha.div_euclid(DISC);
            let (lead, nodes) = self.endgame.solve(self.kernel, board, alpha);
            self.budget.visit_many(nodes)?;
            return Ok(lead * DISC);
        }
        self.budget.visit()?;
        if node.depth == 0 {
            return Ok(self.static_eval(&mut node));
        }
        if node.depth == 2 {
            self.table.prefetch(board.key());
        }
        if node.depth < PROBING_DEPTH
            && !window.is_open()
            && let Some(score) = self.cut_by_static_eval(&mut node, window)
        {
            return Ok(score);
        }
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.passed()) == 0 {
                return Ok(board.final_lead() * DISC);
            }
            return Ok(-self
                .negamax(Node { board: board.passed(), static_eval: None, ..node }, -window)?);
        }
        if node.depth == 1 && !window.is_open() {
            return self.last_ply(board, moves, window);
        }
        self.kernel.run(
            #[inline(always)]
            move || self.expand(node, moves, window),
        )
    }

    /// Searches a node that has `moves`, and is far enough from the leaves to be worth the table.
    #[inline(always)]
    fn expand(&mut self, mut node: Node, moves: u64, window: Window) -> Result<Score, Stopped> {
        let (board, solving) = (node.board, node.is_solving());
        let (key, level) = (board.key(), self.level(node));
        let known = self.table.probe(key);
        // An open window is never cut short, so that its line is whole.
        if !window.is_open() {
            if let Some(score) = known.and_then(|known| known.settles(level, window)) {
                return Ok(score);
            }
            if solving && let Some(ceiling) = ceiling_under(board, window.alpha.div_euclid(DISC)) {
                return Ok(ceiling * DISC);
            }
            if let Some(score) = self.probcut(&mut node, window)? {
                return Ok(score);
            }
        }
        // A shallow search may just have found a move to try.
        let hint = known.or_else(|| self.table.probe(key)).map_or(NO_SQUARE, |known| known.best);
        let (score, best) = self.try_moves(node, Children::new(moves, hint), window)?;
        self.table.store(key, level, window, score, best);
        Ok(score)
    }

    /// The best score among `children`, and the square that gives it.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: Node,
        mut children: Children,
        window: Window,
    ) -> Result<(Score, u8), Stopped> {
        if let Some(refutation) = self.transposed_refutation(node, children.untried(), window) {
            return Ok(refutation);
        }
        let (mut best, mut line) = ((-INFINITY, NO_SQUARE), None);
        let sharing = self.is_parallel && node.depth >= SHARING_DEPTH;
        while let Some(child) = self.next_child(node, &mut children, window)? {
            let open = window.raised_to(best.0);
            let score = if best.1 == NO_SQUARE {
                -self.negamax(child.node, -open)?
            } else if sharing {
                let key = child.node.board.key();
                if self.table.is_busy(key) && children.defer(child) {
                    continue;
                }
                self.table.set_busy(key, true);
                let score = self.scout(child.node, open);
                self.table.set_busy(key, false);
                score?
            } else {
                self.scout(child.node, open)?
            };
            if score > best.0 {
                best = (score, child.square);
                if score >= window.beta {
                    break;
                }
                if score > window.alpha {
                    line = Some(self.line.clone());
                }
            }
        }
        if let Some(line) = line {
            self.line = line;
            self.line.insert(0, best.1);
        }
        Ok(best)
    }

    /// The score of a move that leads to `child` and is not the likeliest. It must beat alpha in a
    /// null window before it gets the whole one.
    #[inline(always)]
    fn scout(&mut self, child: Node, window: Window) -> Result<Score, Stopped> {
        let score = -self.negamax(child, -Window::above(window.alpha))?;
        if score <= window.alpha || score >= window.beta {
            return Ok(score);
        }
        Ok(-self.negamax(child, -window)?)
    }

    /// Evaluates the moves until one reaches beta. Sorting them would cost as much.
    #[inline(always)]
    fn last_ply(&mut self, board: Board, mut moves: u64, window: Window) -> Result<Score, Stopped> {
        let (kernel, empties) = (self.kernel, board.empties());
        let (indices, network) = (PatternIndices::of(board), self.network);
        let killer = &mut self.killers[usize::from(empties % 64)];
        let mut best = -INFINITY;
        while moves != 0 {
            self.budget.visit()?;
            let likeliest =
                preferring(preferring(preferring(moves, 1 << *killer), CORNERS), !BESIDE_CORNERS);
            let square = likeliest.trailing_zeros() as u8;
            moves ^= 1 << square;
            let flips = kernel.flips(board, square);
            let (after, indices) = (board.turned(square, flips), indices.turned(square, flips));
            best = best.max(-evaluate(kernel, network, after, &indices, kernel.moves(after)));
            if best >= window.beta {
                *killer = square;
                break;
            }
        }
        Ok(best)
    }

    /// The evaluation of `node`, which then remembers it.
    #[inline(always)]
    pub(super) fn static_eval(&self, node: &mut Node) -> Score {
        let (kernel, board) = (self.kernel, node.board);
        *node.static_eval.get_or_insert_with(|| {
            kernel.run(
                #[inline(always)]
                || {
                    evaluate(
                        kernel,
                        self.network,
                        board,
                        &PatternIndices::of(board),
                        kernel.moves(board),
                    )
                },
            )
        })
    }

    #[inline(always)]
    pub(super) fn level(&self, node: Node) -> SearchLevel {
        SearchLevel {
            depth: node.depth,
            confidence: if node.is_solving() { self.confidence } else { 0 },
        }
    }
}
