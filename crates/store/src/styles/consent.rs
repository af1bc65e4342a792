//! Who lets others learn from their games.

use qishe_table::UserId;
use sqlx::{AnyConnection, AssertSqlSafe, query};

use super::ERASE;
use crate::records::require_owner;
use crate::{Error, Store, now_ms};

/// Requires the consent of `user`, and makes its withdrawal wait for this transaction.
pub(super) async fn hold(user: UserId, connection: &mut AnyConnection) -> Result<(), Error> {
    let touch = query("UPDATE consents SET given_at = given_at WHERE user_id = $1");
    match touch.bind(user.as_str()).execute(connection).await?.rows_affected() {
        0 => Err(Error::Conflict),
        _ => Ok(()),
    }
}

/// The styles that others have learned from `user` go with the consent.
pub(super) async fn withdraw(user: UserId, connection: &mut AnyConnection) -> Result<(), Error> {
    let erase = format!("{ERASE} WHERE subject = $1 AND owner <> $1");
    for statement in ["DELETE FROM consents WHERE user_id = $1".to_owned(), erase] {
        query(AssertSqlSafe(statement)).bind(user.as_str()).execute(&mut *connection).await?;
    }
    Ok(())
}

impl Store {
    pub async fn consents(&self, user: UserId) -> Result<bool, Error> {
        let row = query("SELECT given_at FROM consents WHERE user_id = $1").bind(user.as_str());
        Ok(row.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn set_consent(&self, user: UserId, is_given: bool) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        if is_given {
            require_owner(Some(user), &mut transaction).await?;
            let give = query("INSERT INTO consents VALUES ($1, $2) ON CONFLICT DO NOTHING");
            give.bind(user.as_str()).bind(now_ms()).execute(&mut *transaction).await?;
        } else {
            withdraw(user, &mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
