//! The positions that are lost because their only other moves are perpetual check or chase.
//!
//! They make a trap: a set in which each move that does not lose commits one same offence, and has a
//! harmless reply that leads back into the set. A trap that needs its winner to check or chase now
//! and then is not found.

use std::collections::HashMap;

use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, Point, Points, Step, each};

use super::retrograde::Retrograde;
use crate::xiangqi::chase::{chased, is_forcing};

/// The pieces that `step` offends against: the general alone for a check, or else those that it chases.
#[inline(always)]
fn victims(board: &Board, step: Step, after: &Board, suspects: Points) -> Points {
    match after.in_check() {
        true => suspects & after.general(after.turn()).bit(),
        false => chased(board, step, after, suspects),
    }
}

/// Whether all the quiet moves are checks or chases. A general nearly always has one that is neither.
#[inline(always)]
pub(super) fn may_be_forced(board: &Board) -> bool {
    let general = board.general(board.turn());
    for to in each(general.geometry().general & !board.occupancy().points()) {
        let step = Step::new(general, to);
        if board.is_safe(step) && !is_forcing(board, step) {
            return false;
        }
    }
    board.legal_moves().into_iter().all(|step| board.is_capture(step) || is_forcing(board, step))
}

/// The pieces that every move from `board` offends against, leaving out the moves that lose.
#[inline(always)]
fn common_victims(table: &Retrograde, board: &Board) -> Points {
    let mut suspects = board.army(!board.turn());
    for &(step, next) in &table.layout.successors(board) {
        if suspects != 0 && !table.cells[next as usize].is_decided() {
            suspects = victims(board, step, &board.after(step), suspects);
        }
    }
    suspects
}

pub(super) fn is_forced(table: &Retrograde, index: u32) -> bool {
    table.cells[index as usize].may_yet_lose()
        && accelerated(
            #[inline(always)]
            || match table.layout.board(index) {
                Some(board) => common_victims(table, &board) != 0,
                None => false,
            },
        )
}

/// A position whose side to move must go on offending against one piece.
struct Node {
    index: u32,
    /// For each of its moves that does not lose, the nodes that a harmless reply leads to.
    replies: Vec<Vec<u32>>,
    /// The plies of its loss. `None` once it has been seen to get out of the trap.
    plies: Option<u8>,
}

struct Graph<'a> {
    table: &'a Retrograde,
    nodes: Vec<Node>,
    /// By the key of the board and the point of the victim.
    numbers: HashMap<(u64, u8), Option<u32>>,
    unexplored: Vec<(u32, Board, Point)>,
}

/// The plies and the index of each trapped position that `suspects` lead to, quickest first.
pub(super) fn losses(table: &Retrograde, suspects: &[u32]) -> Vec<(u8, u32)> {
    let mut graph =
        Graph { table, nodes: Vec::new(), numbers: HashMap::new(), unexplored: Vec::new() };
    for &index in suspects {
        accelerated(
            #[inline(always)]
            || graph.add(index),
        );
        graph.explore();
    }
    let mut nodes = graph.nodes;
    let mut trapped: Vec<usize> =
        (0..nodes.len()).filter(|&it| nodes[it].plies.is_some()).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        trapped.retain(|&number| {
            let Node { replies, plies: before, .. } = &nodes[number];
            let quickest =
                |next: &Vec<u32>| next.iter().filter_map(|&it| nodes[it as usize].plies).min();
            let longest = |plies, next| quickest(next).map(|it| it.max(plies));
            let plies = before.and_then(|plies| replies.iter().try_fold(plies, longest));
            has_changed |= plies != *before;
            nodes[number].plies = plies;
            plies.is_some()
        });
    }
    let mut losses: Vec<_> = nodes.iter().filter_map(|it| Some((it.plies?, it.index))).collect();
    losses.sort_unstable();
    losses
}

impl Graph<'_> {
    /// Most suspects get out at once, and need no node.
    #[inline(always)]
    fn add(&mut self, index: u32) {
        let Some(board) = self.table.layout.board(index) else { return };
        for victim in each(common_victims(self.table, &board)) {
            if self.replies(&board, victim, |_, _, _| Some(0)).is_some() {
                self.number(&board, victim);
            }
        }
    }

    /// The node of `board`, unless it has a move that spares `victim`.
    fn number(&mut self, board: &Board, victim: Point) -> Option<u32> {
        let Graph { table, nodes, numbers, unexplored } = self;
        *numbers.entry((board.key(), victim.index() as u8)).or_insert_with(|| {
            (common_victims(table, board) & victim.bit() != 0).then(|| {
                let (index, number) = (table.layout.index(board, false), nodes.len() as u32);
                let plies = Some(table.cells[index as usize].plies.max(2));
                nodes.push(Node { index, replies: Vec::new(), plies });
                unexplored.push((number, board.clone(), victim));
                number
            })
        })
    }

    fn explore(&mut self) {
        while let Some((number, board, victim)) = self.unexplored.pop() {
            match self.replies(&board, victim, Graph::number) {
                Some(replies) => self.nodes[number as usize].replies = replies,
                None => self.nodes[number as usize].plies = None,
            }
        }
    }

    /// As [`Node::replies`], with the numbers that `number` gives. `None` if some move has none.
    #[inline(always)]
    fn replies(
        &mut self,
        board: &Board,
        victim: Point,
        number: impl Fn(&mut Self, &Board, Point) -> Option<u32>,
    ) -> Option<Vec<Vec<u32>>> {
        let (table, mut all) = (self.table, Vec::new());
        for &(step, next) in &table.layout.successors(board) {
            if table.cells[next as usize].is_decided() {
                continue;
            }
            let (after, mut numbers) = (board.after(step), Vec::new());
            for &(reply, next) in &table.layout.successors(&after) {
                // Checks are the worse offence, so they may be answered by chases.
                let offends = || {
                    if after.in_check() {
                        after.gives_check(reply)
                    } else {
                        is_forcing(&after, reply)
                    }
                };
                if table.forced.contains(next)
                    && table.cells[next as usize].may_yet_lose()
                    && !offends()
                {
                    let victim = if reply.from() == victim { reply.to() } else { victim };
                    numbers.extend(number(self, &after.after(reply), victim));
                }
            }
            all.push(Some(numbers).filter(|numbers| !numbers.is_empty())?);
        }
        Some(all)
    }
}
