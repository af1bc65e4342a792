//! People. A guest is a user without a password.

use qishe_table::UserId;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_scalar};

use crate::columns::{containing, parse};
use crate::records::respell;
use crate::{BOT_TITLE, Error, Name, Store, names, now_ms};

const PEOPLE_IN_A_SEARCH: i64 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub password_hash: Option<String>,
    pub is_admin: bool,
    pub is_teacher: bool,
    pub is_pupil: bool,
    pub is_bot: bool,
    pub is_deleted: bool,
    pub muted_until: i64,
    pub barred_until: i64,
}

#[derive(Clone, Copy)]
pub enum Sanction {
    Mute,
    Bar,
}

impl User {
    /// When a sanction that has no end ends. A browser's numbers hold it exactly.
    pub const FOR_EVER: i64 = 1 << 52;

    pub(crate) const COLUMNS: &str = "users.id, name, password_hash, is_admin, name_key, \
        muted_until, barred_until, (SELECT COUNT(*) FROM pupils WHERE pupils.user_id = users.id), \
        is_bot, is_teacher";

    pub fn is_member(&self) -> bool {
        self.password_hash.is_some()
    }

    pub fn is_muted(&self) -> bool {
        self.muted_until > now_ms()
    }

    pub fn is_banned(&self) -> bool {
        self.barred_until >= User::FOR_EVER
    }

    pub(crate) fn read(row: AnyRow) -> Result<User, Error> {
        Ok(User {
            id: parse(&row.try_get::<String, _>(0)?)?,
            name: row.try_get(1)?,
            password_hash: row.try_get(2)?,
            is_admin: row.try_get::<i64, _>(3)? != 0,
            is_deleted: row.try_get::<Option<String>, _>(4)?.is_none(),
            muted_until: row.try_get(5)?,
            barred_until: row.try_get(6)?,
            is_pupil: row.try_get::<i64, _>(7)? != 0,
            is_bot: row.try_get::<i64, _>(8)? != 0,
            is_teacher: row.try_get::<i64, _>(9)? != 0,
        })
    }

    /// A query for users, with `rest` after `FROM users`.
    pub(crate) fn select(rest: &'static str) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!("SELECT {} FROM users {rest}", User::COLUMNS))
    }
}

fn name_taken(error: sqlx::Error) -> Error {
    match error.as_database_error() {
        Some(cause) if cause.is_unique_violation() => Error::NameTaken,
        _ => error.into(),
    }
}

pub(crate) async fn add(
    id: UserId,
    name: &Name,
    password_hash: Option<&str>,
    transaction: &mut AnyConnection,
) -> Result<(), Error> {
    query("INSERT INTO users (id, name, name_key, password_hash, created_at) VALUES ($1, $2, $3, $4, $5)")
        .bind(id.as_str())
        .bind(&name.shown)
        .bind(&name.key)
        .bind(password_hash)
        .bind(now_ms())
        .execute(&mut *transaction)
        .await
        .map_err(name_taken)?;
    names::reserve(id, &[name], transaction).await
}

/// A bot is given its title, and keeps the name without it from others too.
pub(crate) async fn set_name(
    id: UserId,
    chosen: &Name,
    is_bot: bool,
    transaction: &mut AnyConnection,
) -> Result<(), Error> {
    let name = if is_bot { &chosen.of_bot() } else { chosen };
    let was_renamed = query(
        "INSERT INTO former_names (user_id, name)
         SELECT id, name FROM users WHERE id = $1 AND name <> $2
         ON CONFLICT (user_id, name) DO UPDATE SET name = excluded.name",
    );
    let was_renamed = was_renamed.bind(id.as_str()).bind(&name.shown);
    if was_renamed.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(());
    }
    let update = query("UPDATE users SET name = $2, name_key = $3 WHERE id = $1");
    let update = update.bind(id.as_str()).bind(&name.shown).bind(&name.key);
    update.execute(&mut *transaction).await.map_err(name_taken)?;
    names::reserve(id, &[name, chosen], transaction).await?;
    respell(id.as_str(), &name.shown, transaction).await
}

