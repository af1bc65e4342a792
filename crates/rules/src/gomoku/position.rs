//! A Gomoku position, and which moves are legal in it.

use std::ops::RangeInclusive;

use super::{Fouls, Goal, Move, Point, Rule, ending, text};
use crate::game::sealed::Sealed;
use crate::{BadPosition, BySide, Cells, Game, GameKind, Illegal, Line, Marks, Outcome, Side};

/// A square board, its stones, and the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: u8,
    /// A bit for each file, in a word for each rank.
    stones: BySide<[u32; 20]>,
    pub(super) turn: Side,
}

impl Position {
    /// The board sizes that can be played on.
    pub const SIZES: RangeInclusive<u8> = 9..=20;

    /// An empty board with Black to move.
    pub fn empty(size: u8) -> Result<Position, BadPosition> {
        if !Position::SIZES.contains(&size) {
            return Err(BadPosition::BoardSize { size });
        }
        Ok(Position { size, ..Position::default() })
    }

    /// The number of lines each way.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The middle point. On an even board it is the upper right of the middle four.
    pub fn centre(&self) -> Point {
        Point { file: self.size / 2, rank: self.size / 2 }
    }

    /// Every point of the board, file by file.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |file| (0..size).map(move |rank| Point { file, rank }))
    }

    /// Whose stone is on `point`.
    pub fn stone_at(&self, point: Point) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.holds(side, point))
    }

    #[inline]
    pub(super) fn contains(&self, point: Point) -> bool {
        point.file < self.size && point.rank < self.size
    }

    #[inline]
    pub(super) fn holds(&self, side: Side, point: Point) -> bool {
        self.contains(point) && self.stones[side][usize::from(point.rank)] >> point.file & 1 == 1
    }

    /// A bit for each file of `rank` on which `side` has a stone.
    pub(super) fn rank_of(&self, side: Side, rank: u8) -> u32 {
        self.stones[side].get(usize::from(rank)).copied().unwrap_or(0)
    }

    pub(super) fn is_vacant(&self, point: Point) -> bool {
        self.contains(point) && self.stone_at(point).is_none()
    }

    pub(super) fn is_full(&self) -> bool {
        let stones: u32 = self.stones.0.iter().flatten().map(|rank| rank.count_ones()).sum();
        stones == u32::from(self.size).pow(2)
    }

    pub(super) fn stones_of(&self, side: Side) -> impl Iterator<Item = Point> + '_ {
        self.points().filter(move |&point| self.holds(side, point))
    }

    pub(super) fn put(&mut self, side: Side, point: Point) {
        if self.is_vacant(point) {
            self.stones[side][usize::from(point.rank)] |= 1 << point.file;
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        Position { size: 15, stones: BySide::default(), turn: Side::First }
    }
}

fn letter(side: Side) -> char {
    if side == Side::First { 'X' } else { 'O' }
}

impl Sealed for Position {}

impl Game for Position {
    type Move = Move;
    type Rule = Rule;

    const KIND: GameKind = GameKind::Gomoku;

    fn read(text: &str, rule: Rule) -> Result<Position, BadPosition> {
        text::read(text, rule)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn legal_moves(&self, rule: Rule) -> Vec<Move> {
        let mut moves = Vec::with_capacity(usize::from(self.size).pow(2) + 1);
        self.points()
            .filter(|&point| self.is_vacant(point))
            .for_each(|it| moves.push(Move::Place(it)));
        if rule.goal == Goal::Renju {
            moves.push(Move::Pass);
            moves.retain(|&mv| self.check_move(rule, mv).is_ok());
        }
        moves
    }

    fn check_move(&self, rule: Rule, mv: Move) -> Result<(), Illegal> {
        let renju = rule.goal == Goal::Renju;
        match mv {
            Move::Pass if renju => Ok(()),
            Move::Pass => Err(Illegal::CannotPass),
            Move::Place(point) if !self.contains(point) => Err(Illegal::OffBoard),
            Move::Place(point) if !self.is_vacant(point) => Err(Illegal::Occupied),
            Move::Place(point)
                if renju && rule.fouls == Fouls::Refuse && self.turn == Side::First =>
            {
                self.foul(point).map_or(Ok(()), |foul| Err(foul.into()))
            }
            Move::Place(_) => Ok(()),
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        if let Move::Place(point) = mv {
            self.put(self.turn, point);
        }
        self.turn = !self.turn;
    }

    fn outcome(line: &Line<Position>) -> Option<Outcome> {
        ending::outcome(line)
    }

    fn dimensions(&self) -> (u8, u8) {
        (self.size, self.size)
    }

    fn cells(&self) -> Cells {
        Cells::new(self.points().filter_map(|point| Some((point, letter(self.stone_at(point)?)))))
    }

    fn changes(&self, mv: Move) -> Cells {
        match mv {
            Move::Place(point) => Cells::new([(point, letter(self.turn))]),
            Move::Pass => Cells::default(),
        }
    }

    fn marks(line: &Line<Position>) -> Marks {
        ending::marks(line)
    }
}
