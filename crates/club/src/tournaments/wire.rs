//! Tournaments, as clients see them. A tournament's own commands and views are its crate's.

use std::sync::Arc;

use qishe_pairing::Number;
use qishe_pairing::standings::TieBreak;
use qishe_play::TableView;
use qishe_rules::GameKind;
use qishe_store::TournamentHeading;
use qishe_table::{ClassId, RecordId, TournamentId};
use qishe_tournament::view::{Role, TournamentView};
use qishe_tournament::{Access, GameRef, Status, SystemKind};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

/// A tournament as one person sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentPage {
    #[serde(flatten)]
    pub view: Arc<TournamentView>,
    pub you: Role,
}

/// A tournament, as a list shows it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TournamentCard {
    pub id: TournamentId,
    pub name: String,
    pub game: GameKind,
    pub system: SystemKind,
    pub status: Status,
    pub access: Access,
    pub class: Option<ClassId>,
    pub online: bool,
    pub entrants: u32,
    pub starts_at: Option<i64>,
    /// Microseconds since 1970. The last card's is the next page's `before`.
    pub created: i64,
    /// Whether you play in it or run it.
    pub yours: bool,
}

impl From<TournamentHeading> for TournamentCard {
    fn from(it: TournamentHeading) -> TournamentCard {
        TournamentCard {
            id: it.id,
            name: it.name,
            game: it.game,
            system: it.system,
            status: it.status,
            access: Access::of(it.class, it.is_by_code),
            class: it.class,
            online: it.is_online,
            entrants: it.entrants,
            starts_at: it.starts_at,
            created: it.created_at,
            yours: it.is_theirs,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TournamentQuery {
    /// Those that are over, in place of the others.
    pub over: Option<bool>,
    pub before: Option<i64>,
    /// Only those of this class.
    pub class: Option<ClassId>,
    /// Only those in which you take part.
    pub yours: Option<bool>,
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FigureQuery {
    #[param(value_type = u16)]
    pub number: Number,
    pub tie_break: TieBreak,
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
pub struct GameQuery {
    pub round: usize,
    pub board: usize,
    /// 1 by default.
    pub game: Option<usize>,
}

impl From<GameQuery> for GameRef {
    fn from(GameQuery { round, board, game }: GameQuery) -> GameRef {
        GameRef { round, board, game: game.unwrap_or(1) }
    }
}

/// It has one of `record` and `text`.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewMoves {
    #[serde(flatten)]
    pub at: GameQuery,
    /// One that you may read.
    pub record: Option<RecordId>,
    /// One game in any text format, or its bare moves.
    pub text: Option<String>,
}

/// A page of the last round's online games.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LiveBoards {
    /// From 0.
    pub page: usize,
    pub pages: usize,
    /// How far behind the running games are.
    pub delay_seconds: u32,
    pub boards: Vec<LiveBoard>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LiveBoard {
    pub board: usize,
    /// Without its legal moves.
    pub table: TableView,
}
