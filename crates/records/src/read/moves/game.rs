//! Reads a sheet's words as the moves of its game.

use std::collections::HashMap;
use std::iter::successors;

use qishe_rules::gomoku::Goal;
use qishe_rules::{GameKind, Side, Variant};

use super::position;
use super::sheet::{Entry, Item, Number, Sheet};
use super::words::{Shape, split_point};
use crate::board::Board;
use crate::conventions::CONVENTIONS;
use crate::layout::PGN_FILE_TAGS;
use crate::problem::Fault;
use crate::read::algebraic::Dialect;
use crate::read::draft::{Draft, Written};
use crate::read::judge::{self, Judged};
use crate::read::sgf::goal_named;
use crate::tree::ROOT;
use crate::{Cause, GameResult, vietnamese};

pub(in crate::read) fn points(text: &str) -> impl Iterator<Item = &str> {
    successors(split_point(text), |(_, rest)| split_point(rest)).map(|(point, _)| point)
}

/// Each point, pass or other move of a sheet.
pub(super) fn plies(sheet: &Sheet) -> impl Iterator<Item = &str> {
    sheet.moves().flat_map(|(shape, text)| {
        let (run, whole) = if shape == Shape::Points { (text, None) } else { ("", Some(text)) };
        points(run).chain(whole)
    })
}

/// The size of the board, if the sheet is PlayOK's Gomoku.
pub(super) fn playok_size(sheet: &Sheet) -> Option<u8> {
    let (kind, size) = sheet.tag("GameType")?.split_once(',')?;
    matches!(kind, "60" | "61").then(|| size.trim().parse().ok())?
}

pub(super) fn judge(sheet: &Sheet, game: GameKind) -> Judged {
    if let Some(fault) = &sheet.fault {
        return Err(fault.clone());
    }
    let mut draft = Draft::new(start(sheet, game)?);
    draft.warnings.clone_from(&sheet.warnings);
    draft.result_is_doubtful = true;
    let is_file_tag = |name: &str| PGN_FILE_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    for (name, value) in sheet.tags.iter().filter(|(name, _)| !is_file_tag(name)) {
        draft.tags.add(name, value);
    }
    draft.tags.add("Result", sheet.result.as_deref().unwrap_or_default());
    let has_choices = match game {
        GameKind::Gomoku => sheet.moves().any(|(shape, _)| shape == Shape::Choice),
        GameKind::Xiangqi | GameKind::Othello => false,
    };
    add_moves(&mut draft, sheet, has_choices || playok_size(sheet).is_some())?;
    if has_choices {
        seat_colours(&mut draft, sheet);
    }
    if !CONVENTIONS[game].moves_pieces {
        return judge::judge(&draft);
    }

    draft.dialect = dialect(sheet);
    let usual = judge::judge(&draft);
    let Err(fault) = &usual else { return usual };
    // Only the moves tell whether `P2-5` is WXF, and whether ranks count from 0 or from 1.
    if sheet.moves().any(|(_, text)| is_vietnamese(text)) {
        draft.dialect.vietnamese = !draft.dialect.vietnamese;
    } else if sheet.plies >= 2 || draft.dialect.algebraic {
        draft.dialect.first_rank = 1;
    } else {
        return usual;
    }
    match judge::judge(&draft) {
        Err(other) if other.ply <= fault.ply => usual,
        other => other,
    }
}

fn is_vietnamese(text: &str) -> bool {
    vietnamese::length(text) == Some(text.len())
}

