//! CBF, CCBridge's record as XML: a head of tags, then the moves depth first.

use qishe_rules::GameKind;
use qishe_rules::xiangqi::Square;

use super::draft::{Draft, Preorder, Written};
use super::games::{Games, Stop};
use super::text::Text;
use super::xml::{Attributes, Element, Xml};
use crate::Cause;
use crate::board::Board;
use crate::characters::after_prefix;
use crate::layout::xqf::RESULTS;
use crate::problem::Fault;
use crate::tree::ROOT;

/// The elements of the head, each with its tag.
const TAGS: [(&str, &str); 21] = [
    ("name", "Title"),
    ("from", "Source"),
    ("contest", "Event"),
    ("round", "Round"),
    ("group", "Group"),
    ("table", "Board"),
    ("date", "Date"),
    ("site", "Site"),
    ("timerule", "TimeControl"),
    ("red", "Red"),
    ("redteam", "RedTeam"),
    ("redtime", "RedTime"),
    ("redrating", "RedElo"),
    ("black", "Black"),
    ("blackteam", "BlackTeam"),
    ("blacktime", "BlackTime"),
    ("blackrating", "BlackElo"),
    ("commentator", "Annotator"),
    ("creator", "Author"),
    ("ecco", "ECCO"),
    ("resulttype", "Termination"),
];

/// The move that stands for the start, and holds the comment on the whole game.
const NO_MOVE: &str = "00-00";

pub(super) fn begins(text: &str) -> bool {
    after_prefix(text, "<ChineseChessRecord").is_some()
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let mut xml = Xml::new(text);
    while let Some(element) = xml.next()? {
        if matches!(element, Element::Start(name, _) if name == "chinesechessrecord") {
            games.give(Ok(draft(&mut xml)?))?;
            xml.next_game();
        }
    }
    Ok(())
}

fn draft(xml: &mut Xml) -> Result<Draft<'static>, Fault> {
    let mut draft = Draft::usual(GameKind::Xiangqi);
    let (mut order, mut at) = (Preorder::new(true), ROOT);
    loop {
        match xml.next()?.ok_or(Cause::Truncated)? {
            Element::Start(name, node) if name == "move" => {
                at = add_move(&mut draft, &mut order, &node)?;
            }
            Element::Start(..) => {}
            Element::End(name, text) => match (name.as_str(), text.trim()) {
                ("chinesechessrecord", _) => return Ok(draft),
                (_, "") => {}
                ("move", comment) => draft.comment(at, comment),
                ("fen", fen) => draft.start = Board::new(draft.start.variant(), Some(fen))?,
                ("recordresult", number) => {
                    let result = number.parse().ok().and_then(|at: usize| RESULTS.get(at));
                    draft.tags.add("Result", result.unwrap_or(&""));
                }
                (name, value) => {
                    let tag = TAGS.iter().find(|(element, _)| *element == name);
                    tag.into_iter().for_each(|(_, tag)| draft.tags.add(tag, value));
                }
            },
        }
    }
}

fn add_move(draft: &mut Draft, order: &mut Preorder, node: &Attributes) -> Result<usize, Fault> {
    let value = node.get("value").map_or("", |value| value.trim());
    if value == NO_MOVE && draft.tree.len() == 1 {
        return Ok(ROOT);
    }
    let malformed = || Cause::Malformed.about(value);
    let (from, to) = value.split_once('-').ok_or_else(malformed)?;
    let parent = order.parent().ok_or_else(malformed)?;
    let at = draft.push(parent, Written::xiangqi(square(from), square(to)))?;
    let has = |flag| node.get(flag).is_some_and(|value| value != "0");
    order.advance(at, !has("end"), has("branch"));
    Ok(at)
}

/// A file from the left and a rank from the top.
fn square(digits: &str) -> Option<Square> {
    let [file @ b'0'..=b'9', row @ b'0'..=b'9'] = *digits.as_bytes() else { return None };
    Square::new((file - b'0') as i8, (b'9' - row) as i8)
}
