//! Plays through every line of a record, so that a page can draw any node without the rules.

use std::collections::HashMap;

use qishe_records::{NodeId, Record};
use qishe_rules::{AnyLine, ByGame, Game, Line, Marks, each_game};

use super::{RecordMove, RecordTree};

pub(super) fn of(record: &Record, start: &AnyLine) -> RecordTree {
    each_game!(start, start => walk(record, start))
}

fn walk<G: Game>(record: &Record, start: &Line<G>) -> RecordTree {
    let nodes = record.move_count() + 1;
    let comment = |node| Some((node, record.comment(NodeId(node))?.to_owned()));
    let marks =
        |node| Some((node, record.marks(NodeId(node)).to_vec())).filter(|it| !it.1.is_empty());
    let mut tree = RecordTree {
        parents: vec![0; nodes],
        steps: vec![0; nodes],
        moves: Vec::new(),
        comments: (0..nodes).filter_map(comment).collect(),
        marks: (0..nodes).filter_map(marks).collect(),
    };
    let mut steps_by_move = HashMap::<String, Vec<usize>>::new();
    let mut unvisited = vec![(NodeId::START, start.position().clone())];
    while let Some((parent, before)) = unvisited.pop() {
        for (node, text) in record.next_moves(parent).unwrap_or_default() {
            let Ok(mv) = text.parse() else { continue };
            let mut line = Line::new(start.rule(), before.clone());
            line.play_unchecked(mv);
            let described = describe(&line, mv);
            let alike = steps_by_move.entry(text).or_default();
            let known = alike.iter().copied().find(|&step| tree.moves[step] == described);
            tree.steps[node.0] = known.unwrap_or_else(|| {
                alike.push(tree.moves.len());
                tree.moves.push(described);
                tree.moves.len() - 1
            });
            tree.parents[node.0] = parent.0;
            unvisited.push((node, line.position().clone()));
        }
    }
    tree
}

/// `line` holds just `mv`.
fn describe<G: Game>(line: &Line<G>, mv: G::Move) -> RecordMove {
    // Renju's forbidden points are slow to find, and are not wanted here.
    let has_checks = ByGame { xiangqi: true, gomoku: false, othello: false }[G::KIND];
    let is_marked = has_checks || line.outcome().is_some();
    let Marks { check, five, .. } = if is_marked { G::marks(line) } else { Marks::default() };
    let before = line.start();
    RecordMove {
        mv: mv.to_string(),
        side: G::KIND.colour(before.turn()),
        changes: before.changes(mv),
        notation: before.notation(mv),
        check,
        five,
    }
}
