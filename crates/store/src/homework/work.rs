//! How far each pupil has come in their homework.

use std::collections::HashMap;

use qishe_rules::GameKind;
use qishe_table::{ClassId, HomeworkId, UserId};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_as};

use super::{Homework, TaskKind, WITH_ITS_PUPILS, homework};
use crate::columns::{count, flag, optional_text, parse};
use crate::{Error, Store};

/// Follows [`WITH_ITS_PUPILS`], and gives a row for each of their `tasks`, with any work `w` on it.
pub(super) const AND_THEIR_WORK: &str = "JOIN classes ON classes.id = homework.class_id
    JOIN homework_tasks tasks ON tasks.homework_id = homework.id
    LEFT JOIN homework_work w ON w.homework_id = homework.id
        AND w.user_id = pupils.user_id AND w.task = tasks.task";
/// 1 or 0, for such a row.
pub(super) const IS_DONE: &str =
    "CASE WHEN w.steps >= tasks.steps OR has_given_up = 1 THEN 1 ELSE 0 END";

/// One pupil's work on one task.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// Zero for one that has not been stored.
    pub revision: u32,
    pub steps: u32,
    pub has_given_up: bool,
    pub tries: u32,
    pub spent_ms: i64,
    pub touched_at: i64,
    pub version: u32,
    /// Empty until there is something to say.
    pub body: String,
}

/// A piece of homework, and how far one pupil is with it.
#[derive(Debug, PartialEq, Eq)]
pub struct Assignment {
    pub homework: Homework,
    pub class_name: String,
    pub tasks: u32,
    pub done: u32,
    pub given_up: u32,
}

/// A task with which a pupil may have no help yet.
#[derive(Debug, PartialEq, Eq)]
pub struct OpenTask {
    pub set_at: i64,
    pub kind: TaskKind,
    pub game: GameKind,
    pub subject: String,
    pub position: Option<String>,
}

fn open_task(row: &AnyRow) -> Result<OpenTask, Error> {
    Ok(OpenTask {
        set_at: row.try_get("set_at")?,
        kind: TaskKind::read(row)?,
        game: parse(row.try_get("game")?)?,
        subject: row.try_get("subject")?,
        position: row.try_get("start")?,
    })
}

fn work(row: &AnyRow) -> Result<((UserId, usize), Work), Error> {
    let work = Work {
        revision: count(row, "revision")?,
        steps: count(row, "steps")?,
        has_given_up: flag(row, "has_given_up")?,
        tries: count(row, "tries")?,
        spent_ms: row.try_get("spent_ms")?,
        touched_at: row.try_get("touched_at")?,
        version: count(row, "version")?,
        body: row.try_get("body")?,
    };
    Ok(((parse(row.try_get("user_id")?)?, count(row, "task")? as usize), work))
}

impl Store {
    /// That of `user` in `class`, or else in all their classes that are not archived. The newest first.
    pub async fn assignments(
        &self,
        user: UserId,
        class: Option<ClassId>,
    ) -> Result<Vec<Assignment>, Error> {
        let rows = query(AssertSqlSafe(format!(
            "SELECT homework.id, homework.class_id, title, note, due_at, set_at, classes.name,
                 COUNT(*) AS task_count, CAST(SUM({IS_DONE}) AS BIGINT) AS done,
                 COUNT(CASE WHEN has_given_up = 1 THEN 1 END) AS given_up
             FROM {WITH_ITS_PUPILS} {AND_THEIR_WORK}
             WHERE pupils.user_id = $1 AND (classes.id = $2 OR ($2 = '' AND is_archived = 0))
             GROUP BY homework.id, classes.name ORDER BY set_at DESC, homework.id"
        )));
        let assignment = |row: &AnyRow| {
            Ok(Assignment {
                homework: homework(row)?,
                class_name: row.try_get("name")?,
                tasks: count(row, "task_count")?,
                done: count(row, "done")?,
                given_up: count(row, "given_up")?,
            })
        };
        let rows = rows.bind(user.as_str()).bind(optional_text(class).unwrap_or_default());
        rows.fetch_all(&self.readers).await?.iter().map(assignment).collect()
    }

