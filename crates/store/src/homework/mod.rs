//! Homework, its tasks, and whom it is for. What the bodies say is the club's.

mod games;
mod work;

use qishe_rules::GameKind;
use qishe_table::{ClassId, HomeworkId, UserId};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_scalar};

pub(crate) use games::PracticeGame;
pub use work::{Assignment, OpenTask, Work};

use crate::columns::{count, parse};
use crate::statement::{Value, insert};
use crate::{Error, Store};

/// Joins `homework` to each of the `pupils` whom it is for. Someone who joins a class is spared
/// what was due before.
const WITH_ITS_PUPILS: &str = "homework JOIN pupils ON pupils.class_id = homework.class_id
    AND (due_at IS NULL OR due_at > joined_at OR set_at >= joined_at)
    AND (is_for_all = 1 OR EXISTS (SELECT 1 FROM homework_pupils chosen
         WHERE chosen.user_id = pupils.user_id AND chosen.homework_id = homework.id))";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub id: HomeworkId,
    pub class: ClassId,
    pub title: String,
    pub note: String,
    pub due_at: Option<i64>,
    pub set_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TaskKind {
    Puzzle,
    Lesson,
    Record,
    /// To play so many against a level.
    Games,
    /// To win so many.
    Wins,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub kind: TaskKind,
    pub game: GameKind,
    /// The id of the puzzle, lesson or record, or the computer's level.
    pub subject: String,
    /// Of a puzzle.
    pub position: Option<String>,
    /// How many exercises or games finish it, and otherwise 1.
    pub steps: u32,
    pub version: u32,
    pub body: String,
}

impl TaskKind {
    const ALL: [TaskKind; 5] =
        [TaskKind::Puzzle, TaskKind::Lesson, TaskKind::Record, TaskKind::Games, TaskKind::Wins];

    pub fn has_answers(self) -> bool {
        matches!(self, TaskKind::Puzzle | TaskKind::Lesson)
    }

    fn name(self) -> &'static str {
        ["puzzle", "lesson", "record", "games", "wins"][self as usize]
    }

    fn read(row: &AnyRow) -> Result<TaskKind, Error> {
        let name: &str = row.try_get("kind")?;
        TaskKind::ALL.into_iter().find(|it| it.name() == name).ok_or(Error::Newer)
    }
}

fn homework(row: &AnyRow) -> Result<Homework, Error> {
    Ok(Homework {
        id: parse(row.try_get("id")?)?,
        class: parse(row.try_get("class_id")?)?,
        title: row.try_get("title")?,
        note: row.try_get("note")?,
        due_at: row.try_get("due_at")?,
        set_at: row.try_get("set_at")?,
    })
}

fn task(row: &AnyRow) -> Result<Task, Error> {
    Ok(Task {
        kind: TaskKind::read(row)?,
        game: parse(row.try_get("game")?)?,
        subject: row.try_get("subject")?,
        position: row.try_get("start")?,
        steps: count(row, "steps")?,
        version: count(row, "version")?,
        body: row.try_get("body")?,
    })
}

impl Store {
    /// For `pupils`, or else for the whole class. Returns false, and changes nothing, if it is
    /// there already.
    pub async fn add_homework(
        &self,
        it: &Homework,
        tasks: &[Task],
        pupils: Option<&[UserId]>,
    ) -> Result<bool, Error> {
        let mut transaction = self.writer.begin().await?;
        let add = query(
            "INSERT INTO homework (id, class_id, title, note, is_for_all, due_at, set_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        )
        .bind(it.id.as_str())
        .bind(it.class.as_str())
        .bind(&it.title)
        .bind(&it.note)
        .bind(i64::from(pupils.is_none()))
        .bind(it.due_at)
        .bind(it.set_at);
        if add.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let rows = (0..).zip(tasks).map(|(number, task): (i64, _)| -> [Value; 9] {
            [
                it.id.as_str().into(),
                number.into(),
                task.kind.name().into(),
                task.game.name().into(),
                task.subject.as_str().into(),
                Value::Text(task.position.clone()),
                i64::from(task.steps).into(),
                i64::from(task.version).into(),
                task.body.as_str().into(),
            ]
        });
        let into = "homework_tasks (homework_id, task, kind, game, subject, start, steps,
            version, body)";
        insert(into, rows.collect(), "", &mut transaction).await?;
        let chosen =
            pupils.into_iter().flatten().map(|user| [user.as_str().into(), it.id.as_str().into()]);
        let into = "homework_pupils (user_id, homework_id)";
        insert(into, chosen.collect(), "ON CONFLICT DO NOTHING", &mut transaction).await?;
        Ok(transaction.commit().await.map(|()| true)?)
    }

    /// Its title, its note and its date.
    pub async fn change_homework(&self, it: &Homework) -> Result<(), Error> {
        let update = query("UPDATE homework SET title = $2, note = $3, due_at = $4 WHERE id = $1");
        let update = update.bind(it.id.as_str()).bind(&it.title).bind(&it.note).bind(it.due_at);
        Ok(update.execute(&self.writer).await.map(drop)?)
    }

    pub async fn delete_homework(&self, id: HomeworkId) -> Result<(), Error> {
        let _turn = self.bulk_turn.lock().await;
        let mut transaction = self.writer.begin().await?;
        for statement in [
            "DELETE FROM homework WHERE id = $1",
            "DELETE FROM homework_pupils WHERE homework_id = $1",
            "DELETE FROM homework_tasks WHERE homework_id = $1",
            "DELETE FROM homework_work WHERE homework_id = $1",
        ] {
            query(statement).bind(id.as_str()).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn homework(&self, id: HomeworkId) -> Result<Option<Homework>, Error> {
        let row = query("SELECT * FROM homework WHERE id = $1").bind(id.as_str());
        row.fetch_optional(&self.readers).await?.as_ref().map(homework).transpose()
    }

    /// If it is for `pupil`, and its class is not archived.
    pub async fn homework_for(
        &self,
        pupil: UserId,
        id: HomeworkId,
    ) -> Result<Option<Homework>, Error> {
        let row = query(AssertSqlSafe(format!(
            "SELECT homework.* FROM {WITH_ITS_PUPILS} JOIN classes ON classes.id = homework.class_id
             WHERE pupils.user_id = $1 AND homework.id = $2 AND is_archived = 0"
        )));
        let row = row.bind(pupil.as_str()).bind(id.as_str()).fetch_optional(&self.readers).await?;
        row.as_ref().map(homework).transpose()
    }

    /// The newest first.
    pub async fn homework_of_class(&self, class: ClassId) -> Result<Vec<Homework>, Error> {
        let rows = query("SELECT * FROM homework WHERE class_id = $1 ORDER BY set_at DESC, id");
        rows.bind(class.as_str()).fetch_all(&self.readers).await?.iter().map(homework).collect()
    }

    /// In order.
    pub async fn tasks(&self, id: HomeworkId) -> Result<Vec<Task>, Error> {
        let rows = query("SELECT * FROM homework_tasks WHERE homework_id = $1 ORDER BY task");
        rows.bind(id.as_str()).fetch_all(&self.readers).await?.iter().map(task).collect()
    }

    /// Those whom it is for.
    pub async fn pupils_set(&self, id: HomeworkId) -> Result<Vec<UserId>, Error> {
        let select = format!("SELECT pupils.user_id FROM {WITH_ITS_PUPILS} WHERE homework.id = $1");
        let ids = query_scalar::<_, String>(AssertSqlSafe(select)).bind(id.as_str());
        ids.fetch_all(&self.readers).await?.iter().map(|id| parse(id)).collect()
    }
}
