//! Everything that a board needs to draw a line and offer its moves, without knowing the rules.

use serde::{Deserialize, Serialize};

use crate::name::Named;
use crate::{Cells, Colour, Game, GameKind, Illegal, Line, Outcome, Reason};

/// A line of play, judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct View {
    /// The position before the first move.
    pub start: String,
    /// The moves in coordinates, passes included.
    pub moves: Vec<String>,
    /// The position after the last move.
    pub position: String,
    /// The side to move.
    pub turn: Colour,
    /// The moves that may be made now.
    pub legal: Vec<LegalMove>,
    /// How the game ended.
    pub outcome: Option<Verdict>,
    /// The empty board's size, and what stood on it at the start.
    pub board: Board,
    /// What each of `moves` did.
    pub plies: Vec<Ply>,
    /// What the board should point out now.
    #[serde(flatten)]
    pub marks: Marks,
}

/// The size of a board and its first position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Board {
    /// The number of columns.
    pub files: u8,
    /// The number of rows.
    pub ranks: u8,
    /// The occupied squares at the start.
    pub start: Cells,
}

/// A move that may be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LegalMove {
    /// The move in coordinates.
    #[serde(rename = "move")]
    pub mv: String,
    /// The squares that it would change.
    pub changes: Cells,
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Ply {
    /// Whose move it was.
    pub side: Colour,
    /// The squares that it changed.
    pub changes: Cells,
    /// Xiangqi's other ways to write it.
    pub notation: Option<Notation>,
}

/// A Xiangqi move as players write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Notation {
    /// As in 炮二平五.
    pub chinese: String,
    /// As in `C2=5`.
    pub wxf: String,
}

/// What a board should point out in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Marks {
    /// Renju: the points forbidden to Black, when Black is to move.
    pub forbidden: Vec<Forbidden>,
    /// Xiangqi: the square of the general that is in check.
    pub check: Option<String>,
    /// Gomoku: the stones of the winning row, in order.
    pub five: Vec<String>,
    /// Xiangqi: how the repetition under way would be judged.
    pub warning: Option<Warning>,
}

/// A point forbidden to Black in renju.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Forbidden {
    /// The point.
    #[serde(rename = "move")]
    pub mv: String,
    /// The foul that a stone there would be.
    pub reason: Illegal,
}

/// A position has occurred twice, and going round once more would end the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Warning {
    /// What the ending would be called.
    pub reason: Reason,
    /// Who would lose; nobody in a draw.
    pub loser: Option<Colour>,
    /// Where the chased piece stands now.
    pub chased: Option<String>,
}

/// An [`Outcome`] with the winner named by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// Nobody in a draw.
    pub winner: Option<Colour>,
    /// What ended the game.
    pub reason: Reason,
}

impl Verdict {
    /// Words `outcome` for `game`.
    #[doc(hidden)]
    pub fn new(game: GameKind, outcome: Outcome) -> Verdict {
        Verdict { winner: outcome.winner.map(|side| game.colour(side)), reason: outcome.reason }
    }
}

impl LegalMove {
    pub(crate) fn each_of<G: Game>(moves: Vec<G::Move>, position: &G) -> Vec<LegalMove> {
        let legal = |mv: G::Move| LegalMove { mv: mv.text(), changes: position.changes(mv) };
        moves.into_iter().map(legal).collect()
    }
}

impl View {
    pub(crate) fn open_ended<G: Game>(line: &Line<G>) -> View {
        let (mut view, position) = (View::new(line), line.position());
        let is_final = |end: Verdict| matches!(end.reason, Reason::Five | Reason::GeneralCaptured);
        if view.outcome.is_some_and(|end| !is_final(end)) {
            view.legal = LegalMove::each_of(position.legal_moves(line.rule()), position);
        }
        view
    }

    /// The view of a board to practise on, where nothing ends the game.
    #[doc(hidden)]
    pub fn of_practice<G: Game>(line: &Line<G>) -> View {
        let legal = LegalMove::each_of(line.position().legal_moves(line.rule()), line.position());
        View { legal, outcome: None, ..View::new(line) }
    }

    /// Judges `line`.
    pub fn new<G: Game>(line: &Line<G>) -> View {
        let position = line.position();
        let (files, ranks) = position.dimensions();
        View {
            start: line.start().to_string(),
            moves: line.moves().iter().map(|mv| mv.text()).collect(),
            position: position.to_string(),
            turn: G::KIND.colour(position.turn()),
            legal: LegalMove::each_of(line.legal_moves(), position),
            outcome: line.outcome().map(|outcome| Verdict::new(G::KIND, outcome)),
            board: Board { files, ranks, start: line.start().cells() },
            plies: line.history().map(Ply::new).collect(),
            marks: G::marks(line),
        }
    }
}

impl Ply {
    pub(crate) fn new<G: Game>((before, mv): (G, G::Move)) -> Ply {
        let side = G::KIND.colour(before.turn());
        Ply { side, changes: before.changes(mv), notation: before.notation(mv) }
    }
}
