//! DhtmlXQ, the `[DhtmlXQ_field]…[/DhtmlXQ_field]` code that Xiangqi sites put in their pages.

use std::collections::{BTreeMap, HashMap};

use qishe_rules::xiangqi::Square;
use qishe_rules::{GameKind, Side};
use quick_xml::escape::{resolve_xml_entity, unescape_with};

use super::draft::{Draft, Written};
use super::games::{Games, Stop};
use super::text::Text;
use crate::board::Board;
use crate::characters::after_prefix;
use crate::layout::{DHTMLXQ_TAGS, PIECE_ORDER};
use crate::problem::Fault;
use crate::tree::ROOT;
use crate::{Cause, size};

type Fields = BTreeMap<String, String>;

pub(super) fn begins(text: &str) -> bool {
    after_prefix(text, "[DhtmlXQ").is_some()
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let (mut fields, mut piece) = (Fields::new(), String::new());
    // The field whose closing tag is awaited, and where its value begins in `piece`.
    let mut open: Option<(String, usize)> = None;
    let mut searched = 0;
    while text.through(']', &mut piece)? {
        let bracket = piece[searched..].rfind('[').map(|at| searched + at);
        searched = piece.len();
        let Some(at) = bracket else { continue };
        let tag = piece[at + 1..].trim_end_matches(']').trim().to_ascii_lowercase();
        let mut ends_game = false;
        if let Some(name) = tag.strip_prefix("dhtmlxq_") {
            ends_game = fields.contains_key(name);
            open = Some((name.to_owned(), piece.len()));
        } else if let Some(name) = tag.strip_prefix("/dhtmlxq") {
            ends_game = !name.starts_with('_');
            if let Some((name, from)) = open.take().filter(|&(_, from)| from < at) {
                // Each move may have a field for its variation and one for its comment.
                size::check_moves(fields.len().saturating_sub(size::MOST_TAGS) / 2)?;
                fields.insert(name, piece[from..at].to_owned());
            }
        }
        if ends_game && !fields.is_empty() {
            games.give(draft(&std::mem::take(&mut fields)))?;
            text.next_game();
        }
        if open.is_none() {
            piece.clear();
            searched = 0;
        }
    }
    match open {
        Some((name, _)) => games.give(Err(Cause::Truncated.about(&name))),
        None if fields.is_empty() => Ok(()),
        None => games.give(draft(&fields)),
    }
}

fn unescape(text: &str) -> String {
    let entity = |name: &str| if name == "nbsp" { Some(" ") } else { resolve_xml_entity(name) };
    unescape_with(text, entity).map_or_else(|_| text.to_owned(), Into::into)
}

/// Pairs of digits: a file from the left and a rank from the top. 99 is off the board.
fn points(text: &str, per_item: usize) -> Result<Vec<Option<Square>>, Fault> {
    size::check_plies(text.bytes().filter(u8::is_ascii_digit).count() / 4)?;
    let digits = text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_digit(10));
    let digits = digits.collect::<Option<Vec<u32>>>().filter(|all| all.len() % (2 * per_item) == 0);
    let digits = digits.ok_or_else(|| Cause::Malformed.about(text))?;
    Ok(digits.chunks(2).map(|pair| Square::new(pair[0] as i8, 9 - pair[1] as i8)).collect())
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split('_').map(|number| number.parse().ok()).collect()
}

/// The nodes of each branch by number, from the node before its first move, which has this ply.
struct Branches(HashMap<usize, (usize, Vec<usize>)>);

impl Branches {
    fn node(&self, branch: usize, ply: usize) -> Option<usize> {
        let (first, nodes) = self.0.get(&branch)?;
        nodes.get(ply.checked_sub(*first)?).copied()
    }
}

fn draft(fields: &Fields) -> Result<Draft<'static>, Fault> {
    let mut draft = Draft::usual(GameKind::Xiangqi);
    let field = |name: &str| fields.get(name).map_or("", |value| value.trim());
    for (name, tag) in DHTMLXQ_TAGS {
        draft.tags.add(tag, &unescape(field(name)));
    }
    let result = match field("result") {
        "W" | "w" => "1-0",
        "L" | "l" => "0-1",
        "D" | "d" => "draw",
        other => other,
    };
    draft.tags.add("Result", &unescape(result));

    // `move_P_S_N` is branch N, which leaves branch P with another move for ply S.
    let mut lines = vec![(0, 0, 1, field("movelist"))];
    for (name, moves) in fields {
        if let Some(&[parent, ply, number]) =
            name.strip_prefix("move_").and_then(numbers).as_deref()
        {
            lines.push((number, parent, ply, moves));
        }
    }
    lines.sort_by_key(|&(number, ..)| number);
    let mut branches = Branches(HashMap::from([(0, (0, vec![ROOT]))]));
    for (number, parent, ply, moves) in lines {
        let Some(mut at) = ply.checked_sub(1).and_then(|before| branches.node(parent, before))
        else {
            draft.warnings.push(Cause::TextSkipped.about(moves).at_ply(ply));
            continue;
        };
        let mut nodes = vec![at];
        for mv in points(moves, 2)?.chunks(2) {
            at = draft.push(at, Written::xiangqi(mv[0], mv[1]))?;
            nodes.push(at);
        }
        branches.0.insert(number, (ply - 1, nodes));
    }
    for (name, comment) in fields {
        let node = match name.strip_prefix("comment").and_then(numbers).as_deref() {
            Some(&[ply]) => branches.node(0, ply),
            Some(&[branch, ply]) => branches.node(branch, ply),
            _ => continue,
        };
        match node {
            Some(node) => draft.comment(node, &unescape(&comment.replace("||", "\n"))),
            None => draft.warnings.push(Cause::TextSkipped.about(comment)),
        }
    }

    if !field("fen").is_empty() {
        draft.start = Board::new(draft.start.variant(), Some(field("fen")))?;
    } else if !field("binit").is_empty() {
        let squares = points(field("binit"), 32)?.into_iter().zip(PIECE_ORDER.chars());
        draft.set_pieces(squares.filter_map(|(at, letter)| Some((at?, letter))), Side::First)?;
    }
    Ok(draft)
}
