//! Classes, and who is in them.

mod boards;
mod pupils;
mod tables;
mod teachers;
mod visibility;

use std::collections::HashMap;

use qishe_table::{ClassId, UserId};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_as, query_scalar};

pub use boards::{BoardAnswer, BoardChange, KeptBoard, KeptPage};
pub use pupils::Pupil;
pub use tables::ClassTable;
pub use visibility::{Directory, Visibility};
pub(crate) use visibility::{meets, sees, sees_record};

use crate::columns::{count, flag, parse};
use crate::statement::{Bindings, Value};
use crate::{Error, Store, now_ms};

/// What stands for a pupil's name in a game against someone who may not see them.
pub const HIDDEN_PUPIL: &str = "A pupil";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub id: ClassId,
    /// May be empty.
    pub name: String,
    pub created_at: i64,
    pub is_archived: bool,
    /// The code by which people ask to join, and when it lapses.
    pub code: Option<(String, i64)>,
    pub closure: Closure,
    pub pupils: u32,
    /// Whether its pupils may follow its teaching board.
    pub is_live: bool,
}

/// What a class may not use during a lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Closure {
    pub chat: bool,
    pub hall: bool,
    pub analysis: bool,
    pub until: i64,
}

fn class(row: &AnyRow) -> Result<Class, Error> {
    let closure = Closure {
        chat: flag(row, "closes_chat")?,
        hall: flag(row, "closes_hall")?,
        analysis: flag(row, "closes_analysis")?,
        until: row.try_get("closed_until")?,
    };
    let code = row.try_get::<Option<String>, _>("code")?.zip(Some(row.try_get("code_until")?));
    Ok(Class {
        id: parse(row.try_get("id")?)?,
        name: row.try_get("name")?,
        created_at: row.try_get("created_at")?,
        is_archived: flag(row, "is_archived")?,
        code: code.filter(|&(_, until)| until > now_ms()),
        closure: if closure.until > now_ms() { closure } else { Closure::default() },
        pupils: count(row, "pupil_count")?,
        is_live: row.try_get::<Option<i64>, _>("live_until")? > Some(now_ms()),
    })
}

impl Store {
    pub async fn directory(&self) -> Result<Directory, Error> {
        let admins = query_scalar::<_, String>("SELECT id FROM users WHERE is_admin = 1");
        let admins = admins.fetch_all(&self.readers).await?;
        let closed = self.classes_where("closed_until > $1", now_ms().into()).await?;
        Ok(Directory {
            pupils: self.classes_by_person("pupils").await?,
            teachers: self.classes_by_person("teachers").await?,
            admins: admins.iter().map(|it| parse(it)).collect::<Result<_, _>>()?,
            closures: closed.into_iter().map(|it| (it.id, it.closure)).collect(),
        })
    }

    async fn classes_by_person(
        &self,
        table: &'static str,
    ) -> Result<HashMap<UserId, Vec<ClassId>>, Error> {
        let select = format!("SELECT user_id, class_id FROM {table} ORDER BY user_id, class_id");
        let rows: Vec<(String, String)> =
            query_as(AssertSqlSafe(select)).fetch_all(&self.readers).await?;
        let mut classes = HashMap::<_, Vec<_>>::new();
        for (user, class) in rows {
            classes.entry(parse(&user)?).or_default().push(parse(&class)?);
        }
        Ok(classes)
    }

    /// The newest first. `value` is the condition's `$1`.
    async fn classes_where(
        &self,
        condition: &'static str,
        value: Value,
    ) -> Result<Vec<Class>, Error> {
        let select = format!(
            "SELECT classes.*, live_until,
                 (SELECT COUNT(*) FROM pupils JOIN users ON users.id = user_id
                  WHERE pupils.class_id = classes.id AND name_key IS NOT NULL) AS pupil_count
             FROM classes LEFT JOIN teaching_boards ON class_id = id
             WHERE {condition} ORDER BY created_at DESC"
        );
        let mut bindings = Bindings::default();
        bindings.add(value);
        bindings.query(select).fetch_all(&self.readers).await?.iter().map(class).collect()
    }

