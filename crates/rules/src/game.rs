//! What the three games have in common.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::key::Keyed;
use crate::name::Named;
use crate::{
    BadPosition, BadVariant, Cells, Colour, Illegal, Line, Marks, MoveError, Notation, Outcome,
    Side,
};

/// The name of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum GameKind {
    Xiangqi,
    Gomoku,
    Othello,
}

impl GameKind {
    /// Every game.
    pub const ALL: [GameKind; 3] = [GameKind::Xiangqi, GameKind::Gomoku, GameKind::Othello];

    /// The name used in commands and routes.
    pub const fn name(self) -> &'static str {
        match self {
            GameKind::Xiangqi => "xiangqi",
            GameKind::Gomoku => "gomoku",
            GameKind::Othello => "othello",
        }
    }

    /// What this game calls `side`.
    pub const fn colour(self, side: Side) -> Colour {
        let colours = match self {
            GameKind::Xiangqi => [Colour::Red, Colour::Black],
            GameKind::Gomoku | GameKind::Othello => [Colour::Black, Colour::White],
        };
        colours[side as usize]
    }
}

impl Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for GameKind {
    type Err = BadVariant;

    fn from_str(name: &str) -> Result<GameKind, BadVariant> {
        let [others @ .., last] = GameKind::ALL.map(GameKind::name);
        GameKind::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name)).ok_or_else(
            || BadVariant(format!("unknown game {name:?}: choose {} or {last}", others.join(", "))),
        )
    }
}

pub(crate) mod sealed {
    /// Keeps [`Game`](super::Game) to this crate's games, so that it can gain methods.
    pub trait Sealed {}
}

/// A position of one game. `Default` is the usual start, and `Display` writes the text form.
pub trait Game:
    sealed::Sealed + Keyed<Self::Move> + Clone + Debug + Default + Display + Eq
{
    /// A move in coordinates, which means the same in any position: `h2e2`, `h8`, `pass`.
    type Move: Copy + Debug + Display + Eq + FromStr<Err = MoveError> + Named;
    /// The choices among this game's rules.
    type Rule: Copy + Debug + Default + Eq;

    /// Which game this is.
    const KIND: GameKind;

    /// Reads the text form, and checks that a game under `rule` can be played from it.
    fn read(text: &str, rule: Self::Rule) -> Result<Self, BadPosition>;

    /// The side to move.
    fn turn(&self) -> Side;

    /// Every move that [`Game::check_move`] accepts. Endings that need the history are ignored.
    fn legal_moves(&self, rule: Self::Rule) -> Vec<Self::Move>;

    /// Names the rule that `mv` breaks, if any.
    fn check_move(&self, rule: Self::Rule, mv: Self::Move) -> Result<(), Illegal>;

    /// Reads a move in any of the game's notations. It is not yet known to be legal.
    fn read_move(&self, _rule: Self::Rule, text: &str) -> Result<Self::Move, MoveError> {
        text.parse()
    }

    /// Makes a move without judging it. A senseless move gives a senseless position, not a panic.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// The move that is made for a side that has no choice: Othello's pass.
    fn automatic_move(&self) -> Option<Self::Move> {
        None
    }

    /// How the line ended, if the rules end it at its last position.
    fn outcome(line: &Line<Self>) -> Option<Outcome>;

    /// The number of files and of ranks.
    fn dimensions(&self) -> (u8, u8);

    /// The occupied squares.
    fn cells(&self) -> Cells;

    /// The squares that `mv` changes, each with what it holds afterwards.
    fn changes(&self, mv: Self::Move) -> Cells;

    /// How `mv` is written in the game's notations other than coordinates.
    fn notation(&self, _mv: Self::Move) -> Option<Notation> {
        None
    }

    /// What a board should point out at the end of the line.
    fn marks(_line: &Line<Self>) -> Marks {
        Marks::default()
    }
}

/// Counts the sequences of `depth` legal moves under the default rule, ignoring draw rules.
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = position.legal_moves(G::Rule::default());
    if depth == 1 {
        return moves.len() as u64;
    }
    let after = |mv| {
        let mut next = position.clone();
        next.play_unchecked(mv);
        perft(&next, depth - 1)
    };
    moves.into_iter().map(after).sum()
}
