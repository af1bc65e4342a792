//! Setting homework, changing its heading, and deleting it.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use qishe_bots::LEVELS;
use qishe_rules::GameKind;
use qishe_store::{Task, TaskKind, now_ms};
use qishe_table::{ClassId, HomeworkId, RecordId, UserId};

use super::Homework;
use super::stored::{StoredTask, VERSION};
use super::wire::{GamesTask, Heading, LessonTask, MadeHomework, NewHomework};
use crate::accounts::Caller;
use crate::accounts::wire::{EntryKind, Stale};
use crate::text::{checked_or_empty, checked_text, json};
use crate::{ClubCode, Error, lessons};
use qishe_wire::derived;

const TITLE_CHARACTERS: usize = 80;
const NOTE_CHARACTERS: usize = 1_000;
const TASKS: RangeInclusive<usize> = 1..=100;
const GAMES_IN_A_TASK: RangeInclusive<u32> = 1..=20;
const MOST_IN_A_CLASS: usize = 500;
/// From 2000 to 2200. A time in seconds falls before it.
const DUE_AT: RangeInclusive<i64> = 946_684_800_000..=7_258_118_400_000;

fn checked(Heading { title, note, due_at }: Heading) -> Result<Heading, Error> {
    if due_at.is_some_and(|it| !DUE_AT.contains(&it)) {
        return Err(ClubCode::BadDate.because("due_at is in milliseconds since 1970"));
    }
    let title = checked_text(&title, TITLE_CHARACTERS)?;
    Ok(Heading { title, note: checked_or_empty(&note, NOTE_CHARACTERS)?, due_at })
}

fn task(kind: TaskKind, game: GameKind, subject: impl ToString, stored: &StoredTask) -> Task {
    let position = stored.puzzle.as_ref().map(|it| it.position.clone());
    Task {
        kind,
        game,
        subject: subject.to_string(),
        position,
        steps: 1,
        version: VERSION,
        body: json(stored),
    }
}

fn lesson_task(LessonTask { game, lesson }: &LessonTask) -> Result<Task, Error> {
    let steps = lessons::find(*game, lesson)?.exercises.len() as u32;
    Ok(Task { steps, ..task(TaskKind::Lesson, *game, lesson, &StoredTask::default()) })
}

fn games_task(&GamesTask { game, level, count, wins }: &GamesTask) -> Result<Task, Error> {
    if !LEVELS.contains(&level) || !GAMES_IN_A_TASK.contains(&count) {
        return Err(ClubCode::BadRequest
            .because("a task has from 1 to 20 games, against a level from 1 to 10"));
    }
    let kind = if wins { TaskKind::Wins } else { TaskKind::Games };
    Ok(Task { steps: count, ..task(kind, game, level, &StoredTask::default()) })
}

impl Homework {
    /// `request` is a secret that a repeat of this request would bring too.
    pub async fn set(
        &self,
        caller: &Caller,
        class: ClassId,
        new: NewHomework,
        request: Option<&[u8]>,
    ) -> Result<MadeHomework, Error> {
        let charge = self.classes.charge(caller, class).await?;
        charge.require_current()?;
        let (teacher, Heading { title, note, due_at }) =
            (charge.act.by.id, checked(new.heading.clone())?);
        if self.store.homework_of_class(class).await?.len() >= MOST_IN_A_CLASS {
            let why =
                format!("a class has {MOST_IN_A_CLASS} pieces of homework at most; delete some");
            return Err(ClubCode::ClassFull.because(why));
        }
        let tasks = self.tasks_of(teacher, &self.pupils_of(class, &new).await?, &new).await?;
        let bytes = tasks.iter().map(|it| it.body.len() + it.subject.len()).sum::<usize>();
        self.quotas.spend_growth(self.accounts.claimant(teacher), bytes + note.len())?;

        let id =
            HomeworkId::from_random(request.map_or_else(rand::random, |it| derived(&(it, class))));
        let homework = qishe_store::Homework { id, class, title, note, due_at, set_at: now_ms() };
        if self.store.add_homework(&homework, &tasks, new.pupils.as_deref()).await? {
            charge.note(EntryKind::HomeworkSet, Some(&homework.title)).await;
            self.accounts.mark_stale_in(class, Stale::Homework);
        }
        Ok(MadeHomework { id })
    }

