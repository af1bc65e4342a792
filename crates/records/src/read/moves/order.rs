//! Puts a finished sheet in the order of play: columns are sorted by their numbers, and prose,
//! with the moves that it quotes, becomes comments.

use std::ops::Range;

use super::main_line::{self, Doubt};
use super::prose::{Certainty, points};
use super::sheet::{Entry, Heading, Item, Number, Sheet};
use super::words::{self, Shape};
use crate::Cause;

pub(super) fn settle(sheet: &mut Sheet) {
    let mut entries = std::mem::take(&mut sheet.entries);
    // Below the result, prose that quotes no move is a footer.
    if let Some(at) = sheet.result_entry.filter(|&at| at < entries.len()) {
        let result = entries.remove(at);
        if !quotes_moves(&sheet.source[result.span.end..]) {
            let is_footer = |entry: &mut Entry| matches!(entry.item, Item::Remark);
            entries.extract_if(at.., is_footer).for_each(drop);
        }
    }
    let mut is_prose = Vec::with_capacity(entries.len());
    for line in entries.chunk_by_mut(|_, next| !matches!(next.item, Item::Branch { .. })) {
        let played = if is_plain(line) && (sheet.heading == Heading::Pgn || !has_extra_line(line)) {
            sort_columns(line, sheet.heading).map(|()| vec![true; line.len()])
        } else {
            sheet.has_commentary = true;
            main_line::played(line)
        };
        match played {
            Ok(played) => is_prose.extend(prose_in(line, &played)),
            // Prose that only mentions moves is no game.
            Err(_)
                if sheet.heading == Heading::None
                    && sheet.setup.is_none()
                    && !line.iter().any(is_set_apart) =>
            {
                sheet.plies = 0;
                return;
            }
            Err(doubt) => {
                let (at, cause) = match doubt {
                    Doubt::Unclear(at) => (at, Cause::UnclearLine { line: line[at].line }),
                    Doubt::Misnumbered(at) => (at, Cause::Misnumbered { line: line[at].line }),
                };
                sheet.fail(cause.about(sheet.line_of(&line[at])));
                sheet.entries = entries;
                return;
            }
        }
    }
    gather_comments(sheet, entries, &is_prose);
}

pub(super) fn quotes_moves(text: &str) -> bool {
    text.lines().any(|line| points(&words::scan(line, false)) > 0)
}

fn is_main_move(entry: &Entry) -> bool {
    matches!(entry.item, Item::Move(..)) && !entry.in_variation
}

fn is_set_apart(entry: &Entry) -> bool {
    let is_readable = matches!(entry.item, Item::Move(shape, ..) if shape != Shape::Unreadable);
    is_readable && entry.certainty >= Certainty::Likely
}

/// Whether no prose stands among the moves.
fn is_plain(line: &[Entry]) -> bool {
    let is_remark = |entry: &Entry| matches!(entry.item, Item::Remark) && !entry.in_variation;
    let mut moves = line.iter().filter(|entry| is_main_move(entry));
    let first = line.iter().position(is_main_move).unwrap_or(0);
    let last = line.iter().rposition(is_main_move).unwrap_or(0);
    // In a bare list, a line with commas is no sentence just because the first line had none.
    let is_bare = !line.iter().any(|it| is_remark(it) || matches!(it.item, Item::Number(_)));
    moves.all(|it| {
        it.certainty == Certainty::Alone || (is_bare && it.certainty == Certainty::Quoted)
    }) && !line[first..last].iter().any(is_remark)
}

/// Whether a line without a number gives some round more moves than the others have.
fn has_extra_line(line: &[Entry]) -> bool {
    let number = |round: &[Entry]| match round[0].item {
        Item::Number(number) => Some(number.value),
        _ => None,
    };
    let rounds: Vec<&[Entry]> =
        line.chunk_by(|_, next| !matches!(next.item, Item::Number(_))).collect();
    let is_closed = |pair: &&[&[Entry]]| {
        number(pair[0]).zip(number(pair[1])).is_some_and(|(a, b)| b.checked_sub(a) == Some(1))
    };
    let closed = || rounds.windows(2).filter(is_closed).map(|pair| pair[0]);
    let moves = |round: &[Entry]| round.iter().filter(|entry| is_main_move(entry)).count();
    let usual =
        if closed().filter(|it| moves(it) == 1).count() * 2 > closed().count() { 1 } else { 2 };
    closed().any(|round| {
        let extra = round.iter().filter(|entry| is_main_move(entry)).nth(usual);
        extra.is_some_and(|entry| entry.line != round[0].line)
    })
}

