//! Positions as they are pasted: FEN in Latin or Chinese letters, Othello's boards, and diagrams.

use qishe_rules::GameKind;

use super::words::folded;
use crate::characters::{after_prefix, is_chinese};

/// What may stand before a position.
const LABELS: [&str; 5] = ["position", "fen", "局面", "初始局面", "board"];

/// A position in its game's text form.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub(super) game: GameKind,
    pub(super) text: String,
}

impl Setup {
    /// Changes only a text that does not say whose move it is.
    pub(super) fn give_turn_to_second(&mut self) {
        match self.game {
            GameKind::Xiangqi if !self.text.contains(' ') => self.text += " b",
            GameKind::Xiangqi | GameKind::Gomoku | GameKind::Othello => {}
        }
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|c: char| c.is_whitespace() || c == ';').unwrap_or(text.len()))
}

/// The position that `line` begins with, and the text after it. Only its look is checked here, so
/// that a damaged position is reported rather than taken for a title.
pub(super) fn read(line: &str) -> Option<(Setup, &str)> {
    let line = LABELS.iter().fold(line.trim_start(), |line, label| {
        let rest = after_prefix(line, label);
        rest.map_or(line, |rest| rest.trim_start_matches([' ', '\t', ':', '：']))
    });
    let (board, rest) = split_word(line);
    let count = |c| board.matches(c).count();
    let is_fen = board.chars().all(|c| c.is_ascii_alphanumeric() || c == '/' || is_chinese(c));
    let (game, text, rest) = if board.eq_ignore_ascii_case("startpos") {
        (GameKind::Xiangqi, qishe_rules::xiangqi::Position::default().to_string(), rest)
    } else if count(':') == 3
        && board.starts_with(char::is_numeric)
        && board.ends_with(['b', 'w', 'B', 'W'])
    {
        (GameKind::Gomoku, board.to_owned(), rest)
    } else if is_fen && count('/') >= 5 && board.contains(char::is_numeric) {
        let (fen, rest) = fen(board, rest);
        match othello_fen(&fen) {
            Some(squares) => (GameKind::Othello, squares, rest),
            None => (GameKind::Xiangqi, fen, rest),
        }
    } else {
        let (squares, rest) = othello_board(line)?;
        (GameKind::Othello, squares, rest)
    };
    let rest = rest.trim_start();
    Some((Setup { game, text }, after_prefix(rest, "moves").unwrap_or(rest)))
}

/// `board` with the side to move, two dashes and two counters, as far as `rest` has them.
fn fen<'a>(board: &str, mut rest: &'a str) -> (String, &'a str) {
    let mut text = in_latin_letters(board);
    for _ in 0..5 {
        let (field, beyond) = split_word(rest);
        let field = match field.trim_end_matches(['方', '先', '走']) {
            "红" | "紅" => "w",
            "黑" => "b",
            _ => field,
        };
        let is_counter = field.parse::<u32>().is_ok() && text.contains(' ');
        let is_letter = field.len() == 1 && !field.starts_with(['*', '(', '{']);
        if !is_counter && !is_letter {
            break;
        }
        (text, rest) = (format!("{text} {field}"), beyond);
    }
    (text, rest)
}

/// Red's chariot and horse are 俥 and 傌 against Black's 車 and 馬, or else 車 and 馬 against 车 and
/// 马. In traditional script with none of the others they are left as they are, to be refused.
fn in_latin_letters(board: &str) -> String {
    let has_red_forms = board.contains(['俥', '傌', '伡', '㐷']);
    let is_simplified = board.contains(['车', '马', '将']);
    let letter = |c| match c {
        '車' if has_red_forms => 'r',
        '馬' if has_red_forms => 'n',
        '車' if is_simplified => 'R',
        '馬' if is_simplified => 'N',
        _ => {
            let mut pairs =
                "帅帥仕相傌㐷俥伡炮兵将將士象马车砲包卒".chars().zip("KKABNNRRCPkkabnrccp".chars());
            pairs.find(|&(name, _)| name == c).map_or(c, |(_, letter)| letter)
        }
    };
    board.chars().map(letter).collect()
}