fn dialect(sheet: &Sheet) -> Dialect {
    let is_algebraic = |(shape, text): (Shape, &str)| {
        shape == Shape::Algebraic || (shape == Shape::Points && points(text).count() == 1)
    };
    let is_named = |name| sheet.tag("Format").is_some_and(|it| it.eq_ignore_ascii_case(name));
    let is_only_vietnamese = |(_, text): (Shape, &str)| {
        is_vietnamese(text)
            && (!text.starts_with(['P', 'B', 'C', 'p', 'b', 'c']) || text.contains(['/', 't', 's']))
    };
    let algebraic = is_named("SAN")
        || sheet.moves().filter(|&it| is_algebraic(it)).count() * 2 > sheet.moves().count();
    let has = |case: fn(&u8) -> bool| sheet.texts.as_bytes().iter().any(case);
    Dialect {
        algebraic,
        cased: algebraic && has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase),
        first_rank: 0,
        vietnamese: is_named("Vietnamese") || sheet.moves().any(is_only_vietnamese),
    }
}

fn start(sheet: &Sheet, game: GameKind) -> Result<Board, Fault> {
    let stated = sheet.tag("FEN").map(str::trim).filter(|text| !text.is_empty());
    let tagged = stated.and_then(position::read).map(|(setup, _)| setup);
    let text = sheet.setup.as_ref().or(tagged.as_ref()).map(|setup| setup.text.as_str()).or(stated);
    let rule = sheet.tag("Rule").or(sheet.tag("Variant")).unwrap_or_default();
    match game {
        GameKind::Gomoku => gomoku_start(sheet, rule, text),
        GameKind::Xiangqi | GameKind::Othello => {
            let variant = Variant::new(game, Some(rule), None).or(Variant::new(game, None, None));
            Ok(Board::new(variant.map_err(|_| Cause::Unsupported.about(rule))?, text)?)
        }
    }
}

fn gomoku_start(sheet: &Sheet, rule: &str, text: Option<&str>) -> Result<Board, Fault> {
    let goal = match playok_size(sheet) {
        Some(_) => Goal::Standard,
        None if sheet.moves().any(|(shape, _)| shape == Shape::Choice) => Goal::Standard,
        None if plies(sheet).any(|text| matches!(text, "pass" | "--")) => Goal::Renju,
        None => goal_named(rule).unwrap_or_default(),
    };
    let empty = playok_size(sheet).map(|size| format!("{size}:::b"));
    Ok(Board::new(Variant::Gomoku(goal.into()), text.or(empty.as_deref()))?)
}

fn add_moves<'a>(draft: &mut Draft<'a>, sheet: &'a Sheet, has_seats: bool) -> Result<(), Fault> {
    let game = draft.start.game();
    let (mut at, mut resumes) = (ROOT, Vec::new());
    // Comments that open a variation wait for its first move.
    let mut early: Option<Vec<&str>> = None;
    let mut branches = Branches::default();
    for entry @ Entry { item, line, .. } in &sheet.entries {
        match item {
            Item::Comment(text) => match &mut early {
                Some(early) => early.push(text),
                None => draft.pgn_comment(at, text),
            },
            Item::Open if early.is_some() => return Err(Cause::Malformed.about("((")),
            Item::Open => {
                resumes.push(at);
                (at, early) = (draft.tree.parent(at), Some(Vec::new()));
            }
            Item::Close => at = resumes.pop().unwrap_or(ROOT),
            &Item::Branch { number, parent } => {
                branches.ends.insert(branches.current, at);
                (branches.current, branches.leaves) = (number, Some(parent));
                early = Some(Vec::new());
            }
            &Item::Number(number) => {
                let misnumbered = || Cause::Misnumbered { line: *line }.about(sheet.line_of(entry));
                at = branches.follow(number, at, draft).ok_or_else(misnumbered)?;
            }
            Item::Remark => {}
            Item::Move(..) if branches.leaves.is_some() => {
                return Err(Cause::UnclearLine { line: *line }.about(sheet.line_of(entry)));
            }
            Item::Move(Shape::Choice, ..) if has_seats => {}
            Item::Move(Shape::Points, text, colour) if !CONVENTIONS[game].moves_pieces => {
                let mut side = Side::ALL.into_iter().find(|&it| Some(game.colour(it)) == *colour);
                for text in points(&sheet.texts[text.clone()]) {
                    let written = Written::Text(if text == "--" { "pass" } else { text });
                    if !(has_seats && text == "--") {
                        at = draft.push_by(at, written, side.take())?;
                    }
                }
            }
            Item::Move(Shape::Points, text, _) => {
                at = draft.push_line(at, pairs(&sheet.texts[text.clone()]))?
            }
            Item::Move(_, text, _) => {
                at = draft.push(at, Written::Text(&sheet.texts[text.clone()]))?
            }
        }
        if matches!(item, Item::Move(..) | Item::Close) {
            early.take().into_iter().flatten().for_each(|text| draft.pgn_comment(at, text));
        }
    }
    Ok(())
}

