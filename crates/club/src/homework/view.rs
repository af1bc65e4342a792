//! Puts homework, its tasks and the work on them into the words of the pages.

use std::collections::HashMap;

use qishe_puzzles::lessons::Text;
use qishe_store::{Task, TaskKind, Work};
use qishe_table::UserId;

use super::stored::StoredTask;
use super::wire::{Assignment, HomeworkCard, TaskCard, TaskSubject, WorkCell, WorkState};
use crate::{Error, lessons};
use qishe_wire::unreadable;

impl From<qishe_store::Homework> for HomeworkCard {
    fn from(it: qishe_store::Homework) -> HomeworkCard {
        let qishe_store::Homework { id, class, title, note, due_at, set_at } = it;
        HomeworkCard { id, class, title, note, due_at, set_at }
    }
}

impl From<qishe_store::Assignment> for Assignment {
    fn from(it: qishe_store::Assignment) -> Assignment {
        let qishe_store::Assignment { homework, class_name, tasks, done, given_up } = it;
        Assignment { card: homework.into(), class_name, tasks, done, given_up }
    }
}

pub(super) fn task(task: &Task) -> Result<TaskCard, Error> {
    let (stored, subject) = (StoredTask::read(task)?, &task.subject);
    let what = match task.kind {
        TaskKind::Puzzle => stored.puzzle.map(|it| TaskSubject::Puzzle { goal: it.goal }),
        TaskKind::Lesson => {
            // A later release may have dropped it.
            let untitled = |_| Text { zh: subject.clone(), en: subject.clone() };
            let title =
                lessons::find(task.game, subject).map_or_else(untitled, |it| it.title.clone());
            Some(TaskSubject::Lesson { lesson: subject.clone(), title })
        }
        TaskKind::Record => {
            subject.parse().ok().map(|record| TaskSubject::Record { record, title: stored.title })
        }
        TaskKind::Games | TaskKind::Wins => subject
            .parse()
            .ok()
            .map(|level| TaskSubject::Games { level, wins: task.kind == TaskKind::Wins }),
    };
    let what = what.ok_or_else(|| unreadable("a task of homework", subject))?;
    Ok(TaskCard { game: task.game, steps: task.steps, what })
}

pub(super) fn tasks(tasks: &[Task]) -> Result<Vec<TaskCard>, Error> {
    tasks.iter().map(task).collect()
}

pub(super) fn cell(task: &Task, work: Option<&Work>) -> WorkCell {
    let state = match work {
        None => WorkState::Untouched,
        Some(work) if work.steps >= task.steps => WorkState::Done,
        Some(work) if work.has_given_up => WorkState::GivenUp,
        Some(_) => WorkState::Begun,
    };
    let (steps, tries, ms) = work.map(|it| (it.steps, it.tries, it.spent_ms)).unwrap_or_default();
    WorkCell { state, steps, tries, seconds: (ms as u64).div_ceil(1000) as u32 }
}

pub(super) fn cells(
    tasks: &[Task],
    work: &HashMap<(UserId, usize), Work>,
    pupil: UserId,
) -> Vec<WorkCell> {
    tasks.iter().enumerate().map(|(number, task)| cell(task, work.get(&(pupil, number)))).collect()
}

impl WorkCell {
    pub(super) fn is_over(self) -> bool {
        matches!(self.state, WorkState::Done | WorkState::GivenUp)
    }

    /// Of a puzzle: whether it had a wrong move, or was given up.
    pub(super) fn is_missed(self) -> bool {
        self.tries > self.steps || self.state == WorkState::GivenUp
    }
}