/// The squares and the side to move that `line` begins with, and the text after them. GGS writes
/// the size first and the rows apart, all in square brackets.
fn othello_board(line: &str) -> Option<(String, &str)> {
    let inside = after_prefix(line, "BO").unwrap_or(line).strip_prefix('[').unwrap_or(line);
    let mut rest = inside.strip_prefix("8 ").unwrap_or(inside).trim_start();
    let disc = |c| match c {
        'X' | 'x' | '*' | 'B' | 'b' | '●' => Some('X'),
        'O' | 'o' | 'W' | 'w' | '○' => Some('O'),
        '-' | '.' | '_' => Some('-'),
        _ => None,
    };
    let mut squares = String::new();
    while squares.len() < 64 {
        let row = rest.chars().map_while(|c| Some((disc(c)?, c.len_utf8())));
        let (row, bytes): (String, Vec<usize>) = row.take(64 - squares.len()).unzip();
        rest = rest[bytes.iter().sum()..].trim_start();
        squares += &row;
        if row.len() != 8 {
            break;
        }
    }
    // A rule of dashes or stars is no board.
    if squares.len() <= 48 || !squares.contains('O') && !line.contains(['X', 'x', 'b', 'B']) {
        return None;
    }
    let (word, beyond) = split_word(rest);
    let named =
        [("black", 'X'), ("white", 'O')].into_iter().find(|it| it.0.eq_ignore_ascii_case(word));
    let mut chars = rest.chars();
    // In `…Xf5` the letter is the side, and in `…b3` it is a move's.
    let letter =
        chars.next().and_then(disc).filter(|_| !chars.as_str().starts_with(char::is_numeric));
    let (turn, rest) = match (named, letter) {
        (Some((_, turn)), _) => (turn.to_string(), beyond),
        (_, Some(turn)) if !chars.as_str().starts_with(['-', '.']) => {
            (turn.to_string(), chars.as_str())
        }
        _ => (folded(word), beyond),
    };
    Some((format!("{squares} {turn}"), rest.strip_prefix(']').unwrap_or(rest)))
}

/// The squares of Edax's FEN, which lists row 8 first and has `p` for Black.
fn othello_fen(fen: &str) -> Option<String> {
    let (board, rest) = split_word(fen);
    let run = |c: char| match c {
        'p' => Some("X".to_owned()),
        'P' => Some("O".to_owned()),
        _ => c.to_digit(9).map(|gap| "-".repeat(gap as usize)),
    };
    let squares: String = board.rsplit('/').flat_map(str::chars).map(run).collect::<Option<_>>()?;
    let turn = if split_word(rest).0 == "w" { 'O' } else { 'X' };
    (squares.len() == 64).then(|| format!("{squares} {turn}"))
}

/// One rank of a FEN, from a row of a Xiangqi board that is drawn in text as 东萍 and XQStudio do:
/// Red's pieces in round brackets, Black's in square ones, and a junction for each empty point.
pub(super) fn drawn_rank(line: &str) -> Option<String> {
    let mut rank = String::new();
    let mut before = ' ';
    for c in line.chars() {
        let role = || {
            let mut pairs =
                "帅帥将將仕士相象马馬车車炮砲兵卒".chars().zip("kkkkaabbnnrrccpp".chars());
            pairs.find(|&(name, _)| name == c).map(|(_, letter)| letter)
        };
        match (before, c) {
            ('(', _) => rank.push(role()?.to_ascii_uppercase()),
            ('[', _) => rank.push(role()?),
            (_, '┌' | '┬' | '┐' | '├' | '┼' | '┤' | '└' | '┴' | '┘' | '※') => {
                rank.push('1')
            }
            _ if c.is_whitespace() || "()[]-─".contains(c) => {}
            _ => return None,
        }
        before = c;
    }
    Some(rank).filter(|rank| rank.len() == 9)
}

/// Whether `line` is what stands between and around the ranks of such a board.
pub(super) fn is_drawing(line: &str) -> bool {
    matches!(line, "黑方" | "红方" | "紅方")
        || (line.contains('│') && line.chars().all(|c| c.is_whitespace() || "│＼／".contains(c)))
}
