//! Who does not want to hear from whom.

use qishe_table::UserId;
use sqlx::{AssertSqlSafe, Row, query};

use crate::{Error, Store, User};

impl Store {
    pub async fn set_blocked(
        &self,
        user: UserId,
        other: UserId,
        blocked: bool,
    ) -> Result<(), Error> {
        let change = query(match blocked {
            true => {
                "INSERT INTO blocks (user_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2",
        });
        change.bind(user.as_str()).bind(other.as_str()).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn blocked_by(&self, user: UserId) -> Result<Vec<User>, Error> {
        let rows =
            query(User::select("JOIN blocks ON blocked_id = id WHERE user_id = $1 ORDER BY name"));
        rows.bind(user.as_str())
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(User::read)
            .collect()
    }

    /// `other`, and whether either of the two blocks the other.
    pub async fn user_met_by(
        &self,
        user: UserId,
        other: UserId,
    ) -> Result<Option<(User, bool)>, Error> {
        let select = query(AssertSqlSafe(format!(
            "SELECT {}, (SELECT COUNT(*) FROM blocks
                 WHERE (user_id = $1 AND blocked_id = $2) OR (user_id = $2 AND blocked_id = $1)) AS blocks
             FROM users WHERE id = $2",
            User::COLUMNS
        )));
        let select = select.bind(user.as_str()).bind(other.as_str());
        let Some(row) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        let blocks: i64 = row.try_get("blocks")?;
        Ok(Some((User::read(row)?, blocks > 0)))
    }
}
