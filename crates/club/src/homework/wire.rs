//! Homework, as it is set, done and marked. Times are milliseconds since 1970.

use qishe_puzzles::Goal;
use qishe_puzzles::lessons::{Scene, Text};
use qishe_rules::{GameKind, View};
use qishe_table::{ClassId, HomeworkId, RecordId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::classes::wire::PupilView;
use crate::profiles::wire::{PlayedGame, Standing};
use crate::puzzles::wire::{PuzzleView, SolverRating, ThemeRecord, Tried};
use crate::study::wire::MistakeCard;

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[schema(as = HomeworkHeading)]
pub struct Heading {
    pub title: String,
    /// A few words to the pupils.
    #[serde(default)]
    pub note: String,
    pub due_at: Option<i64>,
}

/// It has from 1 to 100 tasks, in the order of these lists.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewHomework {
    #[serde(flatten)]
    pub heading: Heading,
    /// Without them it is for the whole class.
    pub pupils: Option<Vec<UserId>>,
    #[serde(default)]
    pub lessons: Vec<LessonTask>,
    /// To replay.
    #[serde(default)]
    pub records: Vec<RecordId>,
    #[serde(default)]
    pub puzzles: Vec<String>,
    #[serde(default)]
    pub games: Vec<GamesTask>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct LessonTask {
    pub game: GameKind,
    pub lesson: String,
}

/// Games against a level, from the usual start.
#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
pub struct GamesTask {
    pub game: GameKind,
    pub level: u8,
    /// From 1 to 20.
    pub count: u32,
    /// Whether only wins count.
    #[serde(default)]
    pub wins: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MadeHomework {
    pub id: HomeworkId,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct HomeworkCard {
    pub id: HomeworkId,
    pub class: ClassId,
    pub title: String,
    pub note: String,
    pub due_at: Option<i64>,
    pub set_at: i64,
}

/// A piece of homework, and how far one pupil is with it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Assignment {
    #[serde(flatten)]
    pub card: HomeworkCard,
    pub class_name: String,
    pub tasks: u32,
    /// How many of its tasks are over, given up or not.
    pub done: u32,
    pub given_up: u32,
}

/// A piece of homework, and how far the class is with it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ClassHomework {
    #[serde(flatten)]
    pub card: HomeworkCard,
    pub pupils: u32,
    pub finished: u32,
}

/// It holds nothing by which a puzzle could be looked up.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TaskCard {
    pub game: GameKind,
    /// How many exercises or games finish it, and otherwise 1.
    pub steps: u32,
    #[serde(flatten)]
    pub what: TaskSubject,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TaskSubject {
    Puzzle { goal: Goal },
    Lesson { lesson: String, title: Text },
    Record { record: RecordId, title: Option<String> },
    Games { level: u8, wins: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WorkState {
    Untouched,
    Begun,
    Done,
    GivenUp,
}

/// One pupil's work on one task.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct WorkCell {
    pub state: WorkState,
    pub steps: u32,
    /// The wrong moves, and one for finishing. Of games, how many were played.
    pub tries: u32,
    pub seconds: u32,
}

/// A piece of homework, as its pupil sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = HomeworkSheet)]
pub struct Sheet {
    pub card: HomeworkCard,
    pub tasks: Vec<TaskCard>,
    pub cells: Vec<WorkCell>,
    /// Whether its puzzles are all over, so that their answers are shown.
    pub has_answers: bool,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct WorkStep {
    /// From 0.
    pub task: usize,
    pub action: WorkAction,
}

/// To send one again changes nothing but the time.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum WorkAction {
    /// The task's time counts from here.
    Open,
    /// In a puzzle that has `ply` moves on its board.
    Move {
        ply: usize,
        #[serde(rename = "move")]
        mv: String,
    },
    /// The pupil's own moves, from the start of a lesson's exercise.
    Exercise {
        exercise: usize,
        moves: Vec<String>,
    },
    /// A record has been played through.
    Replayed,
    GiveUp,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct WorkAnswer {
    pub sheet: Sheet,
    pub puzzle: Option<PuzzleView>,
    pub tried: Option<Tried>,
    pub scene: Option<Scene>,
}

/// Pupils by tasks.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = HomeworkGrid)]
pub struct Grid {
    pub card: HomeworkCard,
    pub tasks: Vec<TaskCard>,
    pub rows: Vec<GridRow>,
    /// Whether its class is archived.
    pub archived: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct GridRow {
    pub pupil: PupilView,
    pub cells: Vec<WorkCell>,
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CellQuery {
    #[param(value_type = String)]
    pub pupil: UserId,
    pub task: usize,
}

/// What lies behind a cell.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CellDetail {
    pub homework: HomeworkCard,
    /// From 0.
    pub number: usize,
    pub task: TaskCard,
    pub cell: WorkCell,
    /// Each wrong try, from the start of its puzzle or exercise.
    pub misses: Vec<View>,
    /// Of a puzzle.
    pub answer: Option<View>,
    /// The latest of those against the level.
    pub games: Vec<PlayedGame>,
}

/// All that a teacher knows of one pupil.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PupilReport {
    pub pupil: PupilView,
    pub class_name: String,
    pub standings: Vec<Standing>,
    pub puzzles: Vec<PuzzleRecord>,
    pub homework: Vec<Assignment>,
    /// The latest first, here and below.
    pub games: Vec<PlayedGame>,
    /// The puzzles that they got wrong in homework.
    pub missed: Vec<CellDetail>,
    /// What reviews have found in their games.
    pub mistakes: Vec<MistakeCard>,
}

/// Someone's puzzles of one game.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PuzzleRecord {
    pub game: GameKind,
    pub rating: SolverRating,
    pub solved: usize,
    /// Those that they have tried.
    pub themes: Vec<ThemeRecord>,
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PupilQuery {
    #[param(value_type = String)]
    pub pupil: UserId,
}
