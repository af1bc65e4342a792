//! Lessons. An exercise is played afresh from its start at each move, and only progress is stored.

use std::sync::Arc;

use qishe_puzzles::Solver;
use qishe_puzzles::lessons::{Progress, Scene};
use qishe_rules::GameKind;
use qishe_store::Store;
use qishe_table::UserId;
pub use qishe_wire::lessons as wire;

pub(crate) use self::wire::find;
use self::wire::{CourseView, LessonMoves, LessonQuery, LessonView};
use crate::Error;
use crate::accounts::Accounts;
use crate::services::Services;
use crate::workers::{Workers, compute};

pub struct Lessons {
    store: Arc<Store>,
    workers: Arc<Workers>,
    accounts: Arc<Accounts>,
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
        Ok(CourseView::new(game, &progress, has_won))
    }

    pub async fn lesson(
        &self,
        user: Option<UserId>,
        query: LessonQuery,
    ) -> Result<LessonView, Error> {
        let is_homework = self.accounts.is_homework(user, query.game, &query.lesson).await?;
        let course = self.course(user, query.game).await?;
        course.lesson(&query, !is_homework, Solver::new(&self.workers.knowledge, &|| false))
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

    pub(crate) async fn scene(&self, sent: LessonMoves) -> Result<Scene, Error> {
        let knowledge = self.workers.knowledge.clone();
        compute(move || sent.scene(Solver::new(&knowledge, &|| false))).await
    }
}
