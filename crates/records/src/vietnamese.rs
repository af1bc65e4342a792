//! Xiangqi moves in Vietnamese notation: `P2-5 M8.7 Xt/1`. It counts files and steps as WXF does,
//! with other letters and signs.

use qishe_rules::xiangqi::{Move, Position, Rule};
use qishe_rules::{Game, MoveError, Side};

use crate::characters::after_prefix;

/// Each piece with its WXF letter. `V` (voi) and `C` (chốt) are read but not written.
const PIECES: [(&str, char); 9] = [
    ("Tg", 'K'),
    ("S", 'A'),
    ("T", 'E'),
    ("M", 'H'),
    ("X", 'R'),
    ("P", 'C'),
    ("B", 'P'),
    ("V", 'E'),
    ("C", 'P'),
];
/// Trước, sau and giữa: the front, rear and middle piece on a file.
const PLACES: [(char, char); 3] = [('t', '前'), ('s', '后'), ('g', '中')];
/// Forward, back and sideways, each with WXF's sign.
const SIGNS: [(char, char); 4] = [('.', '+'), ('/', '-'), ('-', '='), ('+', '+')];

/// The move that `text` begins with, in signs that the rules read, and its length in `text`.
fn translate(text: &str) -> Option<(String, usize)> {
    let (piece, rest) =
        PIECES.iter().find_map(|&(name, letter)| Some((letter, after_prefix(text, name)?)))?;
    let mut chars = rest.chars().map(|c| c.to_ascii_lowercase()).peekable();
    let is_number = |c: &char| matches!(c, '1'..='9');
    let look_up = |table: &[(char, char)], c| table.iter().find(|it| it.0 == c).map(|it| it.1);
    let place = chars.next_if(|&c| look_up(&PLACES, c).is_some()).and_then(|c| look_up(&PLACES, c));
    let file = chars.next_if(is_number);
    let sign = look_up(&SIGNS, chars.next()?)?;
    let amount = chars.next_if(is_number)?;
    let subject = usize::from(place.is_some()) + usize::from(file.is_some());
    let is_whole =
        (subject > 0 || piece == 'K') && !chars.next().is_some_and(|c| c.is_ascii_digit());
    let signs = [place, Some(piece), file, Some(sign), Some(amount)];
    is_whole.then(|| (signs.into_iter().flatten().collect(), text.len() - rest.len() + subject + 2))
}

/// The length of the move that `text` begins with.
pub(crate) fn length(text: &str) -> Option<usize> {
    translate(text).map(|(_, length)| length)
}

pub(crate) fn fitting_moves(
    position: &Position,
    rule: Rule,
    text: &str,
) -> Result<Vec<Move>, MoveError> {
    position.fitting_moves(rule, translate(text).as_ref().map_or(text, |(signs, _)| signs))
}

/// The shortest text that names only `mv`. The inner pawns of four on a file have none.
pub(crate) fn write(position: &Position, rule: Rule, mv: Move) -> Option<String> {
    let piece = position.piece_at(mv.from)?;
    let wxf = position.notation(mv)?.wxf;
    let [_, subject, sign, amount] = *wxf.as_bytes() else { return None };
    let letter = b"KAEHRCP"[piece.role as usize];
    let name = PIECES.iter().find(|it| it.1 == char::from(letter))?.0;
    let sign = SIGNS.iter().find(|it| it.1 == char::from(sign))?.0;
    let file = if piece.side == Side::First { 9 - mv.from.file() } else { mv.from.file() + 1 };
    let names_file = wxf.starts_with(char::from(letter)) && subject.is_ascii_digit();
    let by_file = names_file.then(|| file.to_string());
    let by_place = PLACES.iter().map(|(place, _)| place.to_string());
    let by_both = PLACES.iter().map(|(place, _)| format!("{place}{file}"));
    (by_file.into_iter().chain(by_place).chain(by_both))
        .map(|subject| format!("{name}{subject}{sign}{}", char::from(amount)))
        .find(|text| fitting_moves(position, rule, text).is_ok_and(|moves| moves == [mv]))
}
