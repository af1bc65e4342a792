//! A class's pupils, and those who have asked to be.

use qishe_table::{ClassId, UserId};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_as, query_scalar};

use crate::columns::{flag, parse};
use crate::{Error, Name, Store, User, now_ms, users};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub user: User,
    /// Whether a roster made the account and nobody has logged in to it.
    pub is_new: bool,
    /// Whether the account is the class's, and not one that its owner brought.
    pub is_managed: bool,
    pub joined_at: i64,
}

/// `flags` are those of `is_new` and `is_managed`.
async fn join(
    user: UserId,
    class: ClassId,
    flags: (i64, i64),
    transaction: &mut AnyConnection,
) -> Result<(), Error> {
    query(
        "INSERT INTO pupils (user_id, class_id, is_new, is_managed, joined_at)
         SELECT id, $2, $3, $4, $5 FROM users WHERE id = $1 AND is_teacher = 0
         ON CONFLICT (user_id, class_id) DO UPDATE SET is_managed = excluded.is_managed
             WHERE excluded.is_managed = 1",
    )
    .bind(user.as_str())
    .bind(class.as_str())
    .bind(flags.0)
    .bind(flags.1)
    .bind(now_ms())
    .execute(&mut *transaction)
    .await?;
    Ok(stop_waiting(user, class, transaction).await.map(drop)?)
}

async fn stop_waiting(
    user: UserId,
    class: ClassId,
    transaction: &mut AnyConnection,
) -> sqlx::Result<bool> {
    let delete = query("DELETE FROM applicants WHERE user_id = $1 AND class_id = $2");
    Ok(delete.bind(user.as_str()).bind(class.as_str()).execute(transaction).await?.rows_affected()
        > 0)
}

impl Store {
    /// In the order in which their accounts were made.
    pub async fn pupils(&self, class: ClassId) -> Result<Vec<Pupil>, Error> {
        let rows = query(AssertSqlSafe(format!(
            "SELECT {}, is_new, is_managed, joined_at
             FROM users JOIN pupils member ON member.user_id = id
             WHERE class_id = $1 AND name_key IS NOT NULL ORDER BY created_at, id",
            User::COLUMNS,
        )));
        let pupil = |row: AnyRow| {
            Ok(Pupil {
                is_new: flag(&row, "is_new")?,
                is_managed: flag(&row, "is_managed")?,
                joined_at: row.try_get("joined_at")?,
                user: User::read(row)?,
            })
        };
        rows.bind(class.as_str()).fetch_all(&self.readers).await?.into_iter().map(pupil).collect()
    }

    /// Makes an account that is a pupil's from its first moment.
    pub async fn add_pupil(
        &self,
        class: ClassId,
        id: UserId,
        name: &Name,
        password_hash: &str,
    ) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        users::add(id, name, Some(password_hash), &mut transaction).await?;
        let card = query("UPDATE users SET has_card = 1 WHERE id = $1");
        card.bind(id.as_str()).execute(&mut *transaction).await?;
        join(id, class, (1, 1), &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The pupil of `class` who has this name and has never logged in.
    pub async fn new_pupil(&self, class: ClassId, name: &Name) -> Result<Option<UserId>, Error> {
        let pupil = query_scalar::<_, String>(
            "SELECT id FROM users JOIN pupils ON user_id = id
             WHERE name_key = $1 AND class_id = $2 AND is_new = 1 AND is_managed = 1
               AND is_admin = 0",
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
        let left = query_as(
            "DELETE FROM pupils WHERE user_id = $1 AND class_id <> $2 RETURNING is_new, is_managed",
        );
        let left = left.bind(user.as_str()).bind(class.as_ref().map_or("", ClassId::as_str));
        let flags = left.fetch_all(&mut *transaction).await?.into_iter().max().unwrap_or_default();
        if let Some(class) = class {
            join(user, class, flags, &mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Has a pupil of `from` join `to` on the same footing, if that is given, and leave `from`
    /// unless they stay.
    pub async fn move_pupil(
        &self,
        user: UserId,
        from: ClassId,
        to: Option<ClassId>,
        stays: bool,
    ) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        let flags = query_as(match stays {
            true => {
                "UPDATE pupils SET is_new = is_new WHERE user_id = $1 AND class_id = $2
                     RETURNING is_new, is_managed"
            }
            false => {
                "DELETE FROM pupils WHERE user_id = $1 AND class_id = $2
                      RETURNING is_new, is_managed"
            }
        });
        let flags =
            flags.bind(user.as_str()).bind(from.as_str()).fetch_optional(&mut *transaction).await?;
        if let Some((to, flags)) = to.zip(flags) {
            join(user, to, flags, &mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn add_applicant(&self, user: UserId, class: ClassId) -> Result<(), Error> {
        let add = query(
            "INSERT INTO applicants (user_id, class_id, asked_at) VALUES ($1, $2, $3)
             ON CONFLICT DO NOTHING",
        );
        Ok(add
            .bind(user.as_str())
            .bind(class.as_str())
            .bind(now_ms())
            .execute(&self.writer)
            .await
            .map(drop)?)
    }

    /// The earliest first.
    pub async fn applicants(&self, class: ClassId) -> Result<Vec<User>, Error> {
        let rows = query(User::select(
            "JOIN applicants ON applicants.user_id = id WHERE class_id = $1 ORDER BY asked_at",
        ));
        rows.bind(class.as_str())
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(User::read)
            .collect()
    }

    /// Returns false, and changes nothing, unless `user` was waiting.
    pub async fn settle_applicant(
        &self,
        user: UserId,
        class: ClassId,
        is_admitted: bool,
    ) -> Result<bool, Error> {
        let mut transaction = self.writer.begin().await?;
        let was_waiting = stop_waiting(user, class, &mut transaction).await?;
        if was_waiting && is_admitted {
            join(user, class, (0, 0), &mut transaction).await?;
        }
        Ok(transaction.commit().await.map(|()| was_waiting)?)
    }
}
