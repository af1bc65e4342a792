//! Courses and lessons, as pages ask for them and hear of them.

use std::collections::HashMap;

use qishe_puzzles::Solver;
use qishe_puzzles::lessons::{Course, Exercise, Lesson, Scene, Text};
use qishe_rules::GameKind;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{ClubCode, Error};

/// No exercise takes half as many.
const MOST_MOVES: usize = 40;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LessonMoves {
    pub game: GameKind,
    pub lesson: String,
    /// Counted from 0.
    pub exercise: usize,
    /// The learner's own, from the exercise's start.
    pub moves: Vec<String>,
}

pub fn find(game: GameKind, id: &str) -> Result<&'static Lesson, Error> {
    Ok(Course::of(game).lessons().find(|it| it.id == id).ok_or(ClubCode::NoSuchLesson)?)
}

impl CourseView {
    /// `progress` has the count of exercises done in each lesson, and `has_won` is for its games.
    pub fn new(game: GameKind, progress: &HashMap<String, usize>, has_won: bool) -> CourseView {
        let card = |lesson: &Lesson| {
            let exercises = lesson.exercises.len();
            let done = progress.get(&lesson.id).map_or(0, |&done| done.min(exercises));
            LessonCard {
                id: lesson.id.clone(),
                title: lesson.title.clone(),
                exercises,
                done,
                has_game: lesson.game,
                is_finished: done == exercises && (has_won || !lesson.game),
            }
        };
        let chapters = Course::of(game).chapters.iter().map(|it| ChapterView {
            title: it.title.clone(),
            lessons: it.lessons.iter().map(card).collect(),
        });
        CourseView { chapters: chapters.collect() }
    }

    pub fn lesson(
        self,
        query: &LessonQuery,
        has_hints: bool,
        solver: Solver,
    ) -> Result<LessonView, Error> {
        let lesson = find(query.game, &query.lesson)?;
        let cards = self.chapters.into_iter().flat_map(|it| it.lessons);
        let mut cards = cards.skip_while(|it| it.id != lesson.id);
        let view = |it: &Exercise| {
            let mut scene = it.play(it.variant(query.game)?, &[], solver)?;
            scene.hint.take_if(|_| !has_hints);
            Ok(ExerciseView { say: it.say.clone(), arrows: it.arrows.clone(), scene })
        };
        Ok(LessonView {
            card: cards.next().ok_or(ClubCode::NoSuchLesson)?,
            exercises: lesson.exercises.iter().map(view).collect::<Result<_, Error>>()?,
            next: cards.next(),
        })
    }
}

impl LessonMoves {
    pub fn scene(&self, solver: Solver) -> Result<Scene, Error> {
        let exercises = &find(self.game, &self.lesson)?.exercises;
        let exercise = exercises.get(self.exercise).ok_or(ClubCode::NoSuchLesson)?;
        if self.moves.len() > MOST_MOVES {
            let why = format!("an exercise takes {MOST_MOVES} moves at most");
            return Err(ClubCode::TooLong.because(why));
        }
        Ok(exercise.play(exercise.variant(self.game)?, &self.moves, solver)?)
    }
}