    async fn pupils_of(&self, class: ClassId, new: &NewHomework) -> Result<HashSet<UserId>, Error> {
        let all: HashSet<_> = self.store.pupils(class).await?.iter().map(|it| it.user.id).collect();
        match &new.pupils {
            None => Ok(all),
            Some(none) if none.is_empty() => {
                Err(ClubCode::BadRequest
                    .because("pupils is empty; leave it out for the whole class"))
            }
            Some(some) if some.iter().all(|it| all.contains(it)) => {
                Ok(some.iter().copied().collect())
            }
            Some(_) => Err(ClubCode::NoSuchPerson.into()),
        }
    }

    /// What is named twice is set once.
    async fn tasks_of(
        &self,
        teacher: UserId,
        pupils: &HashSet<UserId>,
        new: &NewHomework,
    ) -> Result<Vec<Task>, Error> {
        if !TASKS.contains(
            &(new.lessons.len() + new.records.len() + new.puzzles.len() + new.games.len()),
        ) {
            return Err(ClubCode::BadRequest.because("homework has from 1 to 100 tasks"));
        }
        let mut tasks = new.lessons.iter().map(lesson_task).collect::<Result<Vec<_>, _>>()?;
        for &record in &new.records {
            tasks.push(self.record_task(teacher, pupils, record).await?);
        }
        for id in &new.puzzles {
            let named = |why: Error| Error { message: format!("{why}: {id:.40}"), ..why };
            let puzzle = self.material.puzzles.whole(teacher, id).await.map_err(named)?;
            let game = puzzle.variant.game();
            tasks.push(task(
                TaskKind::Puzzle,
                game,
                id,
                &StoredTask { puzzle: Some(puzzle), title: None },
            ));
        }
        for games in &new.games {
            tasks.push(games_task(games)?);
        }
        let mut seen = HashSet::new();
        tasks.retain(|it| seen.insert((it.kind, it.game, it.subject.clone(), it.steps)));
        Ok(tasks)
    }

    async fn record_task(
        &self,
        teacher: UserId,
        pupils: &HashSet<UserId>,
        id: RecordId,
    ) -> Result<Task, Error> {
        let card = self.material.library.filed(id, Some(teacher)).await?.card;
        for &pupil in pupils {
            if !self.material.library.may_read(&mut card.clone(), Some(pupil)).await? {
                return Err(ClubCode::OutsideClass.because("that record belongs to another class"));
            }
        }
        Ok(task(TaskKind::Record, card.game, id, &StoredTask { puzzle: None, title: card.title }))
    }

    pub async fn change(
        &self,
        caller: &Caller,
        id: HomeworkId,
        heading: Heading,
    ) -> Result<(), Error> {
        let (old, charge) = self.charge(caller, id).await?;
        charge.require_current()?;
        let Heading { title, note, due_at } = checked(heading)?;
        let new = qishe_store::Homework { title, note, due_at, ..old.clone() };
        if new != old {
            self.store.change_homework(&new).await?;
            charge.note(EntryKind::HomeworkChanged, Some(&new.title)).await;
            self.accounts.mark_stale_in(new.class, Stale::Homework);
        }
        Ok(())
    }

    /// With all the work on it.
    pub async fn delete(&self, caller: &Caller, id: HomeworkId) -> Result<(), Error> {
        let (homework, charge) = self.charge(caller, id).await?;
        self.store.delete_homework(id).await?;
        charge.note(EntryKind::HomeworkDeleted, Some(&homework.title)).await;
        self.accounts.mark_stale_in(homework.class, Stale::Homework);
        Ok(())
    }
}
