//! The part of a view that a move changes, in a form that is quick to write.

use serde::{Deserialize, Serialize};

use crate::name::Named;
use crate::{Colour, Game, GameKind, LegalMove, Line, Marks, Ply};

/// Internal to Qishe. The fields of a view that a move changes, with only the latest moves.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Latest {
    pub moves: Vec<String>,
    pub plies: Vec<Ply>,
    pub position: String,
    pub turn: Colour,
    /// The legal moves that only carry a piece or set a stone, with a space after each.
    pub plain: String,
    /// The other legal moves.
    pub legal: Vec<LegalMove>,
    #[serde(flatten)]
    pub marks: Marks,
}

impl Latest {
    pub(crate) fn new<G: Game>(line: &Line<G>, known_plies: usize, with_legal: bool) -> Latest {
        let position = line.position();
        let moves = if with_legal { line.legal_moves() } else { Vec::new() };
        let (mut plain, mut legal) = (String::with_capacity(5 * moves.len()), Vec::new());
        match G::KIND {
            GameKind::Othello => legal = LegalMove::each_of(moves, position),
            GameKind::Xiangqi | GameKind::Gomoku => {
                moves.iter().for_each(|mv| plain.extend([&mv.name(), " "]))
            }
        }
        Latest {
            moves: line.moves().iter().skip(known_plies).map(|mv| mv.text()).collect(),
            plies: line.history_from(known_plies).map(Ply::new).collect(),
            position: position.to_string(),
            turn: G::KIND.colour(position.turn()),
            plain,
            legal,
            marks: G::marks(line),
        }
    }
}
