//! The positions that are lost because their only other moves are perpetual check or chase.
//!
//! They make a trap: a set in which each move that does not lose commits one same offence, and has a
//! reply that leads back into the set. The replies may offend too, so long as the winner can always
//! break its own run of offences before a position comes round again.

use std::collections::HashMap;

use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, Points, Step, each};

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

/// What each side has been offending against. Both follow the pieces as they move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Offences {
    /// The point of the piece that every move of the loser must check or chase.
    victim: u8,
    /// The pieces that the winner has offended against with each reply of its present run, if it is on one.
    run: Points,
}

/// A position whose side to move must go on offending against one piece.
struct Node {
    index: u32,
    /// Whether the winner is on no run of offences.
    is_clear: bool,
    /// For each of its moves that does not lose, the nodes that a reply leads to.
    replies: Vec<Vec<u32>>,
    /// The plies of its loss. `None` once it has been seen to get out of the trap.
    plies: Option<u8>,
}

struct Graph<'a> {
    table: &'a Retrograde,
    nodes: Vec<Node>,
    /// By the key of the board.
    numbers: HashMap<(u64, Offences), Option<u32>>,
    unexplored: Vec<(u32, Board, Offences)>,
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
    let (mut has_changed, mut leads_clear) = (true, vec![None; nodes.len()]);
    while std::mem::take(&mut has_changed) {
        trapped.iter().for_each(|&number| leads_clear[number] = None);
        while settle(&nodes, &trapped, &mut leads_clear) {}
        for &number in &trapped {
            has_changed |= nodes[number].plies != leads_clear[number];
            nodes[number].plies = leads_clear[number];
        }
        trapped.retain(|&number| nodes[number].plies.is_some());
    }
    let mut losses: Vec<_> = nodes.iter().filter_map(|it| Some((it.plies?, it.index))).collect();
    losses.sort_unstable();
    losses
}

/// Notes in `leads_clear` the plies of those `trapped` nodes from which the winner can force one
/// that is both trapped and clear. Returns whether another pass may note more.
fn settle(nodes: &[Node], trapped: &[usize], leads_clear: &mut [Option<u8>]) -> bool {
    let mut has_changed = false;
    for &number in trapped {
        let plies_of = |&next: &u32| match &nodes[next as usize] {
            Node { is_clear: true, plies, .. } => *plies,
            _ => leads_clear[next as usize],
        };
        let longest = |plies: u8, next: &Vec<u32>| {
            next.iter().filter_map(plies_of).min().map(|it| it.max(plies))
        };
        let Node { replies, plies, is_clear, .. } = &nodes[number];
        let plies = plies.and_then(|plies| replies.iter().try_fold(plies, longest));
        has_changed |= !is_clear && plies != leads_clear[number];
        leads_clear[number] = plies;
    }
    has_changed
}

impl Graph<'_> {
    /// Most suspects get out at once, and need no node.
    #[inline(always)]
    fn add(&mut self, index: u32) {
        let Some(board) = self.table.layout.board(index) else { return };
        for victim in each(common_victims(self.table, &board)) {
            let offences = Offences { victim: victim.index() as u8, run: 0 };
            if self.replies(&board, offences, |_, _, _| Some(0)).is_some() {
                self.number(&board, offences);
            }
        }
    }

    /// The node of `board`, unless it has a move that spares the victim.
    fn number(&mut self, board: &Board, offences: Offences) -> Option<u32> {
        let Graph { table, nodes, numbers, unexplored } = self;
        *numbers.entry((board.key(), offences)).or_insert_with(|| {
            (common_victims(table, board) >> offences.victim & 1 == 1).then(|| {
                let (index, number) = (table.layout.index(board, false), nodes.len() as u32);
                let plies = Some(table.cells[index as usize].plies.max(2));
                nodes.push(Node { index, is_clear: offences.run == 0, replies: Vec::new(), plies });
                unexplored.push((number, board.clone(), offences));
                number
            })
        })
    }

    fn explore(&mut self) {
        while let Some((number, board, offences)) = self.unexplored.pop() {
            match self.replies(&board, offences, Graph::number) {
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
        offences: Offences,
        number: impl Fn(&mut Self, &Board, Offences) -> Option<u32>,
    ) -> Option<Vec<Vec<u32>>> {
        let (table, mut all) = (self.table, Vec::new());
        for &(step, next) in &table.layout.successors(board) {
            if table.cells[next as usize].is_decided() {
                continue;
            }
            let (after, mut numbers) = (board.after(step), Vec::new());
            for &(reply, next) in &table.layout.successors(&after) {
                if table.forced.contains(next) && table.cells[next as usize].may_yet_lose() {
                    let then = after.after(reply);
                    numbers.extend(number(self, &then, offences.after(step, &after, reply, &then)));
                }
            }
            all.push(Some(numbers).filter(|numbers| !numbers.is_empty())?);
        }
        Some(all)
    }
}

impl Offences {
    /// Once the loser's `step` has led to `board`, and the winner's `reply` to `then`.
    #[inline(always)]
    fn after(self, step: Step, board: &Board, reply: Step, then: &Board) -> Offences {
        let followed = |points: Points, step: Step| match points & step.from().bit() {
            0 => points,
            from => points ^ from | step.to().bit(),
        };
        let suspects =
            if self.run == 0 { then.army(then.turn()) } else { followed(self.run, step) };
        // Checks are the worse offence, so they may be answered by chases.
        let is_excused = board.in_check() && !then.in_check();
        Offences {
            victim: followed(1 << self.victim, reply).trailing_zeros() as u8,
            run: if is_excused { 0 } else { victims(board, reply, then, suspects) },
        }
    }
}