    /// For each piece of a class's homework: how many pupils have finished it, and how many it is for.
    pub async fn homework_progress(
        &self,
        class: ClassId,
    ) -> Result<HashMap<HomeworkId, (u32, u32)>, Error> {
        let rows = query_as::<_, (String, i64, i64)>(AssertSqlSafe(format!(
            "SELECT id, CAST(SUM(is_done) AS BIGINT), COUNT(*) FROM (
                 SELECT homework.id, MIN({IS_DONE}) AS is_done FROM {WITH_ITS_PUPILS} {AND_THEIR_WORK}
                 JOIN users ON users.id = pupils.user_id AND name_key IS NOT NULL
                 WHERE classes.id = $1 GROUP BY homework.id, pupils.user_id
             ) AS each_pupil GROUP BY id"
        )));
        let rows = rows.bind(class.as_str()).fetch_all(&self.readers).await?;
        rows.iter().map(|(id, done, all)| Ok((parse(id)?, (*done as u32, *all as u32)))).collect()
    }

    /// The tasks that `user` has not done, and with a puzzle all the other puzzles of its homework.
    pub async fn open_tasks(&self, user: UserId) -> Result<Vec<OpenTask>, Error> {
        let rows = query(AssertSqlSafe(format!(
            "WITH theirs AS (
                 SELECT homework.id, set_at, kind, game, subject, start, {IS_DONE} AS is_done
                 FROM {WITH_ITS_PUPILS} {AND_THEIR_WORK} WHERE pupils.user_id = $1 AND is_archived = 0
             )
             SELECT * FROM theirs WHERE is_done = 0 OR (kind = 'puzzle'
                 AND id IN (SELECT id FROM theirs WHERE kind = 'puzzle' AND is_done = 0))"
        )));
        rows.bind(user.as_str()).fetch_all(&self.readers).await?.iter().map(open_task).collect()
    }

    /// The puzzles in `game` of homework that some pupil has not finished, unless it was set and due
    /// before `since`.
    pub async fn open_puzzles(&self, game: GameKind, since: i64) -> Result<Vec<OpenTask>, Error> {
        let rows = query(AssertSqlSafe(format!(
            "WITH unfinished AS MATERIALIZED (
                 SELECT id, set_at FROM homework recent WHERE (set_at > $2 OR due_at > $2) AND EXISTS (
                     SELECT 1 FROM {WITH_ITS_PUPILS} {AND_THEIR_WORK} WHERE homework.id = recent.id
                       AND is_archived = 0 AND kind = 'puzzle' AND {IS_DONE} = 0)
             )
             SELECT set_at, kind, game, subject, start FROM unfinished
             JOIN homework_tasks ON homework_id = id WHERE kind = 'puzzle' AND game = $1"
        )));
        let rows = rows.bind(game.name()).bind(since).fetch_all(&self.readers).await?;
        rows.iter().map(open_task).collect()
    }

    /// By pupil and task: that of `user`, or else everybody's.
    pub async fn work_on(
        &self,
        id: HomeworkId,
        user: Option<UserId>,
    ) -> Result<HashMap<(UserId, usize), Work>, Error> {
        let rows = match user {
            Some(user) => {
                query("SELECT * FROM homework_work WHERE user_id = $1 AND homework_id = $2")
                    .bind(user.to_string())
            }
            None => query("SELECT * FROM homework_work WHERE homework_id = $1"),
        };
        rows.bind(id.as_str()).fetch_all(&self.readers).await?.iter().map(work).collect()
    }

    /// The latest puzzles of `class` that `user` got wrong or gave up, each as its homework and task.
    pub async fn missed_tasks(
        &self,
        user: UserId,
        class: ClassId,
        most: u32,
    ) -> Result<Vec<(HomeworkId, usize)>, Error> {
        let rows = query_as::<_, (String, i64)>(
            "SELECT homework_id, task FROM homework_work w
             JOIN homework_tasks USING (homework_id, task) JOIN homework ON id = homework_id
             WHERE user_id = $1 AND class_id = $2 AND kind = 'puzzle'
               AND (tries > w.steps OR has_given_up = 1)
             ORDER BY touched_at DESC LIMIT $3",
        );
        let rows = rows.bind(user.as_str()).bind(class.as_str()).bind(i64::from(most));
        let rows = rows.fetch_all(&self.readers).await?;
        rows.iter().map(|(id, task)| Ok((parse(id)?, *task as usize))).collect()
    }

    /// Stores what has become of the work that was read with `it.revision`. Returns false, and
    /// changes nothing, if another write has come first, or the pupil or the homework is gone.
    pub async fn save_work(
        &self,
        user: UserId,
        (id, task): (HomeworkId, usize),
        it: &Work,
    ) -> Result<bool, Error> {
        let saved = query(
            "INSERT INTO homework_work (user_id, homework_id, task, revision, steps, has_given_up,
                 tries, spent_ms, touched_at, version, body)
             SELECT users.id, homework.id, $3, $4, $5, $6, $7, $8, $9, $10, $11 FROM users, homework
             WHERE users.id = $1 AND name_key IS NOT NULL AND homework.id = $2
             ON CONFLICT (homework_id, user_id, task) DO UPDATE SET revision = excluded.revision,
                 steps = excluded.steps, has_given_up = excluded.has_given_up, tries = excluded.tries,
                 spent_ms = excluded.spent_ms, touched_at = excluded.touched_at,
                 version = excluded.version, body = excluded.body
             WHERE homework_work.revision = excluded.revision - 1",
        )
        .bind(user.as_str())
        .bind(id.as_str())
        .bind(task as i64)
        .bind(i64::from(it.revision) + 1)
        .bind(i64::from(it.steps))
        .bind(i64::from(it.has_given_up))
        .bind(i64::from(it.tries))
        .bind(it.spent_ms)
        .bind(it.touched_at)
        .bind(i64::from(it.version))
        .bind(&it.body);
        Ok(saved.execute(&self.writer).await?.rows_affected() > 0)
    }
}
