//! Asking the opening explorer about a position, and its answer.

use qishe_play::JudgeRequest;
use qishe_rules::{GameKind, Notation};
use qishe_study::explorer::{Continuation, Results};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::library::wire::OpeningTitle;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ExplorerRequest {
    /// It leads to the position.
    pub line: JudgeRequest,
    pub source: ExplorerSource,
}

/// Whose games are counted.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ExplorerSource {
    Masters,
    /// The records that the asker's searches find.
    Library,
    /// Those of them that one player had on one side. A blank name is the asker's.
    Player {
        name: String,
        moves_first: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Explored {
    /// The last opening with a name that the line went through.
    pub opening: Option<OpeningTitle>,
    /// The commonest first. Moves that a symmetry makes alike are one.
    pub moves: Vec<ExploredMove>,
    pub player: Option<PlayerFound>,
    /// For the library: the percentage of its records of this game that an engine played in.
    pub engines: Option<u8>,
    /// Some changes to the library are not in the counts yet, so it is worth asking again.
    pub counting: bool,
    /// The line is longer than the part of each game that is counted.
    pub too_deep: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ExploredMove {
    #[serde(rename = "move")]
    pub mv: String,
    pub notation: Option<Notation>,
    pub tallies: Tallies,
    /// The opening that this very move reaches.
    pub opening: Option<OpeningTitle>,
}

/// How some games ended: won by the side that moves first, drawn, won by the other, or not known.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Tallies {
    pub first: u32,
    pub draws: u32,
    pub second: u32,
    pub unknown: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PlayerFound {
    /// Their games on that side, whether they reach the position or not.
    pub games: u32,
    /// They may have older games, which are left out.
    pub only_latest: bool,
    /// If they have none: other players whose name holds the one asked for.
    pub others: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DossierQuery {
    pub game: GameKind,
    /// A whole name. A blank one is the asker's.
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Dossier {
    /// With the side that moves first, and with the other. The commonest opening comes first.
    pub sides: [Vec<DossierRow>; 2],
    /// They may have older games, which are left out.
    pub only_latest: bool,
    /// If they have no games: other players whose name holds the one asked for.
    pub others: Vec<String>,
    /// Some changes to the library are not in it yet, so it is worth asking again.
    pub counting: bool,
}

/// The games whose last opening with a name was this one.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct DossierRow {
    /// Null for the games that reached none.
    pub opening: Option<OpeningTitle>,
    /// One way to play it.
    pub moves: Vec<String>,
    pub tallies: Tallies,
}

impl From<Continuation> for ExploredMove {
    fn from(Continuation { mv, notation, results, opening }: Continuation) -> ExploredMove {
        ExploredMove {
            mv,
            notation,
            tallies: results.into(),
            opening: opening.map(OpeningTitle::from),
        }
    }
}

impl From<Results> for Tallies {
    fn from(Results { first_won, drawn, second_won, unknown }: Results) -> Tallies {
        Tallies { first: first_won, draws: drawn, second: second_won, unknown }
    }
}