/// A table of two columns or more has its numbers out of order. No other list may.
fn sort_columns(line: &mut [Entry], heading: Heading) -> Result<(), Doubt> {
    let number = |(at, entry): (usize, &Entry)| match entry.item {
        Item::Number(number) => Some((number, at)),
        _ => None,
    };
    let numbers: Vec<(Number, usize)> = line.iter().enumerate().filter_map(number).collect();
    let moves = |span: Range<usize>| line[span].iter().filter(|it| is_main_move(it)).count();
    let goes_back = |pair: &&[(Number, usize)]| {
        pair[1].0 < pair[0].0 || (pair[1].0 == pair[0].0 && moves(pair[0].1..pair[1].1) > 1)
    };
    let Some(back) = numbers.windows(2).find(goes_back) else { return Ok(()) };
    let starts: Vec<_> =
        numbers.iter().map(|&(number, at)| (line[at].span.start, number)).collect();
    let mut sorted = numbers.clone();
    sorted.sort();
    if sorted.windows(2).all(|pair| pair[1].0.value - pair[0].0.value == 1) {
        // Each entry goes with the last number before it.
        let number_at = |start| {
            let count = starts.partition_point(|&(at, _)| at <= start);
            count.checked_sub(1).map(|last| starts[last].1)
        };
        let footer = line.iter().rposition(|it| !matches!(it.item, Item::Remark));
        line[..=footer.unwrap_or(0)].sort_by_key(|entry| number_at(entry.span.start));
        return Ok(());
    }
    // A mistyped number leaves the last one right, and in PGN numbers are only for the eye.
    let (first, last) = (numbers[0].0.value, numbers[numbers.len() - 1].0.value);
    let rounds = numbers.iter().filter(|it| !it.0.is_second).count();
    let is_slip = last.checked_sub(first) == rounds.checked_sub(1);
    if is_slip || heading == Heading::Pgn { Ok(()) } else { Err(Doubt::Misnumbered(back[1].1)) }
}

/// Whether each entry is prose. A number is if the move after it is.
fn prose_in(line: &[Entry], played: &[bool]) -> Vec<bool> {
    let mut is_prose = vec![false; line.len()];
    let mut is_move_quoted = false;
    for (at, entry) in line.iter().enumerate().rev() {
        if is_main_move(entry) {
            is_move_quoted = !played[at];
        }
        is_prose[at] = match entry.item {
            Item::Remark => true,
            Item::Move(..) if entry.in_variation => entry.certainty == Certainty::Quoted,
            Item::Move(..) | Item::Number(_) => is_move_quoted,
            _ => false,
        };
    }
    is_prose
}

/// Leaves `sheet` with `entries`, and one comment in place of each stretch of prose.
fn gather_comments(sheet: &mut Sheet, entries: Vec<Entry>, is_prose: &[bool]) {
    let mut entries = entries.into_iter().zip(is_prose).peekable();
    sheet.plies = 0;
    while let Some((mut entry, &is_prose)) = entries.next() {
        sheet.plies += usize::from(!is_prose && is_main_move(&entry));
        if !is_prose {
            sheet.entries.push(entry);
            continue;
        }
        let line_before = sheet.entries.last().map(|it| it.line);
        // Where a blank line first sets the prose apart from what came before it.
        let mut apart = line_before.filter(|line| entry.line > line + 1).map(|_| entry.span.start);
        let mut line = entry.line;
        while let Some((next, _)) = entries.next_if(|(_, is_prose)| **is_prose) {
            apart = apart.or((next.line > line + 1).then_some(next.span.start));
            (entry.span.end, line) = (next.span.end, next.line);
        }
        let after = &sheet.source[entry.span.end..];
        entry.span.end +=
            after.len() - after.trim_start_matches(|c| "，。；、！？）”,.;!?)".contains(c)).len();
        let is_last = entries.peek().is_none() && sheet.result.is_none();
        if let Some(footer) = apart.filter(|_| is_last).map(|from| from..entry.span.end)
            && !quotes_moves(&sheet.source[footer.clone()])
        {
            sheet.warnings.push(Cause::TextSkipped.about(&sheet.source[footer.clone()]));
            entry.span.end = footer.start;
        }
        let text = &sheet.source[entry.span.clone()];
        let is_warned = sheet.warnings.iter().any(|it| it.cause == Cause::TextAsComment);
        if !is_warned && (line_before == Some(entry.line) || quotes_moves(text)) {
            sheet.warnings.push(Cause::TextAsComment.about(text));
        }
        let text = text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
        sheet.entries.push(Entry { item: Item::Comment(text), ..entry });
    }
}
