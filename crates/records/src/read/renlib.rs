//! RenLib's two formats: the library, which is a tree, and POS, which is one line.

use qishe_rules::gomoku::{Goal, Position};

use super::draft::{Draft, Preorder, Written, take};
use super::encoding;
use crate::board::{Board, Move};
use crate::problem::Fault;
use crate::tree::ROOT;
use crate::{Cause, Mark, MarkShape, size};

const SIZE: u8 = 15;
const HEADER: usize = 20;
const POS_PASS: u8 = 0xF0;

const HAS_SIBLING: u8 = 0x80;
const LAST_IN_LINE: u8 = 0x40;
/// The higher bit is the comment of versions before 3.0.
const HAS_COMMENT: u8 = 0x28;
const IS_MARKED: u8 = 0x10;
/// The node is there only for its label.
const NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
const HAS_LABEL: u8 = 0x01;
/// Parts a comment's one-line heading from its body.
const COMMENT_BREAK: char = '\x08';

fn renju() -> Draft<'static> {
    Draft::new(Board::Gomoku(Position::default(), Goal::Renju.into()))
}

pub(super) fn is_library(head: &[u8]) -> bool {
    head.starts_with(b"\xFFRenLib\xFF")
}

/// A text that ends in a zero and is padded to an even length.
fn string<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], Fault> {
    let length = bytes.iter().position(|&byte| byte == 0).ok_or(Cause::Truncated)?;
    Ok(&take(bytes, (length + 1).next_multiple_of(2))?[..length])
}

pub(super) fn read_library(mut bytes: &[u8]) -> Result<Draft<'static>, Fault> {
    take(&mut bytes, HEADER)?;
    let mut draft = renju();
    // Each text's node, and its point if it is a label.
    let mut texts: Vec<(usize, Option<Move>, &[u8])> = Vec::new();
    let mut order = Preorder::new(!bytes.is_empty());
    let mut count = 0;
    // RenLib may leave the very last node without the flag that ends its line.
    while let Some(parent) = order.parent().filter(|_| !bytes.is_empty() || order.awaits_sibling())
    {
        size::check_moves(count)?;
        let node = take(&mut bytes, 2)?;
        let has = |flag: u8| node[1] & flag != 0;
        let has_label = has(HAS_MORE_FLAGS) && take(&mut bytes, 2)?[1] & HAS_LABEL != 0;
        let stone = node[0].checked_sub(1).map(|at| Written::stone(SIZE, at % 16, at / 16));
        let at = match stone {
            None if count == 0 => ROOT,
            None => draft.push(parent, Written::Move(Move::Pass))?,
            Some(_) if has_label && has(NO_MOVE) && has(LAST_IN_LINE) => parent,
            Some(stone) => draft.push(parent, stone)?,
        };
        count += 1;
        if has(HAS_COMMENT) {
            texts.push((at, None, string(&mut bytes)?));
        }
        // A move's label or mark is its verdict, shown on its point before it is played.
        let label = has_label.then(|| string(&mut bytes)).transpose()?;
        match (stone, label) {
            (Some(Written::Move(point)), Some(label)) => texts.push((parent, Some(point), label)),
            (Some(Written::Move(point)), None) if has(IS_MARKED) => {
                draft.mark(parent, Mark::new(MarkShape::Circle, point));
            }
            (_, Some(label)) => texts.push((at, None, label)),
            _ => {}
        }
        order.advance(at, !has(LAST_IN_LINE), has(HAS_SIBLING));
    }
    let all = texts.iter().map(|&(.., text)| text).collect::<Vec<_>>().join(&b' ');
    size::check_text_bytes(all.len() - texts.len().saturating_sub(1))?;
    let encoding = encoding::detect(&all, true);
    for (at, point, text) in texts {
        let text = encoding.decode_without_bom_handling(text).0;
        match point {
            Some(point) => draft.mark(at, Mark::label(point, &text)),
            None => draft.comment(at, &text.replace(COMMENT_BREAK, "\n")),
        }
    }
    Ok(draft)
}

/// POS has no mark, only a count. Text can have the same length by chance, but repeats its bytes.
pub(super) fn is_pos(file: &[u8], extension: &str) -> bool {
    let Some((&count, moves)) = file.split_first() else { return false };
    let is_new = |(at, point): (usize, &u8)| {
        *point == POS_PASS || (*point < SIZE * SIZE && !moves[..at].contains(point))
    };
    usize::from(count) == moves.len()
        && (extension == "pos" || (count > 0 && moves.iter().enumerate().all(is_new)))
}

pub(super) fn read_pos(file: &[u8]) -> Result<Draft<'static>, Fault> {
    let written = |&point: &u8| match point {
        POS_PASS => Written::Move(Move::Pass),
        _ => Written::stone(SIZE, point % SIZE, point / SIZE),
    };
    let mut draft = renju();
    draft.push_line(ROOT, file.iter().skip(1).map(written))?;
    Ok(draft)
}