impl Store {
    pub async fn add_user(
        &self,
        id: UserId,
        name: &Name,
        password_hash: Option<&str>,
    ) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        add(id, name, password_hash, &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn user(&self, id: UserId) -> Result<Option<User>, Error> {
        let row = query(User::select("WHERE id = $1")).bind(id.as_str());
        row.fetch_optional(&self.readers).await?.map(User::read).transpose()
    }

    /// A bot is found with its title or without.
    pub async fn user_named(&self, name_key: &str) -> Result<Option<User>, Error> {
        let row = query(User::select(
            "WHERE name_key = $1 OR (name_key = $2 AND is_bot = 1) ORDER BY name_key <> $1 LIMIT 1",
        ));
        let row = row.bind(name_key).bind(Name::key_of(BOT_TITLE) + name_key);
        row.fetch_optional(&self.readers).await?.map(User::read).transpose()
    }

    /// The newest people whose name's key holds `part`, members first.
    pub async fn find_users(&self, part: &str) -> Result<Vec<User>, Error> {
        let rows = query(User::select(
            "WHERE name_key LIKE $1 ESCAPE '!' ORDER BY password_hash IS NULL, created_at DESC LIMIT $2",
        ));
        let rows = rows.bind(containing(part)).bind(PEOPLE_IN_A_SEARCH);
        rows.fetch_all(&self.readers).await?.into_iter().map(User::read).collect()
    }

    /// Changes the name, and with it the password if one is given.
    pub async fn rename(
        &self,
        id: UserId,
        name: &Name,
        password_hash: Option<&str>,
    ) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        let is_bot = query_scalar::<_, i64>(
            "UPDATE users SET password_hash = COALESCE($2, password_hash)
             WHERE id = $1 AND name_key IS NOT NULL RETURNING is_bot",
        );
        let is_bot = is_bot.bind(id.as_str()).bind(password_hash);
        if let Some(is_bot) = is_bot.fetch_optional(&mut *transaction).await? {
            set_name(id, name, is_bot != 0, &mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Changes the password, and revokes every token but the one to `keep`. With none to keep the
    /// password is a card's, which its holder must not bring to a class that they had asked to join.
    pub async fn set_password(
        &self,
        id: UserId,
        password_hash: &str,
        keep: Option<&[u8]>,
    ) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        let set = query(
            "UPDATE users SET password_hash = $2, has_card = $3 WHERE id = $1 AND name_key IS NOT NULL",
        );
        let set = set.bind(id.as_str()).bind(password_hash).bind(i64::from(keep.is_none()));
        set.execute(&mut *transaction).await?;
        let revoke = query("DELETE FROM tokens WHERE user_id = $1 AND hash <> $2");
        revoke.bind(id.as_str()).bind(keep.unwrap_or_default()).execute(&mut *transaction).await?;
        if keep.is_none() {
            let withdraw = query("DELETE FROM applicants WHERE user_id = $1");
            withdraw.bind(id.as_str()).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Whether their password is still one that somebody handed to them.
    pub async fn has_card(&self, id: UserId) -> Result<bool, Error> {
        let select = query("SELECT id FROM users WHERE id = $1 AND has_card = 1");
        Ok(select.bind(id.as_str()).fetch_optional(&self.readers).await?.is_some())
    }

    /// A time in the past lifts the sanction.
    pub async fn sanction(&self, id: UserId, sanction: Sanction, until: i64) -> Result<(), Error> {
        let update = query(match sanction {
            Sanction::Mute => "UPDATE users SET muted_until = $2 WHERE id = $1",
            Sanction::Bar => "UPDATE users SET barred_until = $2 WHERE id = $1",
        });
        update.bind(id.as_str()).bind(until).execute(&self.writer).await?;
        Ok(())
    }

    /// Whether some person is an admin. A bot does not look after the club.
    pub async fn has_admin(&self) -> Result<bool, Error> {
        let admin = query("SELECT id FROM users WHERE is_admin = 1 AND is_bot = 0 LIMIT 1");
        Ok(admin.fetch_optional(&self.readers).await?.is_some())
    }
}
