//! PFC, the XML of 鹏飞象棋: an element for the start, and one inside it for each next move.

use qishe_rules::GameKind;

use super::draft::{Draft, Written};
use super::games::{Games, Stop};
use super::text::Text;
use super::xml::{Attributes, Element, Xml};
use crate::Cause;
use crate::board::{Board, Move};
use crate::characters::after_prefix;
use crate::layout::DHTMLXQ_TAGS;
use crate::problem::Fault;
use crate::tree::ROOT;

/// The start's attributes that DhtmlXQ has no field for, each with its tag.
const TAGS: [(&str, &str); 6] = [
    ("win", "Result"),
    ("result", "Result"),
    ("redname", "Red"),
    ("blackname", "Black"),
    ("ecco", "ECCO"),
    ("create-time", "Created"),
];

pub(super) fn begins(text: &str) -> bool {
    let attributes = after_prefix(text, "<n").filter(|rest| rest.starts_with(char::is_whitespace));
    attributes.and_then(|rest| rest.split(['<', '>']).next()).is_some_and(|it| it.contains("m="))
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let mut xml = Xml::new(text);
    while let Some(element) = xml.next()? {
        if let Element::Start(name, start) = element
            && name == "n"
        {
            games.give(Ok(draft(&start, &mut xml)?))?;
            xml.next_game();
        }
    }
    Ok(())
}

fn value<'a>(node: &'a Attributes, name: &str) -> &'a str {
    node.get(name).map_or("", |value| value.trim())
}

fn draft(start: &Attributes, xml: &mut Xml) -> Result<Draft<'static>, Fault> {
    let mut draft = Draft::usual(GameKind::Xiangqi);
    let fen = Some(value(start, "m")).filter(|fen| !fen.is_empty());
    draft.start = Board::new(draft.start.variant(), fen)?;
    for (name, tag) in DHTMLXQ_TAGS.iter().chain(&TAGS) {
        draft.tags.add(tag, value(start, name));
    }
    draft.comment(ROOT, value(start, "c"));

    // The open elements, each with the child that continues its line.
    let mut path = vec![(ROOT, None)];
    loop {
        let element = xml.next()?.ok_or(Cause::Truncated)?;
        let ply = path.len();
        let Some((parent, default)) = path.last_mut() else { return Ok(draft) };
        match element {
            Element::Start(name, node) if name == "n" => {
                let text = value(&node, "m");
                let mv = Move::read(GameKind::Xiangqi, text)
                    .map_err(|why| Cause::from(why).about(text).at_ply(ply))?;
                let at = draft.push(*parent, Written::Move(mv))?;
                draft.comment(at, value(&node, "c"));
                if value(&node, "default").eq_ignore_ascii_case("true") {
                    *default = Some(at);
                }
                path.push((at, None));
            }
            Element::End(name, _) if name == "n" => {
                default.iter().for_each(|&child| draft.tree.put_first(child));
                path.pop();
                if path.is_empty() {
                    return Ok(draft);
                }
            }
            _ => {}
        }
    }
}
