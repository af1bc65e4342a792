//! PSQ, the format of Piskvork and the Gomocup: a header, a line a move, then the players.

use qishe_rules::gomoku::Goal;

use super::draft::{Draft, Written};
use super::games::{Games, Stop};
use super::sgf::goal_named;
use super::text::Text;
use crate::characters::after_prefix;
use crate::problem::Fault;
use crate::tree::ROOT;
use crate::{Cause, MOST_PLIES};

/// Enough to hold the longest game and its players, or to tell that a game is longer.
const MOST_LINES: usize = 2 * MOST_PLIES;

pub(super) fn begins(text: &str) -> bool {
    after_prefix(text, "Piskvorky")
        .is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    loop {
        let more = text.line(&mut line)?;
        let is_header = begins(line.trim_start());
        if (is_header || !more) && !lines.is_empty() {
            games.give(draft(&lines, games.file()))?;
            lines.clear();
            text.next_game();
        }
        if !more {
            return Ok(());
        }
        if (is_header || !lines.is_empty()) && !line.trim().is_empty() && lines.len() < MOST_LINES {
            lines.push(line.trim().to_owned());
        }
    }
}

/// The column and the row, from 1, of a line `x,y,milliseconds`.
fn point(line: &str) -> Option<(i32, i32)> {
    let mut fields = line.split(',').map(|field| field.trim().parse::<i32>().ok());
    fields.next()?.zip(fields.next()?)
}

fn draft<'a>(lines: &'a [String], file: &str) -> Result<Draft<'a>, Fault> {
    let header = &lines[0];
    let mut numbers = header.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let (width, height) = (numbers.next(), numbers.next());
    let size = width.filter(|_| width == height).and_then(|size| size.parse().ok());
    let size = size.ok_or_else(|| Cause::Unsupported.about(header))?;

    // A line of three fields is a move however damaged, and so is all that comes before one.
    let is_move = |line: &String| {
        point(line).is_some()
            || (line.starts_with(char::is_numeric) && line.matches(',').count() == 2)
    };
    let (moves, trailer) =
        lines[1..].split_at(lines[1..].iter().rposition(is_move).map_or(0, |at| at + 1));
    let is_verdict =
        |line: &&String| line.split(',').next().is_some_and(|it| it.trim().parse::<i8>().is_ok());
    let rule =
        trailer.iter().filter(is_verdict).find_map(|line| goal_named(line.split_once(',')?.1));

    let mut draft = Draft::gomoku(size, rule.unwrap_or(Goal::Freestyle))?;
    let written = |line: &'a String| match point(line) {
        Some((x @ 1..=20, y @ 1..=20)) => Written::stone(size, x as u8 - 1, y as u8 - 1),
        _ => Written::Text(line),
    };
    draft.push_line(ROOT, moves.iter().map(written))?;
    match trailer {
        [first, second, ..] if is_verdict(&first) || is_verdict(&second) => {}
        [black, white, end, ..] if end == "-1" => {
            draft.tags.add("Black", black);
            draft.tags.add("White", white);
        }
        // Outside the Gomocup, nothing says which of the two had Black.
        [first, second, ..] => draft.tags.add("Players", &format!("{first}, {second}")),
        _ => {}
    }
    draft.tags.add("Result", result_in_name(file).unwrap_or_default());
    Ok(draft)
}

/// The Gomocup names a file like `7_10_9_2.psq`, with the result last. The digit inside the file
/// is of no use: it counts from whoever moved first after the opening.
fn result_in_name(file: &str) -> Option<&'static str> {
    let stem = file.rsplit(['/', '\\']).next()?.split('.').next()?;
    match stem.split('_').map(|part| part.parse::<u16>().ok()).collect::<Option<Vec<_>>>()?[..] {
        [_, _, _, digit] => ["1/2-1/2", "1-0", "0-1"].get(usize::from(digit)).copied(),
        _ => None,
    }
}
