//! Classes and their pupils.

mod visibility;

use std::collections::HashMap;

use qishe_table::{ClassId, UserId};
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_as, query_scalar};

pub use visibility::{Directory, Visibility};
pub(crate) use visibility::{meets, sees, sees_record};

use crate::columns::parse;
use crate::{Error, Name, Store, User, now_ms, users};

/// What stands for a pupil's name in a game against someone who may not see them.
pub const HIDDEN_PUPIL: &str = "A pupil";

#[derive(Debug, PartialEq, Eq)]
pub struct Class {
    pub id: ClassId,
    /// May be empty.
    pub name: String,
    pub created_at: i64,
    /// In the order in which their accounts were made.
    pub pupils: Vec<Pupil>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Pupil {
    pub user: User,
    /// Whether a roster made the account and nobody has logged in to it.
    pub is_new: bool,
}

async fn join(
    user: UserId,
    class: ClassId,
    is_new: bool,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let add = query("INSERT INTO pupils (user_id, class_id, is_new) VALUES ($1, $2, $3)");
    add.bind(user.as_str())
        .bind(class.as_str())
        .bind(i64::from(is_new))
        .execute(connection)
        .await?;
    Ok(())
}

impl Store {
    pub async fn directory(&self) -> Result<Directory, Error> {
        let mut directory = Directory::default();
        let pupils = query_as("SELECT user_id, class_id FROM pupils ORDER BY user_id, class_id");
        let pupils: Vec<(String, String)> = pupils.fetch_all(&self.readers).await?;
        for (user, class) in pupils {
            directory.pupils.entry(parse(&user)?).or_default().push(parse(&class)?);
        }
        let admins = query_scalar::<_, String>("SELECT id FROM users WHERE is_admin = 1");
        for admin in admins.fetch_all(&self.readers).await? {
            directory.admins.insert(parse(&admin)?);
        }
        Ok(directory)
    }

    /// The classes that have pupils, the newest first.
    pub async fn classes(&self) -> Result<Vec<Class>, Error> {
        let pupils = query(AssertSqlSafe(format!(
            "SELECT {}, class_id, is_new FROM users JOIN pupils member ON member.user_id = id
             WHERE name_key IS NOT NULL ORDER BY created_at",
            User::COLUMNS,
        )));
        let mut by_class = HashMap::<String, Vec<Pupil>>::new();
        for row in pupils.fetch_all(&self.readers).await? {
            let (class, is_new) = (row.try_get("class_id")?, row.try_get::<i64, _>("is_new")? != 0);
            by_class.entry(class).or_default().push(Pupil { user: User::read(row)?, is_new });
        }
        let rows = query_as("SELECT id, name, created_at FROM classes ORDER BY created_at DESC");
        let rows: Vec<(String, String, i64)> = rows.fetch_all(&self.readers).await?;
        let mut classes = Vec::new();
        for (id, name, created_at) in rows {
            if let Some(pupils) = by_class.remove(&id) {
                classes.push(Class { id: parse(&id)?, name, created_at, pupils });
            }
        }
        Ok(classes)
    }

    pub async fn has_class(&self, class: ClassId) -> Result<bool, Error> {
        let row = query("SELECT id FROM classes WHERE id = $1").bind(class.as_str());
        Ok(row.fetch_optional(&self.readers).await?.is_some())
    }

    /// Makes an account that is a pupil's from its first moment, and its class if that is new.
    pub async fn add_pupil(
        &self,
        (class, class_name): (ClassId, &str),
        id: UserId,
        name: &Name,
        password_hash: &str,
    ) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        users::add(id, name, Some(password_hash), &mut transaction).await?;
        query(
            "INSERT INTO classes (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(class.as_str())
        .bind(class_name)
        .bind(now_ms())
        .execute(&mut *transaction)
        .await?;
        join(id, class, true, &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The pupil of `class` who has this name and has never logged in.
    pub async fn new_pupil(&self, class: ClassId, name: &Name) -> Result<Option<UserId>, Error> {
        let pupil = query_scalar::<_, String>(
            "SELECT id FROM users JOIN pupils ON user_id = id
             WHERE name_key = $1 AND class_id = $2 AND is_new = 1",
        );
        let pupil =
            pupil.bind(&name.key).bind(class.as_str()).fetch_optional(&self.readers).await?;
        pupil.as_deref().map(parse).transpose()
    }

    pub async fn note_pupils_login(&self, user: UserId) -> Result<(), Error> {
        let update = query("UPDATE pupils SET is_new = 0 WHERE user_id = $1 AND is_new = 1");
        Ok(update.bind(user.as_str()).execute(&self.writer).await.map(drop)?)
    }

    /// Makes `user` a pupil of `class` alone, or of none.
    pub async fn set_class(&self, user: UserId, class: Option<ClassId>) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        let left = query_scalar::<_, i64>("DELETE FROM pupils WHERE user_id = $1 RETURNING is_new");
        let was_new = left.bind(user.as_str()).fetch_all(&mut *transaction).await?.contains(&1);
        if let Some(class) = class {
            join(user, class, was_new, &mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn rename_class(&self, class: ClassId, name: &str) -> Result<(), Error> {
        let update = query("UPDATE classes SET name = $2 WHERE id = $1");
        Ok(update.bind(class.as_str()).bind(name).execute(&self.writer).await.map(drop)?)
    }
}