/// Variations that are listed after the game, each from the move number at which it leaves another.
#[derive(Default)]
struct Branches {
    current: usize,
    /// The variation that the current one leaves, until its first number has said where.
    leaves: Option<usize>,
    /// Each variation's last node.
    ends: HashMap<usize, usize>,
    /// The number of the game's first move.
    first: Option<Number>,
    /// Whether each ply has a number of its own.
    counts_plies: Option<bool>,
}

impl Branches {
    /// The node that the move with this number follows.
    fn follow(&mut self, number: Number, at: usize, draft: &Draft) -> Option<usize> {
        let first = *self.first.get_or_insert(number);
        let Some(parent) = self.leaves.take() else {
            if number.value.checked_sub(first.value) == Some(2) {
                self.counts_plies.get_or_insert(at == 2);
            }
            return Some(at);
        };
        let plies = |it: Number| match self.counts_plies {
            Some(true) => it.value,
            _ => it.value.saturating_mul(2).saturating_add(usize::from(it.is_second)),
        };
        let mut path: Vec<usize> = successors(Some(*self.ends.get(&parent)?), |&node| {
            (node != ROOT).then(|| draft.tree.parent(node))
        })
        .collect();
        path.reverse();
        path.get(plies(number).checked_sub(plies(first))?).copied()
    }
}

/// The Xiangqi moves in a run of points: `h2e2h9g7`.
fn pairs(mut run: &str) -> impl Iterator<Item = Written<'_>> {
    std::iter::from_fn(move || {
        let (_, after_first) = split_point(run)?;
        let rest = split_point(after_first).map_or(after_first, |(_, rest)| rest);
        let text = &run[..run.len() - rest.len()];
        run = rest;
        Some(Written::Text(text.strip_suffix('-').unwrap_or(text)))
    })
}

/// PlayOK's tags and result name seats, which take turns with every word. The choice of a colour
/// in Swap2 tells whether the seat tagged Black had the white stones.
fn seat_colours(draft: &mut Draft, sheet: &Sheet) {
    let Some((turn, (_, choice))) =
        sheet.moves().enumerate().find(|(_, (shape, _))| *shape == Shape::Choice)
    else {
        return;
    };
    let choice = choice.to_ascii_lowercase();
    let stones = sheet.moves().take(turn).filter(|&(_, text)| text != "--").count();
    let chooser = if turn % 2 == 0 { "first" } else { "second" };
    draft.tags.add("OpeningRule", "Swap2");
    draft.tags.add("Swap", &format!("{chooser} player takes {choice} after move {stones}"));
    if (turn % 2 == 0) == (choice == "black") {
        return;
    }
    if let Some(GameResult::Win(seat)) = draft.tags.result() {
        draft.tags.set("Result", GameResult::Win(!seat).as_str());
    }
    let swapped = |(name, value): (String, String)| match (
        name.strip_prefix("Black"),
        name.strip_prefix("White"),
    ) {
        (Some(rest), _) => (format!("White{rest}"), value),
        (_, Some(rest)) => (format!("Black{rest}"), value),
        _ => (name, value),
    };
    draft.tags.values = std::mem::take(&mut draft.tags.values).into_iter().map(swapped).collect();
}
