//! A pupil's way through their homework. There are no hints, and a puzzle that is given up shows
//! its answer only when all the others are over too.

use std::borrow::Cow;

use qishe_puzzles::lessons::{Progress, Scene};
use qishe_puzzles::{Attempt, Mark, Puzzle, Ruling};
use qishe_store::{Task, TaskKind, Work, now_ms};
use qishe_table::{HomeworkId, UserId};

use super::stored::{StoredTask, StoredWork, VERSION};
use super::wire::{Sheet, WorkAction, WorkAnswer, WorkStep};
use super::{Homework, view};
use crate::accounts::wire::Stale;
use crate::lessons::wire::LessonMoves;
use crate::puzzles::wire::PuzzleView;
use crate::puzzles::wire::Tried;
use crate::text::json;
use crate::{ClubCode, Error};

/// A longer silence is a page left open, and counts as this much.
const LONGEST_THOUGHT_MS: i64 = 10 * 60_000;
/// In one lesson. Later ones are counted, but not kept.
const MOST_MISSES: usize = 40;
/// No move is written with more.
const MOVE_BYTES: usize = 32;
/// What a row of work is reckoned to add to the database.
const WORK_BYTES: usize = 512;

/// One task, and the work on it that a step changes.
struct Desk<'a> {
    pupil: UserId,
    task: &'a Task,
    puzzle: Option<Puzzle>,
    work: Work,
    notes: StoredWork,
}

impl Desk<'_> {
    fn is_over(&self) -> bool {
        view::cell(self.task, Some(&self.work)).is_over()
    }

    fn attempt(&self, puzzle: &Puzzle) -> Attempt {
        self.notes.attempt.clone().unwrap_or_else(|| Attempt::new(puzzle))
    }
}

impl Homework {
    async fn assigned(
        &self,
        pupil: UserId,
        id: HomeworkId,
    ) -> Result<(qishe_store::Homework, Vec<Task>), Error> {
        let homework = self.store.homework_for(pupil, id).await?.ok_or(ClubCode::NoSuchHomework)?;
        Ok((homework, self.store.tasks(id).await?))
    }

    pub async fn sheet(&self, pupil: UserId, id: HomeworkId) -> Result<Sheet, Error> {
        let (homework, tasks) = self.assigned(pupil, id).await?;
        self.sheet_of(pupil, homework, &tasks).await
    }

    async fn sheet_of(
        &self,
        pupil: UserId,
        homework: qishe_store::Homework,
        tasks: &[Task],
    ) -> Result<Sheet, Error> {
        let work = self.store.work_on(homework.id, Some(pupil)).await?;
        let cells = view::cells(tasks, &work, pupil);
        let has_answers = tasks
            .iter()
            .zip(&cells)
            .all(|(task, cell)| task.kind != TaskKind::Puzzle || cell.is_over());
        Ok(Sheet { card: homework.into(), tasks: view::tasks(tasks)?, cells, has_answers })
    }

