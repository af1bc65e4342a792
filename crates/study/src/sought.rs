//! Finding a position in a record.

use qishe_records::Record;
use qishe_rules::{AnyLine, Canonical, Game, Line, xiangqi};

/// A position that records are searched for.
#[derive(Clone, Debug)]
pub struct Sought {
    /// In its text form.
    pub position: String,
    /// Whether its turned and mirrored forms will do.
    pub mirrored: bool,
}

impl Sought {
    /// How many moves of the main line lead to its first occurrence there.
    pub fn ply_in(&self, record: &Record) -> Option<usize> {
        // A FEN's counters are no part of the position.
        let has_same_pieces = |one: &xiangqi::Position, other: &xiangqi::Position| {
            one.turn() == other.turn() && one.pieces().eq(other.pieces())
        };
        match record.main_line() {
            AnyLine::Xiangqi(line) => self.ply_on(&line, has_same_pieces),
            AnyLine::Gomoku(line) => self.ply_on(&line, PartialEq::eq),
            AnyLine::Othello(line) => self.ply_on(&line, PartialEq::eq),
        }
    }

    fn ply_on<G: Game>(&self, line: &Line<G>, is_same: fn(&G, &G) -> bool) -> Option<usize> {
        let sought = G::read(self.position.trim(), line.rule()).ok()?;
        let key = self.mirrored.then(|| Canonical::of(&sought).key());
        let mut positions = line.history().map(|(it, _)| it).chain([line.position().clone()]);
        positions.position(|position| match key {
            Some(key) => Canonical::of(&position).key() == key,
            None => is_same(&position, &sought),
        })
    }
}
