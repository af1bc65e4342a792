//! Courses and lessons, as pages ask for them and hear of them.

use qishe_puzzles::lessons::{Scene, Text};
use qishe_rules::GameKind;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CourseView {
    pub chapters: Vec<ChapterView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ChapterView {
    pub title: Text,
    pub lessons: Vec<LessonCard>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LessonCard {
    pub id: String,
    pub title: Text,
    pub exercises: usize,
    /// How many of those are done.
    pub done: usize,
    /// Whether it ends with a game against level 1.
    pub has_game: bool,
    /// Its game included.
    pub is_finished: bool,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LessonQuery {
    pub game: GameKind,
    pub lesson: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LessonView {
    pub card: LessonCard,
    pub exercises: Vec<ExerciseView>,
    pub next: Option<LessonCard>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ExerciseView {
    pub say: Text,
    /// Moves, or single squares.
    pub arrows: Vec<String>,
    /// Before any move.
    pub scene: Scene,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct LessonMoves {
    pub game: GameKind,
    pub lesson: String,
    /// Counted from 0.
    pub exercise: usize,
    /// The learner's own, from the exercise's start.
    pub moves: Vec<String>,
}
