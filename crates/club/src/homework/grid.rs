//! What a teacher sees of one piece of homework: the grid, each cell, and what most got wrong.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use qishe_puzzles::Puzzle;
use qishe_records::{NodeId, Record};
use qishe_rules::View;
use qishe_store::{Pupil, Task, TaskKind};
use qishe_table::{HomeworkId, UserId};

use super::stored::{StoredTask, StoredWork};
use super::wire::{CellDetail, CellQuery, Grid, GridRow, WorkState};
use super::{Homework, view};
use crate::accounts::Caller;
use crate::lessons::wire::LessonMoves;
use crate::profiles::wire::PlayedGame;
use crate::workers::compute;
use crate::{ClubCode, Error};

/// So many of the puzzles that most pupils missed go to the teaching board.
const MOST_MISSED: usize = 5;

fn record(puzzle: &Puzzle, moves: &[String]) -> Result<Record, Error> {
    Ok(Record::new(puzzle.variant, Some(&puzzle.position), moves)?)
}

fn replay(puzzle: &Puzzle, moves: &[String]) -> Result<View, Error> {
    let mut view = record(puzzle, moves)?.main_line().view();
    view.legal.clear();
    Ok(view)
}

impl Homework {
    async fn pupils_set(&self, homework: &qishe_store::Homework) -> Result<Vec<Pupil>, Error> {
        let (set, mut pupils) =
            (self.store.pupils_set(homework.id).await?, self.store.pupils(homework.class).await?);
        pupils.retain(|it| set.contains(&it.user.id));
        Ok(pupils)
    }

    pub async fn grid(&self, caller: &Caller, id: HomeworkId) -> Result<Grid, Error> {
        let (homework, charge) = self.charge(caller, id).await?;
        let (tasks, work) = (self.store.tasks(id).await?, self.store.work_on(id, None).await?);
        let row = |pupil: &Pupil| GridRow {
            pupil: self.classes.pupil_view(pupil, charge.act.by),
            cells: view::cells(&tasks, &work, pupil.user.id),
        };
        let rows = self.pupils_set(&homework).await?.iter().map(row).collect();
        Ok(Grid {
            card: homework.into(),
            tasks: view::tasks(&tasks)?,
            rows,
            archived: charge.class.is_archived,
        })
    }

    pub async fn cell(
        &self,
        caller: &Caller,
        id: HomeworkId,
        CellQuery { pupil, task }: CellQuery,
    ) -> Result<CellDetail, Error> {
        let (homework, charge) = self.charge(caller, id).await?;
        self.classes.pupil(homework.class, pupil).await?;
        self.detail(charge.act.by.id, homework, pupil, task).await
    }

    pub(super) async fn detail(
        &self,
        teacher: UserId,
        homework: qishe_store::Homework,
        pupil: UserId,
        number: usize,
    ) -> Result<CellDetail, Error> {
        let task = self
            .store
            .tasks(homework.id)
            .await?
            .into_iter()
            .nth(number)
            .ok_or(ClubCode::NoSuchHomework)?;
        let work = self.store.work_on(homework.id, Some(pupil)).await?.remove(&(pupil, number));
        let cell = view::cell(&task, work.as_ref());
        let work = work.unwrap_or_default();
        let (notes, puzzle) = (StoredWork::read(&work)?, StoredTask::read(&task)?.puzzle);

        let (mut misses, mut answer, mut games) = (Vec::new(), None, Vec::new());
        if let Some(puzzle) = &puzzle {
            for moves in notes.attempt.iter().flat_map(|it| it.misses()) {
                misses.push(replay(puzzle, moves)?);
            }
            answer = Some(replay(puzzle, &puzzle.line)?);
        }
        for (exercise, moves) in notes.misses {
            let sent =
                LessonMoves { game: task.game, lesson: task.subject.clone(), exercise, moves };
            // A later release may have changed the exercise.
            misses.extend(self.material.lessons.scene(sent).await.ok().map(|it| it.view));
        }
        if matches!(task.kind, TaskKind::Games | TaskKind::Wins)
            && cell.state != WorkState::Untouched
        {
            let (before, since) = (Some(work.touched_at + 1), homework.set_at);
            let counts = |it: &PlayedGame| {
                it.at >= since
                    && it.pool.game() == task.game
                    && it.opponent_level == task.subject.parse().ok()
            };
            games =
                self.profiles.games_with_private(pupil, Some(teacher), before, Some(since)).await?;
            games.retain(counts);
        }
        Ok(CellDetail {
            homework: homework.into(),
            number,
            task: view::task(&task)?,
            cell,
            misses,
            answer,
            games,
        })
    }

    /// One `task`, or else the puzzles that most pupils missed. Each is a record with its title,
    /// whose main line is the answer and whose variations are the wrong moves, under no names.
    pub(crate) async fn to_teach(
        &self,
        caller: &Caller,
        id: HomeworkId,
        task: Option<usize>,
    ) -> Result<Vec<(String, Record)>, Error> {
        let (homework, _) = self.charge(caller, id).await?;
        let (tasks, work) = (self.store.tasks(id).await?, self.store.work_on(id, None).await?);
        let pupils = self.pupils_set(&homework).await?;
        compute(move || {
            let work_on = |number| {
                pupils.iter().filter_map(|it| work.get(&(it.user.id, number))).collect::<Vec<_>>()
            };
            let missed_by = |&(number, task): &(usize, &Task)| {
                work_on(number)
                    .into_iter()
                    .filter(|&it| view::cell(task, Some(it)).is_missed())
                    .count()
            };
            let mut chosen: Vec<_> =
                tasks.iter().enumerate().filter(|it| it.1.kind == TaskKind::Puzzle).collect();
            chosen.retain(|it| task.map_or_else(|| missed_by(it) > 0, |wanted| wanted == it.0));
            chosen.sort_by_cached_key(|it| Reverse(missed_by(it)));

            let mut pages = Vec::new();
            for (number, task) in chosen.into_iter().take(MOST_MISSED) {
                let Some(puzzle) = StoredTask::read(task)?.puzzle else { continue };
                let (mut record, mut misses) = (record(&puzzle, &puzzle.line)?, BTreeSet::new());
                for work in work_on(number) {
                    misses.extend(
                        StoredWork::read(work)?.attempt.iter().flat_map(|it| it.misses().to_vec()),
                    );
                }
                for moves in misses {
                    record.add_moves(NodeId::START, moves)?;
                }
                pages.push((format!("{} · {}", homework.title, number + 1), record));
            }
            if pages.is_empty() { Err(ClubCode::NoSuchPuzzle.into()) } else { Ok(pages) }
        })
        .await
    }
}
