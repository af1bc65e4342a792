//! What passes between a club and a device that plays without it. The pages only carry these.

use std::collections::HashMap;

use qishe_rules::GameKind;
use qishe_table::{ADAPTIVE_LEVELS, Holder, Rating, TableId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ClubCode;
use crate::lessons::LessonMoves;
use crate::puzzles::{Marks, PuzzleAction};

/// Something that was done on a device. Devices store its JSON, for as long as the club is away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Delivery {
    Game(Box<DeviceGame>),
    /// A round of a puzzle, from its start.
    Try {
        puzzle: String,
        actions: Vec<PuzzleAction>,
    },
    Exercise(LessonMoves),
}

/// A game that was won or drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DeviceGame {
    pub id: TableId,
    /// In its JSON form.
    #[schema(value_type = Object)]
    pub record: serde_json::Value,
    /// By side. Any person is whoever delivers it.
    #[schema(value_type = Vec<Object>)]
    pub holders: [Option<Holder>; 2],
    /// The club's table at which it began.
    pub continues: Option<TableId>,
}

/// How far someone has come in one game, and what they may not do in it just now.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = DeviceStanding)]
pub struct Standing {
    pub game: GameKind,
    /// As a solver.
    #[schema(value_type = Object)]
    pub rating: Rating,
    #[schema(value_type = Object)]
    pub marks: Marks,
    /// The puzzles that have come back.
    pub due: Vec<String>,
    /// The count of steps done in each lesson, and in the ladder.
    pub progress: HashMap<String, usize>,
    pub has_won: bool,
    pub best_run: u32,
    pub adaptive_level: u8,
    /// The lessons that are homework, and the positions of such puzzles. A puzzle's id would lead to
    /// its answer, so the homework's page and this both leave it out.
    pub homework: Vec<String>,
    /// Why they may have no analysis.
    pub closed: Option<ClubCode>,
}

impl Standing {
    pub fn of_newcomer(game: GameKind) -> Standing {
        Standing {
            game,
            rating: Rating::NEW_SOLVER,
            marks: Marks::new(),
            due: Vec::new(),
            progress: HashMap::new(),
            has_won: false,
            best_run: 0,
            adaptive_level: *ADAPTIVE_LEVELS.start(),
            homework: Vec::new(),
            closed: None,
        }
    }
}
