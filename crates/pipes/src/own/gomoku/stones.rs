//! The board as a Gomocup manager tells it: stones with owners, and no colours.

use qishe_protocols::answering::gomoku::{Owner, Place};
use qishe_rules::gomoku::{Goal, Move, Position};
use qishe_rules::{Game, Line, Side};

#[derive(Clone)]
pub(super) struct Stones {
    empty: Position,
    placed: Vec<(Move, Owner)>,
}

impl Stones {
    pub(super) fn on(width: i32, height: i32) -> Result<Stones, String> {
        let size = u8::try_from(width).ok().filter(|_| width == height);
        let empty = size.and_then(|size| Position::empty(size).ok()).ok_or_else(|| {
            let (least, most) = Position::SIZES.into_inner();
            format!("the board must be square, with {least} to {most} lines")
        })?;
        Ok(Stones { empty, placed: Vec::new() })
    }

    pub(super) fn size(&self) -> u8 {
        self.empty.size()
    }

    pub(super) fn cleared(&self) -> Stones {
        Stones { empty: self.empty.clone(), placed: Vec::new() }
    }

    pub(super) fn with(mut self, place: Place, owner: Owner) -> Result<Stones, String> {
        let mv = place.on(self.size()).ok_or_else(|| format!("{place} is off the board"))?;
        if mv != Move::Pass && self.placed.iter().any(|&(placed, _)| placed == mv) {
            return Err(format!("{place} is taken"));
        }
        self.placed.push((mv, owner));
        Ok(self)
    }

    pub(super) fn with_all(
        self,
        more: impl IntoIterator<Item = (Place, Owner)>,
    ) -> Result<Stones, String> {
        more.into_iter().try_fold(self, |stones, (place, owner)| stones.with(place, owner))
    }

    pub(super) fn without(mut self, place: Place) -> Result<Stones, String> {
        let found = self.placed.iter().rposition(|&(mv, _)| Some(mv) == place.on(self.size()));
        self.placed.remove(found.ok_or_else(|| format!("{place} has no stone"))?);
        Ok(self)
    }

    /// In renju the stones come in the order of play, which still shows the colours after a pass.
    /// Where they do not begin as a game does, the engine is White if it has moved less often.
    fn side_of_engine(&self, goal: Goal) -> Side {
        let own = self.placed.iter().filter(|(_, owner)| *owner == Owner::Engine).count();
        match (goal, &self.placed[..]) {
            (Goal::Renju, [(_, Owner::Engine), (_, Owner::Opponent), ..]) => Side::First,
            (Goal::Renju, [(_, Owner::Opponent), (_, Owner::Engine), ..]) => Side::Second,
            _ if 2 * own < self.placed.len() => Side::Second,
            _ => Side::First,
        }
    }

    /// The game with the engine to move. Passes fill in wherever the stones were not given in turn.
    pub(super) fn line(&self, goal: Goal) -> Line<Position> {
        let engine = self.side_of_engine(goal);
        let mut line = Line::new(goal.into(), self.empty.clone());
        let give_turn = |line: &mut Line<Position>, owner| {
            if (line.position().turn() == engine) != (owner == Owner::Engine) {
                line.play_unchecked(Move::Pass);
            }
        };
        for &(mv, owner) in &self.placed {
            give_turn(&mut line, owner);
            line.play_unchecked(mv);
        }
        give_turn(&mut line, Owner::Engine);
        line
    }
}
