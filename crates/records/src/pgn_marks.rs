//! Arrows and circles in a PGN comment, as lichess and ChessBase write them: `[%cal Gh2e2]` and
//! `[%csl Ge2]`. The first letter is a colour, which a record does not keep.

use crate::board::Board;
use crate::{Mark, MarkShape};

const COMMANDS: [(&str, MarkShape); 2] =
    [("[%csl ", MarkShape::Circle), ("[%cal ", MarkShape::Arrow)];

pub(crate) fn holds(mark: &Mark) -> bool {
    COMMANDS.iter().any(|&(_, shape)| shape == mark.shape)
}

/// Empty if PGN holds none of `marks`.
pub(crate) fn write(marks: &[Mark]) -> String {
    let command = |(opening, shape): (&str, MarkShape)| {
        let item = |it: &Mark| format!("G{}{}", it.at, it.to.as_deref().unwrap_or_default());
        let items: Vec<_> = marks.iter().filter(|it| it.shape == shape).map(item).collect();
        (!items.is_empty()).then(|| format!("{opening}{}]", items.join(",")))
    };
    COMMANDS.into_iter().filter_map(command).collect()
}

/// The comment without its commands, and their marks. A command that is not wholly about points
/// of `board` stays text.
pub(crate) fn take(comment: &str, board: &Board) -> (String, Vec<Mark>) {
    let (mut text, mut marks) = (String::new(), Vec::new());
    for piece in comment.split_inclusive(']') {
        let (before, command) = piece.split_at(piece.rfind('[').unwrap_or_default());
        match read(command, board) {
            Some(found) => {
                text += before;
                marks.extend(found);
            }
            None => text += piece,
        }
    }
    (text, marks)
}

fn read(command: &str, board: &Board) -> Option<Vec<Mark>> {
    let (opening, shape) = COMMANDS.into_iter().find(|it| command.starts_with(it.0))?;
    let mark = |item: &str| {
        let points = item.trim().strip_prefix(['G', 'R', 'Y', 'B'])?;
        let mark = match shape {
            MarkShape::Arrow => {
                let (at, to) = points.split_at_checked(2)?;
                Mark { to: Some(to.to_owned()), ..Mark::new(shape, at) }
            }
            _ => Mark::new(shape, points),
        };
        mark.checked(board)
    };
    command[opening.len()..].strip_suffix(']')?.split(',').map(mark).collect()
}
