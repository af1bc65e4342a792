//! The formats that are little more than the main line: move lists, transcripts and PSQ.

use std::fmt::Write;

use qishe_rules::gomoku::{Point, Position};
use qishe_rules::{Game, Side};

use super::{Loss, Losses};
use crate::board::{Board, Move};
use crate::{GameResult, Record};

/// One line: the start if it is not the usual one or there are no moves, then the moves.
pub(super) fn moves(record: &Record, run_together: bool, losses: &mut Losses) -> String {
    losses.all_but_main_line();
    losses.tags_unless(|name| name == "Result" && result_shows(record));
    losses.rule();
    let mut text = String::new();
    if !record.start.is_usual() || record.move_count() == 0 {
        text = record.start() + " ";
    }
    for mv in record.tree.main_line().filter(|&mv| !(run_together && mv == Move::Pass)) {
        let _ = write!(text, "{mv}{}", if run_together { "" } else { " " });
    }
    // Without the star, the next line's moves would be played from this start.
    format!("{}{}\n", text.trim_end(), if record.move_count() == 0 { " *" } else { "" })
}

/// Whether a reader can take the result from the board.
fn result_shows(record: &Record) -> bool {
    record.result_on_board() == record.result()
}

/// `None` if no order of moves leads to the record's start.
pub(super) fn psq(record: &Record, losses: &mut Losses) -> Option<String> {
    let Board::Gomoku(start, _) = &record.start else { return None };
    let mut points = as_moves(start)?;
    losses.add_if(!points.is_empty(), Loss::Start);
    losses.all_but_main_line();
    losses.tags_unless(|name| {
        matches!(name, "Black" | "White") || (name == "Result" && result_shows(record))
    });
    losses.add_if(record.tree.main_line().any(|mv| mv == Move::Pass), Loss::Passes);
    points.extend(
        record
            .tree
            .main_line()
            .map_while(|mv| if let Move::Stone(at) = mv { Some(at) } else { None }),
    );

    let size = start.size();
    let mut text = format!("Piskvorky {size}x{size}, 11:11, 0\n");
    text.extend(points.iter().map(|at| format!("{},{},0\n", at.file + 1, size - at.rank)));
    for side in Side::ALL {
        let name = record.player(side).unwrap_or("?");
        // A name must not read as a move, a verdict or the next game's header.
        let lead = name.chars().next().filter(|&c| {
            c.is_ascii_digit() && (name.contains(',') || name.parse::<i8>().is_ok())
                || matches!(c, '+' | '-')
                || name.to_ascii_lowercase().starts_with("piskvorky")
        });
        text.extend([
            losses.with_safe_characters(name, lead.as_slice()).replacen(
                ',',
                if lead.is_some() { "，" } else { "," },
                2,
            ),
            "\n".to_owned(),
        ]);
    }
    let verdict = match record.result() {
        Some(GameResult::Win(side)) => 1 + u8::from(side == Side::Second),
        _ => 0,
    };
    let (initial, rest) = record.variant().rule_name().split_at(1);
    Some(format!("{text}-1\n{verdict},{}{rest}\n", initial.to_uppercase()))
}

/// The stones of `start` in turn, if that leaves its side to move.
fn as_moves(start: &Position) -> Option<Vec<Point>> {
    let [black, white] = Side::ALL.map(|side| {
        start.points().filter(|&at| start.stone_at(at) == Some(side)).collect::<Vec<_>>()
    });
    let in_turn = (0..black.len() + white.len()).map(|ply| [&black, &white][ply % 2][ply / 2]);
    (black.len() == white.len() + usize::from(start.turn() == Side::Second))
        .then(|| in_turn.collect())
}
