//! An Othello position, and which moves are legal in it.

use std::cmp::Ordering;

use super::{Move, Square, flips, mobility, text};
use crate::game::sealed::Sealed;
use crate::{BadPosition, BySide, Cells, Game, GameKind, Illegal, Line, Outcome, Reason, Side};

/// The discs and the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) discs: BySide<u64>,
    pub(super) turn: Side,
}

impl Position {
    /// The squares that `side` holds; see [`Square::each_of`].
    pub fn discs(&self, side: Side) -> u64 {
        self.discs[side]
    }

    pub(super) fn letter_at(&self, square: Square) -> char {
        let holder = Side::ALL.into_iter().find(|&side| self.discs[side] & square.bit() != 0);
        holder.map_or('-', text::letter)
    }

    fn mobility(&self, side: Side) -> u64 {
        mobility(self.discs[side], self.discs[!side])
    }

    fn occupied(&self) -> u64 {
        self.discs[Side::First] | self.discs[Side::Second]
    }

    /// The squares that become the mover's: the new disc and those that it turns.
    fn gained_by(&self, mv: Move) -> u64 {
        match mv {
            Move::Place(at) => {
                at.bit() | flips(self.discs[self.turn], self.discs[!self.turn], at.bit())
            }
            Move::Pass => 0,
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        const D5_E4: u64 = 1 << 35 | 1 << 28;
        const D4_E5: u64 = 1 << 27 | 1 << 36;
        Position { discs: BySide([D5_E4, D4_E5]), turn: Side::First }
    }
}

impl Sealed for Position {}

impl Game for Position {
    type Move = Move;
    type Rule = ();

    const KIND: GameKind = GameKind::Othello;

    fn read(text: &str, (): ()) -> Result<Position, BadPosition> {
        text::read(text)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn legal_moves(&self, (): ()) -> Vec<Move> {
        match self.mobility(self.turn) {
            0 => self.automatic_move().into_iter().collect(),
            squares => Square::each_of(squares).map(Move::Place).collect(),
        }
    }

    fn check_move(&self, (): (), mv: Move) -> Result<(), Illegal> {
        match mv {
            Move::Pass if self.automatic_move().is_none() => Err(Illegal::CannotPass),
            Move::Place(at) if self.occupied() & at.bit() != 0 => Err(Illegal::Occupied),
            Move::Place(at) if self.mobility(self.turn) & at.bit() == 0 => Err(Illegal::NoFlips),
            _ => Ok(()),
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        let gained = self.gained_by(mv);
        self.discs[self.turn] |= gained;
        self.discs[!self.turn] &= !gained;
        self.turn = !self.turn;
    }

    fn automatic_move(&self) -> Option<Move> {
        (self.mobility(self.turn) == 0 && self.mobility(!self.turn) != 0).then_some(Move::Pass)
    }

    fn outcome(line: &Line<Position>) -> Option<Outcome> {
        let position = line.position();
        if Side::ALL.iter().any(|&side| position.mobility(side) != 0) {
            return None;
        }
        let [black, white] = position.discs.0.map(u64::count_ones);
        Some(match black.cmp(&white) {
            Ordering::Greater => Outcome::win(Side::First, Reason::Discs),
            Ordering::Less => Outcome::win(Side::Second, Reason::Discs),
            Ordering::Equal => Outcome::draw(Reason::Discs),
        })
    }

    fn dimensions(&self) -> (u8, u8) {
        (8, 8)
    }

    fn cells(&self) -> Cells {
        Cells::new(Square::each_of(self.occupied()).map(|square| (square, self.letter_at(square))))
    }

    fn changes(&self, mv: Move) -> Cells {
        let letter = text::letter(self.turn);
        Cells::new(Square::each_of(self.gained_by(mv)).map(|square| (square, letter)))
    }
}
