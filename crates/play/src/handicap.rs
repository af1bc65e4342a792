//! A table's handicap, as a snapshot shows it.

use qishe_rules::Ply;
use qishe_table::{Handicap, Seat, Table};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct HandicapView {
    pub kind: Handicap,
    pub giver: Seat,
    /// Red's moves that got no reply. They lead to `start`, and are not in `moves`.
    pub free_moves: Vec<FreeMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FreeMove {
    #[serde(rename = "move")]
    pub mv: String,
    #[serde(flatten)]
    pub ply: Ply,
}

impl HandicapView {
    pub(crate) fn of(table: &Table) -> Option<HandicapView> {
        let kind = table.terms().handicap?;
        let free_moves = table.free_moves().map(|(mv, ply)| FreeMove { mv: mv.to_owned(), ply });
        Some(HandicapView { kind, giver: kind.giver(), free_moves: free_moves.collect() })
    }
}
