//! The styles that the club keeps. A deleted one leaves its name, for the games that it played.

mod consent;
mod former_names;

use qishe_rules::GameKind;
use qishe_table::imitation_of;
use qishe_table::{StyleId, UserId};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_as, query_scalar};

use crate::columns::{optional_text, parse, parse_optional};
use crate::records::{require_owner, respell};
use crate::{DELETED, Error, HIDDEN_PUPIL, Store, unique_micros};

const SHARED_IN_A_LIST: i64 = 100;

const COLUMNS: &str = "id, game, name, latin, owner, subject, is_shared";

/// What leaves nothing of a style but its name.
const ERASE: &str = "UPDATE styles SET body = NULL, is_shared = 0";

/// What a style is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StyleName {
    pub id: StyleId,
    pub name: String,
    pub latin: Option<String>,
}

/// All that is kept of a style but its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptStyle {
    pub called: StyleName,
    pub game: GameKind,
    pub owner: UserId,
    /// The one of the club's people from whose games here it was learned.
    pub subject: Option<UserId>,
    pub is_shared: bool,
}

impl StyleName {
    pub fn as_player(&self) -> String {
        imitation_of(&self.name)
    }

    /// As it is called for those who may not see its owner or its subject.
    pub fn hidden(self) -> StyleName {
        StyleName { id: self.id, name: HIDDEN_PUPIL.to_owned(), latin: None }
    }

    pub(crate) async fn of(
        id: StyleId,
        connection: &mut AnyConnection,
    ) -> Result<Option<StyleName>, Error> {
        let row = query("SELECT id, name, latin FROM styles WHERE id = $1").bind(id.as_str());
        row.fetch_optional(connection).await?.as_ref().map(StyleName::read).transpose()
    }

    fn read(row: &AnyRow) -> Result<StyleName, Error> {
        let id = parse(&row.try_get::<String, _>("id")?)?;
        Ok(StyleName { id, name: row.try_get("name")?, latin: row.try_get("latin")? })
    }
}

impl KeptStyle {
    fn read(row: &AnyRow) -> Result<KeptStyle, Error> {
        Ok(KeptStyle {
            called: StyleName::read(row)?,
            game: parse(&row.try_get::<String, _>("game")?)?,
            owner: parse(&row.try_get::<String, _>("owner")?)?,
            subject: parse_optional(row.try_get("subject")?)?,
            is_shared: row.try_get::<i64, _>("is_shared")? != 0,
        })
    }
}

fn select(rest: &'static str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!("SELECT {COLUMNS} FROM styles WHERE body IS NOT NULL AND {rest}"))
}

async fn rename(id: &str, name: &str, connection: &mut AnyConnection) -> Result<(), Error> {
    let update = query("UPDATE styles SET name = $2, latin = NULL WHERE id = $1");
    update.bind(id).bind(name).execute(&mut *connection).await?;
    respell(id, &imitation_of(name), connection).await
}

/// Forgets the styles that `user` owned and those that were learned from them, names and all.
pub(crate) async fn forget(user: UserId, connection: &mut AnyConnection) -> Result<(), Error> {
    consent::withdraw(user, connection).await?;
    let erase = format!("{ERASE} WHERE owner = $1 OR subject = $1 RETURNING id");
    let erase = query_scalar::<_, String>(AssertSqlSafe(erase)).bind(user.as_str());
    for id in erase.fetch_all(&mut *connection).await? {
        rename(&id, DELETED, connection).await?;
    }
    Ok(())
}

