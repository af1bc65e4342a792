//! FEN, read with a check that the position is sound, and written in full.

use std::fmt::{self, Write};

use super::{Piece, Position, Role, Rule, Square};
use crate::error::unreadable;
use crate::{BadPosition, BySide, Game, GameKind, Illegal, Side};

pub(super) fn read(text: &str, rule: Rule) -> Result<Position, BadPosition> {
    let position = read_pieces(text)?;
    check_generals(&position, rule)?;
    Ok(position)
}

/// Whatever the generals' state.
pub(super) fn read_pieces(text: &str) -> Result<Position, BadPosition> {
    let mut fields = text.split_whitespace();
    let board = read_board(fields.next().unwrap_or_default())?;
    let turn = match fields.next() {
        None | Some("w" | "W" | "r" | "R") => Side::First,
        Some("b" | "B") => Side::Second,
        Some(other) => {
            return Err(unreadable(format!("the side to move is w or b, not {other:?}")));
        }
    };
    let mut counters = fields.filter(|&field| field != "-").map(|field| {
        field.parse::<u32>().map_err(|_| unreadable(format!("{field:?} is not a move counter")))
    });
    let quiet_plies = counters.next().transpose()?.unwrap_or(0);
    let move_number = counters.next().transpose()?.unwrap_or(1).max(1);
    if counters.next().is_some() {
        return Err(unreadable("there is text after the move counters".to_owned()));
    }
    let position = Position::new(board, turn, quiet_plies, move_number);
    check_pieces(&position)?;
    Ok(position)
}

fn read_board(text: &str) -> Result<[Option<Piece>; 90], BadPosition> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != 10 {
        return Err(unreadable(format!("a FEN has 10 ranks, and this has {}", rows.len())));
    }
    let mut board = [None; 90];
    for (rank, row) in rows.iter().rev().enumerate() {
        let mut points = Vec::new();
        for letter in row.chars() {
            match (letter.to_digit(10), Piece::from_letter(letter)) {
                (Some(gap @ 1..), _) => points.extend((0..gap).map(|_| None)),
                (_, Some(piece)) => points.push(Some(piece)),
                _ => return Err(unreadable(format!("{letter:?} is not a piece"))),
            }
        }
        if points.len() != 9 {
            return Err(unreadable(format!("rank {rank} has {} points, not 9", points.len())));
        }
        board[rank * 9..][..9].copy_from_slice(&points);
    }
    Ok(board)
}

fn check_pieces(position: &Position) -> Result<(), BadPosition> {
    let mut counts = BySide([[0; Role::ALL.len()]; 2]);
    position.pieces().for_each(|(_, piece)| counts[piece.side][piece.role as usize] += 1);
    for (square, piece) in position.pieces() {
        let (colour, role) = (GameKind::Xiangqi.colour(piece.side), piece.role);
        let count = counts[piece.side][role as usize];
        if count > role.count() {
            return Err(BadPosition::TooMany { colour, role, count });
        }
        if !piece.can_stand_on(square) {
            return Err(BadPosition::Misplaced { colour, role, square: square.to_string() });
        }
    }
    Ok(())
}

fn check_generals(position: &Position, rule: Rule) -> Result<(), BadPosition> {
    let waiting = !position.turn();
    for side in Side::ALL {
        let just_taken = rule == Rule::Capture && side != waiting;
        if position.general(side).is_none() && !just_taken {
            return Err(BadPosition::NoGeneral { colour: GameKind::Xiangqi.colour(side) });
        }
    }
    match (rule, position.danger_to(waiting)) {
        (Rule::Capture, _) | (_, None) => Ok(()),
        (_, Some(Illegal::FacingGenerals)) => Err(BadPosition::FacingGenerals),
        (_, Some(_)) => Err(BadPosition::WaitingSideInCheck),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..10).rev() {
            let row = [0, 1, 2, 3, 4, 5, 6, 7, 8]
                .map(|file| Square::new(file, rank).and_then(|at| self.piece_at(at)));
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => f.write_char(piece.letter())?,
                    None => f.write_char(char::from(b'0' + run.len() as u8))?,
                }
            }
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        let turn = if self.turn() == Side::First { 'w' } else { 'b' };
        write!(f, "{turn} - - {} {}", self.counted_plies(), self.move_number())
    }
}
