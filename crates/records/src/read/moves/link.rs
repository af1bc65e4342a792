//! Links that hold a position or moves in their own text. Nothing is fetched.

use percent_encoding::percent_decode_str;
use qishe_rules::gomoku::Point;

use super::position;
use super::words::{Kind, Shape, scan};

/// The names under which sites put the moves.
const MOVE_KEYS: [&str; 4] = ["moves", "move", "transcript", "kifu"];

/// The link in `line`, to the end of the line, since a pasted one may have spaces in it.
pub(super) fn find(line: &str) -> Option<&str> {
    let at = ["://", "www.", "xiangqiai.com/"].iter().find_map(|mark| line.find(mark))?;
    Some(line[at..].trim_end_matches(|c: char| c.is_whitespace() || "\"'>)）。".contains(c)))
}

/// What `link` holds, as a line that begins with a position or is all moves.
pub(super) fn contents(link: &str) -> Option<String> {
    // Janggi's positions look like Xiangqi's.
    if link.contains("pychess") && !link.contains("/xiangqi") {
        return None;
    }
    let (mut position, mut moves) = (None, None);
    for part in link.split(['?', '#', '&']) {
        let (key, value) = part.split_once('=').unwrap_or(("", part));
        let value = percent_decode_str(value).decode_utf8_lossy().replace(['_', '+'], " ");
        let is_moves = || {
            let words = scan(&value, false);
            !words.is_empty() && words.iter().all(|word| word.kind == Kind::Move(Shape::Points))
        };
        if matches!(key, "mv" | "mvs") && link.contains("renjuportal") {
            return renju_portal(&value);
        } else if MOVE_KEYS.contains(&key) && is_moves() {
            moves = Some(value);
        } else {
            position = position.or_else(|| from_position(&value).map(str::to_owned));
        }
    }
    Some([position, moves].into_iter().flatten().collect::<Vec<_>>().join(" "))
        .filter(|it| !it.is_empty())
}

/// `text` from the position on. In a path, that is the last ten steps before a space.
fn from_position(text: &str) -> Option<&str> {
    let path = text.split(' ').next()?.trim_end_matches('/');
    let text = &text[path.rmatch_indices('/').nth(9).map_or(0, |(at, _)| at + 1)..];
    let is_path = path.contains('/') && !text.split(' ').next()?.contains(['k', 'K']);
    let ranks = text.split(' ').next()?.split('/').count();
    (!is_path && matches!(ranks, 1 | 10) && position::read(text).is_some()).then_some(text)
}

/// Two hex digits a move: a column and a row from the top left.
fn renju_portal(digits: &str) -> Option<String> {
    let point = |pair: &[u8]| {
        let digit = |at: usize| char::from(*pair.get(at)?).to_digit(15).map(|it| it as u8);
        Some(Point { file: digit(0)?, rank: 14 - digit(1)? }.to_string())
    };
    let points: Option<Vec<String>> = digits.trim().as_bytes().chunks(2).map(point).collect();
    Some(format!("15:::b {}", points?.join(" ")))
}
