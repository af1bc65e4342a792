//! SGF for Gomoku and Othello, which holds everything in a record.

use qishe_rules::{Side, othello};

use crate::board::{Board, Move};
use crate::layout::{SGF_MARKS, SGF_TAGS};
use crate::tree::ROOT;
use crate::{GameResult, Mark, Record};

fn letter(side: Side) -> &'static str {
    if side == Side::First { "B" } else { "W" }
}

fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace(']', "\\]")
}

fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", escaped(value))
}

/// Gomoku points are two letters from the top left, and Othello's are as the game writes them.
fn point(start: &Board, mv: Move) -> String {
    match (start, mv) {
        (Board::Gomoku(position, _), Move::Stone(at)) => [at.file, position.size() - 1 - at.rank]
            .map(|it| char::from(b'a' + it))
            .iter()
            .collect(),
        (_, Move::Pass) => String::new(),
        (Board::Xiangqi(..) | Board::Gomoku(..) | Board::Othello(_), _) => mv.to_string(),
    }
}

fn root(record: &Record) -> String {
    let (mut text, stones) = match &record.start {
        Board::Gomoku(position, _) => (
            format!(
                "(;GM[4]FF[4]CA[UTF-8]SZ[{}]RU[{}]",
                position.size(),
                record.variant().rule_name()
            ),
            Side::ALL.map(|side| {
                position
                    .points()
                    .filter(|&at| position.stone_at(at) == Some(side))
                    .map(Move::Stone)
                    .collect()
            }),
        ),
        Board::Othello(position) => (
            "(;GM[2]FF[4]CA[UTF-8]SZ[8]".to_owned(),
            Side::ALL.map(|side| {
                othello::Square::each_of(position.discs(side)).map(Move::Disc).collect()
            }),
        ),
        Board::Xiangqi(..) => (String::new(), [Vec::new(), Vec::new()]),
    };
    let mut private = String::new();
    for (tag, value) in record.tags() {
        match (SGF_TAGS.iter().find(|&&(_, known)| known == tag), tag, record.result()) {
            (Some((name, _)), ..) => text += &property(name, value),
            (_, "Result", Some(GameResult::Win(side))) => text += &format!("RE[{}+]", letter(side)),
            (_, "Result", Some(GameResult::Draw)) => text += "RE[0]",
            _ => {
                private +=
                    &property(if private.is_empty() { "TG" } else { "" }, &format!("{tag}:{value}"))
            }
        }
    }
    text += &private;
    for (name, stones) in
        ["AB", "AW"].into_iter().zip(stones).filter(|(_, stones)| !stones.is_empty())
    {
        text += name;
        text.extend(stones.into_iter().map(|stone| property("", &point(&record.start, stone))));
    }
    if !record.start.is_usual() {
        text += &property("PL", letter(record.start.turn()));
    }
    text
}

/// `marks` are in the order of their shapes, so each property comes once.
fn add_marks(text: &mut String, start: &Board, marks: &[Mark]) {
    let point = |name: &String| start.point(name).map(|at| point(start, at));
    for (name, shape) in SGF_MARKS {
        for (index, mark) in marks.iter().filter(|mark| mark.shape == shape).enumerate() {
            let mut value = point(&mark.at).unwrap_or_default();
            value.extend(mark.to.as_ref().and_then(point).map(|to| format!(":{to}")));
            value.extend(
                mark.text.as_ref().map(|label| format!(":{}", escaped(label).replace(':', "\\:"))),
            );
            text.extend([if index == 0 { name } else { "" }, "[", &value, "]"]);
        }
    }
}

pub(super) fn write(record: &Record) -> String {
    let tree = &record.tree;
    let mut text = root(record);
    // A node with the side that moved to it, or `None` where a variation closes.
    let mut pending = vec![Some((ROOT, !record.start.turn()))];
    while let Some(next) = pending.pop() {
        let Some((node, side)) = next else {
            text.push(')');
            continue;
        };
        if let Some(mv) = tree.mv(node) {
            let sibling = tree.next_sibling(node);
            if sibling.is_some() || tree.first_child(tree.parent(node)) != Some(node) {
                text += "\n(";
                pending.extend(sibling.map(|sibling| Some((sibling, side))));
                pending.push(None);
            }
            text.extend([";", &property(letter(side), &point(&record.start, mv))]);
        }
        text.extend(tree.comment(node).map(|comment| property("C", comment)));
        add_marks(&mut text, &record.start, tree.marks(node));
        pending.extend(tree.first_child(node).map(|child| Some((child, !side))));
    }
    text + ")\n"
}
