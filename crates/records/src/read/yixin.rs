//! The games that Yixin saves: the board's height and width, a count, then a row and a column a move.

use qishe_rules::gomoku::Goal;

use super::draft::{Draft, Written};
use super::games::{Games, Stop};
use super::text::Text;
use crate::Cause;
use crate::tree::ROOT;

/// Early versions wrote the number of a rule in place of the width.
const RULES: [Goal; 4] = [Goal::Freestyle, Goal::Standard, Goal::Renju, Goal::Freestyle];

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn point(line: &str) -> Option<(u8, u8)> {
    let (row, column) = line.split_once(char::is_whitespace)?;
    row.parse().ok().zip(column.trim().parse().ok())
}

/// The format has no mark, but nothing else begins with these numbers.
pub(super) fn is_saved_game(head: &str) -> bool {
    let mut lines = filled_lines(head);
    match [(); 3].map(|()| lines.next().and_then(|line| line.parse::<u16>().ok())) {
        [Some(5..=32), Some(..=32), Some(count)] => {
            lines.next().map_or(count == 0, |line| point(line).is_some())
        }
        _ => false,
    }
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let (mut header, mut line) = (Vec::<usize>::new(), String::new());
    while header.len() < 3 && text.line(&mut line)? {
        header.extend(line.trim().parse::<usize>());
    }
    let [height, width, count] = header[..] else { return Err(Cause::Truncated.into()) };
    if width != height && width >= RULES.len() {
        return Err(Cause::Unsupported.about(&format!("{width}×{height} board")).into());
    }
    let size = height as u8;
    let mut draft = Draft::gomoku(size, RULES.get(width).copied().unwrap_or_default())?;
    let mut at = ROOT;
    while text.line(&mut line)? {
        for line in filled_lines(&line) {
            let ply = draft.tree.len();
            let (row, column) = point(line).ok_or(Cause::UnreadableMove.about(line).at_ply(ply))?;
            at = draft.push(at, Written::stone(size, column, row))?;
        }
    }
    games.give(match (draft.tree.len() - 1).cmp(&count) {
        std::cmp::Ordering::Less => Err(Cause::Truncated.into()),
        std::cmp::Ordering::Equal => Ok(draft),
        std::cmp::Ordering::Greater => Err(Cause::Malformed.into()),
    })
}
