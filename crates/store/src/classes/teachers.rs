//! Who may teach, and who teaches which class.

use qishe_table::{ClassId, UserId};
use sqlx::query;

use crate::{Error, Store, User};

/// Has `$1` teach the class `$2`, if they are a teacher.
pub(super) const ADD: &str = "INSERT INTO teachers (user_id, class_id)
    SELECT id, $2 FROM users WHERE id = $1 AND is_teacher = 1 ON CONFLICT DO NOTHING";

impl Store {
    /// Whoever ceases to be one loses their classes.
    pub async fn set_teacher(&self, user: UserId, is_teacher: bool) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        let update =
            query("UPDATE users SET is_teacher = $2 WHERE id = $1 AND name_key IS NOT NULL");
        update.bind(user.as_str()).bind(i64::from(is_teacher)).execute(&mut *transaction).await?;
        let forget = match is_teacher {
            true => "DELETE FROM applicants WHERE user_id = $1",
            false => "DELETE FROM teachers WHERE user_id = $1",
        };
        query(forget).bind(user.as_str()).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Returns whether anything has changed.
    pub async fn set_teaching(
        &self,
        user: UserId,
        class: ClassId,
        teaches: bool,
    ) -> Result<bool, Error> {
        let change =
            if teaches { ADD } else { "DELETE FROM teachers WHERE user_id = $1 AND class_id = $2" };
        let change = query(change).bind(user.as_str()).bind(class.as_str());
        Ok(change.execute(&self.writer).await?.rows_affected() > 0)
    }

    pub async fn teachers_of(&self, class: ClassId) -> Result<Vec<User>, Error> {
        let rows = query(User::select(
            "WHERE id IN (SELECT user_id FROM teachers WHERE class_id = $1) ORDER BY created_at",
        ));
        rows.bind(class.as_str())
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(User::read)
            .collect()
    }
}