impl Store {
    /// [`Error::Conflict`] if its owner has gone meanwhile, or its subject no longer consents.
    pub async fn add_style(&self, style: &KeptStyle, file: Vec<u8>) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        require_owner(Some(style.owner), &mut transaction).await?;
        if let Some(subject) = style.subject.filter(|&subject| subject != style.owner) {
            consent::hold(subject, &mut transaction).await?;
        }
        query(
            "INSERT INTO styles (id, game, name, latin, owner, subject, is_shared, added, body)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        )
        .bind(style.called.id.as_str())
        .bind(style.game.name())
        .bind(&style.called.name)
        .bind(style.called.latin.clone())
        .bind(style.owner.as_str())
        .bind(optional_text(style.subject))
        .bind(i64::from(style.is_shared))
        .bind(unique_micros())
        .bind(file)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// Keeps the name of one of the gallery's styles, which a later release may not have.
    pub async fn keep_style_name(&self, called: &StyleName, game: GameKind) -> Result<(), Error> {
        if self.style_name(called.id).await?.as_ref() == Some(called) {
            return Ok(());
        }
        query(
            "INSERT INTO styles (id, game, name, latin, is_shared, added) VALUES ($1, $2, $3, $4, 0, $5)
             ON CONFLICT (id) DO UPDATE SET name = $3, latin = $4",
        )
        .bind(called.id.as_str())
        .bind(game.name())
        .bind(&called.name)
        .bind(called.latin.clone())
        .bind(unique_micros())
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// Even of one that has been deleted.
    pub async fn style_name(&self, id: StyleId) -> Result<Option<StyleName>, Error> {
        StyleName::of(id, &mut *self.readers.acquire().await?).await
    }

    /// Its owner and its subject, even if it has been deleted.
    pub async fn people_behind(&self, id: StyleId) -> Result<Vec<UserId>, Error> {
        let row = query_as("SELECT owner, subject FROM styles WHERE id = $1").bind(id.as_str());
        let row: Option<(Option<String>, _)> = row.fetch_optional(&self.readers).await?;
        let (owner, subject) = row.unwrap_or_default();
        [owner, subject].iter().flatten().map(|user| parse(user)).collect()
    }

    pub async fn style(&self, id: StyleId) -> Result<Option<KeptStyle>, Error> {
        let row = query(select("id = $1")).bind(id.as_str());
        row.fetch_optional(&self.readers).await?.as_ref().map(KeptStyle::read).transpose()
    }

    pub async fn style_file(&self, id: StyleId) -> Result<Option<Vec<u8>>, Error> {
        let file = query_scalar("SELECT body FROM styles WHERE id = $1 AND body IS NOT NULL");
        Ok(file.bind(id.as_str()).fetch_optional(&self.readers).await?)
    }

    /// Those that `user` owns and those that were learned from them, newest first.
    pub async fn styles_of(&self, user: UserId) -> Result<Vec<KeptStyle>, Error> {
        let rows = query(select("(owner = $1 OR subject = $1) ORDER BY added DESC"));
        let rows = rows.bind(user.as_str()).fetch_all(&self.readers).await?;
        rows.iter().map(KeptStyle::read).collect()
    }

    /// The newest of those that are shared with the club.
    pub async fn shared_styles(&self, game: GameKind) -> Result<Vec<KeptStyle>, Error> {
        let rows = query(select("is_shared = 1 AND game = $1 ORDER BY added DESC LIMIT $2"));
        let rows = rows.bind(game.name()).bind(SHARED_IN_A_LIST).fetch_all(&self.readers).await?;
        rows.iter().map(KeptStyle::read).collect()
    }

    /// Only its owner's records follow. [`Error::Conflict`] if it has been deleted meanwhile.
    pub async fn rename_style(&self, id: StyleId, name: &str) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        let hold = query("UPDATE styles SET added = added WHERE id = $1 AND body IS NOT NULL");
        if hold.bind(id.as_str()).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(Error::Conflict);
        }
        former_names::leave_behind(id, &mut transaction).await?;
        rename(id.as_str(), name, &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn share_style(&self, id: StyleId, is_shared: bool) -> Result<(), Error> {
        let update = query("UPDATE styles SET is_shared = $2 WHERE id = $1 AND body IS NOT NULL");
        update.bind(id.as_str()).bind(i64::from(is_shared)).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn delete_style(&self, id: StyleId) -> Result<(), Error> {
        let erase = query(AssertSqlSafe(format!("{ERASE} WHERE id = $1")));
        erase.bind(id.as_str()).execute(&self.writer).await?;
        Ok(())
    }
}
