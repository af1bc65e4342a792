//! Lessons. An exercise is played afresh from its start at each move, and only progress is stored.

pub mod wire;

use std::sync::Arc;

use qishe_puzzles::Solver;
use qishe_puzzles::lessons::{Course, Exercise, Lesson, Progress, Scene};
use qishe_rules::GameKind;
use qishe_store::Store;
use qishe_table::UserId;

use self::wire::{
    ChapterView, CourseView, ExerciseView, LessonCard, LessonMoves, LessonQuery, LessonView,
};
use crate::accounts::Accounts;
use crate::services::Services;
use crate::workers::{Workers, compute};
use crate::{ClubCode, Error};

/// No exercise takes half as many.
const MOST_MOVES: usize = 40;

pub struct Lessons {
    store: Arc<Store>,
    workers: Arc<Workers>,
    accounts: Arc<Accounts>,
}

pub(crate) fn find(game: GameKind, id: &str) -> Result<&'static Lesson, Error> {
    Ok(Course::of(game).lessons().find(|it| it.id == id).ok_or(ClubCode::NoSuchLesson)?)
}

impl Lessons {
    pub(crate) fn new(services: &Services, accounts: Arc<Accounts>) -> Arc<Lessons> {
        let Services { store, workers, .. } = services.clone();
        Arc::new(Lessons { store, workers, accounts })
    }

    pub async fn course(&self, user: Option<UserId>, game: GameKind) -> Result<CourseView, Error> {
        let progress = self.store.progress(user, game).await?;
        let has_won = match user {
            Some(user) => self.store.has_beaten_the_computer(user, game).await?,
            None => false,
        };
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
        Ok(CourseView { chapters: chapters.collect() })
    }

    pub async fn lesson(
        &self,
        user: Option<UserId>,
        query: LessonQuery,
    ) -> Result<LessonView, Error> {
        let (game, lesson) = (query.game, find(query.game, &query.lesson)?);
        let cards = self.course(user, game).await?.chapters.into_iter().flat_map(|it| it.lessons);
        let mut cards = cards.skip_while(|it| it.id != lesson.id);
        let is_homework = self.accounts.is_homework(user, game, &lesson.id).await?;
        let solver = Solver::new(&self.workers.knowledge, &|| false);
        let view = |it: &Exercise| {
            let mut scene = it.play(it.variant(game)?, &[], solver)?;
            scene.hint.take_if(|_| is_homework);
            Ok(ExerciseView { say: it.say.clone(), arrows: it.arrows.clone(), scene })
        };
        Ok(LessonView {
            card: cards.next().ok_or(ClubCode::NoSuchLesson)?,
            exercises: lesson.exercises.iter().map(view).collect::<Result<_, Error>>()?,
            next: cards.next(),
        })
    }

    /// An exercise counts as done once those before it are. Homework has no hints.
    pub async fn play(&self, user: UserId, sent: LessonMoves) -> Result<Scene, Error> {
        let (game, lesson, number) = (sent.game, sent.lesson.clone(), sent.exercise);
        let mut scene = self.scene(sent).await?;
        if self.accounts.is_homework(Some(user), game, &lesson).await? {
            scene.hint = None;
        }
        if scene.progress == Progress::Done {
            let done =
                self.store.progress(Some(user), game).await?.remove(&lesson).unwrap_or_default();
            if number == done {
                self.store.advance(user, (game, &lesson), done + 1).await?;
            }
        }
        Ok(scene)
    }

    pub(crate) async fn scene(
        &self,
        LessonMoves { game, lesson, exercise, moves }: LessonMoves,
    ) -> Result<Scene, Error> {
        let exercise =
            find(game, &lesson)?.exercises.get(exercise).ok_or(ClubCode::NoSuchLesson)?;
        if moves.len() > MOST_MOVES {
            return Err(
                ClubCode::TooLong.because(format!("an exercise takes {MOST_MOVES} moves at most"))
            );
        }
        let knowledge = self.workers.knowledge.clone();
        let play = move || {
            Ok(exercise.play(
                exercise.variant(game)?,
                &moves,
                Solver::new(&knowledge, &|| false),
            )?)
        };
        compute(play).await
    }
}
