//! Xiangqi moves as chess programs write them: `Che2`, `Rxb10+`, `gf3`, and `h3e3` with ranks from 1.

use qishe_rules::xiangqi::{Move, Position, Rule, Square};
use qishe_rules::{Game, Illegal, MoveError};

use crate::vietnamese;

/// How one game's moves are written. The default is ICCS, WXF or Chinese.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Dialect {
    /// Whether a move may name a piece and its target, rather than two points.
    pub(super) algebraic: bool,
    /// Whether capitals tell pieces from files. If not, `cd5` is a cannon or the c-pawn.
    pub(super) cased: bool,
    /// The number of Red's back rank: 0 or 1.
    pub(super) first_rank: i8,
    /// Whether letters and signs are Vietnamese, where `P2-5` is a cannon's move.
    pub(super) vietnamese: bool,
}

impl Dialect {
    pub(super) fn fitting_moves(
        self,
        position: &Position,
        rule: Rule,
        text: &str,
    ) -> Result<Vec<Move>, MoveError> {
        if self.vietnamese {
            return vietnamese::fitting_moves(position, rule, text);
        }
        let is_usual = !self.algebraic && self.first_rank == 0;
        let Some((subject, to)) = (!is_usual).then(|| split_target(text)).flatten() else {
            return position.fitting_moves(rule, text);
        };
        let to = Square::new(to.0, to.1 - self.first_rank).ok_or(Illegal::OffBoard)?;
        let named = position.pieces().filter(|&(from, piece)| {
            piece.side == position.turn() && self.names(subject, piece.letter(), from)
        });
        let mut refusal = Illegal::NoPiece;
        let is_legal =
            |&mv: &Move| position.check_move(rule, mv).map_err(|why| refusal = why).is_ok();
        let legal: Vec<Move> = named.map(|(from, _)| Move { from, to }).filter(is_legal).collect();
        if legal.is_empty() { Err(refusal.into()) } else { Ok(legal) }
    }

    /// Whether `subject`, the text before the target, can mean the piece on `from`.
    fn names(self, subject: &str, letter: char, from: Square) -> bool {
        let point =
            format!("{}{}", char::from(b'a' + from.file() as u8), from.rank() + self.first_rank);
        let stands = |place: &str| {
            ["", &point[..1], &point[1..], &point].iter().any(|it| it.eq_ignore_ascii_case(place))
        };
        if !self.algebraic {
            return subject.eq_ignore_ascii_case(&point);
        }
        let letter = letter.to_ascii_uppercase();
        let capital = subject.starts_with(|c: char| c.is_ascii_uppercase());
        let as_piece =
            subject.strip_prefix(|c| piece_letter(c) == Some(letter)).is_some_and(stands);
        let as_pawn = letter == 'P' && stands(subject);
        if self.cased { if capital { as_piece } else { as_pawn } } else { as_piece || as_pawn }
    }
}

/// FEN's letter for the piece that `c` names.
fn piece_letter(c: char) -> Option<char> {
    match c.to_ascii_uppercase() {
        'E' => Some('B'),
        'H' => Some('N'),
        c => "KABNRCP".contains(c).then_some(c),
    }
}

/// What comes before the target, and the target's file and written rank.
fn split_target(text: &str) -> Option<(&str, (i8, i8))> {
    let before_rank = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let rank = text[before_rank.len()..].parse().ok().filter(|&rank| rank <= 10)?;
    let subject = before_rank.strip_suffix(|c| matches!(c, 'a'..='i' | 'A'..='I'))?;
    let file = before_rank.as_bytes()[subject.len()].to_ascii_lowercase() - b'a';
    Some((subject.strip_suffix(['x', 'X', '-']).unwrap_or(subject), (file as i8, rank)))
}

/// Whether `word` has the form of an algebraic move.
pub(super) fn is_algebraic(word: &str) -> bool {
    split_target(word).is_some_and(|(subject, _)| {
        let place = subject.strip_prefix(|c| piece_letter(c).is_some()).unwrap_or(subject);
        let rank = place.strip_prefix(|c| matches!(c, 'a'..='i' | 'A'..='I')).unwrap_or(place);
        rank.len() <= 2 && rank.bytes().all(|byte| byte.is_ascii_digit())
    })
}