    pub async fn class(&self, id: ClassId) -> Result<Option<Class>, Error> {
        Ok(self.classes_where("id = $1", id.as_str().into()).await?.pop())
    }

    /// Those that `user` teaches or attends. An admin has all.
    pub async fn classes_of(&self, user: UserId) -> Result<Vec<Class>, Error> {
        let theirs = "id IN (SELECT class_id FROM teachers WHERE user_id = $1
                             UNION SELECT class_id FROM pupils WHERE user_id = $1)
                      OR EXISTS (SELECT 1 FROM users WHERE users.id = $1 AND is_admin = 1)";
        self.classes_where(theirs, user.as_str().into()).await
    }

    /// Those that `user` has asked to join.
    pub async fn classes_asked_by(&self, user: UserId) -> Result<Vec<Class>, Error> {
        let asked = "id IN (SELECT class_id FROM applicants WHERE user_id = $1)";
        self.classes_where(asked, user.as_str().into()).await
    }

    pub async fn class_with_code(&self, code: &str) -> Result<Option<Class>, Error> {
        Ok(self.classes_where("code = $1", code.into()).await?.pop().filter(|it| it.code.is_some()))
    }

    /// Its `maker` teaches it, if they are a teacher. Returns false, and changes nothing, if the class
    /// is there already.
    pub async fn add_class(&self, id: ClassId, name: &str, maker: UserId) -> Result<bool, Error> {
        let mut transaction = self.writer.begin().await?;
        let add = query(
            "INSERT INTO classes (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        let add = add.bind(id.as_str()).bind(name).bind(now_ms());
        if add.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let teach = query(teachers::ADD).bind(maker.as_str()).bind(id.as_str());
        teach.execute(&mut *transaction).await?;
        Ok(transaction.commit().await.map(|()| true)?)
    }

    pub async fn rename_class(&self, class: ClassId, name: &str) -> Result<(), Error> {
        let update = query("UPDATE classes SET name = $2 WHERE id = $1");
        Ok(update.bind(class.as_str()).bind(name).execute(&self.writer).await.map(drop)?)
    }

    /// Either way its code, its applicants, what it had closed and its lesson are gone.
    pub async fn archive_class(&self, class: ClassId, is_archived: bool) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        let update = query(
            "UPDATE classes SET is_archived = $2, code = NULL, closed_until = 0 WHERE id = $1",
        );
        update.bind(class.as_str()).bind(i64::from(is_archived)).execute(&mut *transaction).await?;
        for statement in [
            "DELETE FROM applicants WHERE class_id = $1",
            "UPDATE teaching_boards SET live_until = 0, revision = revision + 1 WHERE class_id = $1",
        ] {
            query(statement).bind(class.as_str()).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn set_class_code(
        &self,
        class: ClassId,
        code: Option<(String, i64)>,
    ) -> Result<(), Error> {
        let (code, until) = code.unzip();
        let update = query("UPDATE classes SET code = $2, code_until = $3 WHERE id = $1");
        let update = update.bind(class.as_str()).bind(code).bind(until.unwrap_or_default());
        Ok(update.execute(&self.writer).await.map(drop)?)
    }

    pub async fn set_closure(&self, class: ClassId, closure: Closure) -> Result<(), Error> {
        query(
            "UPDATE classes SET closes_chat = $2, closes_hall = $3, closes_analysis = $4,
                 closed_until = $5 WHERE id = $1",
        )
        .bind(class.as_str())
        .bind(i64::from(closure.chat))
        .bind(i64::from(closure.hall))
        .bind(i64::from(closure.analysis))
        .bind(closure.until)
        .execute(&self.writer)
        .await?;
        Ok(())
    }
}
