//! The XML database of the Renju International Federation: tables of rules, players and
//! tournaments, then games that refer to them by id.

use std::collections::HashMap;

use qishe_rules::gomoku::Goal;

use super::draft::{Draft, Written};
use super::games::{Games, Stop};
use super::sgf::goal_named;
use super::text::Text;
use super::xml::{Element, Xml};
use crate::characters::after_prefix;
use crate::problem::Fault;
use crate::tree::ROOT;
use crate::{Cause, MOST_TAGS};

/// An element's attributes, and the text of each element inside it, by name.
type Row = HashMap<String, String>;
/// The rows by element name and id.
type Tables = HashMap<(String, String), Row>;

/// What games look up. It stays in memory for the whole file, so it is bounded.
const TABLES: [&str; 4] = ["rule", "player", "tournament", "opening"];
const COLUMNS: [&str; 5] = ["name", "surname", "category", "start", "year"];
const MOST_ROWS: usize = 100_000;
const LONGEST_VALUE: usize = 400;

/// A game's attributes that are kept as they are, each with its tag.
const TAGS: [(&str, &str); 5] = [
    ("round", "Round"),
    ("swap", "Swap"),
    ("alt", "Alternatives"),
    ("btime", "BlackTime"),
    ("wtime", "WhiteTime"),
];

pub(super) fn begins(text: &str) -> bool {
    ["<database", "<games>", "<game "].iter().any(|mark| after_prefix(text, mark).is_some())
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let mut xml = Xml::new(text);
    let (mut tables, mut game) = (Tables::new(), None::<Row>);
    while let Some(element) = xml.next()? {
        match element {
            Element::Start(name, row) if name == "game" => game = Some(row),
            Element::Start(name, mut row) if TABLES.contains(&name.as_str()) => {
                if tables.len() >= MOST_ROWS {
                    return Err(Cause::Unsupported.about(&format!("over {MOST_ROWS} rows")).into());
                }
                let id = row.remove("id");
                row.retain(|name, value| {
                    COLUMNS.contains(&name.as_str()) && value.len() <= LONGEST_VALUE
                });
                row.shrink_to_fit();
                tables.extend(id.map(|id| ((name, id), row)));
            }
            Element::Start(..) => {}
            Element::End(name, inner) => {
                if let Some(game) = game.take_if(|_| name == "game") {
                    games.give(draft(&game, &tables))?;
                    xml.next_game();
                } else if let Some(game) = game.as_mut().filter(|it| it.len() < 2 * MOST_TAGS) {
                    game.insert(name, inner);
                }
            }
        }
    }
    Ok(())
}

fn draft<'a>(game: &'a Row, tables: &Tables) -> Result<Draft<'a>, Fault> {
    let own = |name: &str| game.get(name).map_or("", String::as_str);
    let look_up = |table: &str, by: &str, name: &str| {
        let row = tables.get(&(table.to_owned(), own(by).to_owned()));
        row.and_then(|row| row.get(name)).map_or("", String::as_str)
    };
    let rule = look_up("rule", "rule", "name");
    let goal = match look_up("rule", "rule", "category") {
        "1" => Goal::Renju,
        "2" => Goal::Standard,
        _ => goal_named(rule).unwrap_or(Goal::Renju),
    };
    let mut draft = Draft::gomoku(15, goal)?;
    for (side, tag) in [("black", "Black"), ("white", "White")] {
        let [name, surname] = ["name", "surname"].map(|part| look_up("player", side, part));
        draft.tags.add(tag, &format!("{name} {surname}"));
    }
    draft.tags.add("Event", look_up("tournament", "tournament", "name"));
    draft.tags.add("Date", look_up("tournament", "tournament", "start"));
    draft.tags.add("Date", look_up("tournament", "tournament", "year"));
    draft.tags.add("Opening", look_up("opening", "opening", "name"));
    draft.tags.add("OpeningRule", rule);
    TAGS.iter().for_each(|(name, tag)| draft.tags.add(tag, own(name)));
    let results = [("1", "1-0"), ("0", "0-1"), ("0.5", "1/2-1/2")];
    if let Some((_, result)) = results.iter().find(|(points, _)| *points == own("bresult")) {
        draft.tags.add("Result", result);
    }
    draft.comment(ROOT, own("info"));
    let written = |text| Written::Text(if matches!(text, "-" | "--") { "pass" } else { text });
    draft.push_line(ROOT, own("move").split_whitespace().map(written))?;
    Ok(draft)
}
