//! Writes a move so that it names one piece, whatever stands beside it.

use std::cmp::Ordering;

use super::{Direction, files_of, in_tandem, moves_obliquely};
use crate::xiangqi::{Move, Piece, Position, Role, Square};
use crate::{Notation, Side};

const RED_NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
const BLACK_NUMERALS: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];
const RED_NAMES: [char; 7] = ['帅', '仕', '相', '马', '车', '炮', '兵'];
const BLACK_NAMES: [char; 7] = ['将', '士', '象', '马', '车', '炮', '卒'];
const WXF_LETTERS: [char; 7] = ['K', 'A', 'E', 'H', 'R', 'C', 'P'];

pub(in crate::xiangqi) fn write(position: &Position, mv: Move) -> Option<Notation> {
    let piece = position.piece_at(mv.from)?;
    let advance = mv.to.rank_for(piece.side) - mv.from.rank_for(piece.side);
    let direction = match advance.cmp(&0) {
        Ordering::Greater => Direction::Forward,
        Ordering::Less => Direction::Backward,
        Ordering::Equal => Direction::Sideways,
    };
    let names_file = direction == Direction::Sideways || moves_obliquely(piece.role);
    let amount = if names_file { mv.to.file_for(piece.side) } else { advance.abs() };
    let (verb, sign) = match direction {
        Direction::Forward => ('进', '+'),
        Direction::Backward => ('退', '-'),
        Direction::Sideways => ('平', '='),
    };
    let (chinese, wxf) = subject(position, piece, mv.from)?;
    let chinese = [chinese[0], chinese[1], verb, numeral(piece.side, amount)];
    Some(Notation { chinese: text(chinese), wxf: text([wxf[0], wxf[1], sign, digit(amount)]) })
}

/// The first half of a move, which says what piece makes it, in Chinese and in WXF.
fn subject(position: &Position, piece: Piece, from: Square) -> Option<([char; 2], [char; 2])> {
    let names = if piece.side == Side::First { RED_NAMES } else { BLACK_NAMES };
    let (name, letter) = (names[piece.role as usize], WXF_LETTERS[piece.role as usize]);
    let file = from.file_for(piece.side);
    let mut others = from.ray((0, 1)).chain(from.ray((0, -1)));
    let is_alone = others.all(|square| position.piece_at(square) != Some(piece));
    // Of two advisors or elephants on a file, only one can advance and only the other retreat.
    if is_alone || matches!(piece.role, Role::Advisor | Role::Elephant) {
        return Some(([name, numeral(piece.side, file)], [letter, digit(file)]));
    }
    let files = files_of(position, piece);
    let tandem = in_tandem(&files);
    let from_front = files.iter().find_map(|file| file.iter().position(|&it| it == from))?;
    let place = match tandem.len() {
        2 => ['前', '后'][from_front],
        3 => ['前', '中', '后'][from_front],
        _ => *RED_NUMERALS.get(tandem.iter().position(|&square| square == from)?)?,
    };
    let wxf = match tandem.len() {
        2 => [letter, ['+', '-'][from_front]],
        _ => [digit(from_front as i8 + 1), digit(file)],
    };
    Some(([place, name], wxf))
}

fn text(signs: [char; 4]) -> String {
    let mut text = String::with_capacity(signs.iter().map(|sign| sign.len_utf8()).sum());
    text.extend(signs);
    text
}

fn digit(number: i8) -> char {
    char::from(b'0' + number as u8)
}

fn numeral(side: Side, number: i8) -> char {
    let numerals = if side == Side::First { RED_NUMERALS } else { BLACK_NUMERALS };
    numerals[number as usize - 1]
}
