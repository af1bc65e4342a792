//! What a style says about itself.

use qishe_rules::{AnyLine, GameKind, Side, Variant};
use serde::{Deserialize, Serialize};

const LONGEST_LABEL: usize = 120;
const LONGEST_LIST: usize = 16;
/// Games that lie more years than this from the rest of a career are taken to be misdated.
const LONGEST_BREAK: u16 = 25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    /// The name in Latin letters, if it has others.
    pub latin: Option<String>,
    pub kind: Kind,
    /// Whose collection the games came from.
    pub source: String,
    pub games: u32,
    pub years: Option<(u16, u16)>,
    pub openings: Vec<Opening>,
    pub traits: Vec<Measure>,
}

/// What is imitated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Person,
    Manual,
    Engine,
}

/// A beginning that the player's games often have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub side: Side,
    pub rule: String,
    /// Of a Gomoku board.
    pub size: Option<u8>,
    /// Both sides', in coordinates, from the usual start.
    pub moves: Vec<String>,
    /// Of the player's games with that side.
    pub share: f32,
}

/// The share of the player's moves that have a trait.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    pub name: Trait,
    pub own: f32,
    /// What the general model would have played in the same positions.
    pub average: f32,
}

/// Something that can be said of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    Captures,
    Checks,
    Advances,
    Chariots,
    Horses,
    Cannons,
    Soldiers,
    Fours,
    /// Makes an open three.
    Threes,
    /// Takes a point where the other side could make an open three or more.
    Blocks,
    /// Touches a stone of the other side's.
    Contact,
    Centre,
    Edges,
    /// Turns no disc that touches an empty square.
    Quiet,
    /// No move turns more discs.
    BigFlips,
    /// No move leaves the other side fewer.
    Squeezes,
    /// Diagonally next to an empty corner.
    XSquares,
}

impl Trait {
    /// The game's traits, in the order of a choice's bits.
    pub(crate) fn of(game: GameKind) -> &'static [Trait] {
        use Trait::{
            Advances, BigFlips, Blocks, Cannons, Captures, Centre, Chariots, Checks, Contact,
            Edges, Fours, Horses, Quiet, Soldiers, Squeezes, Threes, XSquares,
        };
        match game {
            GameKind::Xiangqi => &[Captures, Checks, Advances, Chariots, Horses, Cannons, Soldiers],
            GameKind::Gomoku => &[Fours, Threes, Blocks, Contact, Centre],
            GameKind::Othello => &[Edges, Quiet, BigFlips, Squeezes, XSquares],
        }
    }
}

/// `text` as one short line.
pub(crate) fn label(text: &str) -> String {
    text.trim().chars().filter(|c| !c.is_control()).take(LONGEST_LABEL).collect()
}

/// The first and last of `years`, without the strays that collections have, such as 1193 for 1993.
pub(crate) fn career(mut years: Vec<u16>) -> Option<(u16, u16)> {
    years.sort_unstable();
    let spells = years.chunk_by(|earlier, later| later - earlier <= LONGEST_BREAK);
    let busiest = spells.max_by_key(|spell| spell.len())?;
    Some((*busiest.first()?, *busiest.last()?))
}

fn is_share(share: f32) -> bool {
    (0.0..=1.0).contains(&share)
}

impl Card {
    /// What is wrong with it, if anything.
    pub(crate) fn flaw(&self, game: GameKind) -> Option<&'static str> {
        let is_label = |text: &String| {
            text.chars().count() <= LONGEST_LABEL && !text.contains(char::is_control)
        };
        let is_measure = |it: &Measure| {
            Trait::of(game).contains(&it.name) && is_share(it.own) && is_share(it.average)
        };
        let named = |name| self.traits.iter().filter(|it| it.name == name).count();
        if !([&self.name, &self.source].into_iter().chain(&self.latin).all(is_label)) {
            Some("a name in it is too long, or is not one line")
        } else if self.openings.len() > LONGEST_LIST
            || !self.openings.iter().all(|opening| opening.is_playable(game))
        {
            Some("its openings cannot be played")
        } else if !self.traits.iter().all(|it| is_measure(it) && named(it.name) == 1) {
            Some("its traits are not those of its game")
        } else {
            None
        }
    }
}

impl Opening {
    pub(crate) fn is_playable(&self, game: GameKind) -> bool {
        let start = self.size.map(|size| format!("{size}:::b"));
        let variant = Variant::new(game, Some(&self.rule), None).ok();
        let line = variant.and_then(|variant| AnyLine::new(variant, start.as_deref()).ok());
        is_share(self.share)
            && self.moves.len() <= LONGEST_LIST
            && line.is_some_and(|mut line| {
                self.moves.iter().all(|mv| line.try_play(mv).is_ok_and(|played| played == *mv))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::career;

    #[test]
    fn a_career_keeps_a_comeback_and_drops_misdated_games() {
        assert_eq!(career(vec![1993, 1193, 1980, 2015, 1905, 9999]), Some((1980, 2015)));
        assert_eq!(career(vec![2020]), Some((2020, 2020)));
        assert_eq!(career(Vec::new()), None);
    }
}