    async fn desk<'a>(
        &self,
        pupil: UserId,
        (id, number): (HomeworkId, usize),
        task: &'a Task,
    ) -> Result<Desk<'a>, Error> {
        let work =
            self.store.work_on(id, Some(pupil)).await?.remove(&(pupil, number)).unwrap_or_default();
        Ok(Desk {
            pupil,
            task,
            puzzle: StoredTask::read(task)?.puzzle,
            notes: StoredWork::read(&work)?,
            work,
        })
    }

    pub async fn step(
        &self,
        pupil: UserId,
        id: HomeworkId,
        WorkStep { task: number, action }: WorkStep,
    ) -> Result<WorkAnswer, Error> {
        let (homework, tasks) = self.assigned(pupil, id).await?;
        let task = tasks.get(number).ok_or(ClubCode::NoSuchHomework)?;
        // Another tab's write must not wipe out a wrong move, so the step is taken again after it.
        let (desk, (tried, scene)) = loop {
            let mut desk = self.desk(pupil, (id, number), task).await?;
            let was_over = desk.is_over();
            let outcome = self.act(&mut desk, action.clone()).await?;
            if was_over || self.save(&mut desk, (id, number), &action).await? {
                break (desk, outcome);
            }
            self.accounts.person(pupil).await?;
            self.assigned(pupil, id).await?;
        };
        let directory = self.accounts.directory();
        self.accounts
            .mark_stale_soon(directory.staff_of(homework.class).chain([pupil]), Stale::Homework);

        let (sheet, mut puzzle) = (self.sheet_of(pupil, homework, &tasks).await?, None);
        if let Some(set) = &desk.puzzle {
            let mut attempt = desk.attempt(set);
            // The same puzzle may be open in other homework.
            if sheet.has_answers
                && !self.accounts.is_homework(Some(pupil), task.game, &task.subject).await?
            {
                attempt.give_up();
            }
            puzzle = Some(PuzzleView::nameless(set, &attempt)?);
        }
        Ok(WorkAnswer { sheet, puzzle, tried, scene })
    }

    async fn act(
        &self,
        desk: &mut Desk<'_>,
        action: WorkAction,
    ) -> Result<(Option<Tried>, Option<Scene>), Error> {
        match (action, desk.task.kind) {
            (WorkAction::Open, _) => {}
            (WorkAction::GiveUp, _) => desk.work.has_given_up = true,
            (WorkAction::Replayed, TaskKind::Record) => (desk.work.steps, desk.work.tries) = (1, 1),
            (WorkAction::Move { ply, mv }, TaskKind::Puzzle) => {
                return Ok((self.try_move(desk, ply, mv).await?, None));
            }
            (WorkAction::Exercise { exercise, moves }, TaskKind::Lesson) => {
                return Ok((None, Some(self.try_exercise(desk, exercise, moves).await?)));
            }
            _ => return Err(ClubCode::BadRequest.because("that is not how this task is done")),
        }
        Ok((None, None))
    }

    async fn try_move(
        &self,
        desk: &mut Desk<'_>,
        ply: usize,
        mv: String,
    ) -> Result<Option<Tried>, Error> {
        let Some(puzzle) = desk.puzzle.clone().filter(|_| !desk.is_over()) else { return Ok(None) };
        let before = desk.attempt(&puzzle);
        if before.played().len() != ply {
            return Ok(None);
        }
        let (attempt, tried) =
            self.material.puzzles.judge(Cow::Owned(puzzle), before.clone(), mv).await?;
        let is_repeat = before.misses().len() == attempt.misses().len()
            && before.misses().len() < Attempt::MOST_MISSES;
        let is_miss = matches!(tried.ruling, Ruling::Wrong { .. }) && !is_repeat;
        desk.work.steps = u32::from(attempt.is_over());
        desk.work.tries += desk.work.steps + u32::from(is_miss);
        desk.notes.attempt = Some(attempt);
        Ok(Some(tried))
    }

    async fn try_exercise(
        &self,
        desk: &mut Desk<'_>,
        exercise: usize,
        moves: Vec<String>,
    ) -> Result<Scene, Error> {
        let (game, lesson) = (desk.task.game, desk.task.subject.clone());
        let sent = LessonMoves { game, lesson, exercise, moves: moves.clone() };
        let scene = self.material.lessons.play(desk.pupil, sent).await?;
        let (Desk { work, notes, task, .. }, miss) = (desk, (exercise, moves));
        match scene.progress {
            _ if exercise != work.steps as usize => {}
            Progress::Going => {}
            Progress::Done => {
                work.steps += 1;
                work.tries += u32::from(work.steps == task.steps);
            }
            _ if notes.misses.contains(&miss) => {}
            Progress::Illegal { .. } | Progress::Again { .. } | Progress::Lost => {
                let is_kept = notes.misses.len() < MOST_MISSES
                    && miss.1.iter().all(|it| it.len() <= MOVE_BYTES);
                work.tries += 1;
                notes.misses.extend(is_kept.then_some(miss));
            }
        }
        Ok(scene)
    }

    /// Returns false if another step has come first.
    async fn save(
        &self,
        desk: &mut Desk<'_>,
        task: (HomeworkId, usize),
        action: &WorkAction,
    ) -> Result<bool, Error> {
        let (now, work) = (now_ms(), &mut desk.work);
        // A game's time is its clock's.
        let is_timed = !matches!(desk.task.kind, TaskKind::Games | TaskKind::Wins);
        if work.revision == 0 {
            self.quotas.spend_growth(self.accounts.claimant(desk.pupil), WORK_BYTES)?;
        } else if is_timed && !matches!(action, WorkAction::Open) {
            work.spent_ms += (now - work.touched_at).clamp(0, LONGEST_THOUGHT_MS);
        }
        (work.touched_at, work.version, work.body) = (now, VERSION, json(&desk.notes));
        let is_saved = self.store.save_work(desk.pupil, task, work).await?;
        if let Some(puzzle) = desk.puzzle.as_ref().filter(|_| is_saved && desk.is_over()) {
            let mark =
                if desk.work.has_given_up { Mark::Shown } else { desk.attempt(puzzle).mark() };
            self.material.puzzles.note_homework(desk.pupil, &desk.task.subject, mark).await?;
        }
        Ok(is_saved)
    }
}
