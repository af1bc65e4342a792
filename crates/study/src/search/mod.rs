//! Searching records for a position, material, a pattern, an opening or words.
//!
//! An index files each record under its [`terms`]. What is [`Sought`] names the terms that a record
//! must have, which narrows the search, and then plays through those that have them.

mod material;
mod pattern;
mod terms;
mod words;

use qishe_records::Record;
use qishe_rules::{AnyLine, Canonical, Game, Line, xiangqi};

pub use material::Material;
pub use pattern::Pattern;
pub use terms::{Need, terms};
pub use words::Words;

use self::terms::positions;
use crate::explorer::key_at_end;

/// More terms than this cost more to look up than they save.
const MOST_ALTERNATIVES: usize = 32;

/// What a record must hold. The position, the material and the pattern must be there at once.
#[derive(Clone, Debug, Default)]
pub struct Sought {
    /// The one at the end of this line.
    pub position: Option<AnyLine>,
    /// Whether turned and mirrored forms of the position and the pattern will do.
    pub mirrored: bool,
    pub material: Option<Material>,
    pub pattern: Option<Pattern>,
    /// The canonical keys of positions, of which the main line must pass through one.
    pub openings: Option<Vec<u64>>,
    pub words: Option<Words>,
}

fn key<G: Game>(position: &G) -> u64 {
    Canonical::of(position).key()
}

impl Sought {
    /// Whether it is found at some move, and not in the record as a whole.
    pub fn is_on_the_board(&self) -> bool {
        self.position.is_some() || self.material.is_some() || self.pattern.is_some()
    }

    pub fn is_anything(&self) -> bool {
        !self.is_on_the_board() && self.openings.is_none() && self.words.is_none()
    }

    /// Every record that holds it meets all of these. Some others do too.
    pub fn needs(&self) -> Vec<Need> {
        let position = self.position.as_ref().map(key_at_end);
        let openings = self.openings.as_ref().filter(|keys| keys.len() <= MOST_ALTERNATIVES);
        [
            position.map(|key| vec![vec![key]]),
            self.material.as_ref().map(|it| vec![vec![it.term()]]),
            self.pattern.as_ref().map(|it| it.need(self.mirrored)),
            openings.map(|keys| keys.iter().map(|&key| vec![key]).collect()),
            self.words.as_ref().map(|it| vec![it.terms()]),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// If `record` holds it, how many moves of the main line lead to its first occurrence.
    pub fn ply_in(&self, record: &Record) -> Option<usize> {
        if self.words.as_ref().is_some_and(|words| !words.are_in(record)) {
            return None;
        }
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
        if let Some(keys) = &self.openings {
            positions(line).find(|it| keys.contains(&key(it)))?;
        }
        let sought = self.position.as_ref().map(|it| G::read(&it.position(), line.rule()));
        let sought = sought.transpose().ok()?.map(|it| (key(&it), it));
        let is_sought = |position: &G| match &sought {
            Some((sought, _)) if self.mirrored => key(position) == *sought,
            Some((_, sought)) => is_same(position, sought),
            None => true,
        };
        let mut positions = positions(line).enumerate().peekable();
        while let Some((ply, position)) = positions.next() {
            // What is on the board in the middle of an exchange is not an ending's material.
            let lasts = |material: &Material| {
                material.is_in(&position) && positions.peek().is_none_or(|it| material.is_in(&it.1))
            };
            if self.material.as_ref().is_none_or(lasts)
                && self.pattern.as_ref().is_none_or(|it| it.is_in(&position, self.mirrored))
                && is_sought(&position)
            {
                return Some(ply);
            }
        }
        None
    }
}
