//! A move as bits. It is named by where it goes on the board, never by its place among the legal
//! moves, so no change to a rule or a move generator can alter a kept game.
//!
//! This is part of the style format, and must never change.

use qishe_rules::xiangqi::{Role, Square};
use qishe_rules::{Game, Side, gomoku, othello, xiangqi};

use crate::bits::{BitReader, BitWriter};

pub(crate) trait Packing: Game {
    fn pack(&self, mv: Self::Move, bits: &mut BitWriter);

    /// The move is not yet known to be legal.
    fn unpack(&self, bits: &mut BitReader) -> Option<Self::Move>;
}

fn movers_pieces(position: &xiangqi::Position) -> Vec<Square> {
    let is_movers =
        |&at: &Square| position.piece_at(at).is_some_and(|it| it.side == position.turn());
    Square::all().filter(is_movers).collect()
}

/// The points that a piece of `role` could reach from `from` on an empty board with no river or
/// palace. A general can also fly at the other.
fn reach(role: Role, from: Square) -> Vec<Square> {
    let is_in_reach = |to: &Square| {
        let apart = (to.file().abs_diff(from.file()), to.rank().abs_diff(from.rank()));
        match role {
            Role::General => matches!(apart, (0, 1 | 5..) | (1, 0)),
            Role::Advisor => apart == (1, 1),
            Role::Elephant => apart == (2, 2),
            Role::Horse => matches!(apart, (1, 2) | (2, 1)),
            Role::Chariot | Role::Cannon => matches!(apart, (0, 1..) | (1.., 0)),
            Role::Pawn => matches!(apart, (0, 1) | (1, 0)),
        }
    };
    Square::all().filter(is_in_reach).collect()
}

/// Which of the mover's pieces, and then which point in its reach, both counted from a0 by ranks.
impl Packing for xiangqi::Position {
    fn pack(&self, mv: xiangqi::Move, bits: &mut BitWriter) {
        bits.write_one_of(&mv.from, &movers_pieces(self));
        if let Some(piece) = self.piece_at(mv.from) {
            bits.write_one_of(&mv.to, &reach(piece.role, mv.from));
        }
    }

    fn unpack(&self, bits: &mut BitReader) -> Option<xiangqi::Move> {
        let from = bits.read_one_of(&movers_pieces(self))?;
        let to = bits.read_one_of(&reach(self.piece_at(from)?.role, from))?;
        Some(xiangqi::Move { from, to })
    }
}

/// Which point, counted from a1 by ranks. One more than the last is a pass.
impl Packing for gomoku::Position {
    fn pack(&self, mv: gomoku::Move, bits: &mut BitWriter) {
        let size = usize::from(self.size());
        let point = match mv {
            gomoku::Move::Place(at) => usize::from(at.rank) * size + usize::from(at.file),
            gomoku::Move::Pass => size * size,
        };
        bits.write(point, size * size + 1);
    }

    fn unpack(&self, bits: &mut BitReader) -> Option<gomoku::Move> {
        let size = usize::from(self.size());
        let point = bits.read(size * size + 1)?;
        let at = gomoku::Point { file: (point % size) as u8, rank: (point / size) as u8 };
        Some(if point == size * size { gomoku::Move::Pass } else { gomoku::Move::Place(at) })
    }
}

fn empty_squares_and_pass(position: &othello::Position) -> Vec<othello::Move> {
    let empty = !(position.discs(Side::First) | position.discs(Side::Second));
    othello::Square::each_of(empty).map(othello::Move::Place).chain([othello::Move::Pass]).collect()
}

/// Which empty square, counted from a1 by rows. One more than the last is a pass.
impl Packing for othello::Position {
    fn pack(&self, mv: othello::Move, bits: &mut BitWriter) {
        bits.write_one_of(&mv, &empty_squares_and_pass(self));
    }

    fn unpack(&self, bits: &mut BitReader) -> Option<othello::Move> {
        bits.read_one_of(&empty_squares_and_pass(self))
    }
}
