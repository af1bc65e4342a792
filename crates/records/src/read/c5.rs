//! C5, the Gomoku format of the Chinese computer games contest:
//! `{[C5][black][white][result][time and place][event];B(H,8);W(I,9)MARK[1]}`.

use qishe_rules::Side;
use qishe_rules::gomoku::Goal;

use super::draft::{Draft, Written};
use super::games::{Games, Stop};
use super::text::Text;
use crate::Cause;
use crate::board::Move;
use crate::characters::{after_prefix, half_width};
use crate::problem::Fault;
use crate::tree::ROOT;

const MARK: &str = "[C5]";

pub(super) fn begins(text: &str) -> bool {
    after_prefix(text[1..].trim_start(), MARK).is_some()
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let mut piece = String::new();
    while text.through('}', &mut piece)? {
        // A game that was never closed ends where the next begins.
        let mut starts = piece.match_indices('{').map(|it| it.0).filter(|&at| begins(&piece[at..]));
        let mut next = starts.next();
        while let Some(start) = next {
            next = starts.next();
            let game = piece[start + 1..next.unwrap_or(piece.len())].trim_start();
            let body = game[MARK.len()..].strip_suffix('}').ok_or(Cause::Truncated.into());
            games.give(body.and_then(draft))?;
            text.next_game();
        }
        piece.clear();
    }
    Ok(())
}

/// What is inside the square brackets that `text` begins with, and what follows them.
fn field(text: &str) -> Option<(&str, &str)> {
    text.trim_start().strip_prefix('[')?.split_once(']')
}

fn draft(mut body: &str) -> Result<Draft<'_>, Fault> {
    let mut draft = Draft::gomoku(15, Goal::Renju)?;
    let mut next_field = || field(body).map_or("", |(value, rest)| (value.trim(), body = rest).0);
    draft.tags.add("Black", next_field());
    draft.tags.add("White", next_field());
    draft.tags.add("Result", next_field());
    let when_and_where = next_field();
    let place = when_and_where.trim_start_matches(|c: char| {
        c.is_ascii_digit() || c.is_whitespace() || "./-:：年月日".contains(c)
    });
    draft.tags.add("Date", &when_and_where[..when_and_where.len() - place.len()]);
    draft.tags.add("Site", place);
    draft.tags.add("Event", next_field());

    let mut at = ROOT;
    loop {
        body = body.trim_start_matches(|c: char| c.is_whitespace() || half_width(c) == ';');
        if body.is_empty() {
            return Ok(draft);
        }
        if let Some((verdict, rest)) = after_prefix(body, "MARK").and_then(field) {
            let signs = [("-2", "??"), ("-1", "?"), ("1", "!"), ("2", "!!")];
            draft.comment(at, signs.iter().find(|it| it.0 == verdict).map_or("", |it| it.1));
            body = rest;
        } else if let Some((comment, rest)) = after_prefix(body, "C").and_then(field) {
            draft.comment(at, comment);
            body = rest;
        } else {
            let end = body.char_indices().find(|&(_, c)| matches!(half_width(c), ')' | ';'));
            let text;
            (text, body) = body.split_at(end.map_or(body.len(), |(at, c)| at + c.len_utf8()));
            at = match stone(text) {
                Some((side, mv)) => draft.push_by(at, Written::Move(mv), Some(side))?,
                None => draft.push(at, Written::Text(text))?,
            };
        }
    }
}

/// `B(H,8)`.
fn stone(text: &str) -> Option<(Side, Move)> {
    let plain: String = text.chars().map(half_width).filter(|c| !c.is_whitespace()).collect();
    let (side, point) = plain.strip_suffix(')')?.split_once('(')?;
    let mv = Move::read(qishe_rules::GameKind::Gomoku, &point.replace(',', "")).ok()?;
    Some((super::sgf::side_named(side)?, mv))
}
