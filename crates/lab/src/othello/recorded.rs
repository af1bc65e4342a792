//! Recorded games, which self-play branches off.

use std::path::PathBuf;

use anyhow::ensure;
use qishe_engine::othello::Board;
use qishe_rules::othello::{Move, Position};
use qishe_rules::{AnyLine, GameKind};

use crate::collection::each_record;

/// The moves of the games that begin at the usual start.
pub(super) fn gather(sources: &[PathBuf]) -> anyhow::Result<Vec<Vec<Move>>> {
    let mut games = Vec::new();
    each_record(sources, GameKind::Othello, &mut |record| {
        if let AnyLine::Othello(line) = record.main_line()
            && *line.start() == Position::default()
        {
            games.push(line.moves().to_vec());
        }
    })?;
    ensure!(!games.is_empty(), "the files hold no game of Othello");
    Ok(games)
}

/// The boards of a game, the last included.
pub(super) fn boards_of(game: &[Move]) -> impl Iterator<Item = Board> {
    let start = Board::from(&Position::default());
    let later = game.iter().scan(start, |board, &mv| {
        *board = board.after(mv);
        Some(*board)
    });
    std::iter::once(start).chain(later)
}
