//! Lessons.

use qishe_puzzles::Solver;
use qishe_puzzles::lessons::{Progress, Scene};
use qishe_rules::GameKind;
use qishe_wire::device::Delivery;
use qishe_wire::lessons::{CourseView, LessonMoves, LessonQuery, LessonView};

use crate::call::Device;
use crate::storage::Result;

impl Device<'_> {
    pub(crate) fn course(&self, game: GameKind) -> Result<CourseView> {
        let standing = self.progress(game)?.standing;
        Ok(CourseView::new(game, &standing.progress, standing.has_won))
    }

    pub(crate) fn lesson(&self, query: &LessonQuery) -> Result<LessonView> {
        let (has_hints, knowledge) =
            (!self.progress(query.game)?.is_homework(&query.lesson), self.call.knowledge());
        Ok(self.course(query.game)?.lesson(query, has_hints, Solver::new(&knowledge, &|| false))?)
    }

    /// An exercise counts as done once those before it are.
    pub(crate) fn play_exercise(&mut self, sent: LessonMoves) -> Result<Scene> {
        let mut progress = self.progress(sent.game)?;
        let mut scene = sent.scene(Solver::new(&self.call.knowledge(), &|| false))?;
        scene.hint.take_if(|_| progress.is_homework(&sent.lesson));
        if scene.progress == Progress::Done && sent.exercise == progress.steps_done(&sent.lesson) {
            progress.standing.progress.insert(sent.lesson.clone(), sent.exercise + 1);
            self.keep_progress(&progress);
            self.post(Delivery::Exercise(sent))?;
        }
        Ok(scene)
    }
}
