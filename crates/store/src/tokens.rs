//! The tokens by which people are known, and the codes that make admins. Only hashes are kept.

use qishe_table::UserId;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_as};

use crate::nodes::unless_away;
use crate::time::DAY_MS;
use crate::{Error, Store, User, now_ms};

const ADMIN_CODE_LIFE_MS: i64 = 7 * DAY_MS;

#[derive(Debug, PartialEq, Eq)]
pub struct ScriptToken {
    pub hash: Vec<u8>,
    pub label: String,
    pub scopes: Option<String>,
    pub created_at: i64,
}

/// Whose a token is, and the names of all that it may do if it has such a limit.
#[derive(Debug, PartialEq, Eq)]
pub struct Bearer {
    pub user: User,
    pub scopes: Option<String>,
}

impl Store {
    /// Only a script's token has a `label`, and perhaps `scopes`.
    pub async fn add_token(
        &self,
        user: UserId,
        hash: &[u8],
        label: Option<&str>,
        scopes: Option<&str>,
    ) -> Result<(), Error> {
        query(
            "INSERT INTO tokens (hash, user_id, label, scopes, created_at)
             VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(hash)
        .bind(user.as_str())
        .bind(label)
        .bind(scopes)
        .bind(now_ms())
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn user_with_token(&self, hash: &[u8]) -> Result<Option<Bearer>, Error> {
        let columns = User::COLUMNS;
        let row = query(AssertSqlSafe(format!(
            "SELECT {columns}, scopes FROM users JOIN tokens ON user_id = id WHERE hash = $1"
        )));
        let row = row.bind(hash);
        // Nearly every request begins here, and is better refused at once than left waiting.
        let row = unless_away(self.lease(), async { Ok(row.fetch_optional(&self.readers).await?) });
        let read =
            |row: AnyRow| Ok(Bearer { scopes: row.try_get("scopes")?, user: User::read(row)? });
        row.await?.map(read).transpose()
    }

    pub async fn script_tokens(&self, user: UserId) -> Result<Vec<ScriptToken>, Error> {
        let rows = query_as(
            "SELECT hash, label, scopes, created_at FROM tokens
             WHERE user_id = $1 AND label IS NOT NULL ORDER BY created_at",
        );
        let rows = rows.bind(user.as_str()).fetch_all(&self.readers).await?.into_iter();
        let token =
            |(hash, label, scopes, created_at)| ScriptToken { hash, label, scopes, created_at };
        Ok(rows.map(token).collect())
    }

    /// Revokes one of the tokens of `user`, or with no `hash` all of them.
    pub async fn revoke(&self, user: UserId, hash: Option<&[u8]>) -> Result<(), Error> {
        let revoke = query("DELETE FROM tokens WHERE user_id = $1 AND hash = COALESCE($2, hash)");
        revoke.bind(user.as_str()).bind(hash).execute(&self.writer).await?;
        Ok(())
    }

    /// Makes this the one code that is valid.
    pub async fn set_admin_code(&self, hash: &[u8]) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        query("DELETE FROM admin_codes").execute(&mut *transaction).await?;
        let add = query("INSERT INTO admin_codes (hash, created_at) VALUES ($1, $2)");
        add.bind(hash).bind(now_ms()).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn is_admin_code(&self, hash: &[u8]) -> Result<bool, Error> {
        let code = query("SELECT created_at FROM admin_codes WHERE hash = $1 AND created_at > $2");
        let code = code.bind(hash).bind(now_ms() - ADMIN_CODE_LIFE_MS);
        Ok(code.fetch_optional(&self.readers).await?.is_some())
    }

    /// Uses the code up and makes `user` an admin, unless someone else has just used it.
    pub async fn redeem_admin_code(&self, hash: &[u8], user: UserId) -> Result<bool, Error> {
        let mut transaction = self.writer.begin().await?;
        let used = query("DELETE FROM admin_codes WHERE hash = $1").bind(hash);
        if used.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let promote = query("UPDATE users SET is_admin = 1, barred_until = 0 WHERE id = $1");
        promote.bind(user.as_str()).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Whether `user` was an admin and has ceased to be, which needs `by` to be one still.
    pub async fn demote(&self, user: UserId, by: UserId) -> Result<bool, Error> {
        let mut transaction = self.writer.begin().await?;
        // Both rows are locked, so two admins cannot demote each other at once.
        let admins = query("UPDATE users SET is_admin = 1 WHERE is_admin = 1 AND id IN ($1, $2)");
        let admins = admins.bind(user.as_str()).bind(by.as_str());
        if admins.execute(&mut *transaction).await?.rows_affected() < 2 {
            return Ok(false);
        }
        let demote = query("UPDATE users SET is_admin = 0 WHERE id = $1").bind(user.as_str());
        demote.execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Like [`Store::has_admin`], it counts no bot.
    pub async fn has_admin_besides(&self, user: UserId) -> Result<bool, Error> {
        let other =
            query("SELECT id FROM users WHERE is_admin = 1 AND is_bot = 0 AND id <> $1 LIMIT 1");
        Ok(other.bind(user.as_str()).fetch_optional(&self.readers).await?.is_some())
    }
}
