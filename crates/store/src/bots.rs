//! Accounts that programs play with.
//!
//! A bot's title is stored as part of its name. So every list, line and file that names a bot says
//! that it is one, and none has to remember to.

use qishe_table::UserId;
use sqlx::{query, query_scalar};

use crate::{Error, Name, Store, User, now_ms, users};

/// A space follows it, and then the name that was chosen.
pub const BOT_TITLE: &str = "BOT";

impl Name {
    pub(crate) fn of_bot(&self) -> Name {
        let shown = format!("{BOT_TITLE} {}", self.shown);
        Name { key: Name::key_of(&shown), shown }
    }
}

impl Store {
    /// Makes `user` a bot for good, unless they have a result or a game under way. Returns whether
    /// it did. Nobody is to find that they have played a bot without knowing.
    pub async fn make_bot(&self, user: UserId) -> Result<bool, Error> {
        let mut transaction = self.writer.begin().await?;
        let name = query_scalar::<_, String>(
            "UPDATE users SET is_bot = 1 WHERE id = $1 AND is_bot = 0 AND name_key IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM results WHERE user_id = $1)
                 AND NOT EXISTS (SELECT 1 FROM tables WHERE is_over = 0 AND person0 = $1)
                 AND NOT EXISTS (SELECT 1 FROM tables WHERE is_over = 0 AND person1 = $1)
             RETURNING name",
        );
        let name = name.bind(user.as_str()).fetch_optional(&mut *transaction).await?;
        let Some(shown) = name else { return Ok(false) };
        let name = Name { key: Name::key_of(&shown), shown };
        users::set_name(user, &name, true, &mut transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Adds a bot that is an admin.
    pub async fn add_admin_bot(
        &self,
        id: UserId,
        name: &Name,
        password_hash: &str,
    ) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        users::add(id, name, Some(password_hash), &mut transaction).await?;
        let promote = query("UPDATE users SET is_bot = 1, is_admin = 1 WHERE id = $1");
        promote.bind(id.as_str()).execute(&mut *transaction).await?;
        users::set_name(id, name, true, &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The oldest bot that is an admin, and is not barred.
    pub async fn admin_bot(&self) -> Result<Option<User>, Error> {
        let row = query(User::select(
            "WHERE is_admin = 1 AND is_bot = 1 AND barred_until <= $1 ORDER BY created_at LIMIT 1",
        ));
        row.bind(now_ms()).fetch_optional(&self.readers).await?.map(User::read).transpose()
    }
}
