//! Solves a small ending outright, by listing every position that can arise and working back from
//! the mates. Only this can show that no mate exists at any length.

use std::collections::{HashMap, VecDeque};

use qishe_boards::xiangqi::{Board, Step};

use crate::limits::{Budget, Stopped};

/// With more pieces than this there are always too many positions.
pub(super) const MOST_PIECES: u32 = 9;

/// A position, numbered in the order that it was met.
#[derive(Default)]
struct Node {
    parents: Vec<u32>,
    /// How many more of its moves must be shown to lead to mate: one for the attacker, and all for
    /// the defender.
    open: u8,
    plies_to_mate: Option<u16>,
}

/// The quickest mate by the side to move with the longest defence, or `None` if there is none.
/// The rules that end a game by its history are ignored.
pub(super) fn quickest(
    root: &Board,
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<Step>>, Stopped> {
    let mut numbers = HashMap::from([(root.key(), 0)]);
    let mut nodes = vec![Node::default()];
    let mut unlisted = VecDeque::from([(0, root.clone())]);
    let mut mated = VecDeque::new();
    while let Some((number, board)) = unlisted.pop_front() {
        let (steps, is_attackers) = (board.legal_moves(), board.turn() == root.turn());
        nodes[number as usize].open = if is_attackers { 1 } else { steps.len() as u8 };
        if steps.is_empty() && !is_attackers {
            mated.push_back((number, 0));
        }
        for step in steps {
            budget.visit()?;
            let child = *numbers.entry(board.key_after(step)).or_insert_with(|| {
                let (child, next) = (nodes.len() as u32, board.after(step));
                nodes.push(Node::default());
                if next.attackers() & next.army(root.turn()) != 0 {
                    unlisted.push_back((child, next));
                }
                child
            });
            nodes[child as usize].parents.push(number);
        }
    }
    while let Some((number, plies)) = mated.pop_front() {
        nodes[number as usize].plies_to_mate = Some(plies);
        for parent in std::mem::take(&mut nodes[number as usize].parents) {
            let open = &mut nodes[parent as usize].open;
            if *open == 1 {
                mated.push_back((parent, plies + 1));
            }
            *open = open.saturating_sub(1);
        }
    }
    let plies_to_mate = |key| nodes[*numbers.get(&key)? as usize].plies_to_mate;
    let mut board = root.clone();
    let follow = |left| {
        let is_best = |&step: &Step| plies_to_mate(board.key_after(step)) == Some(left);
        let step = board.legal_moves().into_iter().find(is_best)?;
        board = board.after(step);
        Some(step)
    };
    Ok(plies_to_mate(root.key()).and_then(|plies| (0..plies).rev().map(follow).collect()))
}
