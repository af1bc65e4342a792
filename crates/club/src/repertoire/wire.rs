//! Repertoires, as pages show, change and drill them.

use qishe_play::JudgeRequest;
use qishe_rules::{GameKind, View};
use qishe_study::LineStep;
use qishe_table::Pool;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::library::wire::{OpeningTitle, RecordSide};

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct RepertoireCard {
    pub pool: Pool,
    pub side: RecordSide,
    /// Those in which you have a move, and how many of them are to be drilled now.
    pub positions: u32,
    pub due: u32,
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RepertoireQuery {
    pub pool: Pool,
    pub side: RecordSide,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RepertoireTree {
    /// The game and rule that its lines are played under.
    pub game: GameKind,
    pub rule: String,
    /// A parent comes before its children.
    pub moves: Vec<RepertoireMove>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RepertoireMove {
    /// Its place in `moves`. Null for a first move.
    pub parent: Option<usize>,
    pub step: LineStep,
    pub yours: bool,
    /// The opening that this very move reaches.
    pub opening: Option<OpeningTitle>,
    /// Whether another line reaches its position, and has the moves that follow.
    pub transposes: bool,
    /// For a move of yours: when it is to be drilled, in milliseconds since 1970.
    pub due_at: Option<i64>,
}

/// Making it twice is the same as making it once.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct RepertoireEdit {
    /// From the usual start. Its game and rule say which repertoire is meant.
    pub line: JudgeRequest,
    pub side: RecordSide,
    pub action: RepertoireAction,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RepertoireAction {
    /// Every move of the line.
    Add,
    /// Its last move, and all that only that leads to.
    Remove,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct DrillRequest {
    pub pool: Pool,
    pub side: RecordSide,
    /// Those of the last answer's view. None begins a line.
    pub moves: Vec<String>,
    /// What you play there.
    #[serde(rename = "move")]
    pub mv: Option<String>,
    /// In place of a move. It counts as a wrong one.
    pub give_up: Option<bool>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct DrillTurn {
    pub game: GameKind,
    pub rule: String,
    /// After a right move, and the reply if there is one. A wrong move is not played.
    pub view: View,
    /// After a wrong move: your repertoire's.
    pub expected: Vec<LineStep>,
    /// Where you have several moves: those that lead to nothing that is due, if another does.
    pub avoid: Vec<LineStep>,
    /// Whether the line has come to its end.
    pub over: bool,
    /// The replies to your last move that are common, and that you have no line against.
    pub gaps: Vec<RepertoireGap>,
    /// How many positions are still to be drilled.
    pub due: usize,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RepertoireGap {
    /// The moves that lead to the position.
    pub moves: Vec<String>,
    pub reply: LineStep,
    /// Of the games from there.
    pub percent: u8,
}

/// Where a game left your repertoire for one side.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RepertoireDeparture {
    pub pool: Pool,
    pub side: RecordSide,
    /// Whether you played that side in the game.
    pub played: bool,
    /// How many of its moves lead to the last position that the repertoire has.
    pub plies: usize,
    pub cause: DepartureCause,
    /// What the repertoire has there.
    pub expected: Vec<LineStep>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DepartureCause {
    /// Whoever had the repertoire's side played something else.
    OwnMove,
    Reply,
    LinesEnded,
    GameEnded,
}
