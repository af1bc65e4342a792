//! A puzzle: a position, what is asked, and all that its composer found out.

use qishe_rules::{AnyLine, BadPosition, Variant};
use qishe_themes::Theme;
use serde::{Deserialize, Serialize};

/// A longer mate than this has no count to keep to.
const MOST_COUNTED_PLIES: usize = 9;
/// Where there is no count, another way may be so much longer than the puzzle's own.
const SPARE_PLIES: usize = 20;

/// What the side to move is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = PuzzleGoal))]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Xiangqi. A stalemate counts.
    Mate,
    /// A Xiangqi ending that a table covers: mate, or take a piece and keep the win.
    Ending,
    /// Gomoku: five in a row, by fours alone.
    Fours,
    /// The same by any threats.
    Threats,
    /// An Othello ending, played out.
    Win,
    Draw,
    /// A piece in Xiangqi, or a corner in Othello, with a winning position.
    Gain,
    /// The one move, or one of the few, that does not lose.
    Defend,
}

impl Goal {
    /// Whether the judge knows at once what any move is worth.
    pub(crate) fn is_exact(self) -> bool {
        matches!(self, Goal::Ending | Goal::Win | Goal::Draw)
    }

    pub(crate) fn ends_the_game(self) -> bool {
        matches!(self, Goal::Mate | Goal::Fours | Goal::Threats | Goal::Win)
    }

    /// Whether the count of moves is part of what is asked, in an answer of so many `plies`.
    pub(crate) fn counts(self, plies: usize) -> bool {
        match self {
            Goal::Mate => plies <= MOST_COUNTED_PLIES,
            Goal::Ending => true,
            goal => plies == 1 && goal.ends_the_game(),
        }
    }

    /// The goal that every win of this one's kind meets.
    pub(crate) fn loosest(self) -> Goal {
        if self == Goal::Fours { Goal::Threats } else { self }
    }

    /// Whether it is enough not to lose.
    pub(crate) fn is_to_hold(self) -> bool {
        matches!(self, Goal::Draw | Goal::Defend)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(flatten)]
    pub variant: Variant,
    pub position: String,
    /// The move that led to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<String>,
    pub goal: Goal,
    /// The answer with the longest defence, passes included.
    pub line: Vec<String>,
    /// The moves beside those of `line` that were not shown to fail.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Other>,
    /// The plies of `line` at which there were too many of those to list, and so none is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsettled: Vec<usize>,
    /// The most telling first.
    pub themes: Vec<Theme>,
}

/// A move in place of the one that follows so many `ply` of a puzzle's line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Other {
    pub ply: usize,
    pub standing: Standing,
    /// The move, and if it meets the goal, how.
    pub line: Vec<String>,
}

/// What a move that does not fail does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Meets,
    /// It wins, or holds, but not in the way that is asked.
    Succeeds,
    Unclear,
}

impl Puzzle {
    pub fn start(&self) -> Result<AnyLine, BadPosition> {
        AnyLine::new(self.variant, Some(&self.position))
    }

    /// The count of moves that is part of what is asked, if one is.
    pub fn most_moves(&self) -> Option<usize> {
        self.goal.counts(self.line.len()).then(|| self.line.len().div_ceil(2))
    }

    /// How long an answer may be that goes on after `played` plies.
    pub(crate) fn plies_left(&self, played: usize) -> usize {
        let left = self.line.len().saturating_sub(played);
        match (self.most_moves(), self.goal) {
            (Some(_), _) => left,
            (None, Goal::Gain) => left + 2,
            (None, _) => left + SPARE_PLIES,
        }
    }

    /// Whether `line` ends the game with a win.
    pub fn ends_in_a_win(&self) -> bool {
        let Ok(mut line) = self.start() else { return false };
        let solver = line.turn();
        self.line.iter().all(|mv| line.try_play(mv).is_ok())
            && line.outcome().is_some_and(|end| end.winner == Some(solver))
    }
}
