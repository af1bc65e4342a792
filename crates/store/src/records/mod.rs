//! The library: records of games, whose they are, and how they are found.

mod annotations;
mod bin;
mod bulk;
mod card;
mod collections;
mod counts;
mod day;
mod duplicates;
mod filing;
mod index;
mod notes;
mod own_games;
mod played;
mod search;
mod terms;
mod versions;

use std::collections::HashMap;

use qishe_table::{RecordId, UserId};
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_scalar};

pub use annotations::Annotations;
pub use bin::{Binned, Listing, Selection};
pub use bulk::{ImportOutcome, Incoming};
pub use card::{Card, Filed};
pub use collections::{Chapter, Collection, CollectionSearch};
pub use counts::{MoveCount, PlayerCounts, PlayerGames, StepsOf};
pub use day::Day;
pub use filing::{Filing, Label, Origin};
pub(crate) use index::LiveVolumes;
pub use index::{Describe, Description, Need, Scan};
pub(crate) use notes::delete_noting;
pub use own_games::GameSignature;
pub(crate) use played::Scoresheet;
pub use search::{Bookmark, Search};
pub(crate) use terms::{copy_own_term, own_term, respell};
pub use versions::{Revision, Stack};

use crate::columns::parse_optional;
use crate::statement::Bindings;
use crate::{Error, Store};

/// Refuses an owner whose account has been deleted meanwhile, whose records nobody would remove.
pub(crate) async fn require_owner(
    owner: Option<UserId>,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let Some(owner) = owner else { return Ok(()) };
    let living = query("SELECT id FROM users WHERE id = $1 AND name_key IS NOT NULL");
    living.bind(owner.as_str()).fetch_optional(connection).await?.map(drop).ok_or(Error::Conflict)
}

impl Store {
    pub async fn add_record(&self, filing: Filing) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        require_owner(filing.label.owner, &mut transaction).await?;
        Filing::insert_all(vec![filing], &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn record(&self, id: RecordId) -> Result<Option<Filed>, Error> {
        let sql = format!("SELECT {}, body FROM records WHERE id = $1", Card::COLUMNS);
        let row = query(AssertSqlSafe(sql)).bind(id.as_str()).fetch_optional(&self.readers).await?;
        row.as_ref().map(Filed::read).transpose()
    }

    /// In the order of `ids`, without those that are gone.
    async fn read_whole(&self, ids: &[String]) -> Result<Vec<Filed>, Error> {
        self.read_with("body", ids).await
    }

    /// The same for a list. A record of over `most_bytes` comes as its card alone, and cannot be read.
    pub async fn read_small(&self, ids: &[RecordId], most_bytes: u32) -> Result<Vec<Filed>, Error> {
        let body = format!("CASE WHEN bytes <= {most_bytes} THEN body ELSE '' END AS body");
        self.read_with(&body, &Vec::from_iter(ids.iter().map(RecordId::to_string))).await
    }

    async fn read_with(&self, body: &str, ids: &[String]) -> Result<Vec<Filed>, Error> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut bindings = Bindings::default();
        let wanted = bindings.add_row(ids.iter().map(|id| id.as_str().into()));
        let sql = format!("SELECT {}, {body} FROM records WHERE id IN {wanted}", Card::COLUMNS);
        let mut read = HashMap::<String, Filed>::new();
        for row in bindings.query(sql).persistent(false).fetch_all(&self.readers).await? {
            read.insert(row.try_get("id")?, Filed::read(&row)?);
        }
        Ok(ids.iter().filter_map(|id| read.remove(id)).collect())
    }

    /// The copy to which the changes that `owner` makes to the record `id` go.
    pub async fn copy_of(&self, id: RecordId, owner: UserId) -> Result<Option<RecordId>, Error> {
        let copy = query_scalar(
            "SELECT id FROM records WHERE copy_of = $1 AND owner = $2 AND kind = 'saved' ORDER BY id",
        );
        let copy = copy.bind(id.as_str()).bind(owner.as_str());
        parse_optional(copy.fetch_optional(&self.readers).await?)
    }

    /// The size of all the records that `owner` has, those in the bin included.
    pub async fn bytes_owned(&self, owner: UserId) -> Result<u64, Error> {
        let sum = query_scalar::<_, i64>(
            "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM (
                 SELECT bytes FROM records WHERE owner = $1
                 UNION ALL SELECT bytes FROM binned_records WHERE owner = $1
             ) AS owned",
        );
        Ok(sum.bind(owner.as_str()).fetch_one(&self.readers).await? as u64)
    }
}
